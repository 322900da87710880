import { Refusal } from '../../../text/refusal.js';
import type { Character } from '../../state.js';
import { LIMITS, sheetOf, toStored } from '../sheet/schema.js';
import { setStatus, statusOf } from './status.js';

/** The lists, on the sheet or in the status, that a result can add to or take from. */
export const LISTS = ['weapons', 'armour', 'gear', 'spells', 'labours', 'works'] as const;
export type List = (typeof LISTS)[number];
export type Entry = string | { readonly name: string };

export const entryName = (entry: Entry): string => (typeof entry === 'string' ? entry : entry.name);

const entriesOf = (character: Character, list: List): readonly Entry[] =>
  list === 'labours' ? (statusOf(character).labours ?? []) : sheetOf(character)[list];

function setEntries(character: Character, list: List, entries: readonly Entry[]): void {
  const cooled = list === 'armour' && { overheated: false };
  if (list === 'labours') setStatus(character, { labours: entries.length > 0 ? entries.map(entryName) : undefined });
  else character.sheet = toStored({ ...sheetOf(character), [list]: entries, ...cooled });
}

export function needRoom(character: Character, list: List): void {
  const most = list === 'gear' ? LIMITS.gear : LIMITS.list;
  if (entriesOf(character, list).length < most) return;
  throw new Refusal(`${character.name}’s list of ${list} is full, at ${most}. Take something off it first.`);
}

export function addEntry(character: Character, list: List, entry: Entry): void {
  needRoom(character, list);
  setEntries(character, list, [...entriesOf(character, list), entry]);
}

/** Returns whether it was there. */
export function removeEntry(character: Character, list: List, entry: Entry): boolean {
  const entries = entriesOf(character, list);
  const place = entries.findLastIndex((one) => entryName(one) === entryName(entry));
  if (place >= 0) setEntries(character, list, entries.toSpliced(place, 1));
  return place >= 0;
}
