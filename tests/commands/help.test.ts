import { expect, test } from 'vitest';
import { HANDLERS } from '../../commands/index.js';
import type { Channel, Person } from '../../src/practice/stand-in/stand-in.js';
import { RULESETS } from '../../src/rules/registry.js';
import { seededDice } from '../support/dice.js';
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

const listFor = async (person: Person, where: Channel) =>
  (await person.press((await person.run(where, 'help')).message, 'All commands')).text;

test.each(RULESETS)('in $id, the full list names just what the reader can use', async ({ id, characters }) => {
  const { name } = characters.sampleHeroes[0];
  const game = await edda.campaign(id, name);
  const isUnused = (command: string) => id === 'lurps' && LEMURIAN.test(command);
  const forGm = await listFor(game.gm, game.channel);
  const forPlayer = await listFor(game.player(name), game.channel);
  expect(missingFrom(forGm)).toEqual(COMMANDS.filter((one) => one === 'campaign create' || isUnused(one)));
  expect(missingFrom(forPlayer)).toEqual(COMMANDS.filter((one) => GM_ONLY.test(one) || isUnused(one)));
  expect(/dodge|parry|alchemy/.test(forGm + forPlayer)).toBe(id !== 'lurps');
});

test('in a direct message, the full list names all that works there', async () => {
  const { gm } = await edda.campaign('lemuria');
  const missing = missingFrom(await listFor(gm, gm.dms));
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

/** The title, then the example. */
async function stepFor(person: Person, where: Channel) {
  const [{ title, description = '' }] = (await person.run(where, 'help')).message.embeds;
  expect(description.split('\n').length).toBeLessThan(7);
  return [title, /For example: `(.*)`/.exec(description)?.[1]];
}

test('/help gives each reader their next step', async () => {
  const game = await edda.campaign('lemuria');
  const { gm, guild, channel } = game;
  expect(await stepFor(gm, guild.addChannel('lobby'))).toEqual(['No campaign is played here yet', '/roll 2d6+1']);
  expect(await stepFor(gm, channel)).toEqual(['First, your players need heroes', undefined]);
  const krongar = await game.addPlayer('Krongar');
  expect(await stepFor(guild.addPerson('Robin'), channel)).toEqual([
    'First, you need a hero',
    expect.stringMatching(/^\/character pregen name:(?!Krongar)/),
  ]);
  expect(await stepFor(krongar, channel)).toEqual(['Play Krongar', expect.stringMatching(/^\/roll /)]);
  const ask = await gm.run(channel, 'gm ask', { what: '2d6' });
  expect(await stepFor(krongar, channel)).toEqual(['The GM has asked for a roll', undefined]);
  edda.rolls(3, 4);
  await krongar.press(ask.message, 'Roll');
  expect((await stepFor(gm, channel))[0]).toBe('Set a scene');

  const thread = await game.fight('arena guard');
  expect(await stepFor(krongar, thread)).toEqual(['It is Krongar’s turn', '/attack target:Arena guard']);
  expect((await stepFor(gm, thread))[0]).toBe('The players are to act');
  expect((await stepFor(await game.addPlayer('Rork'), thread))[0]).toBe('Rork Kozaar is not in this fight');
  await krongar.run(thread, 'defend', { how: 'dodge' });
  expect((await stepFor(krongar, thread))[0]).toBe('You need not wait for your turn');
  expect(await stepFor(gm, thread)).toEqual(['It is the foes’ turn', '/attack target:Krongar']);
  await gm.run(thread, 'combat pause');
  expect([(await stepFor(gm, thread))[0], (await stepFor(krongar, thread))[0]]).toEqual([
    'Brawl is paused',
    'The fight waits for the GM',
  ]);
  await gm.run(thread, 'gm damage', { who: 'Krongar', amount: '40' });
  expect((await stepFor(krongar, thread))[0]).toBe('Krongar is dead');
});

test.each(RULESETS)('in $id, /help’s examples are accepted, and its commands can be tapped', async ({ id }) => {
  const game = await edda.campaign(id);
  const player = game.guild.addPerson('Robin');
  edda.dice = seededDice(1);
  for (const person of [player, player, game.gm]) {
    const { embeds } = (await person.run(game.channel, 'help')).message;
    expect(embeds[0].description).toMatch(/<\/[a-z ]+:\d+>/);
    const [, example = ''] = await stepFor(person, game.channel);
    expect((await person.type(game.channel, example)).private).toBe(false);
  }
});
