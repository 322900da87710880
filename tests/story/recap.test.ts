import { describe, expect, test, vi } from 'vitest';
import { lastPost, useEdda } from '../support/game.js';
import { addHistory, keepSecrets, upTo, versesIn } from './history.js';

const edda = useEdda();

describe('/recap in a campaign', () => {
  test('tells what happened since I acted, with links, then my state, my offers and who is up', async () => {
    const game = await edda.campaign('lemuria', 'Krongar', 'Jandar');
    const [krongar, jandar] = [game.player('Krongar'), game.player('Jandar')];
    await jandar.run(game.channel, 'say', { text: 'Old news.' });
    const thread = await game.fight('arena jemadar');
    edda.rolls(1, 2);
    await jandar.run(thread, 'attack', { target: 'jem', weapon: 'bow', say: 'My own deed.' });
    await krongar.run(thread, 'say', { text: '*Hold* him! ||I flee||' });
    await edda.settle();
    const reply = await jandar.run(thread, 'recap');
    expect(reply.private).toBe(true);
    expect(reply.message.text).toContain(
      `[Krongar](https://discord.com/channels/${game.guild.id}/${thread.id}/${lastPost(thread).id})\n*Hold* him! ||I flee||`,
    );
    expect(reply.text).not.toMatch(/Old news|My own deed|Waiting for you/);
    expect(reply.text).toMatch(/Luck of the Gods, on .*Miss.*waiting for Krongar.*Lifeblood 11\/11/s);
    expect((await jandar.press(reply.message, 'Earlier')).text).toMatch(/Old news.*My own deed/s);
    expect((await krongar.run(game.channel, 'recap')).text).toMatch(/Nothing has happened since.*Waiting for you/s);
  });

  test('gives a GM every secret, and a player none', async () => {
    const game = await edda.campaign('lemuria', 'Krongar', 'Jandar');
    const { secrets, whispers } = await keepSecrets(game);
    const player = game.player('Krongar');
    const everything = async (who: typeof player, where = game.channel) => {
      const pages = [await who.run(where, 'recap')];
      for (let page = pages[0]; page?.message.buttons.includes('Earlier'); page = pages.at(-1))
        pages.push(await who.press(page.message, 'Earlier'));
      return pages.map(({ text }) => text).join('\n');
    };
    const [forGm, forPlayer] = [await everything(game.gm), await everything(player)];
    expect(secrets.filter((secret) => !forGm.includes(secret))).toEqual([]);
    expect(secrets.filter((secret) => forPlayer.includes(secret))).toEqual([]);
    expect(forPlayer).toContain('made a secret roll');
    whispers.addMember(player);
    expect(await everything(player, whispers)).toContain('spy');
  });

  test('holds the buttons of my own secret roll, and not of the GM’s for my hero', async () => {
    const game = await edda.campaign('lemuria', 'Krongar');
    const player = game.player('Krongar');
    edda.rolls(1, 2, 1, 2, 6, 5);
    await game.gm.run(game.channel, 'roll', { what: 'mind', as: 'Krongar', secret: true });
    expect((await player.run(game.channel, 'recap')).text).not.toContain('Luck');
    expect((await player.run(player.dms, 'recap')).text).not.toContain('Luck');
    await player.run(game.channel, 'roll', { what: 'mind', secret: true });
    const pressed = await player.press((await player.run(game.channel, 'recap')).message, 'Luck of the Gods');
    expect([pressed.private, pressed.text]).toEqual([true, expect.stringContaining('Success')]);
  });

  test('shows a GM what could not be delivered, even after they have acted', async () => {
    const game = await edda.campaign('lemuria', 'Krongar');
    game.channel.denyBot('CreatePrivateThreads');
    edda.rolls(4);
    await game.player('Krongar').run(game.channel, 'roll', { what: 'd6', reason: 'pickpocket', secret: true });
    await edda.settle();
    await game.gm.run(game.channel, 'say', { text: 'Dawn.' });
    expect((await game.gm.run(game.channel, 'recap')).text).toMatch(/Could not be delivered\n.*Krongar: 4 pickpocket/);
    expect((await game.player('Krongar').run(game.channel, 'recap')).text).not.toContain('Could not be delivered');
  });

  test('keeps the words of a post whose rolls were undone', async () => {
    const game = await edda.campaign('lemuria', 'Krongar', 'Jandar');
    edda.rolls(4);
    await game.player('Jandar').run(game.channel, 'say', { text: 'I leap. [[d6]]' });
    await game.gm.run(game.channel, 'undo');
    expect((await game.player('Krongar').run(game.channel, 'recap')).text).toMatch(/I leap\..*Undone/s);
  });

  test('pages a long absence from the newest back, and loses nothing', async () => {
    const game = await edda.campaign('lemuria', 'Krongar');
    await addHistory(game, 70, '<[|'.repeat(500));
    const player = game.player('Krongar');
    let page = await player.run(game.channel, 'recap');
    const verses = versesIn(page.text);
    expect(page.text).toContain('Lifeblood 13/13');
    while (page.message.buttons.includes('Earlier')) {
      page = await player.press(page.message, 'Earlier');
      verses.unshift(...versesIn(page.text));
    }
    expect(verses).toEqual(upTo(70));
  });
});

