import type { Situation } from '../../scene.js';
import { SCORES, type Score } from '../data/scores.js';
import { isAtMost } from '../data/sizes.js';
import { houseRules } from '../settings.js';
import { type ArmourEffect, armourOf } from './armour.js';
import { type Routine, routinesOf, type Wielded, weaponsOf } from './arms.js';
import { type Kind, type Sheet, type Someone, sheetOf } from './schema.js';
import { baseScore, traitBonus } from './traits.js';

/** A character under the settings in force. Conditions are not counted. Pool sizes are in `pools.ts`. */
export interface Figures {
  readonly kind: Kind;
  readonly sheet: Sheet;
  /** With traits, Agility after armour's penalties, and Defence after its cap. */
  readonly scores: Readonly<Record<Score, number>>;
  readonly armour: ArmourEffect;
  /** Never empty for a person; for a creature, only what its sheet lists. */
  readonly weapons: readonly Wielded[];
  /** A creature's attacks. */
  readonly routines: readonly Routine[];
  /** Rabble, or a creature up to Small: a Mighty Success puts several out of the fight. */
  readonly fallsInDroves: boolean;
  /** Added to what a short rest gives back. */
  readonly restBonus: number;
}

export function figuresOf(situation: Situation, someone: Someone): Figures {
  const sheet = sheetOf(someone);
  const [{ rules }, { settings }] = [situation, situation.state.campaign];
  const last = lastWorkedOut.get(sheet);
  if (last?.rules === rules && last.settings === settings && last.figures.kind === someone.kind) return last.figures;
  const figures = workOut(situation, someone);
  lastWorkedOut.set(sheet, { rules, settings, figures });
  return figures;
}

// Autocomplete asks for the same figures for every suggestion. Sheets and settings are replaced, never changed.
const lastWorkedOut = new WeakMap<object, { rules: unknown; settings: unknown; figures: Figures }>();

function workOut(situation: Situation, someone: Someone): Figures {
  const sheet = sheetOf(someone);
  const kind = someone.kind as Kind;
  const armour = armourOf(houseRules(situation), sheet);
  const base = Object.fromEntries(SCORES.map(({ key }) => [key, baseScore(sheet, key)])) as Record<Score, number>;
  const defence = Math.min(base.defence, armour.defenceCap ?? base.defence);
  const isCreature = kind === 'creature';
  return {
    kind,
    sheet,
    scores: { ...base, agility: base.agility + armour.agility, defence },
    armour,
    weapons: isCreature && sheet.weapons.length === 0 ? [] : weaponsOf(sheet),
    routines: routinesOf(sheet),
    fallsInDroves: kind === 'rabble' || (isCreature && isAtMost(sheet.size ?? 'Medium', 'Small')),
    restBonus: Math.min(1, traitBonus(sheet, 'rest')),
  };
}
