import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test, vi } from 'vitest';
import { HANDLERS } from '../../commands/index.js';
import type { Dice } from '../../src/dice/dice.js';
import { notice } from '../../src/discord/respond.js';
import type { Values } from '../../src/practice/stand-in/client/command-input.js';
import type { InputOutcome } from '../../src/process/meter.js';
import { RULESETS } from '../../src/rules/registry.js';
import { seededDice } from '../support/dice.js';
import { useEdda } from '../support/game.js';
import { Filling, pick, SuggestedTable, shuffled } from './suggested-table.js';

const edda = useEdda();
const outcomes: InputOutcome[] = [];
edda.meter = { input: (kind, outcome) => kind === 'command' && outcomes.push(outcome), deferral() {}, delivery() {} };

const SEED = Number(process.env.EDDA_TEST_SEED ?? 20270102);
const RUNS = Number(process.env.EDDA_TEST_RUNS ?? 1);
const COMMANDS = HANDLERS.filter((handler) => handler.type === 'slash').filter(({ options }) =>
  Object.values(options).some(({ suggest }) => suggest),
);

const lineOf = ({ command, person }: Filling, values: Values) =>
  [
    `${person.name}: /${command.name}`,
    ...Object.entries(values).map(([name, value]) => `${name}:${typeof value === 'object' ? value.name : value}`),
  ].join(' ');

/** What the command's own code would be given, or else Edda's refusal. Nothing is carried out. */
async function meaningOf({ command, person, where }: Filling, values: Values) {
  const run = vi.spyOn(command, 'run').mockImplementation(async (_, read) => notice(JSON.stringify(read)));
  const { text } = await person.run(where, command.name, values).finally(() => run.mockRestore());
  return text;
}

/** The same for one box's autocomplete, which is given all the boxes. */
async function meaningWhileTyping({ command, person, where }: Filling, values: Values, focused: string) {
  const suggest = vi.spyOn(command.options[focused], 'suggest').mockResolvedValue([]);
  await person.suggest(where, command.name, values, focused);
  const [[, , read] = []] = suggest.mock.calls;
  suggest.mockRestore();
  return read;
}

/** The command with labels in its boxes, if that means something other than it does with their values. */
async function misread(filling: Filling, dice: Dice) {
  const more = pick(dice, ['', ' hard', ', jemadar', ' +1 → up']);
  const boxes = Object.keys(filling.labels);
  const sent = (of: Values) => ({
    ...filling.values,
    ...Object.fromEntries(boxes.map((name) => [name, `${of[name]}${more}`])),
  });
  const [labels, values, focused] = [sent(filling.labels), sent(filling.values), pick(dice, boxes)];
  const meanings = async (typed: Values) => [
    await meaningOf(filling, typed),
    await meaningWhileTyping(filling, typed, focused),
  ];
  return isDeepStrictEqual(await meanings(labels), await meanings(values)) ? [] : [lineOf(filling, labels)];
}

describe.each(RULESETS)('in $id', (rules) => {
  test.each([
    ['outside a fight', false],
    ['in a fight', true],
  ])(
    '%s, what is suggested is accepted, and a label means its value',
    { timeout: 120_000 * RUNS },
    async (_, inFight) => {
      const refusals: string[] = [];
      const misreadings: string[] = [];
      let sent = 0;
      for (let run = 0; run < RUNS; run++) {
        const dice = seededDice(SEED + 6 * run + 2 * RULESETS.indexOf(rules) + Number(inFight));
        edda.dice = dice;
        let table = await SuggestedTable.lay(edda, rules, dice, inFight);
        const tries = COMMANDS.flatMap((command) => [true, false].map((isGm) => ({ command, isGm })));
        for (const { command, isGm } of shuffled(dice, tries)) {
          const { game, players, thread } = table;
          const where = thread && dice.roll(5) > 1 ? thread : game.channel;
          const filling = new Filling(dice, command, isGm ? game.gm : pick(dice, players), where);
          if (!(await filling.fill()) || Object.keys(filling.labels).length === 0) continue;
          misreadings.push(...(await misread(filling, dice)));
          const { text } = await filling.person.run(where, command.name, filling.values);
          await edda.settle();
          sent += 1;
          if (outcomes.splice(0).at(-1) !== 'answered')
            refusals.push(`${lineOf(filling, filling.values)}${where === thread ? ' (in the thread)' : ''} → ${text}`);
          if (!(await table.isWhole())) table = await SuggestedTable.lay(edda, rules, dice, inFight);
        }
      }
      expect({ refusals, misreadings }).toEqual({ refusals: [], misreadings: [] });
      expect(sent).toBeGreaterThan((RUNS * COMMANDS.length) / 2);
    },
  );
});
