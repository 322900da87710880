import type { Arena, Stage } from './stage.js';

/** One input to time. `prepare` is not timed, and gives the input itself. */
export interface Case {
  name: string;
  /** The most it may take, as a multiple of the baseline. */
  target: number | null;
  prepare(arena: Arena): Promise<() => Promise<unknown>> | (() => Promise<unknown>);
  /** Puts the campaign back as it was. */
  restore?(arena: Arena): Promise<unknown>;
  /** What its answer must say, so that no refusal is timed by mistake. */
  says: RegExp;
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

export async function timed<T>(work: () => Promise<T>) {
  const start = performance.now();
  const value = await work();
  return { ms: performance.now() - start, value };
}

/** From the interaction leaving the stand-in to its answer arriving there. */
export async function timeOnce(stage: Stage, arena: Arena, { name, prepare, restore, says }: Case) {
  const input = await prepare(arena);
  await stage.call('settle');
  const { ms, value } = await timed(input);
  const answer = value as { kind?: string; text?: string };
  const said = Array.isArray(value) ? JSON.stringify(value) : answer.kind === 'modal' ? 'a form' : (answer.text ?? '');
  if (!says.test(said)) throw new Error(`${name} was answered: ${said}`);
  await restore?.(arena);
  await stage.call('settle');
  return ms;
}

/** The median of each, taking turns so that all meet the same load. The first third of the rounds is warm-up. */
export async function medians(rounds: number, samplers: (() => Promise<number>)[]) {
  const samples = samplers.map((): number[] => []);
  for (let round = 0; round < rounds * 1.5; round++) {
    for (const [index, sample] of samplers.entries()) samples[index]?.push(await sample());
  }
  return samples.map((own) => median(own.slice(-rounds)));
}

export function printTable(title: string, rows: (string | number)[][]) {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'number' ? cell.toFixed(cell < 100 ? 2 : 0) : cell)),
  );
  const width = (column: number) => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  console.log(`\n${title}`);
  for (const row of cells)
    console.log(row.map((cell, column) => (column ? cell.padStart(width(column)) : cell.padEnd(width(0)))).join('  '));
}

export const verdict = (met: boolean) => (met ? 'met' : 'MISSED');
