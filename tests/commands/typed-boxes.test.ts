import { describe, expect, test } from 'vitest';
import { suggestion, withoutPreview } from '../../src/service/core/suggest.js';
import { spoken, table } from '../story/table.js';
import { seededDice } from '../support/dice.js';
import { lastPost, useEdda } from '../support/game.js';

const edda = useEdda();

describe('a label sent in place of its value', () => {
  test('keeps the words typed after it', async () => {
    const { player, channel } = await table(edda);
    const [{ name }] = await player.suggest(channel, 'roll', { what: 'agility' }, 'what');
    expect(name).toBe('agility ⟨Agility 1: 42%⟩');
    edda.rolls(4, 4);
    expect((await player.run(channel, 'roll', { what: `${name} hard` })).text).toMatch(/Failure.*Hard -2/s);
  });

  test('keeps the rest of a list, though its preview holds commas', async () => {
    const { game, gm, channel } = await table(edda);
    const [{ name }] = await gm.suggest(channel, 'combat start', { foes: '3 arena gu' }, 'foes');
    const [next] = await gm.suggest(channel, 'combat start', { foes: `${name}, jemad` }, 'foes');
    expect([name, next.value]).toEqual([expect.stringMatching(/^3 Arena guard ⟨.+⟩$/), '3 Arena guard, Jemadar']);
    await game.fight(`${suggestion('3 Arena guard', 'Rabble: Soldier, Slaver').label}, jemadar`);
    const foes = [...(await game.state()).characters.values()].filter(({ ownerId }) => ownerId === null);
    expect(foes.map(({ name: one }) => one).sort()).toEqual([1, 2, 3].map((n) => `Arena guard ${n}`).concat('Jemadar'));
  });

  test('names a new speaker, though it is longer than the option allows', async () => {
    const { say, gm, channel } = await table(edda);
    const as = 'The one-eyed keeper of the inn at the sign of the Kroark';
    const [{ name }] = await gm.suggest(channel, 'say', { as }, 'as');
    await say('Last orders.', { as: name, who: gm });
    expect([name, spoken(channel)[0].authorName]).toEqual([`"${as}" ⟨someone else⟩`, as]);
  });

  test('is read as its value while another box is being typed in', async () => {
    const { gm, channel } = await table(edda);
    const as = suggestion('Krongar', 'Lifeblood 13/13').label;
    const [{ name }] = await gm.suggest(channel, 'roll', { as, what: 'agility' }, 'what');
    expect(name).toBe('agility ⟨Agility 1: 42%⟩');
  });

  test('is refused once the end of its preview has been deleted', async () => {
    const { player, channel } = await table(edda);
    const { text } = await player.run(channel, 'roll', { what: 'agility ⟨Agility 1 hard' });
    expect(text).toBe('Part of a suggestion’s preview is left in “what”. Delete it, from the ⟨ on.');
  });

  test.each([0, 50, 94, 95, 96, 100])('ends its preview however short it is cut (a value of %i)', (length) => {
    const value = 'x'.repeat(length);
    const { label } = suggestion(value, 'a ⟨long⟩ preview, '.repeat(10));
    expect([label.length <= 100, withoutPreview(`${label} more`)]).toEqual([true, `${value} more`]);
  });

  test('leaves alone an arrow that someone typed', async () => {
    const { player, channel } = await table(edda);
    edda.rolls(3, 4);
    expect((await player.run(channel, 'roll', { what: '2d6 wall → roof' })).text).toContain('wall → roof');
  });
});

