import { describe, expect, test } from 'vitest';
import type { Person } from '../../src/practice/stand-in/stand-in.js';
import { RULESETS } from '../../src/rules/registry.js';
import { seededDice } from '../support/dice.js';
import { lastPost, trackerOf, useEdda } from '../support/game.js';
import { richCampaign, WRITTEN } from './rich.js';
import { dump, exported, idOf, importBeside } from './support.js';

const edda = useEdda();

async function erase(person: Person) {
  const { message } = await person.run(person.dms, 'privacy');
  const question = await person.press(message, 'Erase my data');
  const done = await person.press(message, 'Erase for good');
  await edda.settle();
  expect(done.text).toContain('Your data is erased');
  return question.text;
}

/** Where in the whole database something is still to be found. */
async function traces(pattern: string) {
  const found = new RegExp(`.{0,80}(${pattern})`, 'i');
  return Object.entries(await dump(edda)).flatMap(([model, rows]) =>
    rows.flatMap((row) => found.exec(JSON.stringify(row))?.[0].replace(/^/, `${model} ${row.id}: `) ?? []),
  );
}

describe.each(RULESETS.map(({ id }) => id))('%s', (ruleset) => {
  test('a player sees, exports and erases all that is theirs, and the table plays on', async () => {
    const { game, thread, player, heroes } = await richCampaign(edda, ruleset);
    await importBeside(game, await exported(game));
    const shown = await player.run(game.channel, 'privacy');
    expect([shown.private, shown.text.match(new RegExp(`The Arena: ${heroes[0]}`, 'g'))?.length]).toEqual([true, 2]);
    const { message } = await player.press(shown.message, 'Export my data');
    const json = Buffer.from(message.files[0]?.bytes ?? []).toString();
    expect([message.private, JSON.parse(json).campaigns.length]).toEqual([true, 2]);
    for (const written of Object.values(WRITTEN)) expect(json).toContain(JSON.stringify(written).slice(1, -1));
    for (const others of ['The gate groans', 'It lunges', 'hidden', game.gm.id]) expect(json).not.toContain(others);

    await erase(player);
    expect(await traces(`${player.id}|quokka`)).toEqual([]);
    expect((await player.run(player.dms, 'privacy')).text).toContain('Edda holds nothing about you');
    expect(lastPost(game.channel).shown).toBe(`A player has left, and so ${heroes[0]} must retire.`);
    expect(trackerOf(thread).shown).not.toContain(heroes[0]);
    expect((await game.gm.run(thread, 'undo')).text).toContain('Nothing can be taken back');
    expect((await game.gm.run(thread, 'combat next')).text).toContain('The GM ends the turn');
    expect((await game.gm.run(thread, 'undo')).text).toContain('Undone');
    const transcript = await game.gm.run(game.channel, 'transcript');
    expect(Buffer.from(transcript.message.files[0]?.bytes ?? []).toString()).toMatch(/The gate groans[\s\S]*It lunges/);
    expect((await importBeside(game, await exported(game))).reply.text).toContain('Paused: The Pit');
    expect(await traces(`${player.id}|quokka`)).toEqual([]);
  });
});

test('the last GM is warned, and Manage Server can then name another', async () => {
  const { game, thread, player } = await richCampaign(edda, 'lemuria');
  expect(await erase(game.gm)).toContain('You are the only GM of The Arena');
  expect(await traces(game.gm.id)).toEqual([]);
  expect(JSON.stringify(await dump(edda, await idOf(game)))).not.toContain('It lunges');
  expect(lastPost(game.channel).shown).toContain('Manage Server can name another');
  expect((await player.run(game.channel, 'roll', { what: 'd6', secret: true })).private).toBe(true);
  const admin = game.guild.addPerson('Admin', ['ManageGuild']);
  await admin.run(game.channel, 'campaign gm', { user: admin });
  expect((await admin.run(thread, 'combat next')).text).toContain('The GM ends the turn');
});

test('someone who was only named, and never gave a command, is found too', async () => {
  const game = await edda.campaign('lemuria', 'Krongar');
  const bystander = game.guild.addPerson('Bystander');
  await game.gm.run(game.channel, 'character give', { name: 'Krongar', to: bystander });
  await game.gm.run(game.channel, 'undo');
  await erase(bystander);
  expect(await traces(bystander.id)).toEqual([]);
  expect(await game.pool('Krongar')).toBe(13);
});

test('nothing is erased before the answer, or by somebody else’s', async () => {
  edda.dice = seededDice(1);
  const game = await edda.campaign('lemuria', 'Krongar');
  const player = game.player('Krongar');
  await edda.settle();
  const before = await dump(edda);
  const { message } = await player.run(game.channel, 'privacy');
  await player.press(message, 'Erase my data');
  const forged = await game.gm.pressId(lastPost(game.channel), `privacy-erase:0:${player.id}`);
  expect(forged.text).toContain('for someone else');
  expect((await player.press(message, 'Keep it')).text).toContain('The Arena: Krongar, 1 log entry');
  expect(await dump(edda)).toEqual(before);
});

test('my own secret rolls are in my data, and the GM’s secret roll for my hero is not', async () => {
  const game = await edda.campaign('lemuria', 'Krongar');
  const player = game.player('Krongar');
  edda.rolls(77, 1, 2);
  await player.run(game.channel, 'roll', { what: 'd100', reason: 'pickpocket', secret: true });
  await game.gm.run(game.channel, 'roll', { what: 'mind', as: 'Krongar', reason: 'ambush', secret: true });
  const { message } = await player.press((await player.run(player.dms, 'privacy')).message, 'Export my data');
  const json = Buffer.from(message.files[0]?.bytes ?? []).toString();
  expect(JSON.parse(json).campaigns[0].log.at(-1)).toMatchObject({
    secret: true,
    rolls: [expect.stringMatching(/77.*pickpocket/s)],
  });
  expect(json).not.toContain('ambush');
});
