import type { SimpleDice } from '../../../dice/simple.js';
import { finder, type Named } from '../../catalogue.js';
import { d } from './dice.js';

export const ARMOUR_CLASSES = ['very light', 'light', 'medium', 'heavy', 'very heavy'] as const;
export type ArmourClass = (typeof ARMOUR_CLASSES)[number];

/** A piece, or a whole suit named by its class. Either works under every armour system. */
export interface Armour extends Named {
  /** A person wears one thing in each place, and a `suit` leaves only the shield free. */
  readonly place: 'body' | 'head' | 'arms' | 'legs' | 'shield' | 'suit';
  /** When pieces are added up. */
  readonly protection: number;
  /** Added to Agility when pieces are added up. */
  readonly agility: number;
  /** The least class of someone who wears it; null for a shield. */
  readonly armourClass: ArmourClass | null;
  /** The tasks on which it gives -1. */
  readonly hinders: 'fine work' | 'noticing' | null;
}

function piece(name: string, place: Armour['place'], protection: number, rest: Partial<Armour> = {}): Armour {
  const armourClass = place === 'shield' ? null : 'very light';
  return { name, aliases: [], place, protection, agility: 0, armourClass, hinders: null, ...rest };
}

const suit = (name: string, armourClass: ArmourClass, protection: number, agility: number): Armour =>
  piece(name, 'suit', protection, { armourClass, agility, aliases: [armourClass, `${armourClass} armor`] });

export const ARMOUR: readonly Armour[] = [
  piece('Battle harness', 'body', 1, { armourClass: 'light', aliases: ['harness'] }),
  piece('Chainmail bikini', 'body', 1, { armourClass: 'light', aliases: ['bikini', 'mail bikini'] }),
  piece('Leather coat', 'body', 2, { armourClass: 'medium', agility: -1, aliases: ['leather', 'leather armour'] }),
  piece('Mail shirt', 'body', 3, { armourClass: 'medium', agility: -1, aliases: ['mail', 'chainmail', 'chain shirt'] }),
  piece('Plate cuirass', 'body', 4, {
    armourClass: 'heavy',
    agility: -2,
    aliases: ['plate', 'cuirass', 'breastplate'],
  }),
  piece('Helm', 'head', 1, { aliases: ['helmet'] }),
  piece('Coif', 'head', 1),
  piece('Full helm', 'head', 2, { hinders: 'noticing', aliases: ['full helmet'] }),
  piece('Bracers', 'arms', 1),
  piece('Gauntlets', 'arms', 1, { hinders: 'fine work' }),
  piece('Boots', 'legs', 1),
  piece('Greaves', 'legs', 1),
  piece('Small shield', 'shield', 1, { aliases: ['shield', 'buckler'] }),
  piece('Large shield', 'shield', 2),
  suit('Very light armour', 'very light', 1, 0),
  suit('Light armour', 'light', 2, 0),
  suit('Medium armour', 'medium', 3, -1),
  suit('Heavy armour', 'heavy', 5, -1),
  suit('Very heavy armour', 'very heavy', 7, -2),
];

export const findArmour = finder(ARMOUR);

/** The most Defence of someone who wears this much protection in pieces. */
export const defenceCapOf = (worn: number): number | null =>
  worn < 3 ? null : Math.max(0, 3 - Math.floor((worn - 3) / 2));

/** What one class gives and costs. Penalties are 0 or less. */
export interface Rung {
  readonly rolled: SimpleDice | null;
  readonly fixed: number;
  readonly agility: number;
  readonly cap: number | null;
  /** On tasks outside combat. */
  readonly tasks: number;
}

export type Ladder = Readonly<Record<ArmourClass, Rung>>;

export const rolledRung = (rolled: SimpleDice, agility = 0, cap: number | null = null): Rung => ({
  rolled,
  fixed: 0,
  agility,
  cap,
  tasks: 0,
});

const flatRung = (fixed: number, tasks: number): Rung => ({ rolled: null, fixed, agility: 0, cap: null, tasks });

export const ROLLED_LADDER: Ladder = {
  'very light': rolledRung(d(2, -1)),
  light: rolledRung(d(3, -1), 0, 3),
  medium: rolledRung(d(6, -2), -1, 3),
  heavy: rolledRung(d(6, -1), -1, 2),
  'very heavy': rolledRung(d(6), -2, 1),
};

export const FLAT_LADDER: Ladder = {
  'very light': flatRung(1, 0),
  light: flatRung(1, 0),
  medium: flatRung(2, -2),
  heavy: flatRung(3, -3),
  'very heavy': flatRung(3, -3),
};
