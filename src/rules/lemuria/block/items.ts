import { parseSimpleDice, type SimpleDice } from '../../../dice/simple.js';
import { capitalised } from '../../../text/phrases.js';
import { type Named, nameKey, namesOf } from '../../catalogue.js';
import { splitAside, splitItems } from '../../sheets/entries.js';
import { findArmour } from '../data/armour.js';
import { findCareer } from '../data/careers.js';
import { findFlaw, findTrait, SIGNATURE_WEAPON } from '../data/traits.js';
import type { Weapon } from '../data/weapons.js';
import { findGenuineWeapon, findWeapon, greatFormOf, SPECIALS, type Special } from '../data/weapons.js';
import { attackName } from '../sheet/arms.js';
import {
  GRADES,
  type Sheet,
  type SheetArmour,
  type SheetAttack,
  type SheetTrait,
  type SheetWeapon,
} from '../sheet/schema.js';

/* Each reader takes one item of a list. `own` lets it be something that the rulebook lacks. */

const DICE = /(?<![\p{L}\d])(\d{0,2}d\d{1,3})((?: ?[+-] ?\d{1,2}(?!\d)){0,3})( ?\+ ?(?:half )?str(?:ength)?\b)?/iu;

export interface Damage {
  readonly dice: SimpleDice;
  /** It said `+ Strength`, so the dice do not include it. */
  readonly bare: boolean;
}

/** Takes dice such as `d6+2+4` out of an item. */
export function takeDice(item: string): { rest: string; damage: Damage | null } {
  const [all, dice, pluses = '', strength] = DICE.exec(item) ?? /damage (\d{1,2})()( \+ strength)?/i.exec(item) ?? [];
  if (all === undefined || dice === undefined) return { rest: item, damage: null };
  const base = parseSimpleDice(dice);
  const plus = (pluses.replaceAll(' ', '').match(/[+-]\d+/g) ?? []).reduce(
    (sum, term) => sum + Number(term),
    base.plus,
  );
  const rest = item.replace(all, ' ').replace(/\b(?:damage|dmg)\b|[:=]| - /gi, ' ');
  return { rest, damage: { dice: { ...base, plus }, bare: strength !== undefined } };
}

export function readCareers(item: string, own: boolean): Sheet['careers'] | null {
  const ranked = /([^\d:=()+]{1,60}?)(?: ?[:=]| ?-(?= ))? ?\(?(?:rank )?\+?(\d{1,3})\)? ?/giy;
  const found = [...item.matchAll(ranked)];
  if (found.map(([all]) => all).join('') !== item) return null;
  const careers = found.map(([, typed = '', rank]) => {
    const known = findCareer(typed) ?? findCareer(typed.split('/')[0] ?? '');
    return { name: known?.name ?? capitalised(typed.trim()), rank: Number(rank), known };
  });
  return own || careers.every(({ known }) => known) ? careers.map(({ name, rank }) => ({ name, rank })) : null;
}

const looksLikeName = (words: string): boolean => words.split(' ').length <= 6 && /\p{L}/u.test(words);

export function readTrait(item: string, list: 'traits' | 'flaws', own: boolean): SheetTrait | null {
  const [, named, explanation] = /^([^:()]{1,60}?)(?::| - |\. ) ?(.+)$/.exec(item) ?? [];
  const { head, aside } = named && explanation ? { head: named.trim(), aside: explanation } : splitAside(item);
  const known = (list === 'traits' ? findTrait : findFlaw)(head);
  if (known && known.name !== SIGNATURE_WEAPON) return { name: known.name, ...(aside && { detail: aside }) };
  if (!known && !(own && looksLikeName(head))) return null;
  const name = known?.name ?? capitalised(head);
  const armed =
    list === 'traits' ? (findWeapon(aside) ?? findWeapon(/^(.+) fighter$/i.exec(head)?.[1] ?? '')) : undefined;
  return { name, ...(aside && !findWeapon(aside) && { detail: aside }), ...(armed && { weapon: armed.name }) };
}

/** The longest run of a name's words that is known, the last of equals: `my father's great sword`. */
function findWithin<T>(name: string, find: (words: string) => T | undefined): T | undefined {
  const words = name.split(' ').slice(-8);
  for (let length = Math.min(3, words.length); length > 0; length--) {
    for (let start = words.length - length; start >= 0; start--) {
      const found = find(words.slice(start, start + length).join(' '));
      if (found) return found;
    }
  }
  return undefined;
}

/** The rulebook's spelling of whichever of a thing's names was typed. */
const spelling = (typed: string, known: Named | undefined): string =>
  capitalised((known && namesOf(known).find((name) => nameKey(name) === nameKey(typed))) ?? typed);

export interface ReadWeapon {
  readonly weapon: SheetWeapon;
  readonly damage: Damage | null;
  /** It was marked as not the genuine one. */
  readonly ordinary: boolean;
  /** What was in its brackets and meant nothing. */
  readonly unread: readonly string[];
  /** Nothing said what it handles as. */
  readonly isUnknown: boolean;
}