describe('/recap after two days away', () => {
  const HOUR = 60 * 60 * 1000;

  async function awayFor(posts: string[], { hasActed = true } = {}) {
    const game = await edda.campaign('lemuria', 'Krongar', 'Jandar');
    const { gm, channel } = game;
    const player = hasActed ? game.player('Krongar') : game.guild.addPerson('Newcomer');
    await gm.run(channel, 'say', { text: 'Old news.' });
    if (hasActed) await player.run(channel, 'say', { text: 'Good night.' });
    else await gm.run(channel, 'character give', { name: 'Krongar', to: player });
    for (const text of posts) await gm.run(channel, 'say', { text });
    await edda.settle();
    edda.passTime(48 * HOUR);
    const { message: ask } = await gm.run(channel, 'gm ask', { what: 'mind' });
    await edda.settle();
    return { game, player, ask, recap: () => player.run(channel, 'recap') };
  }

  test('tells what I missed, whatever I did on arriving and however much later I ask', async () => {
    const { game, player, ask, recap } = await awayFor(['The bridge falls.']);
    edda.rolls(3, 4, 5);
    await player.press(ask, 'Roll');
    await player.run(game.channel, 'say', { text: 'Back! [[d6]]' });
    await game.gm.run(game.channel, 'say', { text: 'Welcome.' });
    const onArriving = (await recap()).text;
    expect(onArriving).toMatch(/Since your previous visit.*The bridge falls.*Back!.*Welcome/s);
    expect(onArriving).not.toMatch(/Nothing|Old news|Good night/);
    await player.run(game.channel, 'say', { text: 'Thanks.' });
    await edda.settle();
    edda.passTime(3 * HOUR);
    expect((await recap()).text).toMatch(/Nothing is new since your last input.*The bridge falls/s);
    await game.gm.run(game.channel, 'say', { text: 'Night falls.' });
    const later = (await recap()).text;
    expect([/Since you last acted.*Night falls/s.test(later), later.includes('bridge')]).toEqual([true, false]);
  });

  test('tells the story so far when that roll was my first input', async () => {
    const { player, ask, recap } = await awayFor(['The bridge falls.'], { hasActed: false });
    edda.rolls(3, 4);
    await player.press(ask, 'Roll');
    expect((await recap()).text).toMatch(/The story so far.*Old news.*The bridge falls/s);
  });

  test('gives each post whole, and reads forward from the first that I missed', async () => {
    const posts = upTo(9).map((n) => `Verse ${n}. ${'The *wind* howls.\n\n'.repeat(n % 3 === 0 ? 209 : 40)}Amen ${n}`);
    const { player, recap } = await awayFor(posts);
    let page = await player.press((await recap()).message, 'First unread');
    const pages = [page.message.text];
    while (page.message.buttons.includes('Later')) {
      page = await player.press(page.message, 'Later');
      pages.push(page.message.text);
    }
    expect(versesIn(pages.join())).toEqual(upTo(9));
    expect(posts.filter((post) => !pages.some((one) => one.includes(post)))).toEqual([]);
    expect((await player.press(page.message, 'Latest')).text).toMatch(/Roll mind.*Waiting for you/s);
  });
});

describe('/recap elsewhere', () => {
  test('lists what waits for me in each of my campaigns, in a direct message too', async () => {
    const [game, other] = [await edda.campaign('lemuria', 'Krongar'), await edda.campaign('lemuria', 'Jandar')];
    const [thread, strangers] = [await game.fight('arena jemadar'), await other.fight('pirate')];
    const player = game.player('Krongar');
    const quiet = game.guild.addChannel('quiet');
    await game.gm.run(quiet, 'campaign create', { name: 'The Swamp', ruleset: 'lemuria' });
    await player.run(quiet, 'character pregen', { name: 'Jandar' });
    for (const where of [player.dms, game.guild.addChannel('chat')]) {
      const reply = await player.run(where, 'recap');
      expect(reply.private).toBe(true);
      expect(reply.text).toMatch(/The Swamp.*Nothing waits for you.*The Arena.*Waiting for you/s);
      expect([reply.text.includes(thread.id), reply.text.includes(strangers.id)]).toEqual([true, false]);
    }
    expect((await game.gm.run(game.gm.dms, 'recap')).text).toMatch(/The Swamp.*The Arena/s);
    const stranger = edda.discord.addPerson('Stranger');
    expect((await stranger.run(stranger.dms, 'recap')).text).toContain('no hero in any campaign');
  });

  test('shows no turn or call from a place that I cannot view, and nothing of a server that I have left', async () => {
    const game = await edda.campaign('lemuria', 'Krongar', 'Jandar');
    const [player, { gm, guild, channel }] = [game.player('Jandar'), game];
    const side = guild.addChannel('side');
    await gm.run(side, 'campaign channel', { campaign: 'The Arena' });
    await gm.run(side, 'combat start', { name: 'Ambush', foes: 'arena guard' });
    await gm.run(side, 'gm ask', { what: 'agility' });
    await gm.run(channel.addThread('Road'), 'gm ask', { what: 'mind' });
    await edda.settle();
    const waits = async (where: typeof channel) => {
      const { fields = [] } = (await player.run(where, 'recap')).message.embeds.at(-1) ?? {};
      return JSON.stringify(fields).match(/to act|\* agility|\* mind/g);
    };
    for (const where of [player.dms, channel]) expect(await waits(where)).toEqual(['to act', '* agility', '* mind']);
    side.deny(player, 'ViewChannel');
    await vi.waitFor(async () => expect(await waits(channel)).toEqual(['* mind']));
    expect(await waits(player.dms)).toEqual(['* mind']);
    guild.removeMember(player);
    expect((await player.run(player.dms, 'recap')).text).toContain('no hero in any campaign');
  });

  test('pages many campaigns', async () => {
    const { gm, guild } = await edda.campaign('lemuria');
    for (const n of upTo(6))
      await gm.run(guild.addChannel(`saga-${n}`), 'campaign create', { name: `Verse ${n}.`, ruleset: 'lemuria' });
    const first = await gm.run(gm.dms, 'recap');
    const second = await gm.press(first.message, 'Next');
    expect([versesIn(first.text), versesIn(second.text)]).toEqual([[6, 5, 4, 3, 2], [1]]);
  });
});
