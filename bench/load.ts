import type { Place } from './places.js';
import { type Arena, Stage } from './stage.js';
import { printTable, timed, verdict } from './timing.js';

const CAMPAIGNS = 1000;
const AT_ONCE = 32;

/** One round of a fight, in five inputs. */
const ROUND: ((arena: Arena) => Promise<unknown>)[] = [
  ({ player, thread }) => player.run(thread, 'sheet'),
  ({ player, thread }) => player.run(thread, 'roll', { what: 'agility thief hard' }),
  ({ player, thread }) => player.suggest(thread, 'attack', { target: 'b' }, 'target'),
  ({ player, thread }) => player.run(thread, 'attack', { target: 'brute' }),
  ({ gm, thread }) => gm.run(thread, 'attack', { target: 'molina', how: '-6' }),
];

/** Runs numbered inputs, a few at once, and returns the time of the slowest. */
async function flood(from: number, count: number, input: (number: number) => Promise<unknown>) {
  let [next, slowest] = [from, 0];
  const worker = async () => {
    while (next < from + count) {
      const { ms } = await timed(() => input(next++));
      slowest = Math.max(slowest, ms);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
  return slowest;
}

async function busyStage(place: Place) {
  const stage = await Stage.open(place);
  const arenas: Arena[] = [];
  await flood(0, CAMPAIGNS, async () => arenas.push(await stage.arena('', ['Molina'])));
  await stage.call('settle');
  const play = (number: number) =>
    ROUND[Math.floor(number / CAMPAIGNS) % ROUND.length]?.(arenas[number % CAMPAIGNS] as Arena) as Promise<unknown>;
  // The time includes delivering every turn call and edit that the inputs cause.
  const playOut = (from: number, count: number) =>
    timed(() => flood(from, count, play).finally(() => stage.call('settle')));
  return { stage, playOut };
}

export async function benchLoad(place: Place) {
  const { stage, playOut } = await busyStage(place);
  const count = CAMPAIGNS * ROUND.length;
  const totals = { own: 0, bare: 0, slowest: 0 };
  for (let pass = 0; pass < 4; pass++) {
    const own = await playOut(pass * count, count);
    const bare = await timed(() => flood(0, count, (number) => stage.baseline(number % CAMPAIGNS)));
    if (pass > 0)
      Object.assign(totals, {
        own: totals.own + own.ms,
        bare: totals.bare + bare.ms,
        slowest: Math.max(totals.slowest, own.value),
      });
  }
  await stage.close();
  const { own, bare, slowest } = totals;
  printTable(`Mixed play across ${CAMPAIGNS} campaigns (${place.name})`, [
    ['', 'a second', 'baseline', 'ratio', 'slowest, ms', 'target'],
    [
      'commands',
      (3000 * count) / own,
      (3000 * count) / bare,
      bare / own,
      slowest,
      `1/3 ${verdict(bare / own >= 1 / 3 && slowest < 3000)}`,
    ],
  ]);
}

export async function benchMemory(place: Place) {
  const { stage, playOut } = await busyStage(place);
  const [steps, step] = [5, 20_000];
  const sizes = [];
  for (let done = 0; done < steps * step; done += step) {
    await playOut(done, step);
    sizes.push(await stage.call('megabytes'));
  }
  await stage.close();
  const most = place.name === 'server' ? 300 : 650;
  printTable(`Resident memory, MB (${place.name})`, [
    ['after commands', ...sizes.map((_, index) => String((index + 1) * step)), 'target'],
    ['', ...sizes, `${most} ${verdict(Math.max(...sizes) <= most)}`],
  ]);
}
