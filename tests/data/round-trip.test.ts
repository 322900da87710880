import { describe, expect, test } from 'vitest';
import { RULESETS } from '../../src/rules/registry.js';
import { ABANDONED_AFTER } from '../../src/service/data/import.js';
import { snapshot } from '../../src/service/data/snapshot.js';
import { EXPORTED_MODELS } from '../../src/service/data/tables.js';
import { insertCampaign } from '../../src/store/campaigns.js';
import { schedulePurges } from '../../src/store/data/purges.js';
import { seededDice } from '../support/dice.js';
import { lastPost, trackerOf, useEdda } from '../support/game.js';
import { richCampaign, WRITTEN } from './rich.js';
import { type AnyLine, dump, exported, fileFrom, idOf, importBeside, linesIn } from './support.js';

const edda = useEdda();
const DAY = 24 * 60 * 60 * 1000;

/** Without what an import is documented to change: the channel, the pause, buttons, pings and its own log entry. */
function comparable(lines: AnyLine[], homeIds: string[], nextId: number) {
  const kept = lines.filter(([model, { id }]) => model !== 'Campaign' && !(id >= nextId));
  const json = JSON.stringify(kept, (key, value) => {
    if (['controls', 'ping', 'via', 'paused'].includes(key)) return undefined;
    return homeIds.includes(value) && ['channelId', 'audienceId', 'lane'].includes(key) ? 'home' : value;
  });
  return (JSON.parse(json) as unknown[]).map((line) => JSON.stringify(line)).sort();
}

describe.each(RULESETS.map(({ id }) => id))('%s', (ruleset) => {
  test('a campaign is equal after a round trip, and plays on without touching its original', async () => {
    const { game, thread, heroes, player } = await richCampaign(edda, ruleset);
    const file = await exported(game);
    const lines = await linesIn(file);
    expect(new Set(lines.map(([model]) => model))).toEqual(new Set(EXPORTED_MODELS));
    const original = await dump(edda, await idOf(game));
    for (const model of EXPORTED_MODELS) {
      const rows = original[model]?.filter(({ kind }) => kind !== 'direct');
      expect([model, lines.filter(([one]) => one === model).length]).toEqual([model, rows?.length]);
    }

    const seen = edda.discord.requests.length;
    const { copy, reply } = await importBeside(game, file);
    expect([reply.private, reply.message.pinged]).toEqual([false, []]);
    expect(reply.text).toContain('Paused: The Pit');
    const again = await linesIn(await exported(copy));
    const { nextId, settings, hour, adventure, name } = lines[0]?.[1] ?? {};
    const homeIds = [game.channel.id, copy.channel.id];
    expect(comparable(again, homeIds, nextId)).toEqual(comparable(lines, homeIds, nextId));
    expect((await copy.state()).campaign).toMatchObject({ settings, hour, adventure, name, gmIds: [copy.gm.id] });

    expect((await copy.gm.run(copy.channel, 'undo')).text).toContain('from before an import');
    expect((await player.run(copy.channel, 'roll', { what: `${WRITTEN.macro} too` })).text).toContain('2d6');
    await copy.gm.run(copy.channel, 'combat resume');
    await edda.settle();
    const moved = copy.channel.threads.find(({ name }) => name === 'The Pit') ?? thread;
    expect(trackerOf(moved).shown).toBe(trackerOf(thread).shown);
    for (let turn = 0; turn < 6; turn++) await copy.gm.run(moved, 'combat next');
    await edda.settle();
    expect(moved.messages.map(({ shown }) => shown).join()).toContain(WRITTEN.held);
    const transcript = await game.player(heroes[1]).run(copy.channel, 'transcript');
    expect(Buffer.from(transcript.message.files[0]?.bytes ?? []).toString()).toContain(WRITTEN.narration);

    await edda.settle();
    expect(await dump(edda, await idOf(game))).toEqual(original);
    const places = [game.channel, ...game.channel.threads, player.dms].map(({ id }) => id);
    const paths = edda.discord.requests.slice(seen).map(({ path }) => path);
    expect(paths.filter((path) => places.some((id) => path.includes(id)))).toEqual([]);
    await game.gm.press((await game.gm.run(game.channel, 'campaign delete')).message, 'Delete for good');
    await copy.gm.press((await copy.gm.run(copy.channel, 'campaign delete')).message, 'Delete for good');
  });
});

test('an export is the campaign as it stood when it began, whatever is played meanwhile', async () => {
  const { game, thread, heroes, player } = await richCampaign(edda, 'lemuria');
  for (let roll = 0; roll < 60; roll++) await game.gm.run(game.channel, 'roll', { what: 'd6' });
  const read = async (between: (() => Promise<unknown>)[]) => {
    const lines = [];
    for await (const batch of snapshot(edda.service.store, await idOf(game), () => false)) {
      lines.push(...batch.map(([model, row]) => [model, { ...row, campaignId: undefined, channelId: undefined }]));
      await between.shift()?.();
    }
    return new Set(lines);
  };
  const still = await read([]);
  const busy = await read([
    async () => {
      for (let undone = 0; undone < 4; undone++) await game.gm.run(thread, 'undo');
      await game.gm.run(game.channel, 'undo');
      await game.gm.run(thread, 'gm damage', { who: heroes[0], amount: '4' });
    },
    async () => {
      await game.gm.run(thread, 'combat end');
      await game.gm.run(game.channel, 'undo');
      await player.run(game.channel, 'character retire', { name: heroes[0] });
    },
  ]);
  expect(busy).toEqual(still);
  expect(await read([])).not.toEqual(still);
});

