import { describe, expect, test, vi } from 'vitest';
import { LIMITS } from '../../src/dice/limits.js';
import { LONGEST_TEXT } from '../../src/discord/handlers.js';
import { LONGEST_NAME } from '../../src/rules/characters.js';
import { SEEN_ON_A_PHONE } from '../../src/service/core/suggest.js';
import { MOST_RECENT } from '../../src/store/macros.js';
import { lastPost, useEdda } from '../support/game.js';

const edda = useEdda();

const ROLLED: [spellings: string | string[], faces: number[], shown: string][] = [
  ['3d6!', [6, 6, 2, 3, 4], '= 21'],
  ['2d6e6 + 1d4e4', [6, 4, 1, 4, 2], '= 17'],
  [['2D6+1', '2d6 + 1'], [4, 2], '= 7'],
  ['2d6−1', [4, 2], '2d6 (4, 2) - 1 = 5'],
  ['2d6+3 t9', [4, 2], '= 9: success, needing a total of 9 or more'],
  ['2d6+3>=9', [4, 2], 'Success: 9'],
  ['2d6 search for secret doors', [4, 2], 'search for secret doors\n2d6 (4, 2) = 6'],
  [['3d6kh2', '3d6k2', '3d6 k2'], [1, 5, 3], '= 8'],
  ['3d6kl2', [1, 5, 3], '= 4'],
  [['4d6dl1', '4d6d1', '4d6pl1'], [1, 5, 3, 2], '= 10'],
  [['4d6dh1', '4d6ph1'], [1, 5, 3, 2], '= 6'],
  [['3d6e6', '3d6 ie6'], [6, 6, 2, 3, 4], '= 21'],
  ['2d6 ! 3 goblins', [6, 6], '3 goblins\n2d6 (6, 6) = 12'],
  ['d6ro1', [1, 1], '= 1'],
  ['d6ro<3', [3], '= 3'],
  ['d6rr1', [1, 1, 4], '= 4'],
  ['6d10cs>=7', [7, 1, 10, 6, 8, 2], '= 3'],
  [['3#2d6', '3 2d6', '3x 2d6'], [1, 2, 3, 4, 5, 6], '3, 7, 11'],
  ['d20+5; 2d6', [10, 1, 2], '15, 3'],
  ['d20 adv', [4, 17], '= 17'],
  ['d20 dis', [4, 17], '= 4'],
  ['d%', [100], '= 100'],
  ['4dF', [3, 3, 2, 1], '= 1'],
  ['d66', [3, 5], '= 35'],
  ['d6H', [2, 5], '= 5'],
  ['d6L', [2, 5], '= 2'],
  ['2d6[fire]+3', [1, 2], '[fire] + 3 = 6'],
  ['1+2*(d4+3)/4', [2], '= 3'],
  ['d6 ! @everyone **x ||x|| [a](https://example.com)', [1], '@everyone **x ||x|| [a](https://example.com)'],
];

const REFUSED = [
  ['9999999d999999999', /1,000,000 sides/],
  ['999d6!>0', /could never end/],
  [`${'('.repeat(240)}1${')'.repeat(240)}`, /at most 20 deep/],
  ['1/0', /divided by zero/],
  ['4d6x9q', /not dice notation.*4d6▸x9q/],
] as const;

const PLACES = {
  'a campaign': async () => {
    const game = await edda.campaign('lemuria', 'Krongar');
    return [game.player('Krongar'), game.channel] as const;
  },
  'another channel': async () => {
    const game = await edda.campaign('lemuria', 'Krongar');
    return [game.player('Krongar'), game.guild.addChannel('chat')] as const;
  },
  'a direct message': async () => {
    const person = edda.discord.addPerson('Ada');
    return [person, person.dms] as const;
  },
  'a server without Edda': async () => {
    const guild = edda.discord.addGuild('Elsewhere', { withBot: false });
    return [guild.addPerson('Ada'), guild.addChannel('chat')] as const;
  },
  'a group chat': async () => {
    const person = edda.discord.addPerson('Ada');
    return [person, edda.discord.addGroup(person, edda.discord.addPerson('Bo'))] as const;
  },
};

