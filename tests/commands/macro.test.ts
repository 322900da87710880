import { describe, expect, test } from 'vitest';
import { MOST_MACROS } from '../../src/service/macros/manage.js';
import { useEdda } from '../support/game.js';

const edda = useEdda();

async function table() {
  const game = await edda.campaign('lemuria', 'Krongar', 'Jandar');
  const player = game.player('Krongar');
  const save = (name: string, what: string, as?: string) =>
    player.run(game.channel, 'macro save', { name, what, ...(as && { as }) });
  const roll = async (what: string, ...faces: number[]) => {
    edda.rolls(...faces);
    return (await player.run(game.channel, 'roll', { what })).text;
  };
  return { game, player, save, roll };
}

describe('a player’s macro', () => {
  test('is saved in a direct message, and works everywhere for that player alone', async () => {
    const { game, player } = await table();
    const saved = await player.run(player.dms, 'macro save', { name: 'Fire Bolt', what: '2d6+1 ! burn' });
    expect([saved.private, saved.text]).toEqual([true, expect.stringContaining('3 to 13, mean 8')]);
    for (const channel of [player.dms, game.channel, game.guild.addChannel('chat'), edda.discord.addGroup(player)]) {
      edda.rolls(4, 2);
      expect((await player.run(channel, 'roll', { what: 'fire-bolt' })).text).toContain(
        'Fire Bolt: burn\n2d6 (4, 2) + 1 = 7',
      );
      expect((await player.suggest(channel, 'roll', { what: 'fire b' }, 'what'))[0].value).toBe('Fire Bolt');
    }
    expect((await game.player('Jandar').run(game.channel, 'roll', { what: 'fire bolt' })).private).toBe(true);
    expect((await player.run(player.dms, 'roll', { what: 'fire' })).text).toContain('type “Fire Bolt”');
  });

  test('of dice needs no hero, and one of words needs a campaign', async () => {
    const { game, player, save } = await table();
    await game.gm.run(game.channel, 'macro save', { name: 'wander', what: 'd12' });
    edda.rolls(9);
    expect((await game.gm.run(game.channel, 'roll', { what: 'wander' })).text).toContain('= 9');
    await save('sneak', 'agility thief');
    expect((await player.run(player.dms, 'roll', { what: 'sneak' })).text).toContain('only in a campaign');
    expect((await player.run(player.dms, 'macro save', { name: 'x', what: 'agility' })).text).toContain('only be dice');
  });

  test('gives way to an exact keyword, but not to the start of one', async () => {
    const { player, roll } = await table();
    for (const name of ['agility', 'keen', 'thi']) await player.run(player.dms, 'macro save', { name, what: 'd100' });
    expect(await roll('agility', 4, 4)).toContain('Agility 1');
    expect(await roll('agility thie', 4, 4)).toContain('Agility 1 + Thief 1');
    expect(await roll('keen eyesight min')).toContain('does not have Keen Eyesight');
    expect(await roll('thi', 99)).toContain('= 99');
  });
});

describe('words after a macro’s name', () => {
  test.each([
    ['agility thief', 'go hard +1', [4, 4], 'Agility 1 + Thief 1, Hard -2'],
    ['2d6+1>=9', 'go+2', [3, 3], '+ 1 + 2 = 9: success, needing a total of 9 or more'],
    ['2d6+1>=9', 'go-2', [3, 3], '+ 1 - 2 = 5: failure'],
    ['2d6+1>=9', 'go t7', [3, 3], 'success, needing a total of 7 or more'],
    ['2#d6+1', 'go *2', [3, 4], '8, 10'],
    ['d20+5', 'go adv at the orc', [3, 12], 'at the orc'],
    ['2d10cs>=7', 'go +1', [7, 2], '= 2'],
    ['d20; d6', 'go at the orc', [3, 4], '3, 4'],
    ['d20; d6', 'go +2', [], 'not clear which'],
    ['2d6', 'go hard', [], 'would change nothing'],
  ])('add to %s in “%s”', async (saved, typed, faces, shown) => {
    const { save, roll } = await table();
    await save('go', saved);
    await save('go 2', 'd4');
    expect(await roll(typed, ...faces)).toContain(shown);
  });

  test('are completed, with the chance', async () => {
    const { game, player, save } = await table();
    await save('creep', 'agility thief');
    const [first] = await player.suggest(game.channel, 'roll', { what: 'creep h' }, 'what');
    expect(first).toEqual({ name: 'creep hard ⟨Agility 1 + Thief 1, Hard -2: 28%⟩', value: 'creep hard' });
  });
});

