import { describe, expect, test } from 'vitest';
import type { Channel, Person } from '../../src/practice/stand-in/stand-in.js';
import { fileOf } from '../story/table.js';
import { seededDice } from '../support/dice.js';
import { Game, lastPost, useEdda } from '../support/game.js';
import { exported, fileFrom, importBeside, linesIn } from './support.js';

const edda = useEdda();

const SECRETS = /Cellar|Vault|Crypt|Deodarg|jemadar|Jit|whisper|A plot|tripwire/gi;

/** Three fights that Krongar’s player cannot read, of which two go on, and a public past in two channels. */
async function campaignWithSecrets() {
  edda.dice = seededDice(2);
  const game = await edda.campaign('lemuria', 'Krongar', 'Jandar', 'Molina');
  const { gm, guild, channel } = game;
  const [tavern, backstage] = [guild.addChannel('tavern'), guild.addChannel('backstage')];
  for (const hero of ['Krongar', 'Molina']) backstage.deny(game.player(hero), 'ViewChannel');
  for (const one of [tavern, backstage]) await gm.run(one, 'campaign channel', { campaign: 'The Arena' });
  const privateThread = () => {
    const thread = channel.addThread('Aside', { isPrivate: true, owner: gm });
    for (const member of [{ id: edda.discord.applicationId }, game.player('Jandar')]) thread.addMember(member);
    return thread;
  };
  const [crypt, cellar] = [privateThread(), privateThread()];
  await gm.run(await game.fight('arena guard', { heroes: 'Krongar' }), 'combat end');
  await gm.run(crypt, 'combat start', { name: 'Crypt', foes: 'jit', heroes: 'Jandar' });
  await gm.run(crypt, 'combat end');
  await gm.run(cellar, 'combat start', { name: 'Cellar', foes: 'deodarg', heroes: 'Jandar' });
  await gm.run(cellar, 'say', { as: 'Narrator', text: 'A whisper.' });
  await gm.run(cellar, 'gm ask', { what: 'mind', who: 'Jandar', reason: 'tripwire' });
  await gm.run(backstage, 'combat start', { name: 'Vault', foes: 'jemadar', heroes: 'Molina' });
  await gm.run(backstage, 'say', { as: 'Narrator', text: 'A plot.' });
  await gm.run(channel, 'say', { as: 'Narrator', text: 'It rains.' });
  await gm.run(tavern, 'say', { as: 'Narrator', text: 'Ale flows.' });
  await edda.settle();
  expect([...(await game.state()).fights.values()].map(({ name }) => name)).toEqual(['Cellar', 'Vault']);
  return game;
}

/** All that the record shows someone. */
async function recordFor(person: Person, channel: Channel) {
  const pages = [await person.run(channel, 'recap')];
  for (let page = pages[0]; page?.message.buttons.includes('Earlier'); page = pages.at(-1))
    pages.push(await person.press(page.message, 'Earlier'));
  return {
    recap: pages.map(({ text }) => text).join('\n'),
    transcript: fileOf((await person.run(channel, 'transcript')).message),
    fights: (await person.suggest(channel, 'transcript', { fight: '' }, 'fight')).map(({ value }) => value),
  };
}

async function expectOnlyPublic({ gm, channel }: Game, player: Person, story: RegExp) {
  const { recap, transcript, fights } = await recordFor(player, channel);
  const playersCopy = fileOf((await gm.run(channel, 'transcript', { players: true })).message);
  const refusal = (await player.run(channel, 'transcript', { fight: 'Cellar' })).text.replace('Cellar', '');
  await edda.settle();
  const said = channel.messages.filter((one) => !one.private).map(({ shown }) => shown);
  for (const shown of [recap, transcript, playersCopy, refusal, said.join()]) expect(shown.match(SECRETS)).toBeNull();
  for (const shown of [recap, transcript, playersCopy]) expect(shown).toMatch(story);
  expect([fights, transcript.includes('## Brawl')]).toEqual([['Brawl'], true]);
  expect((await recordFor(gm, channel)).fights).toEqual(['Vault', 'Cellar', 'Crypt', 'Brawl']);
}