describe.each(Object.entries(PLACES))('plain dice in %s', (_, enter) => {
  test('are rolled in public, in every spelling', async () => {
    const [person, channel] = await enter();
    for (const [what, faces, shown] of ROLLED.flatMap(([all, ...rest]) =>
      [all].flat().map((one) => [one, ...rest] as const),
    )) {
      edda.rolls(...faces);
      const reply = await person.run(channel, 'roll', { what });
      expect([what, reply.text, reply.private, reply.message.pinged, edda.script.left]).toEqual([
        what,
        expect.stringContaining(shown),
        false,
        [],
        [],
      ]);
    }
  });

  test('are refused in private, with the cause and before any die', async () => {
    const [person, channel] = await enter();
    for (const [what, cause] of REFUSED) {
      const reply = await person.run(channel, 'roll', { what });
      expect([reply.text, reply.private]).toEqual([expect.stringMatching(cause), true]);
    }
    const nested = await person.run(channel, 'roll', { what: `${'('.repeat(5000)}1` }, { forged: true });
    expect([nested.text, nested.private]).toEqual([expect.stringContaining('at most 500 characters'), true]);
  });

  test('show their odds as they are typed, and can be secret', async () => {
    const [person, channel] = await enter();
    expect(await person.suggest(channel, 'roll', { what: '2d6+1>=9' }, 'what')).toEqual([
      { name: '2d6+1>=9 ⟨3 to 13, mean 8; 42% for 9 or more⟩', value: '2d6+1>=9' },
    ]);
    edda.rolls(17);
    const reply = await person.run(channel, 'roll', { what: 'd20', secret: true });
    expect([reply.text, reply.private]).toEqual([expect.stringContaining('= 17'), true]);
  });
});

test('the largest roll, by the longest name and for the longest reason, keeps every total', async () => {
  const game = await edda.campaign('lemuria', 'Krongar');
  const name = 'W*'.repeat(LONGEST_NAME / 2);
  const { campaign } = await game.state();
  await edda.database.prisma.character.updateMany({ where: { campaignId: campaign.id }, data: { name } });
  edda.dice = { roll: (sides) => sides };
  const reason = '*'.repeat(LONGEST_TEXT);
  for (const [dice, total, times] of [
    ['1000d1000000', '1000000000', 1],
    ['30#33d1000000*30000000>=1', '990000000000000', 30],
  ] as const) {
    const what = `${dice} ! `.padEnd(LIMITS.length, '_');
    const { message } = await game.player('Krongar').run(game.channel, 'roll', { what, reason });
    expect(message.embeds[0].author?.name).toBe(name);
    expect(message.shown).toContain(reason);
    expect(message.embeds[0].description?.split(total)).toHaveLength(times + 1);
  }
});

