import { describe, expect, test } from 'vitest';
import { RULESETS } from '../../src/rules/registry.js';
import { heroesOf } from '../../src/rules/state.js';
import { openTopics } from '../../src/service/lookup/articles.js';
import { fullName } from '../../src/service/lookup/search.js';
import { fold } from '../../src/text/names.js';
import { plain } from '../../src/text/text.js';
import { useEdda } from '../support/game.js';

const edda = useEdda();

async function reading(ruleset: string, hero = 'Krongar') {
  const game = await edda.campaign(ruleset, hero);
  const player = game.player(hero);
  const read = async (name: string, who = player) => (await who.run(game.channel, 'lookup', { name })).text;
  return { game, player, read };
}

test('a search forgives spelling, other names and whole questions', async () => {
  const { read } = await reading('lemuria');
  for (const [typed, found] of [
    ['THIEVES TOOLS', 'Trait\nThieves’ Tools'],
    ['cutlass', 'Weapon\nSword'],
    ['initative', 'Rule\nInitiative'],
    ['dagr', 'Weapon\nDagger'],
    ['god of war', 'God\nCharkond'],
    ['how does parry work?', 'Rule\nParry'],
    ['armour', 'Rule\nProtection'],
    ['m’lor', 'Place\nM’Lor'],
    ['sea tongue', 'Language\nSea Tongue'],
    ['haklaton', 'Race\nHaklaton'],
    ['groggy', 'Condition\nGroggy'],
    ['how do I heal', 'Rule\nTreatment'],
    ['hp', 'Rule\nLifeblood'],
    ['hp', 'Rule\nHero Points'],
    ['qqqq', 'Nothing is known of “qqqq”'],
  ]) {
    expect(await read(typed)).toContain(found);
  }
  expect(await read('sling')).toMatch(/^Trait\nSling[\s\S]*Weapon\nSling/);
});

test('a question, or an American spelling, finds what the name would', async () => {
  const { read } = await reading('lurps', 'Pim');
  expect(await read('How does armor work?')).toBe(await read('armour'));
  expect(await read('how do I reload')).toContain('/spend reload');
});

test('it answers by the preset, and follows a change of setting', async () => {
  const [book, house] = [await reading('lemuria'), await reading('demon-god')];
  expect(await book.read('mail shirt')).toContain('Protection 3. Agility -1. Defence at most 3.');
  expect(await house.read('mail shirt')).toContain('Protection d6-1, as medium armour');
  expect(await book.read('shake off wounds')).toContain('Not used in this campaign');
  expect(await house.read('shake off wounds')).toContain('win back d6');
  expect(await house.read('sneaky')).toMatch(/^Boon\n/);
  expect(await house.read('casting requirements')).toContain('must meet one');
  expect(await book.read('hard')).toContain('Hard -2');
  await book.game.gm.run(book.game.channel, 'campaign settings', { setting: 'difficulty', value: 'harsh' });
  expect(await book.read('hard')).toContain('Hard -4');
});

test('it gives the reader’s own figures, and none to someone with no hero', async () => {
  const { game, read } = await reading('lemuria');
  expect(await read('sword')).toContain('Krongar: Valgardian sword d6+3, +3 to hit, boon die');
  expect(await read('bow')).toContain('Krongar: Bow d6+1, +1 to hit');
  expect(await read('plate')).toContain('Krongar: if it were put on\nProtection 5');
  expect(await read('thief')).toContain('Krongar: rank 1');
  expect(await read('luck of the gods')).toContain('Krongar: Hero Points 6/6');
  expect(await read('sword', game.gm)).not.toContain('Krongar');
  const magician = await reading('lemuria', 'Sharangara');
  expect(await magician.read('second magnitude')).toContain('Sharangara: Mind 1 + Magician 1, Hard -2: 28%');
});

test('a kind is listed in pages, from which any one can be read', async () => {
  const { game, player } = await reading('lemuria');
  const [list] = await player.suggest(game.channel, 'lookup', { name: 'gods' }, 'name');
  const first = await player.run(game.channel, 'lookup', { name: String(list.value) });
  expect([first.private, first.text]).toEqual([true, expect.stringContaining('Afyra: Life and healing.')]);
  const second = await player.press(first.message, 'Next');
  expect((await player.choose(second.message, 'Read one', ['Zylidith (God)'])).text).toContain('One of the Dark Gods');
});

describe('foes', () => {
  test('show their Lifeblood to a GM in private, or to all if a fight would', async () => {
    const { game, read } = await reading('lemuria');
    expect(await read('jemadar')).toMatch(/six-legged.*\nDefence 3, protection 2$/);
    expect(await read('creature sizes')).not.toContain('Lifeblood');
    expect(await read('jemadar', game.gm)).toContain('Lifeblood 30/30');
    const shared = await game.gm.run(game.channel, 'lookup', { name: 'jemadar', share: true });
    expect([shared.private, shared.text.includes('Lifeblood')]).toEqual([false, false]);
    await game.gm.run(game.channel, 'campaign settings', { setting: 'foe-health', value: 'figures' });
    expect(await read('jemadar')).toContain('Lifeblood 30/30');
  });

  test('of the GM’s own cannot be found by a player, or shared by mistake', async () => {
    const { game, player, read } = await reading('lemuria');
    await game.gm.run(game.channel, 'foe create', { name: 'Vorgax', from: 'villain' });
    expect(await read('vorg', game.gm)).toMatch(/Your foe\nVorgax\nLifeblood 10\/10/);
    const { message } = await player.run(game.channel, 'lookup', { name: 'sword' });
    const seen = [
      await read('vorga'),
      await read('your foes'),
      JSON.stringify(await player.suggest(game.channel, 'lookup', { name: 'vorg' }, 'name')),
      (await player.pressId(message, 'lookup-list:0:Your foe:1')).text,
      (await game.gm.run(game.channel, 'lookup', { name: 'vorga', share: true })).text,
    ];
    expect(seen.join()).not.toContain('Vorgax');
  });
});

test.each(RULESETS)(
  'every topic of $id has its own name and whole text, and every list can be shown',
  async (rules) => {
    const { game, read } = await reading(rules.id, rules.characters.sampleHeroes[0].name);
    const situation = { state: await game.state(), rules, now: 0 };
    const topics = openTopics(situation);
    const names = topics.map((topic) => fold(fullName(topic)));
    expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
    for (const { about, details } of topics) {
      const lines = [null, ...heroesOf(situation.state)].flatMap((reader) => details?.(reader) ?? []);
      expect([about, ...lines.map(plain)].join('\n')).not.toMatch(/^\s|undefined|null|NaN|: false|\[object/);
    }
    for (const kind of new Set(topics.map((topic) => topic.kind)))
      expect(await read(`${kind} list`)).toContain(`${kind} list\n`);
  },
);
