import { namesOf } from '../../../catalogue.js';
import type { Character } from '../../../state.js';
import type { Vocabulary } from '../../../words/vocabulary.js';
import { WEAPONS } from '../../data/weapons.js';
import { keyword, type LemuriaTerm, type Meaning, scoreTerms, taskWords } from '../words.js';

export const RANGES = ['Close', 'Medium', 'Long', 'Distant', 'Extreme'].map((name) => `${name} range`);

export const THROWN = keyword(['Thrown', 'throw', 'throwing']);
export const CHARGE = keyword(['Charge', 'charging', 'against a charge']);
export const TWO_WEAPONS = keyword(['Two weapons', '2 weapons', 'two weapon', 'dual wield', 'dual'], { slot: 'style' });
export const AND_PARRY = keyword(['And parry', 'parry'], { slot: 'style', unlikely: true });
export const IMPROVISING = keyword(['Improvised', 'improvised weapon'], { unlikely: true });
export const ENTANGLE = keyword(['Entangle'], { unlikely: true });
export const LOADED = keyword(['Loaded'], { unlikely: true });
export const FEET = keyword(['feet', 'ft', 'foot'], { number: 'before', slot: 'range' });
export const DEFENCE = keyword(['Defence', 'defense', 'def'], { number: 'after' });
export const PROTECTION = keyword(['Protection', 'prot', 'armour', 'armor'], { number: 'after' });
export const RABBLE = keyword(['Rabble'], { unlikely: true });

const TERMS: readonly LemuriaTerm[] = [
  ...[THROWN, CHARGE, TWO_WEAPONS, AND_PARRY, IMPROVISING, ENTANGLE, LOADED, FEET, DEFENCE, PROTECTION, RABBLE],
  ...RANGES.map(
    (name, step): LemuriaTerm => ({
      names: [name, name.replace(' range', ''), ...(step === 0 ? ['short range', 'point blank'] : [])],
      meaning: { is: 'range', step },
      slot: 'range',
    }),
  ),
  ...scoreTerms('strength', 'agility', 'brawl', 'melee', 'ranged').map((term) => ({ ...term, unlikely: true })),
  ...WEAPONS.flatMap(namesOf).map(
    (name): LemuriaTerm => ({ names: [name], meaning: { is: 'weapon', name }, slot: 'weapon', unlikely: true }),
  ),
];

export const attackWords = (actor: Character): Vocabulary<Meaning> => ({
  ...taskWords(actor, TERMS, 'thrown 30ft boon'),
  hint: 'Narration goes in “say”.',
});
