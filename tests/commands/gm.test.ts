import { describe, expect, test } from 'vitest';
import { lastPost, trackerOf, useEdda } from '../support/game.js';

const edda = useEdda();

async function brawl(foes = 'arena jemadar', ...heroes: string[]) {
  const game = await edda.campaign('lemuria', 'Molina', ...heroes);
  const thread = await game.fight(foes);
  const gm = (line: string) => game.gm.type(thread, line);
  const tracker = () => edda.settle().then(() => trackerOf(thread).shown);
  return { game, thread, gm, tracker, molina: game.player('Molina') };
}

describe('damage, healing and figures', () => {
  test('an amount is a number or dice, and healing stops at the maximum', async () => {
    const { game, gm } = await brawl();
    edda.rolls(2, 3);
    expect((await gm('/gm damage who:molina amount:2d6+1')).text).toContain('Lifeblood 5/11');
    await gm('/gm heal who:molina amount:50');
    expect(await game.pool('Molina')).toBe(11);
    expect((await gm('/gm damage who:molina amount:0')).private).toBe(true);
  });

  test('a pool stays within its bounds, and follows the figure that it comes from', async () => {
    const { game, gm } = await brawl();
    expect((await gm('/gm set who:molina what:hero points value:9')).text).toContain('can be 0 to 5');
    expect((await gm('/gm set who:molina what:lifeblood value:7')).text).toBe('Molina Goth: Lifeblood 7/11');
    await gm('/gm set who:molina what:strength value:3');
    expect((await game.player('Molina').run(game.channel, 'sheet')).text).toContain('Lifeblood 9/13');
  });

  test('a foe’s figures are set in private', async () => {
    const { game, gm } = await brawl();
    expect((await gm('/gm set who:jemadar what:lifeblood value:17')).private).toBe(true);
    expect(await game.pool('Arena jemadar')).toBe(17);
  });

  test('initiative moves someone in the order', async () => {
    const { gm, tracker } = await brawl();
    await gm('/gm set who:jemadar what:initiative value:9');
    expect(await tracker()).toMatch(/Arena jemadar.*\n▶ Molina/);
  });

  test('gear is stowed and restored for all', async () => {
    const { gm } = await brawl('jemadar', 'Pellem');
    await gm('/gm set who:all what:gear value:stowed');
    expect((await gm('/combat show')).text.match(/protection 0/g)).toHaveLength(2);
    await gm('/gm set who:all what:gear value:restored');
    expect((await gm('/combat show')).text.match(/protection 4/g)).toHaveLength(2);
  });
});

describe('conditions', () => {
  test('one’s own changes rolls, hurts each round, and ends by itself', async () => {
    const { game, thread, gm, tracker } = await brawl();
    await gm('/gm condition who:jemadar name:Aflame rounds:2 modifier:-2 damage:3');
    expect(await tracker()).toContain('Aflame (-2, 3 a round, 2 rounds)');
    await gm('/combat next');
    edda.rolls(4, 4);
    expect((await gm('/attack target:molina weapon:bite')).text).toContain('Aflame -2');
    for (let turn = 0; turn < 3; turn++) await gm('/combat next');
    expect(await tracker()).not.toContain('Aflame');
    expect(lastPost(thread).shown).toContain('Arena jemadar: Aflame ends.');
    expect(await game.pool('Arena jemadar')).toBe(29);
  });

  test('a built-in one is offered by name, and can be ended', async () => {
    const { game, thread, gm, tracker } = await brawl();
    expect((await game.gm.suggest(thread, 'gm condition', { who: 'molina', name: 'ent' }, 'name'))[0].value).toBe(
      'Entangled',
    );
    await gm('/gm condition who:molina name:entangled');
    expect((await game.player('Molina').suggest(thread, 'roll', { what: 'agility' }, 'what'))[0].name).toContain(
      'Entangled -3',
    );
    await gm('/gm condition who:molina name:ent remove:true');
    expect(await tracker()).not.toContain('Entangled');
  });
});

