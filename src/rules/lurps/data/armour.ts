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

export const ARMOURS: readonly Armour[] = [
  armour('Cloth', [], 'robes', 'robe'),
  armour('Leather Tunic', ['piercing'], 'leather'),
  armour('Animal Hide', ['fire'], 'hide'),
  armour('Coat of Plates', ['slashing']),
  armour('Chainmail', ['crushing'], 'mail', 'chain'),
  armour('Brigandine', ['lightning']),
  armour('Half-Plate', ['crushing', 'slashing']),
  armour('Full Plate', ['slashing', 'piercing']),
];

export const findArmour = finder(ARMOURS);

export const MATERIALS: readonly Described[] = [
  described('Mythrul', 'Light, so that moves cost less SPE'),
  described('Orkillalchium', 'Resists critical hits'),
  described('Thaumium', 'Does not hinder magic'),
  described('Silver', 'Pierces the armour of evil things'),
  described('Alchemical Cold Iron', 'Pierces the armour of the fey', 'cold iron'),
  described('Night Cryst', 'Never breaks or rusts'),
  described('Sinthricite', 'Takes several enchantments'),
  described('Guildercite', 'Stores Mana'),
  described('Endurium', 'Stores SPE'),
  described('Jenuflecton', 'Does not hinder ranged attacks'),
  described('Red Forged Lead', 'Its bullets never backfire'),
];

export const findMaterial = finder(MATERIALS);