describe('a wish for secrecy', () => {
  test.each([
    [{ what: '2d6+2 secret' }, '9'],
    [{ what: '2d6 Secret:true' }, '7'],
    [{ what: '2d6 secret: True reason: the lock' }, '7\nthe lock'],
    [{ what: '2d6 hidden:true' }, '7'],
    [{ what: '2d6 (hidden)' }, '7'],
    [{ what: '2d6 ! in secret' }, '7'],
    [{ what: '2d6 perception secret' }, '7\nperception'],
    [{ what: '2d6', reason: 'secret' }, '7'],
    [{ what: '2d6', reason: 'the lock secret:true' }, '7\nthe lock'],
    [{ what: '2d6 perception secret true' }, '7\nperception'],
    [{ what: '2d6 perception secret:' }, '7\nperception'],
    [{ what: '2d6', reason: 'perception, secret' }, '7\nperception'],
    [{ what: 'secret 2d6' }, '7'],
    [{ what: 'agility secret' }, 'Agility 1'],
    [{ what: 'gamble secret' }, '17\ngamble'],
    [{ what: 'peek' }, '7\npeek'],
  ])('%j is a secret roll', async (typed, shown) => {
    const { player, channel } = await table(edda);
    await player.run(channel, 'macro save', { name: 'gamble', what: '2d6+10' });
    await player.run(channel, 'macro save', { name: 'peek', what: '2d6 secret' });
    edda.rolls(3, 4);
    const reply = await player.run(channel, 'roll', typed);
    await edda.settle();
    expect([reply.private, reply.text]).toEqual([true, expect.stringContaining(shown)]);
    expect(lastPost(channel).shown).toMatch(/made a secret roll\.$/);
  });

  test('holds where no campaign is played', async () => {
    const guild = edda.discord.addGuild('Server');
    edda.rolls(3, 4);
    expect((await guild.addPerson('Ann').run(guild.addChannel('chat'), 'roll', { what: '2d6 secret' })).private).toBe(
      true,
    );
  });

  test('is not read into a reason', async () => {
    const { player, channel } = await table(edda);
    for (const what of [
      '2d6 search for secret doors',
      '2d6 keep a secret',
      '2d6 stay hidden',
      '2d6 ! secret doors',
      '2d6 learn the priest’s secret',
    ]) {
      edda.rolls(3, 4);
      const reply = await player.run(channel, 'roll', { what });
      expect([reply.private, reply.text]).toEqual([false, expect.stringContaining(what.replace(/^2d6 (! )?/, ''))]);
    }
  });

  test('is refused where it is unclear, or cannot be met', async () => {
    const { player, gm, channel } = await table(edda);
    await player.run(channel, 'macro save', { name: 'peek', what: '2d6 secret' });
    const post = async (text: string) => player.submit((await player.run(channel, 'say')).modal, { text });
    for (const [reply, why] of [
      [await player.run(channel, 'roll', { what: '2d6 secret perception' }), 'put “secret” last'],
      [await player.run(channel, 'roll', { what: '2d6 secret:true', secret: false }), 'Keep one'],
      [await player.run(channel, 'roll', { what: 'mind secret', secret: false }), 'Keep one'],
      [await player.run(channel, 'roll', { what: 'mind', reason: 'open the door secretly' }), 'True or False'],
      [await gm.run(channel, 'gm ask', { what: '2d6 secret:true' }), '/gm ask has no “secret” option'],
      [await gm.run(channel, 'gm ask', { what: '2d6 secret' }), 'cannot be secret'],
      [await gm.run(channel, 'gm ask', { what: 'mind', reason: 'in secret' }), 'cannot be secret'],
      [await post('I look. [[2d6 secret]]'), 'cannot be secret'],
      [await post('I look. [[2d6 secret:true]]'), 'cannot be secret'],
      [await post('I look. [[peek]]'), 'cannot be secret'],
      [await post('I look. [[2d6 as:Jandar]]'), 'take out “as:”'],
    ] as const) {
      expect([reply.private, reply.text]).toEqual([true, expect.stringContaining(why)]);
    }
  });
});

describe('an option typed in another’s box', () => {
  test('is moved to its own', async () => {
    const { gm, channel } = await table(edda);
    edda.rolls(3, 4);
    const { text } = await gm.run(channel, 'roll', { what: 'what: 2d6 as: Jandar Reason:the lock' });
    expect(text).toMatch(/^Jandar Joth\n7\nthe lock\n/);
  });

  test('hides the foes that it asks to hide', async () => {
    const { game, gm } = await table(edda);
    const thread = await game.fight('arena guard');
    edda.dice = seededDice(1);
    await gm.run(thread, 'combat add', { foes: 'jemadar hidden:true' });
    const hidden = [...(await game.state()).combatants.values()].filter((one) => one.hidden);
    expect(hidden.map(({ group }) => group)).toEqual(['Jemadar']);
  });

  test('is refused in someone’s writing, where a colon and a space are only grammar', async () => {
    const { say, gm, channel } = await table(edda);
    expect((await say('Last orders. as:Innkeeper', { who: gm })).text).toContain('“as:” is inside the “text” box');
    await say('He is known as: the Wolf.', { who: gm });
    expect(spoken(channel).map(({ content }) => content)).toEqual(['He is known as: the Wolf.']);
  });

  test('is refused if the command has no such option', async () => {
    const { gm, channel } = await table(edda);
    const { text } = await gm.run(channel, 'gm ask', { what: '2d6 as:Krongar' });
    expect(text).toBe('/gm ask has no “as” option. Take out “as:Krongar”.');
  });
});

test('plain dice do not go under a dead hero’s name', async () => {
  const { player, gm, channel } = await table(edda);
  await gm.run(channel, 'gm damage', { who: 'Krongar', amount: '40' });
  expect((await player.run(channel, 'roll', { what: '2d6', as: 'Krongar' })).text).toBe(
    'Krongar is dead, and cannot roll.',
  );
  edda.rolls(3, 4);
  expect((await player.run(channel, 'roll', { what: '2d6' })).text).toMatch(/^7\n/);
});
