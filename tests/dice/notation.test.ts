import { describe, expect, it } from 'vitest';
import { isNotation, parseNotation } from '../../src/dice/notation.js';
import { rollNotation } from '../../src/dice/roll.js';
import { Refusal } from '../../src/text/refusal.js';
import { ScriptedDice } from '../support/dice.js';

function roll(input: string, faces: number[]) {
  const dice = new ScriptedDice(...faces);
  const { rolls } = rollNotation(parseNotation(input), dice);
  expect(dice.left).toEqual([]);
  return rolls;
}

const TOTALS: [spellings: string[], faces: number[], ...totals: number[]][] = [
  [['2d6+1', '2D6+1', ' 2d6 + 1 ', '２ｄ６＋１', '2d6\u00a0+\u30001', '\u200e2d6+1', '2d6\n+1', '2d6+1;'], [4, 2], 7],
  [['2d6-1', '2d6−1', '2d6 – 1', '2d6+-1', '-1+2d6'], [4, 2], 5],
  [['3d6kh2', '3d6k2', '3d6 k2', '3D6KH2', '3d6dl'], [1, 5, 3], 8],
  [['3d6kl2', '3d6 kl2 to sneak'], [1, 5, 3], 4],
  [['4d6dl1', '4d6d1', '4d6 d1', '4d6pl1'], [2, 5, 3, 6], 14],
  [['4d6dh1', '4d6ph1'], [2, 5, 3, 6], 10],
  [['4d6dh1dl1', '4d6kh3kl2'], [2, 5, 3, 6], 8],
  [['3d6!', '3d6e6', '3d6 ie6', '3d6 ie', '3d6!>5', '3d6!≥6', '3d6! ! boom'], [6, 6, 2, 3, 4], 21],
  [['d6!'], [6, 6, 6, 1], 19],
  [['d6 ie5', 'd6e>4'], [5, 6, 4], 15],
  [['d6e5'], [5, 6], 11],
  [['2d6e6 + 1d4e4'], [6, 4, 1, 4, 2], 17],
  [['2d6ro1', '2d6 ro1', '2d6ro<2'], [1, 4, 1], 5],
  [['2d6ro<3'], [3, 2, 1], 4],
  [['2d6rr1'], [1, 4, 1, 1, 5], 9],
  [['d6ro1!', 'd6!ro1'], [1, 6, 1, 1], 7],
  [['2d6!kh2', '2d6kh2!'], [6, 2, 5], 11],
  [['6d10cs>=7', '6d10cs>6', '6d10 cs≥7'], [7, 6, 10, 1, 8, 2], 3],
  [['3d6kl2cs>=5'], [6, 5, 1], 1],
  [['3#2d6', '3 2d6', '3x 2d6', '3x2d6', '3 # 2d6', '2#2d6; 2d6'], [1, 2, 3, 4, 5, 6], 3, 7, 11],
  [['d20 adv', '1d20adv', 'd20 Advantage', 'd20H', '2d20kh', '2d20 kh'], [4, 17], 17],
  [['d20 dis', 'd20 disadvantage', 'd20L'], [4, 17], 4],
  [['d20 + 5 adv', 'd20 adv + 5', 'd20+5>=9 adv', 'd20[hit]+5[str] adv stab'], [4, 17], 22],
  [['d20+d4 adv'], [4, 17, 2], 19],
  [['d20 adv - d20 dis', 'd20adv-d20dis'], [4, 17, 9, 2], 15],
  [['d6H', 'd6+0 adv'], [2, 5], 5],
  [['d%', 'd100'], [100], 100],
  [['4dF', '4df'], [1, 2, 3, 3], 1],
  [['d66'], [3, 5], 35],
  [['1+2*d4', '1+2×d4'], [3], 7],
  [['(1+d4)*2', '( 1 + d4 ) [crit] * 2'], [3], 8],
  [['d8/2', 'd8÷2'], [7], 3],
  [['-d8/2', '(0-d8)/2', 'd8/-2'], [7], -4],
  [['1-d8/2'], [7], -2],
  [['d8/2*2'], [7], 6],
  [['0*-d4', '0/-d4'], [1], 0],
  [['6/(d6rr1-1)'], [1, 3], 3],
  [['d1000000*1000000000'], [999_999], 999_999_000_000_000],
];