async function importElsewhere(bytes: Uint8Array) {
  const guild = edda.discord.addGuild('Elsewhere', { botPermissions: 'Administrator' });
  const gm = guild.addPerson('New GM', ['ManageThreads']);
  const { copy } = await importBeside(new Game(edda, guild, guild.addChannel('chat'), gm), bytes, gm);
  return { copy, onlooker: guild.addPerson('Onlooker') };
}

describe('what was played in a private thread or a hidden channel', () => {
  const BOTH_CHANNELS = /It rains.*Ale flows/s;

  test('is not on the record for those who could not read it, before an import or after', async () => {
    const game = await campaignWithSecrets();
    const file = await exported(game);
    const [{ copy: beside }, { copy, onlooker }] = [await importBeside(game, file), await importElsewhere(file)];
    for (const one of [game, beside]) {
      // Molina is in the Vault, but her player cannot view its channel.
      for (const hero of ['Krongar', 'Molina']) await expectOnlyPublic(one, game.player(hero), BOTH_CHANNELS);
      const { transcript, fights } = await recordFor(game.player('Jandar'), one.channel);
      expect([fights.includes('Cellar'), transcript.includes('A whisper.')]).toEqual([true, true]);
    }
    await expectOnlyPublic(copy, onlooker, BOTH_CHANNELS);
    expect(copy.channel.threads.map((thread) => lastPost(thread).shown)).toEqual([
      expect.stringMatching(/kept from the table: Cellar and Vault.*mind \(tripwire\) was asked for in private/s),
    ]);
    const again = await importElsewhere(await exported(copy));
    await expectOnlyPublic(again.copy, again.onlooker, BOTH_CHANNELS);
  });

  test('stays hidden when the file, as a released one, gives no fight’s audience', async () => {
    const lines = await linesIn(await exported(await campaignWithSecrets()));
    for (const [model, row] of lines) if (model === 'Fight') delete row.audienceId;
    const { copy, onlooker } = await importElsewhere(fileFrom(lines));
    await expectOnlyPublic(copy, onlooker, /It rains/);
  });

  test('gets no public thread when the GM touches its fight before resuming it', async () => {
    const { copy } = await importElsewhere(await exported(await campaignWithSecrets()));
    await copy.gm.run(copy.channel, 'combat end', { fight: 'Cellar' });
    await edda.settle();
    expect(copy.channel.threads.map(({ name }) => name)).toEqual(['GM: The Arena']);
  });
});

describe('what was open at export', () => {
  test('a call for rolls is posted again, pinging nobody, and is answered', async () => {
    edda.dice = seededDice(2);
    const game = await edda.campaign('lemuria', 'Krongar', 'Jandar');
    const thread = await game.fight('arena guard');
    const { message } = await game.gm.run(thread, 'gm ask', { what: 'mind', reason: 'The riddle' });
    await game.player('Jandar').press(message, 'Roll');
    const { copy } = await importBeside(game, await exported(game));
    const again = lastPost(copy.channel);
    expect([again.shown, again.pinged]).toEqual([expect.stringContaining('roll mind (The riddle)'), []]);
    expect((await game.player('Jandar').press(again, 'Roll')).text).toContain('made already');
    const rolled = await game.player('Krongar').press(again, 'Roll');
    await edda.settle();
    expect([rolled.private, rolled.text]).toEqual([false, expect.stringContaining('The riddle')]);
    expect(lastPost(copy.channel).shown).toMatch(/All have rolled mind.*Krongar.*Jandar/s);
  });

  test('the offers on each roll have buttons in /recap', async () => {
    const game = await edda.campaign('lemuria', 'Krongar', 'Jandar');
    const player = game.player('Krongar');
    await game.gm.run(game.channel, 'character give', { name: 'Jandar', to: player });
    edda.rolls(1, 2, 1, 2, 6, 5);
    for (const as of ['Krongar', 'Jandar']) await player.run(game.channel, 'roll', { what: 'mind', as, reason: as });
    const { copy } = await importBeside(game, await exported(game));
    const { message, text } = await player.run(copy.channel, 'recap');
    expect(text).toMatch(/1: Luck of the Gods, on .*Jandar.*2: Luck of the Gods, on .*Krongar/s);
    expect((await player.press(message, '2: Luck of the Gods')).text).toMatch(/Krongar.*Success/s);
    expect([await copy.pool('Krongar', 'Hero Points'), await game.pool('Krongar', 'Hero Points')]).toEqual([5, 6]);
  });
});
