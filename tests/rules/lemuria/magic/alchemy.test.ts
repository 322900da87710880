import { describe, expect, it } from 'vitest';
import { stagesOf } from '../../../../src/rules/lemuria/magic/preparations.js';
import { figuresOf } from '../../../../src/rules/lemuria/sheet/figures.js';
import { GRADES, sheetOf } from '../../../../src/rules/lemuria/sheet/schema.js';
import { DEMON_GOD, fightOf, hero, life, refusal, shown, tableOf, villain } from '../play/table.js';
import { alchemist, craft } from './casters.js';

type Table = ReturnType<typeof tableOf>;
const GOOD = [6, 5];
const sheet = (table: Table, name = 'Al') => sheetOf(table.get(name));
const nextAdventure = (table: Table) => table.state.campaign.adventure++;

describe('a downtime', () => {
  it('shares the ranks between Common and Uncommon work, failures included', () => {
    const table = tableOf([alchemist(3)]);
    craft(table, 'uncommon poison', [1, 2]);
    expect(refusal(() => craft(table, 'uncommon poison'))).toMatch(/takes 2 ranks, and Al has 1 of 3/);
    expect(refusal(() => craft(table, 'rare poison'))).toMatch(/whole downtime/);
    craft(table, 'common healing potion', GOOD);
    expect(refusal(() => craft(table, 'common poison'))).toMatch(/0 of 3/);
    nextAdventure(table);
    craft(table, 'uncommon poison', GOOD, 'Nightshade');
    expect(sheet(table).gear).toEqual(['Common healing potion (common, cures)', 'Nightshade (uncommon, harms)']);
    expect(table.get('Al').status).toEqual({ labours: ['2:uncommon'] });
  });

  it('allows five Common preparations at most, and nothing beside a Rare one', () => {
    const table = tableOf([alchemist(6)]);
    for (let made = 0; made < 5; made++) craft(table, 'common potion', GOOD);
    expect(refusal(() => craft(table, 'common potion'))).toMatch(/5 Common/);
    nextAdventure(table);
    craft(table, 'rare potion', GOOD);
    expect(refusal(() => craft(table, 'common potion'))).toMatch(/0 of 6/);
  });

  it('is of no use at rank 0, or in a fight', () => {
    expect(refusal(() => craft(tableOf([alchemist(0)]), 'common potion'))).toMatch(/makes nothing/);
    expect(refusal(() => craft(fightOf([alchemist(1)], 'rabble'), 'common potion'))).toMatch(/fight/);
  });
});

describe('stages', () => {
  it('follow from the rank', () => {
    const stages = (rank: number) => GRADES.map((grade) => stagesOf(grade, rank));
    expect([1, 3, 5].map(stages)).toEqual([
      [1, 2, 4, 8],
      [1, 1, 2, 2],
      [1, 1, 1, 2],
    ]);
  });

  it('go on across adventures, and a failure ruins the work unless Luck saves it', () => {
    const table = tableOf([alchemist(3, 3)]);
    craft(table, 'unique sword', GOOD, 'Fang');
    expect(refusal(() => craft(table, 'continue'))).toMatch(/ends the adventure/);
    nextAdventure(table);
    expect(refusal(() => craft(table, 'rare axe'))).toMatch(/still at work on Fang/);
    const result = craft(table, 'continue', [1, 2]);
    expect(refusal(() => craft(table, 'continue'))).toMatch(/no unfinished work/);
    table.press(result, 'Luck of the Gods', GOOD);
    expect(sheet(table).weapons.at(-1)).toEqual({ name: 'Fang', base: 'Sword', grade: 'unique' });
  });

  it('can be abandoned', () => {
    const table = tableOf([alchemist(1, 3)]);
    craft(table, 'uncommon potion', GOOD);
    craft(table, 'abandon');
    nextAdventure(table);
    expect(table.preview('Al', 'craft', { what: 'uncommon potion' })).toMatch(/^Stage 1 of 2/);
  });
});

it.each([
  ['rare potion no lab', 'Demanding (no laboratory) -4'],
  ['unique potion no materials', 'Beyond Demanding (no materials) -5'],
  ['analyse uncommon', 'Tough -3'],
  ['repair common sword', 'Easy +1'],
  ['repair uncommon', 'Moderate:'],
  ['repair rare', 'Tough -3'],
])('“%s” is %s', (what, difficulty) => {
  expect(tableOf([alchemist(1)]).preview('Al', 'craft', { what })).toContain(difficulty);
});

