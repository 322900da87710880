import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { completeWords } from '../../../src/rules/words/complete.js';
import { readWords, tryWords } from '../../../src/rules/words/read.js';
import type { Vocabulary } from '../../../src/rules/words/vocabulary.js';
import { Refusal } from '../../../src/text/refusal.js';

const term = (names: string[], more = {}) => ({ names, meaning: names[0] as string, ...more });
const vocabulary: Vocabulary<string> = {
  modifier: 'modifier',
  example: 'agility thief hard',
  terms: [
    term(['Strength', 'str'], { slot: 'attribute' }),
    term(['Agility'], { slot: 'attribute' }),
    term(['Hard'], { slot: 'difficulty' }),
    term(['Defence', 'def'], { number: 'after' }),
    term(['feet', 'ft'], { number: 'before' }),
    term(['Fire'], { number: 'optional' }),
    term(['Thief']),
    term(['Thieves’ Tools']),
    term(['Thick Skin'], { unlikely: true }),
    term(['Hard-to-Kill']),
    term(['Keen Eyesight']),
    term(['Strength Feat']),
    term(['Épéiste']),
    { names: ['Hard'], meaning: 'a career called Hard' },
  ],
};
const read = (box: string) => readWords(box, vocabulary).map(({ meaning, number }) => `${meaning}${number ?? ''}`);

describe('reading plain words', () => {
  it.each([
    [['str+1', 'STR + 1', ' str,+1 ', 'strength ＋１', 'str\u00a0+1'], 'Strength modifier1'],
    [['str-1', 'str −1', 'str – 1'], 'Strength modifier-1'],
    [['agility thief', 'Agility, Thief', 'agility+thief', 'agility/thief', 'ag (thief).'], 'Agility Thief'],
    [['30 ft', '30ft', "30'", '30’', '30 FEET', '30-ft', '30 ft.'], 'feet30'],
    [['def 2', 'def2', 'Defence: 2', 'def=+2'], 'Defence2'],
    [['def -1', 'def-1'], 'Defence-1'],
    [['keen eyesight', 'keeneyesight', 'Keen-Eyesight', 'keen eye', 'eyesight', '“keen eyesight”'], 'Keen Eyesight'],
    [["thieves' tools", 'thieves’ tools', 'thieves tools'], 'Thieves’ Tools'],
    [['epeiste', 'ÉPÉISTE'], 'Épéiste'],
    [['hard', 'hard hard'], 'Hard'],
    [['hard to kill', 'hard-to-kill'], 'Hard-to-Kill'],
    [['strength strength feat'], 'Strength Strength Feat'],
    [['fire 2', 'fire2'], 'Fire2'],
    [['fire +2'], 'Fire modifier2'],
    [['thick'], 'Thick Skin'],
    [['', ' , '], ''],
  ])('%j is %s', (spellings, meaning) => {
    for (const spelling of spellings) expect(read(spelling).join(' '), spelling).toBe(meaning);
  });

  it.each([
    ['agility theif', /“theif” is not understood\. Did you mean Thief/],
    ['thi', /could be Thief or Thieves’ Tools/],
    ['str agility', /Name one attribute: Strength or Agility/],
    ['str 2', /a sign, \+2 or -2/],
    ['str +1.5', /whole number/],
    ['str +99999999999999999999', /whole number/],
    ['def', /number after/],
    ['ft', /number before/],
    ['def 1 def 2', /twice/],
    ['str *', /“\*” is not understood/],
    ['str 🎲', /not understood/],
    ['str '.repeat(100), /too long/],
  ])('refuses %s', (box, why) => expect(() => read(box)).toThrow(why));

  it('can insist on whole words', () => {
    expect(tryWords('agi', vocabulary, { wholeWords: true })).toBeNull();
    expect(tryWords('agility +1', vocabulary, { wholeWords: true })).toHaveLength(2);
  });
});

describe('completing plain words', () => {
  it('finishes the last word, keeping what came before', () => {
    expect(completeWords('AGILITY, thi', vocabulary)).toEqual(['AGILITY, thief', 'AGILITY, thieves’ tools']);
    expect(completeWords('str keen e', vocabulary)[0]).toBe('str keen eyesight');
  });

  it('leads with what is already whole, and adds only words that can join it', () => {
    const found = completeWords('agility', vocabulary);
    expect(found[0]).toBe('agility');
    expect(found).toContain('agility thief');
    expect(found).not.toContain('agility strength');
    expect(found).not.toContain('agility thick skin');
  });

  it('has nothing to add to nonsense', () => expect(completeWords('zzz thi', vocabulary)).toEqual([]));
});

it('reads or refuses any text, and completes it only to what it can read', () => {
  const piece = fc.oneof(
    fc.constantFrom(...vocabulary.terms.flatMap(({ names }) => names), '+', '-', "'", ',', ' ', ' ', '30', 'th', '.'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      const box = pieces.join('');
      try {
        for (const { number } of readWords(box, vocabulary)) expect(Number.isInteger(number ?? 0)).toBe(true);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        expect((error as Refusal).message.length).toBeLessThan(300);
      }
      for (const whole of completeWords(box, vocabulary)) expect(readWords(whole, vocabulary)).not.toEqual([]);
    }),
    { numRuns: 1000 },
  );
});
