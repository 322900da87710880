import { fold } from '../text/names.js';

export interface Named {
  readonly name: string;
  readonly aliases: readonly string[];
}

export const namesOf = ({ name, aliases }: Named): string[] => [name, ...aliases];

/** `Broad-sword` and `broadsword` are one name. */
export const nameKey = (name: string): string => fold(name.replaceAll('&', 'and')).replaceAll(' ', '');

/** Looks an item up by any of its whole names, however it is spelt out. */
export function finder<T extends Named>(items: readonly T[]): (name: string) => T | undefined {
  const byName = new Map(items.map((item) => [item.name, item]));
  const byKey = new Map(items.flatMap((item) => namesOf(item).map((name) => [nameKey(name), item] as const)));
  return (name) => byName.get(name) ?? byKey.get(nameKey(name));
}
