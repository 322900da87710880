import { Refusal } from '../../../../text/refusal.js';
import { nameKey, namesOf } from '../../../catalogue.js';
import { completeWeaponIn, pickWeaponIn, type Rack } from '../../../combat/weapon-names.js';
import type { Character } from '../../../state.js';
import { says } from '../../../words/said.js';
import { ONE_HANDED, TWO_HANDED } from '../../data/skills.js';
import { CLAWS, isRanged, UNARMED, type Use, WEAPONS } from '../../data/weapons.js';
import type { Carried } from '../../sheet/arms.js';
import { asListed, bareHands, bestSkill, hasShield, weaponsOf } from '../../sheet/kit.js';
import { rankOf, type Sheet, sheetOf } from '../../sheet/schema.js';
import { lastWeapon } from '../status.js';
import { feetIn, type Said } from '../words.js';
import { WAYS } from './words.js';

const ARMS_LENGTH = 5;
const GRIP_SKILLS: Partial<Record<Use['way'], string>> = { 'one-handed': ONE_HANDED, 'two-handed': TWO_HANDED };

const namesOfCarried = ({ name, base }: Carried): string[] => [name, ...namesOf(base)];

/** The rulebook's weapons that someone could pick up. */
const borrowable = (): Carried[] => WEAPONS.filter((weapon) => weapon !== UNARMED && weapon !== CLAWS).map(asListed);

const rackOf = (own: readonly Carried[]): Rack<Carried> => ({ own, others: borrowable(), namesOf: namesOfCarried });

export function pickWeapon(sheet: Sheet, typed: string): Carried {
  const isBare = namesOf(UNARMED).some((name) => nameKey(name) === nameKey(typed));
  return isBare ? bareHands(sheet) : pickWeaponIn(rackOf(weaponsOf(sheet)), typed);
}

export const isBorrowed = (character: Character, weapon: string | undefined): boolean =>
  !weaponsOf(sheetOf(character)).some(({ name }) => name === weapon);

/** What they use when nothing is named, best first: the last used, then the sheet's order. */
export function usualWeapons(character: Character): Carried[] {
  const sheet = sheetOf(character);
  const own = weaponsOf(sheet);
  const last = [...own, ...(sheet.stowed ? [] : borrowable())].find(({ name }) => name === lastWeapon(character));
  return last ? [last, ...own.filter((one) => one !== last)] : own;
}

export function completeWeapon(character: Character, typed: string): string[] {
  const inHand = ({ name }: Carried): number => Number(name === lastWeapon(character));
  return completeWeaponIn(rackOf(weaponsOf(sheetOf(character)).sort((a, b) => inHand(b) - inHand(a))), typed);
}

/** A weapon with one grip is used in the hands that its skill names. */
const isUsed = ({ way, skills }: Use, wanted: Use['way']): boolean =>
  way === wanted || (way === 'melee' && skills.includes(GRIP_SKILLS[wanted] ?? ''));

/** The way that the words ask for. Otherwise one hand with a shield, or the better skill; a distance means a throw. */
export function pickUse(sheet: Sheet, { name, base }: Carried, said: Said): Use {
  const way = [...WAYS].find(([term]) => says(said, term))?.[1];
  const isFar = (feetIn(said) ?? 0) > ARMS_LENGTH * (base.quirks?.includes('braces') ? 2 : 1);
  const fitting = base.uses.filter((use) => (way ? isUsed(use, way) : !isFar || isRanged(use)));
  const [first] = fitting;
  if (!first && way) throw new Refusal(`${name} ${way === 'thrown' ? 'cannot be thrown' : `cannot be used ${way}`}.`);
  if (!first || (isFar && !isRanged(first))) throw new Refusal(`${name} does not reach ${feetIn(said)} feet.`);
  const rank = (use: Use): number => rankOf(sheet, bestSkill(sheet, use));
  const oneHanded = fitting.find((use) => use.way === 'one-handed' && rank(use) > 0);
  if (oneHanded && hasShield(sheet)) return oneHanded;
  return fitting.reduce((best, use) => (!isRanged(use) && rank(use) > rank(best) ? use : best));
}
