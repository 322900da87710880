import { expect, test } from 'vitest';
import { HANDLERS } from '../../commands/index.js';
import { RULESETS } from '../../src/rules/registry.js';
import { useEdda } from '../support/game.js';

const edda = useEdda();

const COMMANDS = HANDLERS.flatMap(({ type, name }) => (type === 'slash' && name !== 'help' ? name : []));
const GM_ONLY = /^(?:undo|foe .*|gm (?!time).*|character give|combat (?!join|show).*|campaign (?!settings|check).*)$/;
const LEMURIAN = /^(?:defend|craft|spell .*|item .*)$/;

/** A line names a command whole, or its group and then a list. */
const missingFrom = (help: string) =>
  COMMANDS.filter((command) => {
    const [group, member] = command.split(' ');
    const listed = new RegExp(`^\`?/${group}\`? (?:[a-z ()]+, )*${member}\\b`, 'm');
    return !new RegExp(`^\`?/${command}\\b`, 'm').test(help) && !listed.test(help);
  });

test.each(RULESETS)('in $id, /help names just what the reader can use', async ({ id, characters }) => {
  const { name } = characters.sampleHeroes[0];
  const game = await edda.campaign(id, name);
  const isUnused = (command: string) => id === 'lurps' && LEMURIAN.test(command);
  const forGm = (await game.gm.run(game.channel, 'help')).text;
  const forPlayer = (await game.player(name).run(game.channel, 'help')).text;
  expect(missingFrom(forGm)).toEqual(COMMANDS.filter((one) => one === 'campaign create' || isUnused(one)));
  expect(missingFrom(forPlayer)).toEqual(COMMANDS.filter((one) => GM_ONLY.test(one) || isUnused(one)));
  expect(/dodge|parry|alchemy/.test(forGm + forPlayer)).toBe(id !== 'lurps');
});

test('in a direct message, /help names all that works there', async () => {
  const { gm } = await edda.campaign('lemuria');
  const missing = missingFrom((await gm.run(gm.dms, 'help')).text);
  expect(HANDLERS.filter((one) => one.type === 'slash' && one.anywhere && missing.includes(one.name))).toEqual([]);
});

test.each(RULESETS)('in $id, the settings are listed under short headings', async ({ id, settings }) => {
  const game = await edda.campaign(id);
  const { fields = [] } = (await game.gm.run(game.channel, 'campaign settings')).message.embeds[0];
  const lengths = fields.map(({ value }) => value.split('\n').length);
  expect(Math.max(...lengths)).toBeLessThan(9);
  expect(settings.filter(({ topic }) => !topic)).toEqual([]);
  expect(fields.at(-1)).toMatchObject({ name: 'At the table', value: expect.stringContaining('Turns: **By blocks**') });
});