function withTags(item: string): {
  head: string;
  tags: string[];
  has: (tag: string) => boolean;
  graded: Pick<SheetWeapon, 'grade'>;
} {
  const { head, aside } = splitAside(item);
  const tags = splitItems(aside);
  const has = (tag: string): boolean => tags.some((one) => one.toLowerCase() === tag);
  const grade = GRADES.find(has);
  return { head, tags, has, graded: grade ? { grade } : {} };
}

const MARKS: readonly string[] = ['genuine', 'ordinary', 'giant', ...GRADES];

/** A weapon's brackets often repeat what the rulebook says of it. */
const REPEATED = /^(?:(?:range|increment|thrown):? ?)?(?:\d{1,3} ?(?:'|ft|feet)?)?$|^(?:two|2)[- ]hand(?:ed|s)$/i;

const findOneOrMany = (name: string): Weapon | undefined =>
  findWeapon(name) ?? findWeapon(name.replace(/ves$/i, 'fe').replace(/s$/i, ''));

export function readWeapon(item: string, own: boolean): ReadWeapon | null {
  const { rest, damage } = takeDice(item);
  const { head: typed, tags, has, graded } = withTags(rest);
  const head = typed.replace(/^an? /i, '');
  const genuine = findGenuineWeapon(head);
  const exact = findWeapon(genuine?.base ?? head);
  const tagged = tags.map(findWeapon).find(Boolean);
  const base = tagged ?? exact ?? (own || damage ? findWithin(head, findOneOrMany) : undefined);
  if (head === '' || !(base || (own && damage))) return null;
  const isGiant = has('giant') || /^giant /i.test(head);
  const isLarge = isGiant || tags.some((tag) => /^(?:two|2)[- ]hand/i.test(tag));
  const great = isLarge && !base?.twoHanded ? greatFormOf(base) : undefined;
  const weapon: SheetWeapon = {
    name: genuine?.name ?? spelling(head, exact),
    base: (great ?? base)?.name ?? 'Sword',
    ...((has('genuine') || (genuine && !has('ordinary'))) && { genuine: true }),
    ...(isGiant && { giant: true }),
    ...graded,
  };
  const unread = tags.filter((tag) => !findWeapon(tag) && !MARKS.includes(tag.toLowerCase()) && !REPEATED.test(tag));
  return { weapon, damage, ordinary: has('ordinary'), unread, isUnknown: !base };
}

export function readArmour(item: string, own: boolean): SheetArmour | null {
  const { head: typed, tags, graded } = withTags(takeDice(item).rest);
  const head = typed.replace(/^an? |:? (?:= )?[+]?\d(?: total)?$/gi, '');
  const exact = findArmour(head);
  const base =
    (own ? tags.map(findArmour).find(Boolean) : undefined) ?? exact ?? (own ? findWithin(head, findArmour) : undefined);
  if (!base || head === '') return null;
  return { name: base === exact ? base.name : capitalised(head), base: base.name, ...graded };
}

const SPECIAL_WORDS: Readonly<Record<string, Special>> = {
  envelops: 'envelop',
  swallows: 'swallow',
  carry: 'carry-off',
  carriesoff: 'carry-off',
  layseggs: 'eggs',
};

export function readSpecial(words: string): Special | undefined {
  const key = nameKey(words);
  return SPECIALS.find((special) => nameKey(special) === key) ?? new Map(Object.entries(SPECIAL_WORDS)).get(key);
}

/** `2 claws +1 d6 (poison)`; or with no damage, a combination such as `both +0` or `frenzy +0 (bite, tail)`. */
export function readAttack(
  item: string,
  earlier: readonly SheetAttack[],
): SheetAttack | Sheet['routines'][number] | null {
  const { rest, damage } = takeDice(item.toLowerCase());
  const { head, aside } = splitAside(rest);
  const [, count = '1', name, bonus, flat, tail = ''] =
    /^(?:(\d{1,2}) )?(\p{L}[\p{L}' -]{0,59}?):? ([+-] ?\d{1,2})(?: (\d{1,2}))?(?: (.+))?$/u.exec(head) ?? [];
  if (name === undefined || bonus === undefined) return null;
  const dice = damage?.dice ?? (flat === undefined ? null : parseSimpleDice(flat));
  const extra = `${tail} ${aside}`.trim();
  const special = readSpecial(extra || name);
  const move = { name, bonus: Number(bonus.replace(' ', '')) + 0 };
  if (dice || special) {
    return extra && !special ? null : { ...move, count: Number(count), damage: dice, ...(special && { special }) };
  }
  const parts = extra ? extra.split(/, | & | and /) : combinedBy(name, earlier);
  return parts ? { ...move, of: parts } : null;
}

/** `both` is the first two attacks, and `all three` the first three rolls. */
function combinedBy(name: string, attacks: readonly SheetAttack[]): string[] | null {
  const names = attacks.map(attackName);
  if (name === 'both') return names.slice(0, 2);
  if (!/^all\b/.test(name)) return null;
  const rolls = ['two', 'three', 'four', 'five', 'six'].indexOf(name.slice(4)) + 2;
  const upTo = (index: number): number => attacks.slice(0, index + 1).reduce((sum, { count }) => sum + count, 0);
  return rolls < 2 ? names : names.filter((_, index) => upTo(index) <= rolls);
}
