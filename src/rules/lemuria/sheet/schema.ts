import { z } from 'zod';
import { LONGEST_DESCRIPTION } from '../../sheets/identity.js';
import type { Character } from '../../state.js';
import { SIZE_NAMES } from '../data/sizes.js';
import { SPECIALS } from '../data/weapons.js';

/** A character's `kind`. */
export const KINDS = ['hero', 'villain', 'npc', 'rabble', 'creature'] as const;
export type Kind = (typeof KINDS)[number];

export const GRADES = ['common', 'uncommon', 'rare', 'unique'] as const;

export const POWER_HOURS = ['noon', 'midnight'] as const;

export const MOON_PHASES = ['full moon', 'waning moon', 'new moon', 'waxing moon'] as const;

export const LIMITS = {
  name: 60,
  note: 150,
  list: 20,
  gear: 40,
  history: 500,
  figure: 30,
  pool: 999,
} as const;

const name = z.string().min(1).max(LIMITS.name);
const note = z.string().min(1).max(LIMITS.note);
const between = (least: number, most: number): z.ZodNumber => z.number().int().min(least).max(most);
const figure = between(-LIMITS.figure, LIMITS.figure);
const adjustment = between(-LIMITS.pool, LIMITS.pool).default(0);
const dice = z.strictObject({ count: between(0, 20), sides: between(0, 100), plus: between(-99, 99) });
const listOf = <Item extends z.ZodType>(item: Item, most: number = LIMITS.list): z.ZodDefault<z.ZodArray<Item>> =>
  z.array(item).max(most).default([]);

const career = z.strictObject({ name, rank: between(0, LIMITS.figure) });

/** A trait or flaw. One that the rulebook lacks is the player's own, and gives a die when it is named on a roll. */
const trait = z.strictObject({
  name,
  /** Learned's field, a craving, or what an own trait is for. */
  detail: note.optional(),
  /** Makes it a signature weapon's boon: the name of a rulebook weapon. */
  weapon: name.optional(),
});

const weapon = z.strictObject({
  name,
  /** The rulebook weapon that it handles as. */
  base: name,
  /** In place of that weapon's, and without Strength. */
  damage: dice.optional(),
  /** It is the one that its owner's weapon boon calls for. */
  genuine: z.literal(true).optional(),
  giant: z.literal(true).optional(),
  grade: z.enum(GRADES).optional(),
});

const armour = z.strictObject({
  name,
  /** The rulebook piece or class that it counts as. */
  base: name,
  grade: z.enum(GRADES).optional(),
});

/** A creature's. `2 claws` is the name `claws` with a count of 2. */
const attack = z.strictObject({
  name,
  count: between(1, 10).default(1),
  /** The whole modifier of each roll. */
  bonus: figure,
  damage: dice.nullable(),
  special: z.enum(SPECIALS).optional(),
});

/** Several attacks at once, such as `both`, each named as it is shown: `bite`, `2 claws`. */
const routine = z.strictObject({ name, bonus: figure, of: z.array(name).min(1).max(LIMITS.list) });

const advance = z.strictObject({
  adventure: between(0, 1_000_000),
  kind: z.enum(['award', 'score', 'career', 'new-career', 'trait', 'flaw-removed']),
  /** What was bought or removed. */
  name: name.optional(),
  /** Gained, or below 0 spent. */
  points: between(-LIMITS.pool, LIMITS.pool),
  /** The flaw that came with it. */
  flaw: name.optional(),
});

const zero = figure.default(0);

/** A stored format: add fields with defaults, and never rename one. */
export const SHEET = z.strictObject({
  origin: name.optional(),
  /** Absent for a human. */
  race: name.optional(),
  /** Before traits and armour: `baseScore` and `figuresOf` add those. */
  scores: z
    .strictObject({
      strength: zero,
      agility: zero,
      mind: zero,
      appeal: zero,
      brawl: zero,
      melee: zero,
      ranged: zero,
      defence: zero,
    })
    .prefault({}),
  careers: listOf(career),
  traits: listOf(trait),
  flaws: listOf(trait),
  languages: listOf(name),
  literate: z.boolean().default(false),
  weapons: listOf(weapon),
  armour: listOf(armour),
  gear: listOf(note, LIMITS.gear),
  /** Each with the words that cast it. */
  spells: listOf(z.strictObject({ name, words: note })),
  /** An alchemist's unfinished preparations: the words that began each, and the stages that are done. */
  works: listOf(z.strictObject({ name, recipe: name, done: between(1, 7) })),
  god: name.optional(),
  /** When Arcane Power returns each day: midnight, until it is chosen. */
  powerHour: z.enum(POWER_HOURS).optional(),
  /** When the power spent on greater spells returns each month. */
  powerMoon: z.enum(MOON_PHASES).optional(),
  description: z.string().max(LONGEST_DESCRIPTION).default(''),
  /** Weapons, armour and gear are out of reach. */
  stowed: z.boolean().default(false),
  /** Hot armour has cost 1 Agility, until it comes off. */
  overheated: z.boolean().default(false),
  /** Added to the pools' usual sizes. Hero Points paid for traits are here. */
  adjust: z.strictObject({ lifeblood: adjustment, points: adjustment, power: adjustment }).prefault({}),
  /** The keys of `adjust`, and the weapons by name, whose bonus is only what a pasted total had left over. */
  pastedTotals: listOf(name, LIMITS.gear),
  /** The price of extra traits when the hero was made, so that a later change of setting flags nobody. */
  madeUnder: z.enum(['rulebook', 'legendary']).optional(),
  advancementPoints: between(0, LIMITS.pool).default(0),
  history: listOf(advance, LIMITS.history),

  /** Hide or scales, the same under every armour system and on top of any armour. */
  protection: between(0, LIMITS.figure).default(0),
  /** Its scores were printed with its armour's penalties already taken off. */
  penaltiesIncluded: z.boolean().default(false),
  size: z.enum(SIZE_NAMES).optional(),
  attacks: listOf(attack),
  routines: listOf(routine),
});

export type Sheet = z.output<typeof SHEET>;
/** A sheet with its defaults left out. */
export type StoredSheet = z.input<typeof SHEET>;
export type SheetTrait = Sheet['traits'][number];
export type SheetWeapon = Sheet['weapons'][number];
export type SheetArmour = Sheet['armour'][number];
export type SheetAttack = Sheet['attacks'][number];
export type Work = Sheet['works'][number];
export type Advance = Sheet['history'][number];
export type Grade = (typeof GRADES)[number];

/** A character, or a template for one. */
export type Someone = Pick<Character, 'kind' | 'sheet'>;

const parsed = new WeakMap<object, Sheet>();

/** The result is shared: to change a sheet, assign `toStored` of a copy. */
export function sheetOf({ sheet }: Pick<Character, 'sheet'>): Sheet {
  const known = parsed.get(sheet as object) ?? SHEET.parse(sheet);
  parsed.set(sheet as object, known);
  return known;
}

export const BLANK_SHEET: Sheet = SHEET.parse({});

export function toStored(sheet: Sheet): StoredSheet {
  const differs = ([key, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(BLANK_SHEET[key as keyof Sheet]);
  return Object.fromEntries(Object.entries(sheet).filter(differs));
}
