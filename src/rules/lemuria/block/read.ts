import { andList, capitalised, shorten } from '../../../text/phrases.js';
import type { Entry } from '../../sheets/entries.js';
import { splitAside, splitItems } from '../../sheets/entries.js';
import { LONGEST_DESCRIPTION } from '../../sheets/identity.js';
import { quoted } from '../../sheets/typed.js';
import { findOrigin, findRace } from '../data/origins.js';
import { ABILITIES, ATTRIBUTES, findScore } from '../data/scores.js';
import { type Gathered, gather, isList } from './gather.js';
import { readWeapon } from './items.js';
import { BLOCK_READER, type Key } from './labels.js';
import { laidOut } from './layouts.js';

const PICTURES = /[\p{Extended_Pictographic}\u200d]|\ufe0f/gu;
const BARE_ROW = /^[+-]?\d{1,2}(?:(?: ?[,/|] ?| )[+-]?\d{1,2}){1,3}$/;

/** What a row of figures with no names stands for, by its length, in the order that the rulebook prints them. */
const ROWS: readonly (readonly Key[])[] = [ATTRIBUTES, ABILITIES, ATTRIBUTES.slice(0, 3), ['lifeblood', 'points']];

function placeRow(block: Gathered, row: string): void {
  const figures = row.match(/[+-]?\d+/g) ?? [];
  const keys = ROWS.find((one) => one.length === figures.length && !one.some((key) => block.values.has(key)));
  const isPools = keys?.includes('lifeblood');
  if (!keys || (isPools && Number(figures[0]) < 6)) {
    block.unplaced.push(`${quoted(row)}.`);
    return;
  }
  for (const [index, key] of keys.entries()) block.values.set(key, figures[index] ?? '0');
  block.notes.push(
    `${quoted(row)} is read as ${isPools ? 'Lifeblood and Hero Points' : andList(keys.map(capitalised))}.`,
  );
}

/** Weapons that are listed with the gear, on a sheet with no other place for them. */
function withEquipment(entries: readonly Entry<Key>[]): Entry<Key>[] {
  const isArmed = ({ key, value }: Entry<Key>): boolean =>
    key === 'gear' && splitItems(value).some((item) => readWeapon(item, false)?.damage);
  const isMixed = entries.some(isArmed) && !entries.some(({ key }) => key === 'weapons');
  return entries.map((entry) => (isMixed && entry.key === 'gear' ? { ...entry, key: 'equipment' } : entry));
}

/** The tail of an explanation that has come adrift is no list of the player's own traits. */
function withoutStraySentence(entry: Entry<Key>): Entry<Key> {
  const { key, value, whole } = entry;
  const isSentence = !whole && /^[a-z][^():]*\.$/.test(value) && value.split(' ').length >= 8;
  return isSentence && (key === 'traits' || key === 'flaws') ? { ...entry, key: null } : entry;
}

/** `Hrolf (Axos Mountains)` and `Yasha of Halakh` name an origin, and `Cannibal (rabble)` a kind. */
function readTitle(block: Gathered, title: string): string {
  const words = title.replace(PICTURES, '').trim();
  const { head, aside } = splitAside(words);
  const key = findOrigin(aside)
    ? 'origin'
    : findRace(aside)
      ? 'race'
      : /^(?:rabble|villain|creature)$/i.test(aside) && 'kind';
  if (key && !block.values.has(key)) return block.values.set(key, aside) && head;
  const home = findOrigin(/ of (?:the )?(.+)$/i.exec(words)?.[1] ?? '');
  if (home && !block.values.has('origin')) block.values.set('origin', home.name);
  return words;
}

function fitDescription({ description, unplaced }: Gathered): void {
  const whole = description.join('\n');
  if (whole.length <= LONGEST_DESCRIPTION) return;
  const kept = shorten(whole, LONGEST_DESCRIPTION);
  description.splice(0, description.length, kept);
  unplaced.push(
    `The description from ${quoted(whole.slice(kept.length - 1))} on: it holds ${LONGEST_DESCRIPTION} characters.`,
  );
}

/** A pasted block. With `titled`, its first lines may be a name. */
export function readBlock(pasted: string, titled: boolean): Gathered {
  const { lines, story } = laidOut(pasted);
  const entries = withEquipment(BLOCK_READER.readLines(lines)).map(withoutStraySentence);
  const isRow = ({ key, value }: Entry<Key>): boolean =>
    BARE_ROW.test(value) && (key === null || key === 'written' || (isList(key) && key !== 'gear'));
  const isOrnament = ({ key, value }: Entry<Key>): boolean =>
    key === null &&
    (value.replace(PICTURES, '').trim() === '' || (value.includes(' ') && value.split(' ').every(findScore)));
  const rest = entries
    .filter((entry) => !isOrnament(entry))
    .map((entry): Entry<Key> => (isRow(entry) ? { ...entry, key: 'heading' } : entry));
  const block = gather(rest, titled);
  for (const { value } of entries.filter(isRow)) placeRow(block, value);
  block.titles.splice(0, block.titles.length, ...block.titles.map((title) => readTitle(block, title)));
  if (story.length > 0) block.notes.push('Text under no heading is kept as the description.');
  block.description.push(...story);
  fitDescription(block);
  return block;
}
