import { expect, test } from 'vitest';
import { RULESETS } from '../../src/rules/registry.js';
import { lastPost, trackerOf, useEdda } from '../support/game.js';
import { brawl, countIn, wait } from './pace/support.js';

const edda = useEdda();

test('a ruling on a whole group takes one line, and /undo names whom it was about', async () => {
  const { thread, gm } = await brawl(edda, 'arena jemadar, 3 arena guards');
  const said = async (line: string) => (await gm.type(thread, line)).message.shown;
  expect(await said('/gm condition who:guards, kron name:Wet')).toBe('Arena guard ×3 and Krongar: Wet.');
  expect(await said('/undo')).toBe('Undone: Wet on Arena guard ×3 and Krongar.');
  expect(await said('/combat remove who:guard 1, guard 3')).toBe('Arena guard 1 and Arena guard 3: out of the fight.');
  expect(await said('/gm set who:kron what:name value:Kron')).toBe('Krongar: now called Kron');
});

test('a hidden foe keeps the name that the GM gave it, and is revealed by it', async () => {
  const { thread, gm } = await brawl(edda);
  await gm.run(thread, 'combat add', { foes: 'pirate', hidden: true });
  await gm.run(thread, 'gm set', { who: 'pirate', what: 'name', value: 'Red Zatara' });
  expect((await gm.run(thread, 'gm reveal', { who: 'zatara' })).text).toContain('Red Zatara');
});

test('a hero who acts, leaves and comes back in one turn does not act twice in the round', async () => {
  const { thread, gm, jandar } = await brawl(edda);
  await jandar.press(lastPost(thread), 'Pass');
  await gm.run(thread, 'combat remove', { who: 'jandar' });
  expect((await gm.run(thread, 'combat join')).text).toContain('Name the hero');
  expect((await jandar.run(thread, 'combat join')).text).toContain('acting from the next round');
  await edda.settle();
  expect(trackerOf(thread).shown).not.toContain('▶ Jandar');
  expect((await jandar.run(thread, 'attack', { target: 'jem' })).text).toContain('Held for round 2');
});

test('nobody attacks themselves, and one who names their own kind means another of it', async () => {
  const { thread, gm, krongar } = await brawl(edda, '2 arena jemadars');
  expect((await krongar.run(thread, 'attack', { target: 'kron' })).text).toContain('Krongar is the attacker');
  await gm.run(thread, 'combat next');
  expect((await gm.run(thread, 'attack', { target: 'jemadar' })).message.shown).toMatch(
    /^Arena jemadar 1\n.*Arena jemadar 2/s,
  );
});

test.each(RULESETS)('in $id, a foe can be made from each blank, though a built-in foe has its name', async (rules) => {
  const { gm, channel } = await edda.campaign(rules.id);
  for (const { name } of rules.characters.foeBlanks) {
    expect((await gm.run(channel, 'foe create', { name: `My ${name}`, from: name })).text).toContain('is ready');
  }
});

test('a name that two fights share is refused outside their threads, with what to do', async () => {
  const { game, gm } = await brawl(edda, 'pirate');
  await game.addPlayer('Molina');
  await game.fight('pirate');
  expect((await gm.run(game.channel, 'gm damage', { who: 'pirate', amount: '1' })).text).toContain('its own thread');
});

test('many of one kind are counted, not listed', async () => {
  const { thread, gm } = await brawl(edda, '5 arena jemadars');
  expect(lastPost(thread).shown).toContain('Then Arena jemadar ×5.');
  expect((await gm.type(thread, '/orders as:jemadars what:pass when:late')).message.shown).toContain(
    'Standing orders\nArena jemadar ×5: pass, when late or away.\nDirect',
  );
  await gm.run(thread, 'gm set', { who: 'jemadar 5', what: 'name', value: 'Old Fang' });
  await gm.run(thread, 'combat next');
  await edda.settle();
  expect(lastPost(thread).shown).toContain('Arena jemadar ×4 and Old Fang to act');
});

test('with one kind on both sides, an attack on it goes to the other side', async () => {
  const { thread, gm, krongar } = await brawl(edda, '2 pirates');
  await gm.run(thread, 'combat add', { foes: '2 pirates', allies: true });
  expect((await krongar.run(thread, 'attack', { target: 'pirates' })).text).toContain('against Pirate 1');
});

test('nobody waits for the roll of a hero who is down, unless the GM names them', async () => {
  const { thread, gm, krongar, jandar } = await brawl(edda);
  await gm.run(thread, 'gm damage', { who: 'krongar', amount: '14' });
  expect((await gm.run(thread, 'gm ask', { what: 'mind' })).message.pinged).toEqual([jandar.id]);
  expect((await gm.run(thread, 'gm ask', { what: 'str', who: 'kron' })).message.pinged).toEqual([krongar.id]);
  expect((await krongar.run(thread, 'recap')).text.match(/Defy Death, (for|on)/g)).toEqual(['Defy Death, for']);
});

test('a GM’s secret roll for a hero who is up does not stand for their turn', async () => {
  const { thread, gm } = await brawl(edda);
  await gm.run(thread, 'roll', { what: 'mind', as: 'krongar', secret: true });
  await wait(edda, 20, 4);
  expect([countIn(thread, 'counts as the turn'), countIn(thread, 'Krongar (standing orders')]).toEqual([0, 1]);
});