test('a roll that was redone stands in the export, unless it was undone again before the export began', async () => {
  const game = await edda.campaign('lemuria');
  const { gm, channel } = game;
  edda.rolls(1, 2);
  await gm.run(channel, 'roll', { what: 'd6' });
  await gm.press((await gm.run(channel, 'undo')).message, 'Redo');
  await gm.run(channel, 'roll', { what: 'd6' });
  await gm.press((await gm.run(channel, 'undo')).message, 'Redo');
  await gm.run(channel, 'undo');
  const undone = [];
  let isFirst = true;
  for await (const batch of snapshot(edda.service.store, await idOf(game), () => true)) {
    if (isFirst) expect((await gm.run(channel, 'undo')).text).toContain('Undone');
    isFirst = false;
    undone.push(...batch.filter(([, { kind }]) => kind === 'result').map(([, row]) => row.undone));
  }
  expect(undone).toEqual([false, true]);
});

test('only a GM exports, privately, and only a manager imports, where there is no campaign', async () => {
  const game = await edda.campaign('lemuria', 'Krongar');
  const player = game.player('Krongar');
  expect((await player.run(game.channel, 'campaign export')).text).toContain('Only a GM');
  expect((await game.gm.run(game.channel, 'campaign export')).private).toBe(true);
  const file = { name: 'a.edda', bytes: await exported(game) };
  const before = await dump(edda);
  expect((await importBeside(game, file.bytes, player)).reply.text).toContain('Manage Channels or Manage Threads');
  expect((await game.gm.run(game.channel, 'campaign import', { file })).text).toContain('already belongs to The Arena');
  expect(await dump(edda)).toEqual(before);
});

test('a forged file cannot make Edda post in, edit or ping what it names', async () => {
  const { game, thread, heroes, player } = await richCampaign(edda, 'lemuria');
  const elsewhere = game.guild.addChannel('elsewhere');
  const lines = await linesIn(await exported(game));
  for (const [model, row] of lines) {
    if (model === 'Ask') row.lane = elsewhere.id;
    if (model === 'Message') Object.assign(row, { lane: elsewhere.id, channelId: elsewhere.id });
    if (model === 'Message' && row.post) row.post.ping = [game.gm.id];
    const before = { gmThreadId: elsewhere.id, homeChannelId: elsewhere.id, gmIds: [player.id] };
    if (model === 'Entry')
      Object.assign(row, { undoable: true, changes: [{ table: 'campaign', key: 'campaign', before, after: {} }] });
  }
  const { copy } = await importBeside(game, fileFrom(lines));
  const drawn = thread.messages.map(({ shown }) => shown);
  expect((await copy.gm.run(copy.channel, 'undo')).text).toContain('from before an import');
  const oldButton = lastPost(thread).controls[0]?.custom_id ?? '';
  expect((await copy.gm.pressId(lastPost(copy.channel), oldButton)).text).toContain('not played in this channel');
  const askId = lines.find(([model]) => model === 'Ask')?.[1].id;
  const rolled = await game.player(heroes[1]).pressId(lastPost(copy.channel), `ask:${await idOf(copy)}:${askId}:0`);
  expect(rolled.text).toContain('The portcullis');
  await copy.gm.run(copy.channel, 'roll', { what: 'd6', secret: true });
  await copy.gm.run(copy.channel, 'gm damage', { who: heroes[1], amount: '1' });
  await copy.gm.run(copy.channel, 'combat end');
  await edda.settle();
  expect(thread.messages.map(({ shown }) => shown)).toEqual(drawn);
  edda.passTime(10 * DAY);
  await edda.settle();
  expect(elsewhere.messages).toEqual([]);
  expect((await copy.state()).subscribers.size).toBe(0);
});

test('what was said in a channel that players cannot view stays hidden from them', async () => {
  edda.dice = seededDice(1);
  const game = await edda.campaign('lemuria', 'Krongar');
  await game.gm.run(game.channel, 'roll', { what: 'd6', secret: true });
  await edda.settle();
  await game.gm.run(game.channel.threads[0] ?? game.channel, 'say', { text: 'The butler did it.' });
  await game.gm.run(game.channel, 'say', { text: 'It rains.' });
  const { copy } = await importBeside(game, await exported(game));
  const { text } = await game.player('Krongar').run(copy.channel, 'recap');
  expect([text.includes('It rains.'), text.includes('butler')]).toEqual([true, false]);
});

test('what an import left when its process died is cleared away', async () => {
  const { store, now } = edda.service;
  const id = await insertCampaign(store, {
    guildId: 'import:1',
    name: 'Half',
    ruleset: 'lemuria',
    homeChannelId: '1',
    gmId: '',
  });
  await schedulePurges(store, ['import:1'], now() + ABANDONED_AFTER);
  edda.dice = seededDice(1);
  edda.passTime(ABANDONED_AFTER);
  await edda.settle();
  expect([await store.campaign.count({ where: { id } }), await store.purge.count()]).toEqual([0, 0]);
});
