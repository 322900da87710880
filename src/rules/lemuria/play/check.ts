import { z } from 'zod';
import type { Dice } from '../../../dice/dice.js';
import { keptSumChances } from '../../../dice/odds.js';
import { sum } from '../../sum.js';

export const TARGET_NUMBER = 9;

const modifierSchema = z.object({
  name: z.string(),
  value: z.number(),
  /** A figure from the sheet, shown as `Agility 1`. */
  rank: z.boolean().optional(),
  /** It would tell players a foe's Lifeblood. */
  secret: z.boolean().optional(),
});

export const setupSchema = z.object({
  modifiers: z.array(modifierSchema),
  /** What gives a boon die, by name. */
  boons: z.array(z.string()),
  flaws: z.array(z.string()),
  /** Fate dice, which come on top: 1 for a boon die, -1 for a flaw die. `from` is the priest's name. */
  fate: z.array(z.object({ die: z.number(), from: z.string().optional() })).optional(),
  /** Dice beyond the two: above 0 the best two are kept, below 0 the worst. */
  extra: z.number(),
  canBeMighty: z.boolean(),
});

export const checkSchema = setupSchema.extend({
  rollerId: z.number(),
  faces: z.array(z.number()),
  /** The dice that Luck of the Gods replaced. */
  earlier: z.array(z.number()).nullable(),
  bought: z.enum(['mighty', 'legendary']).nullable(),
});

export type Modifier = z.infer<typeof modifierSchema>;
/** A task roll before its dice. */
export type Setup = z.infer<typeof setupSchema>;
export type Check = z.infer<typeof checkSchema>;
export type Grade = 'Calamitous' | 'Failure' | 'Success' | 'Mighty' | 'Legendary';

export const BARE_SETUP: Setup = { modifiers: [], boons: [], flaws: [], extra: 0, canBeMighty: true };

export const modifierOf = ({ modifiers }: Setup): number => sum(modifiers.map(({ value }) => value));

const throwDice = ({ extra }: Setup, dice: Dice): number[] =>
  Array.from({ length: 2 + Math.abs(extra) }, () => dice.roll(6));

/** Boons do not stack, nor do flaws, and the two cancel. */
export const extraOf = ({ boons, flaws, fate = [] }: Setup): number =>
  Math.sign(boons.length) - Math.sign(flaws.length) + sum(fate.map(({ die }) => die));

export function rollCheck(setup: Setup, rollerId: number, dice: Dice): Check {
  return { ...setup, rollerId, faces: throwDice(setup, dice), earlier: null, bought: null };
}

export function reroll(check: Check, dice: Dice): void {
  check.earlier = check.faces;
  check.faces = throwDice(check, dice);
}

/** The places of the two dice that count. */
export function keptPlaces(faces: readonly number[], extra: number): number[] {
  const order = extra < 0 ? 1 : -1;
  return [...faces.keys()].sort((a, b) => order * ((faces[a] ?? 0) - (faces[b] ?? 0))).slice(0, 2);
}

export function naturalOf({ faces, extra }: Check): number {
  return sum(extra === 0 ? faces : keptPlaces(faces, extra).map((place) => faces[place] ?? 0));
}

function gradeOfNatural(natural: number, setup: Setup): Grade {
  const reaches = natural + modifierOf(setup) >= TARGET_NUMBER;
  if (natural === 12) return reaches && setup.canBeMighty ? 'Mighty' : 'Success';
  if (natural === 2) return reaches ? 'Failure' : 'Calamitous';
  return reaches ? 'Success' : 'Failure';
}

/** What the dice gave, before any upgrade. */
export const rolledGrade = (check: Check): Grade => gradeOfNatural(naturalOf(check), check);

/** The only upgrade that the dice allow. */
export function upgradeFor(check: Check): Check['bought'] {
  const rolled = rolledGrade(check);
  if (rolled === 'Mighty') return 'legendary';
  return rolled === 'Success' && check.canBeMighty ? 'mighty' : null;
}

export function gradeOf(check: Check): Grade {
  if (check.bought === null) return rolledGrade(check);
  return check.bought === 'mighty' ? 'Mighty' : 'Legendary';
}

const isSuccess = (grade: Grade): boolean => grade !== 'Failure' && grade !== 'Calamitous';

export const succeeds = (check: Check): boolean => isSuccess(gradeOf(check));

export const isMighty = (check: Check): boolean => ['Mighty', 'Legendary'].includes(gradeOf(check));

export const pointsSpentOn = ({ earlier, bought }: Check): number => (earlier ? 1 : 0) + (bought ? 1 : 0);

/** By `extra`. Autocomplete asks for many odds at each key press. */
const NATURAL_CHANCES = new Map<number, ReadonlyMap<number, number>>();

export function chanceOf(setup: Setup): number {
  const { extra } = setup;
  const chances =
    NATURAL_CHANCES.get(extra) ?? keptSumChances(2 + Math.abs(extra), 6, 2, extra < 0 ? 'lowest' : 'highest');
  NATURAL_CHANCES.set(extra, chances);
  return sum([...chances].map(([natural, chance]) => (isSuccess(gradeOfNatural(natural, setup)) ? chance : 0)));
}
