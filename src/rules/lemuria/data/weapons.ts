import type { SimpleDice } from '../../../dice/simple.js';
import { finder, type Named } from '../../catalogue.js';
import { d, flat } from './dice.js';

/** What a hit does besides its damage. `swallow` and `carry-off` need both strikes of their attack to hit. */
export const SPECIALS = [
  'venom',
  'mist',
  'poison',
  'envelop',
  'swallow',
  'carry-off',
  'eggs',
  'sleep',
  'toxin',
] as const;
export type Special = (typeof SPECIALS)[number];

export interface Throw {
  /** In feet. */
  readonly increment: number;
  /** Added to the attack roll. */
  readonly toHit: number;
  readonly ceruleansOnly?: boolean;
}

export interface Weapon extends Named {
  /** The same for its ordinary and great forms. */
  readonly family: string;
  /** When it is not thrown. */
  readonly ability: 'brawl' | 'melee' | 'ranged';
  /** Without Strength. */
  readonly damage: SimpleDice;
  /** How much of the wielder's Strength adds to the damage. */
  readonly strength: 'full' | 'half' | 'none';
  readonly toHit: number;
  /** In feet, for a weapon that shoots. */
  readonly increment: number | null;
  readonly thrown: Throw | null;
  readonly great: boolean;
  readonly twoHanded: boolean;
  /** Rounds spent loading between shots. */
  readonly loadRounds: number;
  /** It adds d3 in, or against, a charge. */
  readonly charge: boolean;
  /** It does no damage. Its `toHit` already has the -1 for entangling. */
  readonly entangles: boolean;
  readonly special: Special | null;
}

function melee(name: string, damage: SimpleDice, rest: Partial<Weapon> = {}): Weapon {
  return {
    name,
    aliases: [],
    family: name.toLowerCase(),
    ability: 'melee',
    damage,
    strength: 'full',
    toHit: 0,
    increment: null,
    thrown: null,
    great: false,
    twoHanded: false,
    loadRounds: 0,
    charge: false,
    entangles: false,
    special: null,
    ...rest,
  };
}

const missile = (name: string, damage: SimpleDice, increment: number, rest: Partial<Weapon> = {}): Weapon =>
  melee(name, damage, { ability: 'ranged', strength: 'half', increment, ...rest });

const entangling = (name: string, rest: Partial<Weapon>): Weapon =>
  melee(name, flat(0), { strength: 'none', toHit: -1, entangles: true, ...rest });

function withGreat(weapon: Weapon, damage: SimpleDice, rest: Partial<Weapon> = {}): Weapon[] {
  const { family } = weapon;
  const aliases = [`two-handed ${family}`, ...(rest.aliases ?? [])];
  const great = { name: `Great ${family}`, damage, thrown: null, great: true, twoHanded: true };
  return [weapon, { ...weapon, ...great, ...rest, aliases }];
}

const thrown = (increment: number, toHit = 0): Throw => ({ increment, toHit });

export const FIST = melee('Fist', d(2), { ability: 'brawl', aliases: ['fists', 'unarmed', 'punch', 'kick'] });
export const GAUNTLETS = melee('Gauntlets', d(3), { ability: 'brawl', family: 'fist', aliases: ['gauntlet'] });
export const SLORTH_BITE = melee('Bite', d(2), { ability: 'brawl', special: 'sleep' });
/** Swung with Brawl or Melee, as its wielder likes. */
export const IMPROVISED = melee('Improvised weapon', d(2, 1), {
  toHit: -1,
  aliases: ['improvised'],
  thrown: thrown(10),
});

export const WEAPONS: readonly Weapon[] = [
  ...withGreat(melee('Axe', d(6), { thrown: thrown(10), aliases: ['battleaxe', 'hand axe', 'hatchet'] }), d(6, 2)),
  ...withGreat(missile('Bow', d(6), 60, { twoHanded: true, aliases: ['short bow'] }), d(6, 2), {
    increment: 100,
    aliases: ['longbow'],
  }),
  ...withGreat(melee('Club', d(6, -1), { thrown: thrown(10), aliases: ['cudgel'] }), d(6, 1)),
  ...withGreat(missile('Crossbow', d(6, 1), 80, { twoHanded: true, loadRounds: 2 }), d(6, 3), {
    increment: 100,
    loadRounds: 3,
    aliases: ['arbalest', 'heavy crossbow'],
  }),
  melee('Dagger', d(3), { thrown: thrown(10), aliases: ['knife', 'kir', 'dirk'] }),
  FIST,
  GAUNTLETS,
  { ...GAUNTLETS, name: 'Brass knuckles', aliases: ['knuckle dusters'] },
  ...withGreat(melee('Flail', d(6, 1), { toHit: -1 }), d(6, 3)),
  ...withGreat(melee('Mace', d(6), { thrown: thrown(10, -1) }), d(6, 2)),
  ...withGreat(missile('Sling', d(3), 30), d(6, -1), { name: 'Staff-sling', increment: 60, aliases: ['great sling'] }),
  ...withGreat(melee('Spear', d(6), { thrown: thrown(20), charge: true, aliases: ['khastok', 'javelin'] }), d(6, 2), {
    thrown: { ...thrown(20), ceruleansOnly: true },
  }),
  ...withGreat(melee('Staff', d(6, -1), { twoHanded: true, aliases: ['quarterstaff'] }), d(6, 1)),
  ...withGreat(
    melee('Sword', d(6), { aliases: ['cutlass', 'tulwar', 'broadsword', 'longsword', 'scimitar', 'sabre', 'blade'] }),
    d(6, 2),
  ),
  missile('Blowpipe', flat(1), 10, { strength: 'none', special: 'toxin', aliases: ['blowgun'] }),
  entangling('Whip', {}),
  entangling('Net', { thrown: thrown(10) }),
  entangling('Bolas', { ability: 'ranged', increment: 10 }),
  IMPROVISED,
];

export const findWeapon = finder(WEAPONS);

export const greatFormOf = (weapon: Weapon | undefined): Weapon | undefined =>
  WEAPONS.find(({ family, great }) => great && family === weapon?.family);

/** The weapons that a weapon boon calls for, as a sheet carries them. */
export const GENUINE_WEAPONS = [
  { name: 'Valgardian sword', aliases: ['Valgardian blade', 'Valgardian broadsword'], base: 'Sword' },
  { name: 'Halakhi kir', aliases: ['fighting knife'], base: 'Dagger' },
  { name: 'Malakut fighting spear', aliases: ['fighting spear', 'Malakut spear', 'Malakut khastok'], base: 'Spear' },
  { name: 'Tyr longbow', aliases: ['Tyrus longbow'], base: 'Great bow' },
] as const;

export const findGenuineWeapon = finder(GENUINE_WEAPONS);
