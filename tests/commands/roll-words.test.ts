import { describe, expect, test } from 'vitest';
import { lastPost, useEdda } from '../support/game.js';
import { brawl, withButton } from './pace/support.js';

const edda = useEdda();

describe('a sheet roll spelt with its dice', () => {
  test.each([
    ['lemuria', 'Krongar', '2d6+agility+thief', 'agility thief'],
    ['lemuria', 'Krongar', '2D6 + Agility + Thief - 2', 'Agility Thief - 2'],
    ['lemuria', 'Krongar', '2d6+1+str', '+1 str'],
    ['lemuria', 'Krongar', '2d6 agility +1', 'agility +1'],
    ['lemuria', 'Krongar', 'agility+thief+2d6', 'agility thief'],
    ['lurps', 'Pim', 'd20+stealth', 'stealth'],
  ])('in %s, %s is told how to type %s', async (ruleset, hero, what, right) => {
    const game = await edda.campaign(ruleset, hero);
    const [player, advice] = [game.player(hero), `Type just “${right}”.`];
    const replies = [
      await player.run(game.channel, 'roll', { what }),
      await player.run(game.channel, 'macro save', { name: 'mine', what }),
      await player.run(game.channel, 'say', { text: `Here goes [[${what}]]` }),
      await game.gm.run(game.channel, 'gm ask', { what }),
    ];
    for (const reply of replies) expect([reply.private, reply.text]).toEqual([true, expect.stringContaining(advice)]);
    expect((await player.suggest(game.channel, 'roll', { what }, 'what'))[0].name).toContain(advice);
    edda.dice = { roll: () => 3 };
    expect((await player.run(game.channel, 'roll', { what: right })).private).toBe(false);
  });

  test('is a mistake in the dice when the words are not the sheet’s', async () => {
    const game = await edda.campaign('lemuria', 'Krongar');
    expect((await game.player('Krongar').run(game.channel, 'roll', { what: '2d6+bananas' })).text).toContain(
      '▸bananas',
    );
  });
});

test.each([
  ['lemuria', 'Krongar', 'Falconer', [3, 3]],
  ['lurps', 'Pim', 'Stealth', [3, 3]],
])('in %s, a name on %s’s sheet beats a macro', async (ruleset, hero, name, faces) => {
  const game = await edda.campaign(ruleset, hero);
  const player = game.player(hero);
  await player.run(player.dms, 'macro save', { name, what: 'd100' });
  if (ruleset === 'lemuria')
    await game.gm.run(game.channel, 'gm set', { who: hero, what: 'careers', value: '+Falconer 2' });
  edda.rolls(...faces);
  expect((await player.run(game.channel, 'roll', { what: name })).text).toMatch(new RegExp(`${name} \\d`));
  expect((await player.run(game.channel, 'macro save', { name, what: 'd4' })).text).toContain('already understands');
});

describe('habits from other bots', () => {
  test.each(['!r 2d6+1', '/roll 2d6+1', '/roll what:2d6+1', 'Roll 2d6+1', '[[2d6+1]]', '`2d6+1`', '2d6+1 # stealth'])(
    '%s is rolled',
    async (what) => {
      const person = edda.discord.addGuild('Server').addPerson('Ann');
      edda.rolls(4, 2);
      expect((await person.run(person.dms, 'roll', { what })).text).toMatch(/^7\n(?:stealth\n)?2d6 \(4, 2\) \+ 1 = 7$/);
    },
  );

  test.each([
    ['4d6 drop lowest', '4d6dl1'],
    ['2d20 keep the highest', '2d20kh1'],
    ['2d6 reroll ones', 'ro1'],
    ['3d6 exploding', '3d6!'],
    ['2d6 plus one', 'in figures'],
    ['2d6, 1d4', '2d6; 1d4'],
    ['2d6 and 1d4', '2d6; 1d4'],
    ['2d6+1 hard', '“hard” would change nothing'],
  ])('%s is refused, as autocomplete warns', async (what, advice) => {
    const game = await edda.campaign('lemuria', 'Krongar');
    const player = game.player('Krongar');
    expect((await player.run(game.channel, 'roll', { what })).text).toContain(advice);
    expect((await player.suggest(game.channel, 'roll', { what }, 'what'))[0].name).not.toContain('mean');
  });

  test.each([
    ['2d6+1 hard', '/roll hard +1.'],
    ['initiative', 'Edda sets the order itself'],
    ['damage', 'Use /attack'],
  ])('%s is shown the way', async (what, advice) => {
    const game = await edda.campaign('lemuria', 'Krongar');
    expect((await game.player('Krongar').run(game.channel, 'roll', { what })).text).toContain(advice);
  });
});

describe('in a fight', () => {
  test('the GM’s copy of a secret roll says so, and where it was made', async () => {
    const { game, thread, krongar } = await brawl(edda);
    await krongar.run(thread, 'roll', { what: 'mind', secret: true });
    await edda.settle();
    expect(lastPost(game.channel.threads[1]).content).toBe(`🔒 Secret, in <#${thread.id}>`);
  });

  test.each([
    ['mind', true, 'combat end'],
    ['2d6', false, 'combat end'],
    ['2d6', false, 'combat next'],
  ])('a roll of %s (secret: %s) loses End turn at /%s', async (what, secret, command) => {
    const { game, thread, gm, krongar } = await brawl(edda);
    await krongar.run(thread, 'roll', { what, secret });
    await gm.run(thread, 'gm damage', { who: 'jemadar', amount: '1' });
    await edda.settle();
    const roll = withButton(secret ? game.channel.threads[1] : thread, 'End turn');
    await gm.run(thread, command);
    await edda.settle();
    expect(roll.buttons).toEqual([]);
  });

  test('the first direct message links to the thread', async () => {
    const game = await edda.campaign('lemuria', 'Jandar');
    const player = game.player('Jandar');
    await player.run(game.channel, 'orders', { dm: true });
    const thread = await game.fight('arena guard');
    expect(player.dms.messages.map(({ content }) => /<#(\d+)>/.exec(content)?.[1])).toEqual([thread.id]);
  });

  test('hidden foes are counted, in figures or in words', async () => {
    const { thread, gm } = await brawl(edda);
    const foes = 'a dozen arena guards, half a  dozen pirates and an arena jemadar';
    expect((await gm.run(thread, 'combat add', { foes, hidden: true })).text).toBe(
      'Hidden until /gm reveal: Arena guard ×12, Pirate ×6 and Arena jemadar.',
    );
  });
});
