import { finder, type Named } from '../../catalogue.js';
import { type Described, described } from './people.js';

export const WEAPON_DAMAGE = ['piercing', 'slashing', 'crushing'] as const;

/** A school's damage is named after it. */
export const SCHOOL_DAMAGE = [
  'fire',
  'earth',
  'water',
  'lightning',
  'shadow',
  'metal',
  'necromancy',
  'abjuration',
  'motion',
  'conjuration',
] as const;

export const DAMAGE_TYPES = [...WEAPON_DAMAGE, ...SCHOOL_DAMAGE] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** `magic` stops the damage of any spell. */
export type Stopped = DamageType | 'magic';

export interface Armour extends Named {
  readonly stops: readonly Stopped[];
}

const armour = (name: string, stops: Stopped[], ...aliases: string[]): Armour => ({ name, stops, aliases });

export const SHIELD = armour('Shield', [...WEAPON_DAMAGE], 'buckler');

export const ARMOURS: readonly Armour[] = [
  armour('Cloth', [], 'robes', 'robe'),
  armour('Leather Tunic', ['piercing'], 'leather'),
  armour('Animal Hide', ['fire'], 'hide'),
  armour('Coat of Plates', ['slashing']),
  armour('Chainmail', ['crushing'], 'mail', 'chain'),
  armour('Brigandine', ['lightning']),
  armour('Half-Plate', ['crushing', 'slashing']),
  armour('Full Plate', ['slashing', 'piercing']),
  SHIELD,
];

export const findArmour = finder(ARMOURS);

export const MYTHRUL = described('Mythrul', 'A weapon of it counts as one weight lighter for SPE moves');
export const ORKILLALCHIUM = described('Orkillalchium', 'Against armour of it, a weapon’s critical hit is a plain hit');
export const SILVER = described(
  'Silver',
  'A weapon of it ignores the armour of evil things: add “evil” to the attack',
  'silvered',
);
export const COLD_IRON = described(
  'Alchemical Cold Iron',
  'A weapon of it ignores the armour of the fey: add “fey” to the attack',
  'cold iron',
);
export const JENUFLECTON = described('Jenuflecton', 'A weapon of it takes no range penalty');
export const RED_LEAD = described('Red Forged Lead', 'A gun never misfires with bullets of it among the gear');

export const MATERIALS: readonly Described[] = [
  MYTHRUL,
  ORKILLALCHIUM,
  described('Thaumium', 'Does not hinder magic'),
  SILVER,
  COLD_IRON,
  described('Night Cryst', 'Never breaks or rusts'),
  described('Sinthricite', 'Takes several enchantments'),
  described('Guildercite', 'Stores Mana, as much as the GM says'),
  described('Endurium', 'Stores SPE, as much as the GM says'),
  JENUFLECTON,
  RED_LEAD,
];

export const findMaterial = finder(MATERIALS);