describe('items', () => {
  const gear = ['Salve (rare, cures)', 'Salve (rare, cures)', 'Acid (uncommon, harms)', 'Helm polish'];

  it('are given away, and cure once each', () => {
    const table = tableOf([alchemist(1, 1, { gear }), hero('Ann')]);
    table.act('Al', 'give', { what: 'salve', target: 'Ann' });
    expect(refusal(() => table.act('Ann', 'use', { what: 'salve' }))).toMatch(/no wounds/);
    table.adjust('Ann', -8);
    table.act('Ann', 'use', { what: 'salve' }, [2, 3]);
    table.act('Al', 'use', { what: 'helm polish' });
    expect([life(table, 'Ann'), sheet(table, 'Ann').gear, sheet(table).gear]).toEqual([7, [], [gear[0], gear[2]]]);
  });

  it('harm for a turn in a fight', () => {
    const table = fightOf([hero('Al', { agility: 3 }, { gear })], 'kroark');
    table.act('Al', 'use', { what: 'acid', target: 'kroark' }, [5]);
    expect([life(table, 'Kroark'), table.up()]).toEqual([15, ['Kroark']]);
  });

  it('are out of reach when stowed', () => {
    const table = tableOf([alchemist(1, 1, { gear, stowed: true })]);
    expect(refusal(() => table.act('Al', 'use', { what: 'acid' }))).toMatch(/out of reach/);
  });

  it('that are armour replace what is worn there, and can be taken off and put on', () => {
    const table = tableOf([alchemist(4, 1, { armour: ['Leather coat', 'Boots'] })]);
    const protection = () => figuresOf(table, table.get('Al')).armour.protection.fixed;
    craft(table, 'rare mail shirt', GOOD, 'Starweave');
    expect([protection(), sheet(table).gear]).toEqual([7, ['Leather coat']]);
    table.act('Al', 'use', { what: 'leather coat' });
    expect([protection(), sheet(table).gear]).toEqual([3, ['Starweave (mail shirt, rare)']]);
    table.act('Al', 'use', { what: 'starweave' });
    table.act('Al', 'use', { what: 'boots' });
    expect(protection()).toBe(6);
  });
});

describe('crafted arms', () => {
  const wearing = <T extends { sheet: unknown }>(someone: T, base: string, grade?: string) => ({
    ...someone,
    sheet: { ...(someone.sheet as object), armour: [{ name: base, base, grade }] },
  });

  function strike(weapon: string | undefined, armour: string | undefined, faces: number[], settings = {}) {
    const ann = hero(
      'Ann',
      { strength: 3, agility: 3 },
      { weapons: [{ name: 'Blade', base: 'Sword', grade: weapon as 'rare' }] },
    );
    const zor = wearing(
      villain('Zor', {}, { traits: ['Thick Skin'], adjust: { lifeblood: 20 } }),
      'Mail shirt',
      armour,
    );
    const table = fightOf([ann], zor, settings);
    const result = table.act('Ann', 'attack', { target: 'Zor' }, faces);
    return { damage: 30 - life(table, 'Zor'), card: shown(result) };
  }

  it.each([
    ['common', undefined, [4, 4, 6], 5],
    ['common', undefined, [6, 6, 6, 1], 7],
    [undefined, 'common', [6, 6, 6, 1], 5],
    ['uncommon', undefined, [1, 4, 4, 6], 5],
    ['rare', undefined, [1, 4, 4, 6], 8],
    [undefined, 'rare', [4, 4, 6], 2],
    ['rare', 'rare', [1, 4, 4, 6], 5],
    ['unique', 'unique', [1, 4, 4, 6, 2], 6],
  ])('a %s sword against %s mail, with %j, does %i', (weapon, armour, faces, damage) => {
    expect(strike(weapon, armour, faces).damage).toBe(damage);
  });

  it('multiply and halve rolled armour too', () => {
    expect(strike('rare', 'rare', [1, 4, 4, 6, 4, 4], DEMON_GOD).card).toContain(
      'Protection: 2d6-2 (4, 4) +1, cut through -3 = 4',
    );
  });

  it.each([
    [undefined, -2, 3],
    ['uncommon', -1, 3],
    ['rare', 0, null],
    ['unique', 0, 3],
  ])('%s plate costs %i Agility, and caps Defence at %s', (grade, agility, defenceCap) => {
    expect(figuresOf(tableOf([]), wearing(hero('Ann'), 'Plate cuirass', grade)).armour).toMatchObject({
      agility,
      defenceCap,
    });
  });

  it('a Rare net does not break', () => {
    const table = fightOf(
      [hero('Ann', { agility: 3 }, { weapons: [{ name: 'Net', base: 'Net', grade: 'rare' }] })],
      villain('Zor'),
      DEMON_GOD,
    );
    table.act('Ann', 'attack', { target: 'Zor' }, [5, 5, 5]);
    expect(table.act('Zor', 'defend', { how: 'break free strength' }, [5, 5]).card.title).toBe('Success: free');
  });
});
