import { type AutocompleteInteraction, type MessageContextMenuCommandInteraction, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { nextInteraction, option, setTable } from './table.js';

const slash = (...options: object[]) => [{ name: 'a', description: 'a', options }];
const many = (count: number, more = {}) => Array.from({ length: count }, (_, n) => option(`o${n}`, 3, more));
const longChoices = Array.from({ length: 25 }, (_, n) => ({ name: `${n}`.repeat(40), value: `${n}`.repeat(40) }));

test.each<[string, object[]]>([
  ['a capital in a name', [{ name: 'Roll', description: 'a' }]],
  ['no description', [{ name: 'roll' }]],
  ['a repeated command', [...slash(), ...slash()]],
  ['a description on a message command', [{ name: 'Correct', type: 3, description: 'a' }]],
  ['26 options', slash(...many(26))],
  ['a required option after an optional one', slash(option('a', 3), option('b', 3, { required: true }))],
  ['a subcommand beside an option', slash(option('a', 1), option('b', 3))],
  ['choices with autocomplete', slash(option('a', 3, { autocomplete: true, choices: longChoices }))],
  ['a misspelt field', slash(option('a', 3, { maxLength: 3 }))],
  ['over 8000 characters', slash(...many(3, { choices: longChoices }))],
])('registration refuses %s', async (_what, body) => {
  const { discord, call } = await setTable();
  const registering = call('PUT', Routes.applicationCommands(discord.applicationId), body);
  await expect(registering).rejects.toMatchObject({ code: 50035 });
  expect([discord.faults.length, discord.commands.length]).toEqual([1, 4]);
});

test("commands come back with Discord's defaults", async () => {
  const { client } = await setTable();
  const commands = await client.application?.commands.fetch();
  expect(commands?.find(({ name }) => name === 'combat')).toMatchObject({
    type: 1,
    nsfw: false,
    contexts: null,
    integrationTypes: [0],
    defaultMemberPermissions: null,
  });
});

test('options arrive typed and resolved, with the place and its permissions', async () => {
  const { channel, gm, player, act } = await setTable();
  const thread = channel.addThread('Arena');
  channel.denyBot('PinMessages');
  const file = { name: 'hero one.json', bytes: Buffer.from('{}') };
  const values = { name: 'Pit', rules: 'Demon God', foes: 2, who: player, where: channel, file };
  const { interaction } = await act(() => gm.run(thread, 'combat start', values));
  const { options } = interaction;
  expect([options.getSubcommand(), options.getString('rules'), options.getInteger('foes')]).toEqual([
    'start',
    'demon-god',
    2,
  ]);
  expect([options.getUser('who')?.displayName, options.getChannel('where')?.id]).toEqual(['Pat', channel.id]);
  expect(await (await fetch(options.getAttachment('file', true).url)).text()).toBe('{}');
  expect(interaction.channel).toMatchObject({ parentId: channel.id, archived: false });
  expect(interaction.appPermissions.missing(['PinMessages', 'EmbedLinks'])).toEqual(['PinMessages']);
  expect(interaction.memberPermissions?.missing(['ManageChannels', 'ManageGuild'])).toEqual(['ManageGuild']);
});

test('a typed line gives the same options', async () => {
  const { channel, gm, player, act } = await setTable();
  const { interaction } = await act(() =>
    gm.type(channel, '/combat start name:Act 1: pit foes: 3 secret:True who:@Pat'),
  );
  expect(interaction.options.data[0]?.options?.map(({ value }) => value)).toEqual(['Act 1: pit', 3, true, player.id]);
});

test.each([
  ['/nothing', 'not a registered command'],
  ['/combat', 'not a registered command'],
  ['/combat start', '"name" is required'],
  ['/combat start nmae:a', 'no option "nmae"'],
  ['/combat start a foes:many', 'type Integer'],
  ['/combat start a foes:0', 'outside its declared limits'],
  ['/combat start a rules:chess', 'takes one of: demon-god'],
  ['/admin', 'does not offer'],
])('the client will not send %s', async (line, why) => {
  const { channel, gm } = await setTable();
  await expect(gm.type(channel, line)).rejects.toThrow(why);
});

test('a forged command skips the checks', async () => {
  const { channel, gm, act } = await setTable();
  const { interaction } = await act(() => gm.run(channel, 'combat start', { foes: -1 }, { forged: true }));
  expect(interaction.options.getInteger('foes')).toBe(-1);
});

test('autocomplete returns up to 25 suggestions', async () => {
  const { channel, gm, client } = await setTable();
  const suggested = gm.suggest(channel, 'combat start', { name: 'jem' }, 'name');
  const interaction = await nextInteraction<AutocompleteInteraction>(client);
  const choice = { name: 'Jemadar', value: interaction.options.getFocused() };
  await expect(interaction.respond(Array(26).fill(choice))).rejects.toMatchObject({ code: 50035 });
  await interaction.respond([choice]);
  expect(await suggested).toEqual([{ name: 'Jemadar', value: 'jem' }]);
});

test('a message command carries its target', async () => {
  const { gm, send, act } = await setTable();
  const message = await send({ content: 'Hit' });
  const { interaction } = await act<MessageContextMenuCommandInteraction>(() => gm.onMessage(message, 'Correct'));
  expect(interaction.targetMessage).toMatchObject({ id: message.id, content: 'Hit' });
});

test('direct messages and groups have their own contexts', async () => {
  const { discord, gm, player, act } = await setTable();
  const contexts = [];
  for (const place of [gm.dms, discord.addGroup(gm, player)]) {
    const { interaction } = await act(() => gm.run(place, 'ping'));
    await interaction.reply({ content: 'Pong', withResponse: true });
    contexts.push([interaction.context, interaction.guildId, place.messages.length]);
  }
  expect(contexts).toEqual([
    [1, null, 1],
    [2, null, 1],
  ]);
});

test('where only the person has the app, it can answer five times more and do nothing else', async () => {
  const { discord, gm, send, act } = await setTable();
  const guild = discord.addGuild('Elsewhere', { withBot: false });
  const channel = guild.addChannel('chat');
  guild.addMember(gm);
  channel.deny(gm, 'UseExternalApps');
  await expect(gm.type(channel, '/combat start a')).rejects.toThrow('does not offer');
  const { interaction, answer } = await act(() => gm.run(channel, 'ping'));
  await interaction.reply('Pong');
  expect([interaction.inRawGuild(), (await answer).private]).toEqual([true, true]);
  for (let count = 0; count < 5; count++) await interaction.followUp('More');
  await expect(interaction.followUp('More')).rejects.toMatchObject({ code: 40094 });
  await expect(send({ content: 'a' }, channel)).rejects.toMatchObject({ code: 50001 });
});
