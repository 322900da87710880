import { andList } from '../../../text/phrases.js';
import type { Character } from '../../state.js';
import { sum } from '../../sum.js';
import type { DamageType } from '../data/armour.js';
import type { Worn } from '../sheet/arms.js';
import { armourOf } from '../sheet/kit.js';
import { sheetOf } from '../sheet/schema.js';
import { tallyOf } from './status.js';

/** A target as it was when it was struck. With no id, it is only a name in the story. */
export interface Quarry {
  readonly id: number | null;
  readonly name: string;
  readonly armour: readonly Worn[];
}

export const quarryOf = (character: Character): Quarry => ({
  id: character.id,
  name: character.name,
  armour: armourOf(sheetOf(character)).filter(({ isShield }) => !isShield || tallyOf(character, 'slung') === 0),
});

export interface Wound {
  readonly type: DamageType;
  readonly dealt: number;
  /** The piece that stops most of it, with any shield. No other pieces add up. */
  readonly armour: Pick<Worn, 'name' | 'plus'> | undefined;
  readonly taken: number;
}

/** Of several types, the damage is of whichever gets through best. */
export function woundThrough(
  worn: readonly Worn[],
  types: readonly DamageType[],
  dealt: number,
  isSpell = false,
): Wound {
  const wounds = types.map((type): Wound => {
    const fitting = worn
      .filter(({ plus, stops }) => plus > 0 && (stops.includes(type) || (isSpell && stops.includes('magic'))))
      .sort((a, b) => b.plus - a.plus);
    const best = [false, true].flatMap((shield) => fitting.find(({ isShield = false }) => isShield === shield) ?? []);
    const armour = best[0] && { name: andList(best.map(({ name }) => name)), plus: sum(best.map(({ plus }) => plus)) };
    return { type, dealt, armour, taken: Math.max(0, dealt - (armour?.plus ?? 0)) };
  });
  return wounds.reduce((best, wound) => (wound.taken > best.taken ? wound : best));
}

/** `7 piercing`, or `7 piercing - 2 (Leather Tunic) = 5`. */
export const woundText = ({ type, dealt, armour, taken }: Wound): string =>
  `${dealt} ${type}${armour ? (taken > 0 ? ` - ${armour.plus} (${armour.name}) = ${taken}` : `, stopped by ${armour.name}`) : ''}`;
