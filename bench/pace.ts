import { createLogger } from '../src/process/logger.js';
import { isUnderWay } from '../src/rules/combat/order.js';
import { HOUR } from '../src/rules/pace/settings.js';
import { openDatabase } from '../src/store/database/open.js';
import type { Store } from '../src/store/store.js';
import { type Manner, Table } from './pace-table.js';

const FIGHTS = Number(process.argv[2] ?? 200);
const MOST_ROUNDS = 5;
const GOAL = 1 / 3;

const MANNERS: Record<string, Manner> = {
  'Strict turns, no acting early': { settings: { turns: 'strict', deadline: 'off' }, actsEarly: false },
  'Default settings, acting early': { settings: {}, actsEarly: true },
  'The same, with Foes fight on': { settings: {}, actsEarly: true, foesFightOn: true },
};

/** The hours that each whole round took. The round in which a fight is decided is cut short, and so is left out. */
async function playFight(store: Store, seed: number, manner: Manner): Promise<number[]> {
  const table = await Table.open(store, seed, manner);
  const starts = [table.now];
  while (isUnderWay(table.fight) || table.fight.paused) {
    await table.next();
    while (starts.length < table.fight.round) starts.push(table.now);
    if (starts.length > MOST_ROUNDS) break;
  }
  await table.close();
  return starts.slice(1, MOST_ROUNDS + 1).map((start, round) => (start - (starts[round] ?? 0)) / HOUR);
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

const database = await openDatabase({ memory: true }, createLogger({ logLevel: 'silent' }));
console.log(`${FIGHTS} fights each: four heroes and two groups of foes, for up to ${MOST_ROUNDS} rounds.`);
console.log('Five people look in at random, every eight hours on average.\n');
const medians: number[] = [];
for (const [name, manner] of Object.entries(MANNERS)) {
  const fights: number[][] = [];
  for (let seed = 1; seed <= FIGHTS; seed++) fights.push(await playFight(database.prisma, seed, manner));
  const rounds = fights.flat();
  medians.push(median(rounds));
  const ratio = (median(rounds) / (medians[0] ?? 1)).toFixed(2);
  const figures = `median ${median(rounds).toFixed(1)} hours a round (${ratio} of strict), mean ${mean(rounds).toFixed(1)}`;
  console.log(`${name.padEnd(31)} ${figures}, ${rounds.length} rounds`);
}
await database.close();

const [strict = 0, early = 0] = medians;
const isMet = early <= strict * GOAL;
console.log(`\nThe goal, at most a third of strict turns under default settings, is ${isMet ? 'met' : 'missed'}.`);
process.exitCode = isMet ? 0 : 1;
