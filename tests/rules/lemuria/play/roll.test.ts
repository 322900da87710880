import { describe, expect, it } from 'vitest';
import { percent } from '../../../../src/dice/odds.js';
import { chanceOf, succeeds } from '../../../../src/rules/lemuria/play/check.js';
import { figuresOf } from '../../../../src/rules/lemuria/sheet/figures.js';
import { correctResult } from '../../../../src/rules/results.js';
import { hero, labels, points, refusal, shown, tableOf } from './table.js';

const preview = (what: string, who: Parameters<typeof tableOf>[0][0] = 'Krongar', settings = {}) =>
  tableOf([who], settings).preview(typeof who === 'string' ? who : who.name, 'roll', { what });

describe('a sheet roll', () => {
  it.each([
    ['agility thief hard', 'Agility 1 + Thief 1, Hard -2: 28%'],
    ['HARD, rogue, agi', 'Agility 1 + Thief 1, Hard -2: 28%'],
    ['str+1 boon', 'Strength 3, Modifier +1, boon die: 95%'],
    ['mind easy', 'Mind 0, Easy +1: 42%'],
    ['mind formidable', 'Mind 0, Demanding -4: 3%'],
    ['strength +9', 'Strength 3, Modifier +9: 97%'],
    ['agility melee', 'Agility 1 + Melee 2: 72%'],
    ['agility thief barbarian', 'Agility 1 + Barbarian 2: 72%'],
    ['mind scribe', 'Mind 0, Scribe adds nothing (not on the sheet): 28%'],
    ['mind distrust of sorcery', 'Mind 0, flaw die (Distrust of Sorcery): 11%'],
    ['mind boon flaw', 'Mind 0, boon die and flaw die cancel: 28%'],
  ])('%s is %s', (what, expected) => expect(preview(what)).toBe(expected));

  it('follows the settings for careers and difficulty', () => {
    expect(preview('agility thief barbarian', 'Krongar', { 'two-careers': 'on' })).toMatch(/Thief 1 \+ Barbarian 2/);
    const harsh = ['easy', 'tricky', 'demanding'].map((step) =>
      preview(`mind ${step}`, 'Krongar', { difficulty: 'harsh' }),
    );
    expect(harsh.join()).toMatch(/Easy \+1.*Tricky -2.*Demanding -8/);
  });

  it('counts armour', () => {
    const clad = hero(
      'Ann',
      { agility: 2 },
      { armour: ['Mail shirt', 'Full helm', 'Gauntlets'], flaws: ['All Thumbs'] },
    );
    expect(preview('agility fine work', clad)).toMatch(/^Agility 1, Gauntlets -1, flaw die \(All Thumbs\)/);
    expect(preview('mind noticing', clad)).toMatch(/^Mind 0, Full helm -1/);
    expect(preview('agility', clad, { armour: 'flat' })).toMatch(/^Agility 2, Armour -2/);
  });

  it('does not stack boons, and strikes out the dropped die', () => {
    const result = tableOf(['Jandar']).act(
      'Jandar',
      'roll',
      { what: 'mind keen scent jungle tracker boon' },
      [2, 5, 3],
    );
    expect(result.card.lines[0]).toEqual(['Dice: ', { struck: '2' }, ', ', '5', ', ', '3']);
    expect(shown(result)).toContain('Total 10');
  });

  it('fails on a natural 2, calamitously only if it would have failed anyway', () => {
    const table = tableOf([hero('Ann')]);
    expect(table.act('Ann', 'roll', { what: 'mind +7' }, [1, 1]).card.title).toBe('Failure');
    expect(table.act('Ann', 'roll', { what: 'mind +6 flaw', note: 'a riddle' }, [1, 6, 1]).card.title).toBe(
      'Calamitous: a riddle',
    );
  });

  it('says that a missing career added nothing', () => {
    const result = tableOf(['Krongar']).act('Krongar', 'roll', { what: 'mind scribe' }, [3, 3]);
    expect(shown(result)).toContain('Scribe adds nothing (not on the sheet)');
  });

  it.each([
    ['agility theif', /Did you mean Thief/],
    ['strength agility', /Name one attribute/],
    ['mind keen eyesight', /does not have Keen Eyesight/],
    ['mind marked by the gods', /gives no die/],
    ['', /Say what to roll/],
  ])('refuses %s', (what, why) => expect(refusal(() => preview(what))).toMatch(why));

  it('lets a keyword beat a career of the same name', () => {
    expect(preview('mind hard', hero('Ann', {}, {}, { Hard: 3 }))).toMatch(/Hard -2/);
  });

  it('rolls the flaws that are rolls of their own', () => {
    const table = tableOf([hero('Ann', { mind: 1 }, { flaws: ['Drunkard', 'Fear of Fire'] })]);
    expect(table.act('Ann', 'roll', { what: 'drunkard' }, [1]).card.title).toMatch(/^Failure: drunk/);
    expect(table.act('Ann', 'roll', { what: 'drunkard' }, [2]).card.title).toBe('Success: sober');
    expect(table.act('Ann', 'roll', { what: 'fear of fire' }, [4, 4]).card.title).toBe('Success: faces the fire');
  });

  it('overheats on a failed roll in hot armour, unless Luck saves it', () => {
    const table = tableOf([hero('Ann', {}, { armour: ['Plate cuirass'] })], { 'armour-heat': 'on' });
    const agility = () => figuresOf(table, table.get('Ann')).scores.agility;
    const result = table.act('Ann', 'roll', { what: 'hot armour' }, [2, 2]);
    expect(agility()).toBe(-3);
    table.press(result, 'Luck of the Gods', [5, 5]);
    expect(agility()).toBe(-2);
  });
});

