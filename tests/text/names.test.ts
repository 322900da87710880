import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold, pickName, suggestNames } from '../../src/text/names.js';
import { shorten } from '../../src/text/phrases.js';

const NAMES = ['Krongar', 'Kron', 'Éloïse d’Arc', 'Sand-runner', 'Arena guard', '⚔️', '🐉'];
const pick = (typed: string) => pickName(typed, NAMES, (name) => [name], 'hero');

test.each([
  ['kron', 'Kron'],
  ['KRONG', 'Krongar'],
  ["eloise d'arc", 'Éloïse d’Arc'],
  ['sand  runner', 'Sand-runner'],
  ['guard', 'Arena guard'],
  ['🐉', '🐉'],
])('%s means %s', (typed, name) => expect(pick(typed)).toBe(name));

test('an ambiguous or unknown name is refused with the choices', () => {
  expect(() => pick('kr')).toThrow('could be Krongar or Kron');
  expect(() => pick('Krangor')).toThrow('Did you mean Krongar');
});

test('suggestions put starts of names before their middles', () => {
  expect(suggestNames('ar', NAMES, (name) => [name])).toEqual(['Arena guard', 'Krongar', 'Éloïse d’Arc']);
});

test('folding twice is folding once, and shortening keeps characters whole', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.integer({ min: 1, max: 12 }), (words, limit) => {
      expect(fold(fold(words))).toBe(fold(words));
      expect(shorten(words, limit).length).toBeLessThanOrEqual(limit);
      expect(shorten(words, limit)).not.toMatch(/\p{Cs}/u);
    }),
  );
});
