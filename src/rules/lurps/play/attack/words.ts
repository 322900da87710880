import { Refusal } from '../../../../text/refusal.js';
import { namesOf } from '../../../catalogue.js';
import type { Character } from '../../../state.js';
import { completeWords } from '../../../words/complete.js';
import { readWords, tryWords } from '../../../words/read.js';
import type { Vocabulary } from '../../../words/vocabulary.js';
import { hasQuirk, isRanged, type Quirk, type Use, WEAPONS, type Weapon } from '../../data/weapons.js';
import { weaponsOf } from '../../sheet/kit.js';
import { sheetOf } from '../../sheet/schema.js';
import { checkWords, DISTANCE_TERMS, keyword, type LurpsTerm, type Meaning, type Said, typeTerms } from '../words.js';

export const WAYS = new Map<LurpsTerm, Use['way']>([
  [keyword('Thrown, throw', { slot: 'way to use it' }), 'thrown'],
  [keyword('Two-handed, 2h, 2 handed, two hands', { slot: 'way to use it' }), 'two-handed'],
  [keyword('One-handed, 1h, 1 handed, one hand', { slot: 'way to use it' }), 'one-handed'],
]);

export const EXTRA_ATTACK = keyword('Extra attack, extra, 1 extra attack, twice, two attacks, 2 attacks', {
  slot: 'number of attacks',
});
export const TWO_EXTRA = keyword('Two extra attacks, 2 extra attacks, 2 extra, two extra, three attacks, 3 attacks', {
  slot: 'number of attacks',
});
export const CHARGING = keyword('Charge, charging');
export const PAST_RANGE = keyword('Ignore range, ignore range penalty');
export const PAST_ARMOUR = keyword('Ignore armour, ignore armor, ignore dr');
export const FLANK = keyword('Flank, flanking, behind, from behind');
export const SURPRISE = keyword('Surprise, surprising, sneak attack', { unlikely: true });
export const EVIL = keyword('Evil, against evil, vs evil', { unlikely: true });
export const FEY = keyword('Fey, against fey, vs fey', { unlikely: true });
export const IN_SADDLE = keyword('Mounted, on horseback');
export const BRACED = keyword('Braced, brace');
export const RIDER = keyword('Rider, against rider, against a rider, against mounted');
export const TRADE = keyword('Trade', { number: 'after' });
export const OPENING = keyword('Opportunity, attack of opportunity');
export const SWIFT = keyword('Swift, swift action', { slot: 'use of the rest of the turn' });
export const THEN_RELOAD = keyword('Then reload, and reload', { slot: 'use of the rest of the turn' });
export const RELOAD = keyword('Reload, load, clear, clear misfire, new flint, clean', { unlikely: true });
export const SHOTS = keyword('shots, shot, barrels, barrel', { number: 'before' });
export const OWN_DICE = keyword('d6', { number: 'before' });
export const ARMOUR = keyword('Armour, armor', { number: 'after' });

const quirky =
  (...quirks: Quirk[]) =>
  (weapon: Weapon): boolean =>
    quirks.some((quirk) => hasQuirk(weapon, quirk));

/** Words that are suggested only to someone whose weapons give them a meaning. */
const SUITS = new Map<LurpsTerm, (weapon: Weapon) => boolean>([
  ...[...WAYS].map(
    ([term, way]) => [term, ({ uses }: Weapon) => uses.length > 1 && uses.some((use) => use.way === way)] as const,
  ),
  [PAST_RANGE, ({ uses }) => uses.some(isRanged)],
  [FLANK, quirky('flanks')],
  [IN_SADDLE, quirky('cavalry')],
  [BRACED, quirky('braces')],
  [RIDER, quirky('braces')],
  [OPENING, quirky('opportunity')],
  [SWIFT, quirky('flintlock')],
  [THEN_RELOAD, quirky('flintlock')],
]);

const KEYWORDS = [EXTRA_ATTACK, TWO_EXTRA, CHARGING, PAST_ARMOUR, ...SUITS.keys(), SURPRISE, EVIL, FEY, TRADE, RELOAD];
const FIGURES = [SHOTS, OWN_DICE, ARMOUR, ...DISTANCE_TERMS, ...typeTerms()];
const WEAPON_TERMS = WEAPONS.map(
  (weapon): LurpsTerm => ({
    names: namesOf(weapon),
    meaning: { is: 'weapon', name: weapon.name },
    slot: 'weapon',
    unlikely: true,
  }),
);

const ATTACK_WORDS: Vocabulary<Meaning> = checkWords([...KEYWORDS, ...FIGURES, ...WEAPON_TERMS], '30 ft adv');

const VAGUE_RANGE = /\b(?:(?:long|medium|short|close)[ -]range|point[ -]blank)\b/i;
/** Read word by word, `+1d6` would replace the damage, and the end of `2d6+1` would help the roll to hit. */
const UNCLEAR_DICE = /[+-] ?\d{0,3}d\d|d6[+-]\d|(?<![a-z])d(?!6(?!\d))\d/i;
const UNITLESS = /(?<=\b(?:range|distance)(?: of)?:? )\d{1,4}(?!\d| ?(?:ft|feet|foot|sq|spa|m\b|met|y|['’]))/gi;
/** Left in, `range` would be read as the end of `ignore range`, and cost SPE. */
const FILLER = /(?<!ignore )\b(?:range(?: of| penalty)?|distance(?: of)?|away)\b/gi;

export function readAttackWords(typed: string): Said {
  if (VAGUE_RANGE.test(typed)) throw new Refusal('Give the distance in feet or squares, such as “40 ft”.');
  if (UNCLEAR_DICE.test(typed))
    throw new Refusal('Give the whole damage in d6s, such as “3d6”. A modifier to hit goes after a space: “3d6 +1”.');
  const plain = typed
    .replace(UNITLESS, '$& ft')
    .replace(FILLER, '')
    .replace(/(?<!\w|\d )d6/gi, '1d6');
  return readWords(plain, ATTACK_WORDS);
}

/** The same words, with those that mean nothing to this character put last. */
function suggestedAttackWords(actor: Character): Vocabulary<Meaning> {
  const sheet = sheetOf(actor);
  const fits = (term: LurpsTerm): boolean =>
    (term === FLANK && sheet.race === 'Orc') || weaponsOf(sheet).some(({ base }) => SUITS.get(term)?.(base) ?? true);
  const terms = ATTACK_WORDS.terms.map((term) => (SUITS.has(term) && !fits(term) ? { ...term, unlikely: true } : term));
  return { ...ATTACK_WORDS, terms };
}

/** A bare number is most likely the start of a distance. */
export function completeAttack(actor: Character, typed: string): string[] {
  const isUnfinished = /\d$/.test(typed.trim()) && !tryWords(typed, ATTACK_WORDS);
  return completeWords(isUnfinished ? `${typed.trim()} ft` : typed, suggestedAttackWords(actor));
}