describe('in a campaign', () => {
  test('rule words after dice are refused, and a sheet roll elsewhere says why it cannot be made', async () => {
    const game = await edda.campaign('lemuria', 'Krongar');
    const player = game.player('Krongar');
    expect((await player.run(game.channel, 'roll', { what: '2d6+1 hard' })).text).toContain('would change nothing');
    expect((await player.run(player.dms, 'roll', { what: 'agility' })).text).toContain('Plain dice');
  });

  test('a player’s secret roll leaves a stub and reaches the GM, and a GM’s leaves nothing', async () => {
    const game = await edda.campaign('lemuria', 'Krongar');
    edda.rolls(6, 5);
    const reply = await game
      .player('Krongar')
      .run(game.channel, 'roll', { what: 'mind', reason: 'a lie', secret: true });
    expect([reply.private, reply.text]).toEqual([true, expect.stringContaining('Total 11')]);
    edda.rolls(77);
    await game.gm.run(game.channel, 'roll', { what: 'd%', secret: true });
    await edda.settle();
    expect(lastPost(game.channel).shown).toMatch(/made a secret roll\.$/);
    const [gmThread] = game.channel.threads;
    expect(gmThread.isPrivate).toBe(true);
    expect(gmThread.messages.map(({ shown }) => shown).join()).toMatch(/a lie[\s\S]*= 77/);
  });

  test('the sheet’s menu rolls in public, for its own player only', async () => {
    const game = await edda.campaign('lemuria', 'Krongar', 'Jandar');
    const { message } = await game.player('Krongar').run(game.channel, 'sheet');
    edda.rolls(4, 3);
    const reply = await game.player('Krongar').choose(message, 'Quick roll', ['agility thief']);
    expect([reply.private, reply.text]).toEqual([false, expect.stringContaining('Total 9 against 9')]);
    const theirs = await game.player('Jandar').run(game.channel, 'sheet');
    const menu = message.customIds.find((id) => id.startsWith('quick-roll')) ?? '';
    expect((await game.player('Jandar').pressId(theirs.message, menu, ['agility'])).text).toContain(
      'Only Krongar’s player',
    );
  });

  test('the chance of a roll or an attack is within what a phone shows', async () => {
    const game = await edda.campaign('lemuria', 'Krongar');
    const player = game.player('Krongar');
    const [roll] = await player.suggest(game.channel, 'roll', { what: 'agility thief hard' }, 'what');
    expect(roll.name).toBe('agility thief hard ⟨Agility 1 + Thief 1, Hard -2: 28%⟩');
    const thread = await game.fight('arena jemadar, 2 arena guards');
    const targets = await player.suggest(thread, 'attack', { target: '' }, 'target');
    expect(targets.find(({ value }) => value === 'Arena jemadar')?.name).toMatch(/^Arena jemadar ⟨52% · unhurt/);
    const ways = await player.suggest(thread, 'attack', { target: 'jem', how: 'thrown l' }, 'how');
    for (const { name } of [...targets, ways[0]]) expect(name.slice(0, SEEN_ON_A_PHONE)).toContain('%');
  });
});

describe('recent rolls', () => {
  const recent = async (...[person, channel]: Awaited<ReturnType<(typeof PLACES)['a campaign']>>) => {
    await edda.settle();
    return (await person.suggest(channel, 'roll', { what: '' }, 'what')).map(({ value }) => value);
  };

  test('lead an empty box, newest first and once each, where they can be rolled', async () => {
    const game = await edda.campaign('lemuria', 'Krongar', 'Jandar');
    const player = game.player('Krongar');
    edda.dice = { roll: () => 3 };
    for (const what of ['d8', 'mind hard', 'd4 loot', 'd8', 'nonsense']) {
      await player.run(game.channel, 'roll', { what });
      await edda.settle();
    }
    await player.run(game.channel, 'roll', { what: 'd12 poison the wine', secret: true });
    expect((await recent(player, game.channel)).slice(0, 4)).toEqual(['d8', 'd4 loot', 'mind hard', 'strength']);
    expect(await recent(player, player.dms)).toEqual(['d8', 'd4 loot']);
    expect(await recent(game.player('Jandar'), game.channel)).not.toContain('d8');
  });

  test('are few, and are noted only after the reply', async () => {
    const [person, channel] = await PLACES['a direct message']();
    edda.dice = { roll: () => 1 };
    const { rest } = edda.bot.client;
    const send = rest.request.bind(rest);
    for (let sides = 2; sides < 15; sides++) {
      const start = edda.database.statements();
      let beforeReply = -1;
      const spy = vi.spyOn(rest, 'request').mockImplementationOnce((request) => {
        beforeReply = edda.database.statements() - start;
        return send(request);
      });
      await person.run(channel, 'roll', { what: `d${sides}` });
      await edda.settle();
      spy.mockRestore();
      expect(beforeReply).toBe(0);
    }
    expect(await recent(person, channel)).toEqual(Array.from({ length: MOST_RECENT }, (_, at) => `d${14 - at}`));
  });
});
