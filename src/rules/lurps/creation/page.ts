import { capitalised } from '../../../text/phrases.js';
import type { FormField } from '../../../text/post.js';
import type { Situation } from '../../scene.js';
import { choicesOf, type Offered, type Picker, several } from '../../sheets/pickers.js';
import { costOf, pointsLeft } from '../sheet/costs.js';
import type { Key } from '../sheet/labels.js';
import type { List, Sheet } from '../sheet/schema.js';

export interface Box extends FormField {
  readonly key: Key;
}

/** A step of the draft, with what each of its menus does. */
export interface Page {
  readonly key: string;
  readonly title: string;
  readonly prompt: readonly string[];
  readonly lines?: readonly string[];
  readonly holds?: readonly string[];
  readonly breaches?: readonly string[];
  /** Something is left to choose that no rule insists on. */
  readonly open?: boolean;
  readonly pickers: readonly Picker<Sheet>[];
  readonly boxes: readonly Box[];
}

export type PageOf = (sheet: Sheet, situation: Situation) => Page;

export function budgetLine(situation: Situation, sheet: Sheet): string {
  const left = pointsLeft(situation, sheet);
  return `Points: ${costOf(sheet)} spent, ${left < 0 ? `${-left} too many` : `${left} left`}.`;
}

export function oneOf(
  key: string,
  placeholder: string,
  offered: readonly Offered[],
  chosen: string | undefined,
  put: (name: string) => Sheet,
): Picker<Sheet> {
  return { key, placeholder, choices: choicesOf(offered, [chosen]), take: ([name = '']) => put(name) };
}

/** Menus over one of the sheet's lists, each with its placeholder and what it offers. */
export function listPickers(
  sheet: Sheet,
  list: List,
  menus: Readonly<Record<string, readonly Offered[]>>,
  nameOf = (item: string): string => item,
  make = (name: string): string => name,
): Picker<Sheet>[] {
  const put = (items: string[]): Sheet => ({ ...sheet, [list]: items });
  return Object.entries(menus).flatMap(([placeholder, offered], place) =>
    several({ key: `${list}${place}`, placeholder, offered, held: sheet[list], most: 6, nameOf, make, put }),
  );
}

export const listBox = (sheet: Sheet, list: List, about: string): Box => ({
  key: list,
  label: capitalised(list),
  about,
  value: sheet[list].join(', '),
  optional: true,
  long: true,
});

export const listLine = (sheet: Sheet, list: List): string =>
  `${capitalised(list)}: ${sheet[list].join(', ') || 'none'}`;

/** For menus with more than 25 choices. */
export function halves<T>(items: readonly T[]): [T[], T[]] {
  const middle = Math.ceil(items.length / 2);
  return [items.slice(0, middle), items.slice(middle)];
}

export const namesOnly = (items: readonly Offered[]): Offered[] => items.map(({ name }) => ({ name }));
