import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { Channel } from '../../src/practice/stand-in/stand-in.js';
import { RULESETS } from '../../src/rules/registry.js';
import { restore } from '../../src/store/backup/restore.js';
import { seededDice } from '../support/dice.js';
import { Game, trackerOf, useEdda } from '../support/game.js';
import { untilUp, WRITTEN } from './rich.js';
import { dump, importBeside, MODELS } from './support.js';

const edda = useEdda();
const FOLDER = join(import.meta.dirname, '../fixtures');
const releases = readdirSync(FOLDER);

const rulesetsIn = (release: string) =>
  readdirSync(join(FOLDER, release)).flatMap((file) => /^(.+)\.edda$/.exec(file)?.[1] ?? []);

/** Resumes the fight that the fixture left, and plays the action that was held in it and one more. */
async function playOn(game: Game) {
  edda.dice = seededDice(5);
  const { gm, channel } = game;
  await gm.run(channel, 'combat resume', { fight: 'The Pit' });
  await edda.settle();
  const thread = channel.threads.find(({ name }) => name === 'The Pit') as Channel;
  expect(trackerOf(thread).shown).toContain('Old Tusk 2');
  const attack = await gm.run(thread, 'attack', { as: await untilUp(game, thread, 'heroes'), target: 'Old Tusk 2' });
  expect([attack.private, attack.text]).toEqual([false, expect.stringContaining('Old Tusk 2')]);
  expect((await gm.run(thread, 'undo')).text).toContain('Undone');
  expect((await gm.run(channel, 'table', { name: 'Omens' })).text).toMatch(/A red moon|A dead crow/);
  const { message } = await gm.run(channel, 'transcript');
  expect(Buffer.from(message.files[0]?.bytes ?? []).toString()).toContain(WRITTEN.narration);
}

test('every ruleset has fixtures', () => {
  expect(new Set(releases.flatMap(rulesetsIn))).toEqual(new Set(RULESETS.map(({ id }) => id)));
});

describe.each(releases)('the files of release %s', (release) => {
  const bytesOf = (file: string) => readFileSync(join(FOLDER, release, file));

  test.each(rulesetsIn(release))('a %s campaign imports and plays on', async (ruleset) => {
    const { copy, reply } = await importBeside(await edda.campaign(ruleset), bytesOf(`${ruleset}.edda`));
    expect(reply.text).toContain('Paused: The Pit');
    const { message } = await copy.guild.addPerson('Onlooker').run(copy.channel, 'transcript', { fight: 'The Gate' });
    expect(Buffer.from(message.files[0]?.bytes ?? []).toString()).toContain(WRITTEN.narration);
    await playOn(copy);
  });

  test.each(rulesetsIn(release))('a %s hero imports and rolls', async (ruleset) => {
    edda.dice = seededDice(5);
    const { gm, channel } = await edda.campaign(ruleset);
    const file = { name: 'hero.json', bytes: bytesOf(`${ruleset}.hero.json`) };
    await gm.press((await gm.run(channel, 'character import', { file })).message, 'Save');
    const { message } = await gm.run(channel, 'sheet');
    const [first] = message.controls.flatMap((one) => ('options' in one ? one.options : []));
    const rolled = await gm.choose(message, 'Quick roll', [first?.value ?? '']);
    expect([rolled.private, rolled.text.split('\n')[0]]).toEqual([false, JSON.parse(file.bytes.toString()).name]);
  });

  test('a backup restores, and each of its campaigns plays on', async () => {
    await edda.bot.stop();
    await restore(edda.database, join(FOLDER, release, 'backup.edda.gz'), { overwrite: true });
    const restored = await dump(edda);
    expect(MODELS.filter((model) => restored[model]?.length).length).toBeGreaterThanOrEqual(19);
    expect(restored.Campaign?.map(({ ruleset }) => ruleset).sort()).toEqual(rulesetsIn(release).sort());

    // The servers of the backup are long gone, so each campaign is given a new one, and its clocks are stopped.
    const { prisma } = edda.database;
    await prisma.fight.updateMany({ data: { dueAt: null, threadId: null } });
    await prisma.ask.updateMany({ data: { dueAt: null } });
    await prisma.message.updateMany({ data: { imported: true } });
    await prisma.subscriber.deleteMany();
    const games = [];
    for (const { id } of restored.Campaign ?? []) {
      const guild = edda.discord.addGuild('Server', { botPermissions: 'Administrator' });
      const game = new Game(edda, guild, guild.addChannel('table'), guild.addPerson('GM'));
      const home = { guildId: guild.id, homeChannelId: game.channel.id, gmIds: [game.gm.id] };
      const data = { ...home, gmThreadId: null, nudgeAt: null, channels: { create: { id: game.channel.id } } };
      await prisma.campaign.update({ where: { id }, data });
      await prisma.fight.updateMany({ where: { campaignId: id }, data: { audienceId: game.channel.id } });
      games.push(game);
    }
    await edda.start();
    for (const game of games) await playOn(game);
  });
});