describe('running a fight', () => {
  test('surprise gives one side a free round, in which the other may only defend', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    const thread = await game.fight('2 cannibals', { surprise: 'foes' });
    expect(lastPost(thread).shown).toContain('Surprise round: Cannibal ×2 to act');
    expect((await game.player('Molina').run(thread, 'defend', { how: 'dodge' })).text).toContain('Dodge');
    edda.rolls(5, 6, 1, 2);
    expect((await game.gm.run(thread, 'attack', { target: 'molina 2' })).text).toContain('Miss');
    await edda.settle();
    expect(lastPost(thread).shown).toContain('Round 1: Molina Goth to act');
  });

  test('allies fight on the heroes’ side, and a hero can join late', async () => {
    const { game, thread, gm, tracker } = await brawl();
    await gm('/combat add foes:ballik allies:true');
    const late = await game.addPlayer('Rork');
    await late.run(thread, 'combat join');
    expect(await tracker()).toMatch(/Ballik Joram 11\/11[\s\S]*Rork Kozaar 14\/14/);
  });

  test('a pause holds the turn, and resuming calls it again', async () => {
    const { thread, gm, molina, tracker } = await brawl();
    await gm('/combat pause');
    expect(await tracker()).toContain('paused');
    expect((await gm('/combat next')).text).toContain('is paused');
    await gm('/combat resume');
    await edda.settle();
    expect(lastPost(thread).pinged).toEqual([molina.id]);
  });

  test('the dying bleed, can be stabilised, and are named when the fight ends', async () => {
    const { game, thread, gm } = await brawl('kalathorn', 'Argol', 'Pellem');
    await gm('/gm damage who:molina, pellem amount:13');
    for (let turn = 0; turn < 2; turn++) await gm('/combat next');
    expect(await game.pool('Molina')).toBe(-3);
    edda.rolls(5, 5);
    expect((await game.player('Argol').run(thread, 'heal', { target: 'molina' })).text).toContain('stable');
    expect((await gm('/combat end')).text).toContain('Still dying: Pellem Pharn.');
  });

  test('a villain of the GM’s own spends points unseen, and makes a Timely Escape', async () => {
    const { game, thread, gm, molina, tracker } = await brawl();
    expect((await gm('/foe create name:Zatara from:villain figures:Strength 2, Melee 3')).text).toContain(
      'Lifeblood 12/12',
    );
    await gm('/combat add foes:zatara');
    expect((await molina.run(thread, 'sheet', { character: 'zatara' })).text).not.toMatch(/Villain Points|12/);
    expect((await gm('/spend what:timely escape as:zatara')).text).not.toContain('4/5');
    expect(await tracker()).not.toContain('Zatara');
    await gm('/foe edit name:zatara figures:Strength 4 rename:Zatara Reborn');
    await gm('/combat add foes:zatara');
    expect(await game.pool('Zatara Reborn')).toBe(14);
    await gm('/foe delete name:zatara');
    expect((await gm('/combat add foes:zatara')).text).toContain('There is no foe called');
  });

  test('a Twist of Fate costs a point', async () => {
    const { game, thread, molina } = await brawl();
    expect((await molina.type(thread, '/spend what:twist note:A loose chain')).text).toContain('A loose chain');
    expect(await game.pool('Molina', 'Hero Points')).toBe(4);
  });
});

describe('secrets', () => {
  test('a hidden foe between two heroes shows in nothing that a player sees', async () => {
    const { game, thread, gm, molina, tracker } = await brawl('kalathorn', 'Jandar', 'Rork');
    const edits = trackerOf(thread).edits;
    await gm('/combat add foes:2 pirates hidden:true');
    await gm('/gm damage who:pirate 1 amount:1');
    await gm('/gm condition who:pirate 2 name:Drunk rounds:1');
    await gm('/undo');
    await edda.settle();
    expect(trackerOf(thread).edits).toBe(edits);
    for (const line of ['/combat show', '/attack target:pir', '/sheet character:pir', '/roll what:mind as:pir'])
      await molina.type(thread, line);
    await gm('/combat next');
    await edda.settle();
    const suggested = [
      await molina.suggest(thread, 'attack', { target: '' }, 'target'),
      await molina.suggest(thread, 'sheet', { character: '' }, 'character'),
      await molina.suggest(thread, 'gm reveal', { who: '' }, 'who'),
    ];
    const seen = [...game.channel.visibleTo(molina), ...thread.visibleTo(molina)].slice(4).map(({ text }) => text);
    expect(JSON.stringify([seen, suggested])).not.toMatch(/Pirate|hidden/);
    expect((await gm('/combat show')).text).toContain('Pirate 1 (hidden) 2/3');
    await gm('/gm reveal who:pirates');
    expect(await tracker()).toMatch(/Pirate 1 hurt\n.*Pirate 2 unhurt/);
  });

  test('a player’s secret roll goes to the GM’s private thread, and leaves a stub', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    edda.rolls(6, 4);
    const reply = await game.player('Molina').run(game.channel, 'roll', { what: 'agility thief', secret: true });
    await edda.settle();
    const [gmThread] = game.channel.threads;
    expect([reply.private, gmThread.isPrivate]).toEqual([true, true]);
    expect([...gmThread.memberIds]).toContain(game.gm.id);
    expect([...gmThread.memberIds]).not.toContain(game.player('Molina').id);
    expect(lastPost(gmThread).shown).toContain('Success');
    expect(lastPost(game.channel).shown).toMatch(/^@.+ made a secret roll\.$/);
    await game.player('Molina').press(reply.message, 'Mighty Success');
    await edda.settle();
    expect(lastPost(gmThread).shown).toContain('Mighty');
    expect(lastPost(game.channel).shown).toContain('made a secret roll');
  });

  test('foes’ health follows its setting', async () => {
    const { gm, tracker } = await brawl();
    await gm('/gm damage who:jemadar amount:8');
    await gm('/campaign settings setting:foes health value:in figures');
    expect(await tracker()).toContain('Arena jemadar 27/35');
    await gm('/campaign settings setting:foes health value:hidden');
    expect(await tracker()).toContain('Arena jemadar standing');
  });
});
