import { MAIN_CASES } from './cases.js';
import type { Place } from './places.js';
import { Stage } from './stage.js';
import { type Case, medians, printTable, timed, timeOnce, verdict } from './timing.js';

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
  const stage = await Stage.open(
    place,
    process.env.PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${process.env.PROFILE}`] : [],
  );
  await compare(stage, MAIN_CASES, 100);
  printTable(`Median time to answer (${place.name})`, [HEADING, ...(await compare(stage, MAIN_CASES, 200))]);
  await stage.close();
}
