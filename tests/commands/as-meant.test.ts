import { describe, expect, test } from 'vitest';
import { readUntil } from '../../src/service/pace/until.js';
import { useEdda } from '../support/game.js';
import { MISSES } from './pace/support.js';

const edda = useEdda();

describe('words after a known target, outside a fight', () => {
  test.each([
    ['Deodarg hard', 'Deodarg, “hard”'],
    ['deodarg, def 2', 'Deodarg, “def 2”'],
    ['Molina hard', 'Molina Goth, “hard”'],
    ['Molina Goth with knife', 'Molina Goth, “with knife”'],
  ])('%s is refused, and is a stranger in quotation marks', async (target, why) => {
    edda.dice = MISSES;
    const game = await edda.campaign('lemuria', 'Rork', 'Molina');
    const attack = (typed) => game.player('Rork').run(game.channel, 'attack', { target: typed });
    expect(await attack(target)).toMatchObject({ private: true, text: expect.stringContaining(why) });
    expect((await attack(`“${target}”`)).text).toContain('Assumed: Defence 0');
  });
});

test.each([
  ['lemuria', 'Krongar', 'borrowed mace', 'Mace', 'pirate'],
  ['lurps', 'Brokk', 'borrowed dagger', 'Dagger', 'musketeer'],
])(
  'in %s, a borrowed weapon is the usual one only for the rest of its fight',
  async (rules, name, weapon, shown, foe) => {
    edda.dice = MISSES;
    const game = await edda.campaign(rules, name);
    const attack = async (place, options) => (await game.player(name).run(place, 'attack', options)).text;
    expect(await attack(game.channel, { target: 'a post', weapon })).toContain(shown);
    expect(await attack(game.channel, { target: 'a post' })).not.toContain(shown);
    const thread = await game.fight(foe);
    await attack(thread, { target: foe, weapon });
    await game.gm.run(thread, 'combat next');
    expect(await attack(thread, { target: foe })).toContain(shown);
    await game.gm.run(thread, 'combat end');
    expect(await attack(game.channel, { target: 'a post' })).not.toContain(shown);
  },
);

test.each(['Krongar +1', 'Krongar -1', 'Krongar + 1'])('an award of %s is refused', async (except) => {
  const { gm, channel } = await edda.campaign('lemuria', 'Krongar');
  expect((await gm.run(channel, 'gm award', { points: '3', except })).text).toContain('with no sign');
});

test.each([
  ['tonight', '2027-01-02T22:00'],
  ['tomorrow evening', '2027-01-03T20:00'],
  ['tomorrow morning', '2027-01-03T06:00'],
  ['Friday afternoon', '2027-01-08T15:00'],
])('an absence until %s keeps its time of day', (typed, time) => {
  expect(readUntil(typed, Date.parse('2027-01-02T18:02Z'))).toEqual({ at: Date.parse(`${time}Z`), isGuess: true });
});

describe('a draft', () => {
  test('is not saved by two taps on Keep it', async () => {
    const game = await edda.campaign('lemuria', 'Krongar');
    const player = game.player('Krongar');
    const { message } = await player.run(game.channel, 'character edit');
    const asked = await player.press(message, 'Discard');
    const kept = await player.press(asked.message, 'Keep it');
    expect([kept.text, kept.message.buttons, message.buttons[0]]).toEqual(['The draft is kept.', [], 'Save']);
  });

  test.each(['+lantern', 'rope, map, -map'])('refuses %s in a box that holds the whole list', async (gear) => {
    const game = await edda.campaign('lemuria', 'Krongar');
    const player = game.player('Krongar');
    const { message } = await player.run(game.channel, 'character edit');
    const page = await player.choose(message, 'Change a page', ['arms']);
    const refused = await player.submit((await player.press(page.message, 'Type')).modal, { gear });
    expect([refused.text, refused.message.buttons]).toEqual([
      expect.stringContaining('with no sign'),
      ['Edit and send again'],
    ]);
  });
});

test('a newcomer who waits for a GM is told so by /help', async () => {
  const { gm, guild, channel } = await edda.campaign('lemuria');
  await edda.database.prisma.campaign.updateMany({
    where: { guildId: guild.id },
    data: { settings: { newcomers: 'approval' } },
  });
  const robin = guild.addPerson('Robin');
  await robin.run(channel, 'character pregen', { name: 'Molina' });
  expect((await robin.run(channel, 'help')).text).toContain('Molina Goth waits for a GM');
  expect((await gm.run(channel, 'help')).text).not.toContain('waits for a GM');
});
