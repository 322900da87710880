import { z } from 'zod';
import { Refusal } from '../../../text/refusal.js';
import type { Template } from '../../ruleset/characters.js';
import { LONGEST_DESCRIPTION } from '../../sheets/identity.js';
import { parseSheet, quoted } from '../../sheets/typed.js';
import { RACES } from '../data/people.js';
import { SIMPLE, SKILLS } from '../data/skills.js';
import { readArmour, readWeapon } from './arms.js';

export const HIGHEST_RANK = 19;
export const FREE_RANK = 5;
export const FREE_POOL = 10;
export const LARGEST_POOL = 999;
export const LONGEST_ITEM = 80;
export const LONGEST_LIST = 25;
export const MOST_POINTS = 9999;
export const LONGEST_HISTORY = 200;

export const POOLS = [
  { key: 'htp', name: 'HTP', full: 'Hit Points' },
  { key: 'man', name: 'MAN', full: 'Mana' },
  { key: 'spe', name: 'SPE', full: 'Speed' },
] as const;
export type PoolName = (typeof POOLS)[number]['name'];

export const LISTS = ['feats', 'flaws', 'languages', 'pets', 'weapons', 'armour', 'gear'] as const;
export type List = (typeof LISTS)[number];

const item = z.string().max(LONGEST_ITEM);
const list = z.array(item.min(1)).max(LONGEST_LIST).default([]);
const pool = (least: number): z.ZodDefault<z.ZodInt> => z.int().min(least).max(LARGEST_POOL).default(FREE_POOL);
const points = z.int().min(0).max(MOST_POINTS).default(0);
const ranked = z.object({ name: z.enum(SKILLS.map(({ name }) => name)), rank: z.int().min(0).max(HIGHEST_RANK) });

/** A stored format. Lists hold their items as they are written, such as `Chainmail +2`. */
const SHEET = z.strictObject({
  race: z.enum(['', ...RACES.map(({ name }) => name)]).default(''),
  /** A Human's chosen skill, or a Kobold's sense. */
  gift: item.default(''),
  htp: pool(1),
  man: pool(0),
  spe: pool(0),
  /** The last is the one whose rank the draft is setting. */
  skills: z.array(ranked).max(SKILLS.length).default([]),
  feats: list,
  flaws: list,
  job: item.default(''),
  faith: item.default(''),
  source: item.default(''),
  languages: list,
  pets: list,
  weapons: list,
  armour: list,
  gear: list,
  /** Weapons, armour and gear are out of reach. */
  stowed: z.boolean().default(false),
  description: z.string().max(LONGEST_DESCRIPTION).default(''),
  /** Awarded, and not yet spent. */
  points,
  /** Awarded, and spent. */
  spent: points,
  /** Feats bought since creation, for which flaws never pay. */
  boughtFeats: z.int().min(0).max(LONGEST_LIST).default(0),
  history: z.array(z.string().max(200)).max(LONGEST_HISTORY).default([]),
});

export type Sheet = z.output<typeof SHEET>;
export type StoredSheet = z.input<typeof SHEET>;

const PARSED = new WeakMap<object, Sheet>();

export function sheetOf({ sheet }: Pick<Template, 'sheet'>): Sheet {
  const parsed = PARSED.get(sheet as object) ?? SHEET.parse(sheet);
  PARSED.set(sheet as object, parsed);
  return parsed;
}

/** Every sheet that a person has had a hand in passes through here on its way to being stored. */
export function checkSheet(unchecked: unknown): Sheet {
  const sheet = parseSheet(SHEET, unchecked);
  const twice = sheet.skills.find(({ name }, place) => sheet.skills.findIndex((one) => one.name === name) < place);
  if (twice) throw new Refusal(`${twice.name} is on the sheet twice.`);
  const unknown = sheet.weapons.find((one) => !readWeapon(one)) ?? sheet.armour.find((one) => !readArmour(one));
  if (unknown) throw new Refusal(`${quoted(unknown)} is not in the rulebook, and has no figures of its own.`);
  return sheet;
}

export const rankOf = ({ skills }: Sheet, skill: string): number =>
  skills.find(({ name }) => name === skill)?.rank ?? (skill === SIMPLE ? FREE_RANK : 0);

export const withRank = (sheet: Sheet, name: string, rank: number): Sheet => ({
  ...sheet,
  skills: [...sheet.skills.filter((one) => one.name !== name && (one.rank > 0 || one.name === SIMPLE)), { name, rank }],
});