describe('a hero’s macro', () => {
  test('hides the player’s, stays in its campaign, and is the first to be deleted', async () => {
    const { game, player, save, roll } = await table();
    await save('go', 'd4');
    await save('Go', 'd8', 'krongar');
    expect(await roll('go', 8)).toContain('d8 (8)');
    edda.rolls(4);
    expect((await player.run(player.dms, 'roll', { what: 'go' })).text).toContain('d4 (4)');
    expect((await player.run(game.channel, 'macro delete', { name: 'go' })).text).toBe(
      'Deleted Krongar’s macro Go. It was d8.',
    );
    expect(await roll('go', 4)).toContain('d4 (4)');
    await player.run(game.channel, 'macro delete', { name: 'go' });
    expect((await player.run(game.channel, 'macro list')).text).toContain('no macros yet');
  });

  test('is for its player and the GM', async () => {
    const { game, save } = await table();
    await save('go', 'd8', 'krongar');
    const other = game.player('Jandar');
    const as = 'krongar';
    const hero = [...(await game.state()).characters.values()][0];
    const { message } = await other.run(game.channel, 'macro list');
    const tries = [
      await other.run(game.channel, 'macro save', { name: 'go', what: 'd2', as }),
      await other.run(game.channel, 'macro delete', { name: 'go', as }),
      await other.run(game.channel, 'macro list', { as }),
      await other.run(game.channel, 'roll', { what: 'go', as }),
      await other.pressId(message, `macros:0:${hero.id}:1`),
    ];
    for (const { text } of tries) expect(text).toContain('Only Krongar’s player or a GM');
    const lines = await other.suggest(game.channel, 'macro delete', { name: '', as }, 'name');
    expect(lines.map(({ name }) => name)).toEqual(['⟨⚠ Only Krongar’s player or a GM can do that.⟩']);
    edda.rolls(8);
    expect((await game.gm.run(game.channel, 'roll', { what: 'go', as })).text).toContain('d8 (8)');
  });
});

test.each([
  ['d20', 'd20', 'starts with a letter'],
  ['hit +2', 'd20', 'starts with a letter'],
  ['hard', 'd20', 'already understands'],
  ['go', '4d6x9q', 'not dice notation'],
  ['go', '2d6 hard', 'would change nothing'],
  ['go', 'agilty', 'Did you mean Agility'],
])('saving %s as %s is refused', async (name, what, why) => {
  const { game, player, save } = await table();
  expect((await save(name, what)).text).toContain(why);
  expect((await player.run(game.channel, 'macro list')).text).toContain('no macros yet');
});

test('a full list is paged with none lost, and takes a change but no more', async () => {
  const person = edda.discord.addPerson('Ada');
  const save = (name: string, what: string) => person.run(person.dms, 'macro save', { name, what });
  const names = Array.from({ length: MOST_MACROS }, (_, at) => `a rather long name number ${100 + at}`);
  for (const [at, name] of names.entries()) await save(name, 'd6 ! '.padEnd(at % 10 ? 20 : 500, '*'));
  expect((await save('another', 'd6')).text).toContain(`at most ${MOST_MACROS}`);
  expect((await save(names[1], 'd8')).text).toContain('in place of');
  let reply = await person.run(person.dms, 'macro list');
  const pages = [reply.text];
  while (reply.message.buttons.includes('Next')) {
    reply = await person.press(reply.message, 'Next');
    pages.push(reply.text);
  }
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.join().match(/a rather long name number \d+/g)).toEqual(names);
});
