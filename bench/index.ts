import { benchDice } from './dice.js';
import { benchEverything, benchMain } from './latency.js';
import { benchLoad, benchMemory } from './load.js';
import { PLACES } from './places.js';
import { benchScale } from './scale.js';
import { printTable, verdict } from './timing.js';

const PARTS = { main: benchMain, everything: benchEverything, scale: benchScale, load: benchLoad, memory: benchMemory };

const asked = process.argv.slice(2);
const chosen = (names: string[]) =>
  names.some((name) => asked.includes(name)) ? names.filter((name) => asked.includes(name)) : names;
const [parts, places] = [['dice', ...Object.keys(PARTS)], PLACES.map(({ name }) => name)];
const unknown = asked.find((word) => ![...parts, ...places].includes(word));
if (unknown) throw new Error(`“${unknown}” is not one of: ${[...parts, ...places].join(', ')}`);

if (chosen(parts).includes('dice')) {
  const rows = benchDice().map(({ name, edda, peer }) => [
    name,
    edda,
    peer,
    edda / peer,
    `2x ${verdict(edda / peer >= 2)}`,
  ]);
  printTable('Rolls a second', [['', 'Edda', 'rpg-dice-roller', 'ratio', 'target'], ...rows]);
}
for (const [, run] of Object.entries(PARTS).filter(([part]) => chosen(parts).includes(part))) {
  for (const place of PLACES.filter((one) => chosen(places).includes(one.name))) await run(place);
}
