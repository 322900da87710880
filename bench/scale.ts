import { MAIN_CASES } from './cases.js';
import type { Place } from './places.js';
import { type Arena, Stage } from './stage.js';
import { medians, printTable, timeOnce, verdict } from './timing.js';

type Setting = [Stage, Arena];

/** A campaign with about 100 log entries. */
async function played(place: Place): Promise<Setting> {
  const stage = await Stage.open(place);
  const arena = await stage.arena();
  for (let roll = 0; roll < 93; roll++) await arena.player.run(arena.thread, 'roll', { what: 'mind' });
  await stage.call('settle');
  return [stage, arena];
}

async function compare(what: string, target: number, small: Setting, large: Setting) {
  const rows = [];
  for (const one of MAIN_CASES) {
    const [less = 0, more = 0] = await medians(150, [() => timeOnce(...small, one), () => timeOnce(...large, one)]);
    rows.push([`${what}: ${one.name}`, less, more, more / less, `${target}x ${verdict(more / less <= target)}`]);
  }
  return rows;
}

async function grown(place: Place, what: string, call: 'addHistory' | 'addCampaigns', sizes: [number, number]) {
  const pair = [await played(place), await played(place)] as const;
  for (const [index, [stage]] of pair.entries()) await stage.call(call, sizes[index]);
  const rows = await compare(what, 1.2, ...pair);
  for (const [stage] of pair) await stage.close();
  return rows;
}

export async function benchScale(place: Place) {
  const stage = await Stage.open(place);
  const crowds = await compare(
    '100 combatants against 10',
    2,
    [stage, await stage.arena()],
    [stage, await stage.arena('60 arena guards, 30 pirates, 5 xolags')],
  );
  await stage.close();
  printTable(`Growth (${place.name})`, [
    ['', 'small, ms', 'large, ms', 'ratio', 'target'],
    ...crowds,
    ...(await grown(place, '100,000 log entries against 100', 'addHistory', [100, 100_000])),
    ...(await grown(place, '10,000 campaigns against 10', 'addCampaigns', [10, 10_000])),
  ]);
}
