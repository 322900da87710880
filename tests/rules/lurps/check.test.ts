import { describe, expect, it } from 'vitest';
import { lurps } from '../../../src/rules/lurps/index.js';
import { duel, labels, shown, Table } from './table.js';

const SHEET = 'Stealth 12, Diplomacy 12, Climb 8, Dirty Fighting 5, Medicine 9';
const roll = (what: string, faces: number[], sheet = SHEET) => new Table(sheet).act('Ann', 'roll', { what }, faces);

describe('a check', () => {
  it.each([
    ['stealth', [11], 'Success', 'Roll 11 against 12: margin 1'],
    ['stealth', [12], 'Half-success', 'margin 0'],
    ['stealth', [13], 'Failure', 'margin -1'],
    ['stealth +2', [13], 'Success', 'Roll 13 - 2 bonus = 11 against 12'],
    ['stealth -2', [11], 'Failure', 'Roll 11 + 2 penalty = 13 against 12'],
    ['stealth adv', [15, 4], 'Success', 'Roll 4 '],
    ['dis stealth', [15, 4], 'Failure', 'Roll 15 '],
    ['stealth adv dis', [15], 'Failure', 'advantage and disadvantage cancel'],
    ['stealth +9', [20], 'Success', 'margin 1'],
    ['stealth -12', [1], 'Failure', 'margin -1'],
  ])('%s with %j is a %s', (what, faces, title, line) => {
    const result = roll(what, faces);
    expect(result.card.title).toBe(title);
    expect(shown(result)).toContain(line);
  });

  it('needs a rank, and one skill', () => {
    expect(() => roll('forgery', [])).toThrow('Ann has no rank in Forgery');
    expect(() => roll('adv', [])).toThrow('Name a skill');
    expect(() => roll('stealth diplomacy', [])).toThrow('Name one skill');
    expect(() => roll('stelth', [])).toThrow('Did you mean Stealth');
    expect(roll('simple', [4]).card.title).toBe('Success');
  });

  it.each([
    ['stealth', 'Stealth 12: 55%, half 5%'],
    ['stealth adv', 'Stealth 12, advantage: 80%, half 4%'],
    ['stealth dis', 'Stealth 12, disadvantage: 30%, half 6%'],
    ['stealth +9', 'Stealth 12, Modifier +9: 100%'],
  ])('%s shows its exact odds', (what, preview) => {
    expect(new Table(SHEET).preview('Ann', 'roll', { what })).toBe(preview);
  });

  it('takes a word that two skills share as the one that the hero has', () => {
    expect(shown(roll('healing', [1], 'Abjuration 7'))).toContain('Abjuration & Healing 7');
    expect(shown(roll('healing', [1]))).toContain('Medicine & Healing 9');
  });

  it('tells rule words after plain dice from a reason', () => {
    const table = new Table(SHEET);
    expect(
      ['adv', 'stealth dis', 'fire', 'for luck'].map((one) => lurps.play.areRuleWords(table, one, { afterDice: true })),
    ).toEqual([true, true, false, false]);
  });
});

describe('advantage that comes unasked', () => {
  it.each([
    ['Race: Human (Stealth)', 'stealth', 'Human'],
    ['Feats: Skill Specialist (Stealth)', 'stealth', 'Skill Specialist'],
    ['Race: Erlkin', 'climb', 'Erlkin'],
    ['Race: Erlkin', 'stealth movement', 'Erlkin'],
  ])('%s, on %s', (line, what, source) => {
    expect(shown(roll(what, [19, 2], `${SHEET}\n${line}`))).toContain(`advantage (${source})`);
    expect(roll('diplomacy', [19], `${SHEET}\n${line}`).card.title).toBe('Failure');
  });

  it('is never more than two dice, and one disadvantage cancels it all', () => {
    const sheet = `${SHEET}\nRace: Human (Stealth)\nFeats: Skill Specialist (Stealth)`;
    expect(roll('stealth adv', [19, 2], sheet).card.title).toBe('Success');
    expect(roll('stealth dis', [19], sheet).card.title).toBe('Failure');
  });
});

