import { expect, test } from 'vitest';
import type { InputOutcome } from '../../src/process/meter.js';
import { useEdda } from '../support/game.js';
import { isSlashCommand, PAGES } from './pages.js';
import { Reader } from './reader.js';

const edda = useEdda();
const outcomes: InputOutcome[] = [];
edda.meter = { input: (_, outcome) => outcomes.push(outcome), deferral() {}, delivery() {} };

/** Each example that was not carried out, with what Edda said to it. */
async function refusalsIn(file: string, examples: readonly string[]) {
  // Middling dice fell nobody, so that no example depends on luck.
  edda.dice = { roll: (sides) => Math.ceil(sides / 2) };
  const reader = new Reader(edda, file, examples);
  const refusals: string[] = [];
  for (const line of examples) {
    const reply = await reader.type(line);
    await edda.settle();
    if (outcomes.splice(0).some((outcome) => outcome !== 'answered')) refusals.push(`${line} → ${reply.text}`);
  }
  return refusals;
}

const WITH_EXAMPLES = PAGES.map(({ file, fenced }) => [file, fenced.filter(isSlashCommand)] as const).filter(
  ([, examples]) => examples.length > 0,
);

test.each(WITH_EXAMPLES)('the examples in %s run in order', { timeout: 120_000 }, async (file, examples) => {
  expect(await refusalsIn(file, examples)).toEqual([]);
});

test('a newcomer goes from an empty channel to an attack', async () => {
  const examples = [
    '/campaign create name:The Arena ruleset:lemuria',
    '/character pregen name:Krongar',
    '/roll what:agility thief hard',
    '/combat start name:Sand and blood foes:arena jemadar, 4 arena guards',
    '/attack target:jemadar',
  ];
  expect(await refusalsIn('README.md', examples)).toEqual([]);
});

test('a wrong example is caught', async () => {
  const refusals = await refusalsIn('wrong.md', ['/roll what:agility', '/roll what:nonsense']);
  expect(refusals).toEqual([expect.stringMatching(/^\/roll what:nonsense → .*not understood/)]);
});
