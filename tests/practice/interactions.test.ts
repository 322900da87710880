import {
  type ButtonInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  Routes,
  type StringSelectMenuInteraction,
} from 'discord.js';
import { expect, test } from 'vitest';
import { button, row, setTable } from './table.js';

const flags = MessageFlags.Ephemeral;
const label = (text: string, component: object) => ({ type: 18, label: text, component });
const textInput = (custom_id: string, more = {}) => ({ type: 4, style: 1, custom_id, ...more });
const form = (...components: object[]) => ({ custom_id: 'form', title: 'Hero', components }) as never;

test('a reply keeps its first text, and its message follows edits', async () => {
  const { discord, act } = await setTable();
  const { interaction, answer } = await act();
  const response = await interaction.reply({ content: '**Hit**', withResponse: true });
  await interaction.editReply('Miss');
  const reply = await answer;
  expect(reply).toMatchObject({ kind: 'message', private: false, deferred: false, text: 'Hit' });
  expect(reply.message).toMatchObject({ id: response.resource?.message?.id, text: 'Miss', edits: 1 });
  expect((await interaction.fetchReply()).content).toBe('Miss');
  await interaction.deleteReply();
  expect([reply.message.deleted, discord.faults]).toEqual([true, []]);
});

test('a private deferral is filled in privately, by an edit or by a follow-up', async () => {
  const { channel, gm, player, call, act } = await setTable();
  for (const fill of ['editReply', 'followUp'] as const) {
    const { interaction, answer } = await act();
    await interaction.deferReply({ flags });
    const { id } = await interaction[fill]('Secret');
    expect(await answer).toMatchObject({ private: true, deferred: true, text: 'Secret' });
    await expect(call('GET', Routes.channelMessage(channel.id, id))).rejects.toMatchObject({ code: 10008 });
  }
  expect([channel.visibleTo(gm).length, channel.visibleTo(player).length]).toEqual([2, 0]);
});

test('a second acknowledgement is a fault', async () => {
  const { discord, call, act } = await setTable();
  const { interaction } = await act();
  await interaction.reply('One');
  const again = call('POST', Routes.interactionCallback(interaction.id, interaction.token), { type: 5 });
  await expect(again).rejects.toMatchObject({ code: 40060 });
  expect(discord.faults).toHaveLength(1);
});

test('a token dies after three seconds unanswered, or 15 minutes answered', async () => {
  const { discord, act } = await setTable();
  const late = await act();
  discord.passTime(3001);
  await expect(late.interaction.reply('Late')).rejects.toMatchObject({ code: 10062 });
  await expect(late.answer).rejects.toThrow('three seconds');
  const { interaction } = await act();
  await interaction.reply('Prompt');
  discord.passTime(15 * 60_000 + 1);
  await expect(interaction.editReply('Old')).rejects.toMatchObject({ code: 50027 });
  expect(discord.faults).toEqual(['/ping was not answered within three seconds']);
});

test('a deferral that is never filled in is a fault', async () => {
  const { discord, act } = await setTable({ patienceMs: 50 });
  const { interaction, answer } = await act();
  await interaction.deferReply();
  await expect(answer).rejects.toThrow('never filled in');
  expect(discord.faults).toHaveLength(1);
});

test('a repeated delivery and a lost answer each leave one message, and no fault', async () => {
  const { discord, channel, gm, act } = await setTable();
  const first = await act();
  discord.failNext({ path: /callback/, status: 500, afterApplying: true });
  await expect(first.interaction.reply('Lost')).rejects.toMatchObject({ code: 40060 });
  const fresh = await act(() => gm.run(channel, 'ping', {}, { id: '12345' }));
  await fresh.interaction.reply('Once');
  const repeat = await act(() => gm.run(channel, 'ping', {}, { id: '12345' }));
  await expect(repeat.interaction.reply('Twice')).rejects.toMatchObject({ code: 40060 });
  expect(await repeat.answer).toBe(await fresh.answer);
  expect([channel.messages.map(({ text }) => text), discord.faults]).toEqual([['Lost', 'Once'], []]);
});