describe('rerolls', () => {
  it('are offered on a Physical or Subterfuge check that fell short', () => {
    expect(labels(roll('stealth', [12]))).toEqual([
      'Reroll 1 die (1 SPE)',
      'Reroll 2 dice (6 SPE)',
      'Reroll 3 dice (15 SPE)',
    ]);
    expect(['climb', 'dirty fighting', 'diplomacy'].map((what) => labels(roll(what, [19])).length)).toEqual([3, 3, 0]);
    expect(labels(roll('stealth', [3]))).toEqual([]);
    expect(labels(roll('stealth dis', [18, 19]))).not.toContain('Reroll 1 die (1 SPE)');
    expect(labels(roll('stealth', [18], `${SHEET}\nSPE 5`))).toEqual(['Reroll 1 die (1 SPE)']);
  });

  it.each([
    ['stealth', [15], 'Reroll 1 die (1 SPE)', [3], 'Success', 1],
    ['stealth', [12], 'Reroll 1 die (1 SPE)', [19], 'Failure', 1],
    ['stealth', [15], 'Reroll 2 dice (6 SPE)', [19, 3], 'Success', 6],
    ['stealth', [15], 'Reroll 3 dice (15 SPE)', [19, 12, 14], 'Half-success', 15],
    ['stealth dis', [15, 12], 'Reroll 1 die (1 SPE)', [3], 'Half-success', 1],
    ['stealth dis', [15, 16], 'Reroll 2 dice (6 SPE)', [3, 14], 'Failure', 6],
  ])('%s %j, then %s %j', (what, faces, label, fresh, title, cost) => {
    const table = new Table(SHEET);
    const result = table.act('Ann', 'roll', { what }, faces);
    table.press(result, label, fresh);
    expect([result.card.title, table.lost('Ann', 'SPE'), labels(result)]).toEqual([title, cost, []]);
    expect(shown(result)).toContain(`d20: ${faces.join(', ')}`);
  });

  it('work through /spend, and are refunded when a correction makes them needless', () => {
    const table = new Table(SHEET);
    expect(() => table.spend('reroll')).toThrow('no such result open');
    const result = table.act('Ann', 'roll', { what: 'stealth' }, [13]);
    table.spend('reroll 2', [19, 18]);
    expect([result.card.title, table.lost('Ann', 'SPE')]).toEqual(['Failure', 6]);
    table.correct(result, 2);
    expect([result.card.title, table.lost('Ann', 'SPE')]).toEqual(['Success', 0]);
  });
});

describe('initiative', () => {
  it('is a d20, lowest first, and a tie goes to the higher maximum SPE', () => {
    const table = new Table(SHEET);
    table.add('Bea', 'Stealth 1, SPE 31');
    table.add('Cy', 'Stealth 1\nRace: Erlkin');
    table.state.campaign.settings = { turns: 'strict' };
    table.fight('2 wolves', { own: [{ ...lurps.characters.foes[2], name: 'Wolves' }], faces: [9, 9, 18, 4, 6] });
    const order = [1, 2, 3, 4].map(() => {
      const [up] = table.up();
      table.next();
      return up;
    });
    expect(order).toEqual(['Cy', 'Wolves 1', 'Bea', 'Ann']);
  });

  it('takes the campaign’s die', () => {
    expect(() => new Table(SHEET, { 'initiative-die': '6' }).fight('ogre', { faces: [7] })).toThrow('A d6 cannot');
  });
});

describe('HTP', () => {
  it('stop at 0, where a character is downed, and healing counts from there', () => {
    const table = duel(SHEET);
    table.adjust('Ann', -45);
    expect([table.pool('Ann').current, lurps.play.fallen(table, table.get('Ann'))]).toEqual([0, 'downed']);
    expect(() => table.attack('', [])).toThrow('Ann is downed');
    expect(() => table.spend('move 5 feet')).toThrow('Ann is downed');
    table.adjust('Ann', 4);
    expect(table.pool('Ann').current).toBe(4);
  });

  it('come out right when an earlier wound is voided after a fall', () => {
    const table = new Table(SHEET);
    const first = table.adjust('Ann', -20);
    table.adjust('Ann', -25);
    table.void(first);
    expect(table.pool('Ann').current).toBe(5);
  });

  it('treatment is a Medicine check that stops bleeding', () => {
    const table = duel(SHEET);
    table.get('Ann').conditions = lurps.play.conditions.filter(({ name }) => name === 'Bleeding');
    expect(table.act('Ann', 'heal', { target: 'Ann' }, [8]).card.title).toBe('Success: treating Ann');
    expect([table.conditions('Ann'), table.up()]).toEqual([[], ['Dummy', 'Post']]);
  });
});

describe('rests', () => {
  function after(what: string, settings = {}) {
    const table = new Table(`${SHEET}\nSPE 25`, settings);
    table.adjust('Ann', -21);
    table.pool('Ann', 'MAN').current = 5;
    table.pool('Ann', 'SPE').current = 0;
    table.act('Ann', 'rest', { what });
    return ['HTP', 'MAN', 'SPE'].map((pool) => table.pool('Ann', pool).current);
  }

  it.each([
    ['breather', {}, [9, 5, 13]],
    ['breather', { halves: 'down' }, [9, 5, 12]],
    ['short', {}, [9, 5, 25]],
    ['long', {}, [25, 30, 25]],
    ['long', { 'long-rest': '100' }, [30, 30, 25]],
    ['interrupted', {}, [17, 18, 25]],
    ['long, interrupted 75%', {}, [21, 24, 25]],
    ['interrupted', { 'interrupted-rest': '75' }, [21, 24, 25]],
  ])('%s under %j', (what, settings, pools) => expect(after(what, settings)).toEqual(pools));

  it('refuses a share out of bounds, and a rest in a fight', () => {
    expect(() => after('interrupted 80')).toThrow('50 to 75%');
    expect(() => duel(SHEET).act('Ann', 'rest', { what: 'breather' })).toThrow('is in a fight');
  });

  it('gets the downed up', () => {
    const table = new Table(SHEET);
    table.adjust('Ann', -99);
    expect(shown(table.act('Ann', 'rest', { what: 'long' }))).toContain('HTP 23/30 (+23)');
    expect(table.pool('Ann').current).toBe(23);
  });
});
