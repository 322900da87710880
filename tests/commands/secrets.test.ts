import { describe, expect, test } from 'vitest';
import { RULESETS } from '../../src/rules/registry.js';
import { exported, importBeside } from '../data/support.js';
import { lastPost, useEdda } from '../support/game.js';
import { brawl, MISSES, seenIn } from './pace/support.js';
import { hiddenPlace } from './secret-places.js';

const edda = useEdda();

describe.each(['private thread', 'hidden channel'])('a fight in a %s', (kind) => {
  async function secretFight() {
    edda.dice = MISSES;
    const game = await edda.campaign('lemuria', 'Krongar', 'Jandar');
    const [krongar, jandar] = [game.player('Krongar'), game.player('Jandar')];
    const place = await hiddenPlace(game, kind, jandar);
    await game.gm.run(place, 'combat start', { name: 'Ambush', foes: 'ballik', heroes: 'Krongar' });
    await edda.settle();
    return { game, krongar, jandar, thread: place.isThread ? place : place.threads[0] };
  }

  test('does not exist for a player who cannot read there', async () => {
    const { game, jandar } = await secretFight();
    const said = async (line) => (await jandar.type(game.channel, line)).text;
    for (const line of ['/combat show', '/combat join']) expect(await said(line)).toContain('No fight is running');
    expect(await said('/sheet character:Ballik')).toMatch(/^There is no character called “Ballik”/);
    expect(await said('/heal target:Krongar')).not.toContain('Ambush');
    const suggested = await jandar.suggest(game.channel, 'sheet', { character: '' }, 'character');
    expect(suggested.map(({ value }) => value)).toEqual(['Krongar', 'Jandar Joth']);
    const fights = await jandar.suggest(game.channel, 'combat end', { fight: '' }, 'fight');
    expect(fights.map(({ name }) => name)).toEqual(['⟨⚠ Only a GM of The Arena can end a fight.⟩']);
  });

  test('hides a roll that is asked there of a player who cannot read it', async () => {
    const { game, jandar, thread } = await secretFight();
    await game.gm.run(thread, 'gm ask', { what: 'mind', who: 'Jandar' });
    await edda.settle();
    for (const line of ['/help', '/recap'])
      expect((await jandar.type(game.channel, line)).text).not.toMatch(/asked for|to roll/);
  });

  test('is moved to an open channel only once the GM has been asked', async () => {
    const { game, jandar, thread } = await secretFight();
    await game.gm.run(thread, 'combat pause');
    const asked = await game.gm.run(game.channel, 'combat resume', { fight: 'Ambush' });
    await edda.settle();
    expect([asked.private, seenIn(game.channel).join()]).toEqual([true, expect.not.stringContaining('Ambush')]);
    await game.gm.press(asked.message, 'Move it here');
    await edda.settle();
    expect((await game.gm.press(asked.message, 'Move it here')).text).toContain('moved already');
    expect((await jandar.run(game.channel, 'sheet', { character: 'Ballik' })).text).toContain('Ballik Joram');
  });

  test('has foes who neither roll nor speak in an open channel', async () => {
    const { game } = await secretFight();
    for (const line of ['/roll what:mind as:Ballik', '/roll what:2d6 as:Ballik', '/say as:Ballik'])
      expect(await game.gm.type(game.channel, line)).toMatchObject({ private: true });
    await edda.settle();
    expect(seenIn(game.channel).join()).not.toContain('Ballik');
  });

  test('is neither resumed nor ended in public after an import', async () => {
    const { game } = await secretFight();
    await game.gm.run(game.channel, 'combat start', { name: 'Brawl', foes: 'pirate', heroes: 'Jandar' });
    await edda.settle();
    const { copy } = await importBeside(game, await exported(game));
    expect((await copy.gm.run(copy.channel, 'combat resume')).text).toBe('Brawl goes on.');
    await edda.settle();
    expect((await copy.gm.run(copy.channel, 'combat resume')).message.buttons).toEqual(['Move it here']);
    const ended = await copy.gm.run(copy.channel, 'combat end');
    await edda.settle();
    expect([ended.private, ended.text]).toEqual([true, expect.stringContaining('Ambush')]);
    expect(seenIn(copy.channel).join()).not.toMatch(/Ambush|Ballik/);
  });

  test('shows from anywhere to the GM, and to the player whose hero is in it', async () => {
    const { game, krongar } = await secretFight();
    for (const person of [game.gm, krongar])
      expect((await person.run(game.channel, 'combat show')).text).toMatch(/Ambush[\s\S]*Ballik Joram/);
  });

  test('is not named in public when the GM undoes something in it from the open channel', async () => {
    const { game } = await secretFight();
    await game.gm.run(game.channel, 'gm damage', { who: 'Ballik', amount: '2' });
    const undone = await game.gm.run(game.channel, 'undo');
    expect([undone.private, (await game.gm.press(undone.message, 'Redo')).private]).toEqual([true, true]);
    await edda.settle();
    expect(seenIn(game.channel).join()).not.toMatch(/Ballik|Ambush/);
  });

  test('is gone for a hero’s player who loses the channel', async () => {
    const { game, krongar, thread } = await secretFight();
    const elsewhere = game.guild.addChannel('tavern');
    await game.gm.run(elsewhere, 'campaign channel');
    await game.gm.run(thread, 'gm condition', { who: 'Krongar', name: 'Wyrm spit', hours: 3 });
    const tellsOfIt = async (line) => (await krongar.type(elsewhere, line)).text.includes('Wyrm spit');
    const reads = ['/sheet', '/gm time', '/recap'];
    for (const line of reads) expect(await tellsOfIt(line), line).toBe(true);
    thread.parent.deny(krongar, 'ViewChannel');
    for (const line of reads) expect(await tellsOfIt(line), line).toBe(false);
    expect((await krongar.run(elsewhere, 'combat show')).text).toContain('No fight is running');
    expect((await krongar.run(elsewhere, 'defend', { how: 'dodge' })).text).toBe('Krongar is busy elsewhere.');
  });
});

