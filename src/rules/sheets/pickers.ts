import type { Choice } from '../../text/post.js';
import type { StepMenu } from '../ruleset/creation.js';

/** A menu of the draft, with what choosing from it does. */
export interface Picker<Sheet> extends StepMenu {
  take(values: readonly string[]): Sheet;
}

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

interface Several<Item, Sheet> {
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
export function several<Item, Sheet>(menu: Several<Item, Sheet>): Picker<Sheet>[] {
  const { key, placeholder, offered, held, most, nameOf, make, put } = menu;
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

/** Something that a sheet has beyond what the rules give it. */
export interface Bonus<Sheet> {
  readonly key: string;
  readonly label: string;
  without(sheet: Sheet): Sheet;
}

/** The part of a page that lists bonuses and clears them. With none, it has no prompt. */
export function bonusMenu<Sheet>(
  sheet: Sheet,
  bonuses: readonly Bonus<Sheet>[],
): { prompt: string[]; lines: string[]; pickers: Picker<Sheet>[] } {
  const picker: Picker<Sheet> = {
    key: 'clear',
    placeholder: 'Clear a bonus',
    choices: bonuses.map(({ key, label }) => ({ label, value: key })),
    take: ([chosen]) => bonuses.find(({ key }) => key === chosen)?.without(sheet) ?? sheet,
  };
  return {
    prompt:
      bonuses.length > 0 ? ['An import or a GM put these on top of what the rules give. Pick one to clear it.'] : [],
    lines: bonuses.map(({ label }) => label),
    pickers: [picker],
  };
}
