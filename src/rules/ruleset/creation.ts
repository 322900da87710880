import type { Dice } from '../../dice/dice.js';
import type { FormField, Menu } from '../../text/post.js';
import type { Situation } from '../scene.js';
import type { Template } from './characters.js';

export interface StepMenu extends Omit<Menu, 'route'> {
  /** A few letters or digits, unique within its step. */
  readonly key: string;
}

/** One page of the guided draft. */
export interface Step {
  /** A few letters, the same whatever the hero's state. */
  readonly key: string;
  readonly title: string;
  /** Nothing more has to be chosen here. */
  readonly done: boolean;
  /** What must be in sight while choosing, such as the points left. It is short, and stands right above the menus. */
  readonly prompt: readonly string[];
  /** What is chosen, and what it does. */
  readonly lines: readonly string[];
  /** What is chosen here that a choice on another page can give or take away. */
  readonly holds: readonly string[];
  /** The rules that are broken here, as things stand. */
  readonly breaches: readonly string[];
  /** At most 4, of at most 25 choices each. */
  readonly menus: readonly StepMenu[];
  /** At most 5 boxes for typing instead, or for what no menu lists, filled with what the hero has. */
  readonly fields: readonly FormField[];
}

/** `['Strength', '3']`. Labels are unique within a sheet, and an empty value is left out of an export. */
export type SheetLine = readonly [label: string, value: string];

export interface Reading {
  /** Its name is empty when the text gave none. */
  readonly hero: Template;
  /** Each piece of the text that is not on the sheet, with the reason. */
  readonly unplaced: readonly string[];
  /** Each guess that was made. */
  readonly notes: readonly string[];
}

/** Making and changing heroes. A draft is a hero like any other, however unfinished, so every method takes one. */
export interface CreationRules {
  /** A nameless hero with nothing chosen. */
  blank(situation: Situation): Template;
  /** The pages of the draft. The caller adds a last one, for the name, description and portrait. */
  steps(situation: Situation, hero: Template): Step[];
  /** `values` are all that is now chosen in that menu, and the caller has checked that it offers them. */
  choose(situation: Situation, hero: Template, step: string, menu: string, values: readonly string[]): Template;
  /** Takes a step's typed boxes, or throws a Refusal. */
  answer(situation: Situation, hero: Template, step: string, answers: Readonly<Record<string, string>>): Template;
  description(hero: Template): string;
  describe(hero: Template, description: string): Template;
  /** Keeps what is chosen and fills the rest, a name included, adding no breach. */
  fillAtRandom(situation: Situation, hero: Template, dice: Dice): Template;
  /** A sentence for each rule of creation that the hero breaks. What advancement bought breaks none. */
  breaches(situation: Situation, hero: Template): string[];

  /** A stat block as people post them. */
  read(situation: Situation, pasted: string): Reading;
  /** All but the name, portrait and description, such that `read` takes `label: value` lines back. */
  lines(situation: Situation, hero: Template): SheetLine[];
  /** A sheet from outside as it is to be stored, or a Refusal that says what is wrong with it. */
  checkSheet(sheet: unknown): unknown;
}
