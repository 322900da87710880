import type { Choice } from '../../../text/post.js';
import type { StepMenu } from '../../ruleset/creation.js';
import type { Key } from '../block/labels.js';
import type { HouseRules } from '../settings.js';
import type { Sheet } from '../sheet/schema.js';

export interface Picker extends StepMenu {
  take(values: readonly string[]): Sheet;
}

export interface Box {
  readonly key: Key;
  readonly label: string;
  readonly value: string;
  readonly about?: string;
  readonly isNumber?: boolean;
}

/** A step of the draft, with what each of its menus does. */
export interface Page {
  readonly key: string;
  readonly title: string;
  readonly lines: readonly string[];
  readonly breaches: readonly string[];
  /** Something is left to choose that no rule insists on. */
  readonly open?: boolean;
  readonly pickers: readonly Picker[];
  readonly boxes: readonly Box[];
}

/** `created` is the sheet without what advancement has bought. */
export type PageOf = (house: HouseRules, sheet: Sheet, created: Sheet) => Page;

export interface Offered {
  readonly name: string;
  readonly about?: string;
}

export const choicesOf = (offered: readonly Offered[], chosen: readonly (string | undefined)[]): Choice[] =>
  offered.map(({ name, about }) => ({
    label: name,
    value: name,
    ...(about && { about }),
    chosen: chosen.includes(name),
  }));

interface Several<Item> {
  readonly key: string;
  readonly placeholder: string;
  readonly offered: readonly Offered[];
  readonly held: readonly Item[];
  readonly most: number;
  nameOf(item: Item): string;
  make(name: string): Item;
  put(items: Item[]): Sheet;
}

/** A menu over part of a list. Whatever it does not offer stays on the list. */
export function several<Item>({ key, placeholder, offered, held, most, nameOf, make, put }: Several<Item>): Picker[] {
  const names = held.map(nameOf);
  const choices = choicesOf(offered, names);
  const limit = Math.min(choices.length, Math.max(most, choices.filter(({ chosen }) => chosen).length));
  const take = (values: readonly string[]): Sheet => {
    const kept = held.filter(
      (item) => values.includes(nameOf(item)) || !offered.some(({ name }) => name === nameOf(item)),
    );
    return put([...kept, ...values.filter((name) => !names.includes(name)).map(make)]);
  };
  return choices.length > 0 ? [{ key, placeholder, choices, between: [0, limit], take }] : [];
}

/** A menu of the values from `least` to 3, and of the present one. */
export function numberPicker(
  key: string,
  name: string,
  value: number,
  least: number,
  put: (value: number) => Sheet,
): Picker {
  const values = [...new Set([-1, 0, 1, 2, 3].filter((one) => one >= least).concat(value))].sort((a, b) => a - b);
  const choices = values.map((one) => ({ label: `${name} ${one}`, value: String(one), chosen: one === value }));
  return { key, placeholder: name, choices, take: ([chosen]) => put(Number(chosen)) };
}