test('a button updates its message, at once or after deferring', async () => {
  const { gm, send, act } = await setTable();
  const message = await send({ content: 'Miss', components: [row(button('Luck'), button('Off', { disabled: true }))] });
  await expect(gm.press(message, 'Off')).rejects.toThrow('There are: Luck.');
  const direct = await act<ButtonInteraction>(() => gm.press(message, 'Luck'));
  await direct.interaction.update('Hit');
  expect(await direct.answer).toMatchObject({ kind: 'update', text: 'Hit', message: { buttons: ['Luck'] } });
  const slow = await act<ButtonInteraction>(() => gm.pressId(message, 'stale'));
  await slow.interaction.deferUpdate();
  await slow.interaction.editReply({ content: slow.interaction.customId, components: [] });
  expect(await slow.answer).toMatchObject({ kind: 'update', deferred: true, text: 'stale', message: { buttons: [] } });
});

test('a select sends the values of the chosen labels', async () => {
  const { gm, send, act } = await setTable();
  const options = [{ label: 'Sword', value: 's' }];
  const message = await send({ components: [row({ type: 3, custom_id: 'w', placeholder: 'Weapon', options })] });
  await expect(gm.choose(message, 'Weapon', ['Axe'])).rejects.toThrow('only: Sword');
  const { interaction } = await act<StringSelectMenuInteraction>(() => gm.choose(message, 'Weapon', ['Sword']));
  expect(interaction.values).toEqual(['s']);
});

test('a form is filled in by label or id, and keeps what was prefilled', async () => {
  const { discord, gm, act, call } = await setTable();
  const opening = await act();
  await opening.interaction.showModal(
    form(
      label('Name', textInput('name')),
      label('Origin', textInput('origin', { value: 'Valgard' })),
      label('Career', { type: 3, custom_id: 'career', options: [{ label: 'Thief', value: 't' }] }),
      label('Sheet', { type: 19, custom_id: 'sheet' }),
    ),
  );
  const { modal } = await opening.answer;
  await expect(gm.submit(modal, {})).rejects.toThrow('"Name" is required');
  const answers = { Name: 'Krongar', career: 'Thief', Sheet: { name: 'k.txt', bytes: Buffer.from('k') } };
  const { interaction } = await act<ModalSubmitInteraction>(() => gm.submit(modal, answers));
  const { fields } = interaction;
  expect(['name', 'origin'].map((id) => fields.getTextInputValue(id))).toEqual(['Krongar', 'Valgard']);
  expect([fields.getStringSelectValues('career'), fields.getUploadedFiles('sheet')?.first()?.name]).toEqual([
    ['t'],
    'k.txt',
  ]);
  expect(discord.faults).toEqual([]);
  const another = { type: 9, data: form(label('A', textInput('a'))) };
  const answering = call('POST', Routes.interactionCallback(interaction.id, interaction.token), another);
  await expect(answering).rejects.toThrow('a form cannot answer a form');
});

test.each<[string, object]>([
  ['an update with no message', { type: 7, data: { content: 'a' } }],
  ['suggestions for a command', { type: 8, data: { choices: [] } }],
  ['a deferral with another flag', { type: 5, data: { flags: MessageFlags.IsComponentsV2 } }],
  ['a form of six fields', { type: 9, data: form(...[...'abcdef'].map((id) => label(id, textInput(id)))) }],
  ['a form with a repeated id', { type: 9, data: form(label('A', textInput('a')), label('B', textInput('a'))) }],
  ['a form with a long label', { type: 9, data: form(label('x'.repeat(46), textInput('a'))) }],
])('%s is refused, and leaves the interaction open', async (_what, body) => {
  const { discord, call, act } = await setTable();
  const { interaction, answer } = await act();
  const answering = call('POST', Routes.interactionCallback(interaction.id, interaction.token), body);
  await expect(answering).rejects.toMatchObject({ code: 50035 });
  await interaction.reply('Sorry');
  expect([(await answer).text, discord.faults.length]).toEqual(['Sorry', 1]);
});
