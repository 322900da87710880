import { HANDLERS } from '../commands/index.js';
import type { Reply } from '../src/practice/stand-in/stand-in.js';
import { MAIN_CASES } from './cases.js';
import type { Place } from './places.js';
import { Stage } from './stage.js';
import { type Case, median, medians, printTable, timed, timeOnce, verdict } from './timing.js';
import { castOf, REFUSED, TOUR } from './tour.js';

async function compare(stage: Stage, cases: Case[], rounds: number) {
  const rows = [];
  for (const one of cases) {
    const arena = await stage.arena();
    const [own = 0, bare = 0] = await medians(rounds, [
      () => timeOnce(stage, arena, one),
      async () => (await timed(() => stage.baseline())).ms,
    ]);
    rows.push([
      one.name,
      own,
      bare,
      own / bare,
      one.target ? `${one.target}x ${verdict(own / bare <= one.target)}` : '',
    ]);
  }
  return rows;
}

const HEADING = ['', 'ms', 'baseline', 'ratio', 'target'];

export async function benchMain(place: Place) {
  const stage = await Stage.open(place);

  await compare(stage, MAIN_CASES, 100);
  printTable(`Median time to answer (${place.name})`, [HEADING, ...(await compare(stage, MAIN_CASES, 200))]);
  await stage.close();
}

/** These read or write a whole campaign, and have no target but to leave other users unstalled. */
const WHOLESALE = /export|campaign import|transcript/;

const BOXES = HANDLERS.flatMap((handler) =>
  handler.type === 'slash'
    ? Object.entries(handler.options).flatMap(([box, { suggest }]) => (suggest ? [[handler.name, box] as const] : []))
    : [],
);

/** Takes every step of the tour in a new campaign, and types in every box that autocompletes. */
async function tourOnce(stage: Stage, record: (name: string, input: () => Promise<unknown>) => Promise<unknown>) {
  const arena = await stage.arena();
  const { people, places } = castOf(arena);
  for (const [name, box] of BOXES) {
    const person = /^(gm|foe|combat|campaign)/.test(name) ? arena.gm : people.magician;
    await record(`autocomplete, /${name} ${box}`, () => person.suggest(arena.thread, name, { [box]: 'a' }, box));
  }
  let last: unknown;
  for (const [name, who, where, input] of TOUR) {
    last = await record(name, () => input(people[who], places[where], last as Reply));
    const [refusal] = await stage.call('refusals');
    if (refusal && name !== REFUSED) throw new Error(`The tour was refused at ${refusal}`);
  }
}

export async function benchEverything(place: Place) {
  const stage = await Stage.open(place);
  const [rounds, warmUp] = [30, 10];
  const samples = new Map<string, number[]>();
  const baseline: number[] = [];
  for (let round = 0; round < warmUp + rounds; round++) {
    await tourOnce(stage, async (name, input) => {
      await stage.call('settle');
      baseline.push((await timed(() => stage.baseline())).ms);
      const { ms, value } = await timed(input);
      await stage.call('settle');
      if (name && round >= warmUp) samples.set(name, [...(samples.get(name) ?? []), ms]);
      return value;
    });
  }
  const bare = median(baseline.slice(baseline.length / 2));
  const rows = [...samples].map(([name, own]) => ({
    name,
    ms: median(own),
    target: name.startsWith('autocomplete') ? 2 : 5,
  }));
  printTable(`Every other command, control and autocomplete, slowest first (${place.name})`, [
    HEADING,
    ...rows
      .sort((a, b) => b.ms - a.ms)
      .map(({ name, ms, target }) => [
        name,
        ms,
        bare,
        ms / bare,
        WHOLESALE.test(name) ? '' : `${target}x ${verdict(ms / bare <= target)}`,
      ]),
  ]);
  const untimed = await stage.call('unused');
  if (untimed.length > 0) console.log(`Not timed: ${untimed.join(', ')}`);
  await stage.close();
}