test.each(RULESETS)(
  'in $id, an open roll counts a condition from a private fight, and does not name it',
  async (rules) => {
    edda.dice = { roll: () => 2 };
    const [{ name: hero }, { name: other }] = rules.characters.sampleHeroes;
    const game = await edda.campaign(rules.id, hero, other);
    const [player, thread] = [game.player(hero), await hiddenPlace(game, 'private thread', game.player(other))];
    await game.gm.run(thread, 'combat start', { name: 'Ambush', foes: rules.characters.foes[0].name, heroes: hero });
    await game.gm.run(thread, 'gm condition', { who: hero, name: 'Wyrm spit', modifier: -7 });
    await edda.settle();
    const [{ value: what }] = await player.suggest(thread, 'roll', { what: '' }, 'what');
    const inside = await player.run(thread, 'roll', { what });
    const outside = await player.run(game.channel, 'roll', { what });
    await game.gm.run(game.channel, 'gm ask', { what, who: hero });
    await player.press(lastPost(game.channel), 'Roll');
    await edda.settle();
    expect(inside.text).toContain('Wyrm spit');
    expect(outside.text).toBe(inside.text.replace('Wyrm spit', 'Condition'));
    expect(seenIn(game.channel).join()).not.toContain('Wyrm');
  },
);

test('a hidden villain’s escape, its undo and the fight’s summary name nobody in public', async () => {
  const { game, thread, gm } = await brawl(edda);
  await gm.run(game.channel, 'foe create', { name: 'Zorn', from: 'villain' });
  await gm.run(thread, 'combat add', { foes: 'Zorn', hidden: true });
  const escaped = await gm.run(thread, 'spend', { what: 'timely escape', as: 'Zorn' });
  const undone = await gm.run(thread, 'undo');
  await gm.press(undone.message, 'Redo');
  await gm.run(thread, 'combat end');
  await edda.settle();
  expect([escaped.private, undone.private, undone.text]).toEqual([true, true, expect.stringContaining('Zorn')]);
  expect(lastPost(thread).shown).toContain('0 of 3 foes fell');
  expect([...seenIn(thread), ...seenIn(game.channel)].join()).not.toContain('Zorn');
});

test('a recap’s last page is the end, though secrets follow it', async () => {
  edda.dice = MISSES;
  const game = await edda.campaign('lemuria', 'Krongar');
  const krongar = game.player('Krongar');
  const buttonsOnEarlierPage = async () => {
    await edda.settle();
    const { message } = await krongar.run(game.channel, 'recap');
    return (await krongar.press(message, 'Earlier')).message.buttonRow;
  };
  await game.gm.run(game.channel, 'roll', { what: '2d6', secret: true });
  expect(await buttonsOnEarlierPage()).toContain('(The end)');
  await game.gm.run(game.channel, 'roll', { what: '2d6' });
  expect(await buttonsOnEarlierPage()).toContain('Later');
});

test('the GM’s secret roll for a hero leaves their Luck of the Gods open', async () => {
  const game = await edda.campaign('lemuria', 'Krongar');
  edda.rolls(1, 2, 3, 3);
  const { message } = await game.player('Krongar').run(game.channel, 'roll', { what: 'agility' });
  await game.gm.run(game.channel, 'roll', { what: 'mind', as: 'Krongar', secret: true });
  await edda.settle();
  expect([message.buttons, message.edits]).toEqual([['Luck of the Gods'], 0]);
});

test('a player learns nothing from the holds and offers of a hero who fights in a channel hidden from them', async () => {
  edda.dice = MISSES;
  const game = await edda.campaign('lemuria', 'Jandar');
  const jandar = game.player('Jandar');
  const place = await hiddenPlace(game, 'hidden channel', jandar);
  await game.gm.run(place, 'combat start', { name: 'Heist', foes: 'ballik' });
  await edda.settle();
  await game.gm.run(place.threads[0], 'combat next');
  await jandar.type(game.channel, '/orders what:attack the weakest foe');
  await jandar.type(game.channel, '/away');
  await game.gm.run(place.threads[0], 'attack', { target: 'ballik', as: 'Jandar' });
  await edda.settle();
  expect([(await game.state()).holds.size, seenIn(place.threads[0]).join()]).toEqual([
    1,
    expect.stringContaining('Miss'),
  ]);
  for (const line of ['/orders', '/recap', '/help'])
    expect((await jandar.type(game.channel, line)).text).not.toMatch(/Ballik|Held/);
});