describe('Hero Points on a roll', () => {
  const rolled = (what: string, faces: number[]) => {
    const table = tableOf([hero('Ann')]);
    return { table, result: table.act('Ann', 'roll', { what }, faces) };
  };

  it('rerolls every die, once, and the second result stands', () => {
    const { table, result } = rolled('mind boon', [5, 5, 1]);
    table.press(result, 'Luck of the Gods', [1, 2, 3]);
    expect([result.card.title, labels(result), points(table, 'Ann')]).toEqual(['Failure', [], 4]);
    expect(table.told()).toEqual(['Ann: Luck of the Gods. Failure.']);
  });

  it('closes Luck once Mighty is bought, and never makes a bought Mighty Legendary', () => {
    const { table, result } = rolled('mind demanding', [6, 6]);
    expect(labels(result)).toEqual(['Luck of the Gods', 'Mighty Success']);
    table.press(result, 'Mighty Success');
    expect([result.card.title, labels(result)]).toEqual(['Mighty', []]);
  });

  it('offers nothing with no points left', () => {
    const table = tableOf([hero('Ann', {}, { adjust: { points: -5 } })]);
    expect(labels(table.act('Ann', 'roll', { what: 'mind' }, [5, 5]))).toEqual([]);
  });

  it('refunds a Mighty that a correction makes a failure', () => {
    const { table, result } = rolled('mind', [5, 4]);
    table.press(result, 'Mighty Success');
    table.input(() => correctResult(table, result, -1));
    expect([result.card.title, points(table, 'Ann')]).toEqual(['Failure', 5]);
    expect(shown(result)).toContain('GM’s correction -1');
  });
});

it('gives odds equal to counting every throw', () => {
  for (let extra = -2; extra <= 2; extra++) {
    for (let value = -6; value <= 9; value++) {
      const setup = { modifiers: [{ name: 'x', value }], boons: [], flaws: [], extra, canBeMighty: true };
      const count = 2 + Math.abs(extra);
      let ways = 0;
      for (let each = 0; each < 6 ** count; each++) {
        const faces = Array.from({ length: count }, (_, die) => 1 + (Math.floor(each / 6 ** die) % 6));
        const [a = 0, b = 0] = faces.toSorted((x, y) => (extra < 0 ? x - y : y - x));
        const expected = a + b === 12 || (a + b > 2 && a + b + value >= 9);
        if (succeeds({ ...setup, rollerId: 1, faces, earlier: null, bought: null }) !== expected)
          expect.fail(`${faces}`);
        ways += Number(expected);
      }
      expect(chanceOf(setup)).toBeCloseTo(ways / 6 ** count, 12);
      expect(percent(chanceOf(setup))).toBe(percent(ways / 6 ** count));
    }
  }
});

describe('help with words', () => {
  const table = tableOf(['Krongar']);
  const { play } = table.rules;
  const krongar = table.get('Krongar');

  it('tells rule words from a reason', () => {
    const verdicts = ['hard', 'agility thief', 'search for doors', 'bar', ''].map((one) =>
      play.areRuleWords(table, one),
    );
    expect(verdicts).toEqual([true, true, false, false, false]);
  });

  it('completes with the hero’s own careers and weapons first', () => {
    expect(play.complete(table, krongar, { verb: 'roll', what: 'agility th', targets: [] }, 'what')[0]).toBe(
      'agility thief',
    );
    const weapons = play.complete(table, krongar, { verb: 'attack', weapon: 's', targets: [] }, 'weapon');
    expect(weapons.slice(0, 2)).toEqual(['Valgardian sword', 'Spear']);
  });

  it('starts a defence with the ways to defend', () => {
    const ways = play.complete(table, krongar, { verb: 'defend', targets: [] }, 'how');
    expect(ways).toEqual(['dodge', 'parry', 'break free', 'let go']);
  });

  it('offers only quick rolls that can be rolled', () => {
    const rolls = play.quickRolls(table, krongar);
    expect(rolls).toContain('strength barbarian');
    for (const what of rolls) expect(table.preview('Krongar', 'roll', { what })).toMatch(/%$/);
  });
});