describe('spellings', () => {
  const cases = TOTALS.flatMap(([inputs, faces, ...totals]) => inputs.map((input) => ({ input, faces, totals })));
  it.each(cases)('$input gives $totals', ({ input, faces, totals }) => {
    expect(isNotation(input)).toBe(true);
    expect(roll(input, faces).map(({ total }) => total)).toEqual(totals);
    expect(roll(parseNotation(input).source, faces).map(({ total }) => total)).toEqual(totals);
  });

  it.each([
    ...['2d6+3 t9', '2d6+3>=9', '2d6+3 ≥ 9', '2d6+3 DC 9', '2d6+3 vs 9', '2d6+3=9', '2d6+3<10', '2d6+3>-1'].map(
      (input) => [input, true] as const,
    ),
    ...['2d6+3>9', '2d6+3<9', '2d6+3 t10', '2d6+3≤8'].map((input) => [input, false] as const),
  ])('%s tests the total', (input, success) => {
    expect(roll(input, [4, 2])).toMatchObject([{ total: 9, success }]);
  });

  it.each([
    ['2d6 search for secret doors', '2d6', 'search for secret doors', false],
    ['2D6 + 1 ! Hard — 2d6+3 × İ', '2d6+1', 'Hard — 2d6+3 × İ', true],
    ['3d6 !boom', '3d6', 'boom', true],
    ['3d6! >= 9 Épée', '3d6! >=9', 'Épée', false],
    ['2d6 [Fire] + 3 t9', '2d6[Fire]+3>=9', '', false],
    ['3x d20 + 5 adv;d4', '3#2d20kh1+5; d4', '', false],
  ])('%s is split into dice and comment', (input, source, comment, commentIsMarked) => {
    expect(parseNotation(input)).toMatchObject({ source, comment, commentIsMarked });
  });

  it.each([
    ...['keep watch', 'disarm the trap', 'roll for it', 'e.g. this', 'vs 3 goblins', '2nd attack', 'hit goblin 2'],
    ...['press the advantage', '(sneaking)', 'two-handed; then run', 'dance', 'hard', 'the door', 'to hit - carefully'],
  ])('“%s” is a comment', (comment) => {
    expect(parseNotation(`2d6 ${comment}`)).toMatchObject({ source: '2d6', comment });
  });

  it.each([
    'agility thief hard',
    'dancer',
    '+1 str',
    'defence 2',
    '2 claws',
    '2 daggers',
    '+1 -2',
    '(hard)',
    '',
    'dex',
  ])('“%s” is plain words', (input) => expect(isNotation(input)).toBe(false));
});

const REFUSALS: [RegExp, string[]][] = [
  [/1 to 1,000,000 sides/, ['9999999d999999999', 'd0', `d${'9'.repeat(400)}`]],
  [/1,000 dice/, ['1001d6', '2#501d6', '500d6+501d6', '500d6;501d6', `${'9'.repeat(400)}d6`]],
  [/500 characters/, [`${'('.repeat(5000)}1${')'.repeat(5000)}`]],
  [/20 deep/, [`${'('.repeat(21)}1${')'.repeat(21)}`]],
  [/30 rolls/, ['31#d6', '20#d6;11#d6']],
  [/never end/, ['999d6!>0', 'd1!', 'd6rr<7', 'd6rr<6!', 'd6ro1!>0']],
  [/20 throws/, ['d100!>1', 'd100rr<100']],
  [/5,000 dice/, ['1000d6!>1']],
  [/zero/, ['1/0', '6/(d6-1)', '1/dF', '1/(1/2)', '1/2d6cs6']],
  [/total could pass/, ['1000000000*1000000000', 'd1000000*d1000000*d1000000/9']],
  [/1,000,000,000\./, ['d6+1000000001', 'd6>9999999999999999999']],
  [/not dice notation.*4d6▸x9q/, ['4d6x9q']],
  [/not dice notation/, ['2d6fire', '2d6!!', '2d6!p', '2d6+3!', '2d6)', '2d6*1.5', '2d6>=9+1', '2d6hard']],
  [/ro1/, ['2d6r1', '2d6 r1']],
  [/number or dice/, ['2d6 + sneak', '2d6 +', '2d6 + dex', '2d6**2', '2d6; fire']],
  [/part of the roll/, ['2d6 fire + 3', '2d6 fire -1', '2d6 fire 1d4', '2d6 3', '2d6 x 2', '2d6 f1', '2d6 >= x']],
  [/part of the roll/, ['d20 stealth adv', 'd20 with advantage', '2d6 plus 3', '2d6 climb t9', '4d6+1 kh3']],
  [/right after/, ['3d6 !', '3d6 !>4']],
  [/cannot (keep|drop)/, ['2d6kh3', '2d6dl2', 'd20 d4']],
  [/at least/, ['0d6', '0#d6', '2d6k0']],
  [/3d6kh2/, ['2d6 adv', '2d6H', 'd20 adv adv']],
  [/which die/, ['d6+d8 adv']],
  [/one roll or several/, ['2 d6']],
  [/No face/, ['3d6!>=10', '2d6ro<1', '2d6cs7']],
  [/missing|closing/, ['2d', '(2d6', '2d6[fire']],
  [/which faces/, ['2d6ro', '2d6cs']],
  [/modifier/, ['4dF!', 'd66ro11', 'd6rr1rr2']],
];

describe('refusals', () => {
  it.each(REFUSALS.flatMap(([why, inputs]) => inputs.map((input) => ({ input, why }))))('$input', ({ input, why }) => {
    expect(isNotation(input)).toBe(true);
    expect(() => parseNotation(input)).toThrow(Refusal);
    expect(() => parseNotation(input)).toThrow(why);
  });

  it.each(['1000d1000000', '30#33d6!', 'd20rr<20', '250d20!>1', `${'('.repeat(20)}1${')'.repeat(20)}`])(
    '%s is just within the limits',
    (input) => expect(parseNotation(input).source).toBe(input),
  );

  it.each(['d6!', 'd6rr6'])('%s gives no total when a die never stops', (input) => {
    expect(() => rollNotation(parseNotation(input), { roll: () => 6 })).toThrow(/1,000 throws/);
  });
});
