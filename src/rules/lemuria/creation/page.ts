import type { Picker as SheetPicker } from '../../sheets/pickers.js';
import type { Key } from '../block/labels.js';
import type { HouseRules } from '../settings.js';
import type { Sheet } from '../sheet/schema.js';

export type Picker = SheetPicker<Sheet>;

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
  readonly prompt: readonly string[];
  readonly lines?: readonly string[];
  readonly holds?: readonly string[];
  readonly breaches: readonly string[];
  /** Something is left to choose that no rule insists on. */
  readonly open?: boolean;
  readonly pickers: readonly Picker[];
  readonly boxes: readonly Box[];
}

/** `created` is the sheet without what advancement has bought. */
export type PageOf = (house: HouseRules, sheet: Sheet, created: Sheet) => Page;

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
