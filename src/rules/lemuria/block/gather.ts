import { capitalised, shorten } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import { type Entry, splitAside, splitItems } from '../../sheets/entries.js';
import { quoted } from '../../sheets/typed.js';
import { findArmour } from '../data/armour.js';
import { findCareer } from '../data/careers.js';
import { findLanguage } from '../data/languages.js';
import { findOrigin, findRace } from '../data/origins.js';
import { findTrait } from '../data/traits.js';
import { SPECIALS } from '../data/weapons.js';
import { LIMITS, type Sheet } from '../sheet/schema.js';
import {
  type Damage,
  type ReadWeapon,
  readArmour,
  readAttack,
  readCareers,
  readSpecial,
  readTrait,
  readWeapon,
  takeDice,
} from './items.js';
import { type Key, LABELS } from './labels.js';

export const LISTS = [
  'careers',
  'traits',
  'flaws',
  'languages',
  'weapons',
  'armour',
  'gear',
  'attacks',
  'spells',
  'works',
] as const;
export type List = (typeof LISTS)[number];
export const isList = (key: string): key is List => (LISTS as readonly string[]).includes(key);

type Lists = Pick<Sheet, Exclude<List, 'weapons'> | 'routines'> & {
  weapons: ReadWeapon[];
};

/** What a block says, before it meets a sheet. A list that it does not mention is absent. */
export interface Gathered {
  readonly values: Map<Key, string>;
  readonly lists: Partial<Lists>;
  readonly description: string[];
  /** Lines above everything else, one of which may be the name. */
  readonly titles: string[];
  readonly unplaced: string[];
  readonly notes: string[];
  literate?: boolean;
  /** Protection given as a number or as dice. */
  total?: Damage['dice'];
}

type Placer = (block: Gathered, item: string, own: boolean) => boolean;

function add<Name extends keyof Lists>(block: Gathered, list: Name, ...items: (Lists[Name][number] | null)[]): boolean {
  if (items.includes(null)) return false;
  const present: unknown[] = block.lists[list] ?? [];
  present.push(...items);
  Object.assign(block.lists, { [list]: present });
  return true;
}

const career: Placer = (block, item, own) => {
  const unranked = own ? findCareer(item) : undefined;
  if (unranked) block.notes.push(`${unranked.name} has no rank, so it is 0.`);
  return add(block, 'careers', ...(unranked ? [{ name: unranked.name, rank: 0 }] : (readCareers(item, own) ?? [null])));
};

const quirk =
  (list: 'traits' | 'flaws'): Placer =>
  (block, item, own) => {
    const read = readTrait(item, list, own);
    if (!read?.detail || read.detail.length <= LIMITS.note) return add(block, list, read);
    const { detail, ...bare } = read;
    block.unplaced.push(`${quoted(detail)} is too long a note on ${read.name}.`);
    return add(block, list, bare);
  };

const LITERATE = /^(?:literate|literacy|(?:spoken (?:and|&) )?written|reads?(?: and | & |\/)writes?)$/i;

const language: Placer = (block, item, own) => {
  const { head, aside } = splitAside(item);
  if (LITERATE.test(head) || LITERATE.test(aside)) block.literate = true;
  if (LITERATE.test(head)) return add(block, 'languages');
  const name = findLanguage(head)?.name ?? (own && /^[\p{L}' -]{2,30}$/u.test(head) ? capitalised(head) : null);
  if (name && !/^(?:native|spoken(?: only)?)?$/i.test(aside) && !LITERATE.test(aside))
    block.unplaced.push(`${quoted(aside)}, beside ${name}.`);
  return add(block, 'languages', name);
};

const written: Placer = (block, item, own) => {
  block.literate = true;
  return language(block, item, own);
};

const weapon: Placer = (block, item, own) => {
  const read = readWeapon(item, own);
  if (read?.isUnknown) block.notes.push(`${read.weapon.name} is taken to handle as a sword.`);
  for (const tag of read?.unread ?? []) block.unplaced.push(`${quoted(tag)}, beside ${read?.weapon.name}.`);
  return add(block, 'weapons', read);
};

/** Figures in its brackets only repeat the rulebook's. */
const armour: Placer = (block, item, own) => {
  const piece = readArmour(item, own);
  const tags = piece ? splitItems(splitAside(item).aside) : [];
  const unread = tags.filter((tag) => !/\d/.test(tag) && !findArmour(tag) && tag.toLowerCase() !== piece?.grade);
  for (const tag of unread) block.unplaced.push(`${quoted(tag)}, beside ${piece?.name}.`);
  return add(block, 'armour', piece);
};

/** What the book says of a creature's protection, which is no piece of armour. */
const HIDE = /^(?!thick skin).{0,40}\b(?:hide|scales|shell|fur|vital)\b/i;

/** `3`, `d6-2`, or `2 (harness & boots)`. */
const protection: Placer = (block, item, own) => {
  const { head, aside } = splitAside(item);
  const { rest, damage } = takeDice(/^\d+$/.test(head) ? `damage ${head}` : head);
  if (!damage || rest.trim() !== '') return own && findTrait(head)?.name === 'Thick Skin';
  block.total = damage.dice;
  for (const piece of splitItems(aside).filter((one) => !HIDE.test(one) || readArmour(one, true)))
    placeItem(block, 'armour', piece, true);
  return true;
};

const attack: Placer = (block, item) => {
  const earlier = block.lists.attacks ?? [];
  const [last, special] = [earlier.at(-1), readSpecial(item)];
  if (last && special) last.special = special;
  const move = readAttack(item, earlier);
  if (!move) return Boolean(last && special);
  return 'of' in move ? add(block, 'routines', move) : add(block, 'attacks', move);
};

const gear: Placer = (block, item, own) => own && item.length <= LIMITS.note && add(block, 'gear', item);

const spell: Placer = (block, item, own) => {
  const { head: name, aside: words } = splitAside(item);
  return own && name !== '' && words !== '' && add(block, 'spells', { name, words });
};

const work: Placer = (block, item) => {
  const { head: name, aside } = splitAside(item);
  const [, recipe, done] = /^(.+), (\d) stages? done$/i.exec(aside) ?? [];
  return recipe !== undefined && add(block, 'works', { name, recipe, done: Number(done) });
};

const birth: Placer = (block, item) => {
  const key = findOrigin(item) ? 'origin' : findRace(item) ? 'race' : null;
  return key !== null && !block.values.has(key) && Boolean(block.values.set(key, item));
};

const known =
  (placer: Placer): Placer =>
  (block, item) =>
    placer(block, item, false);
const [trait, flaw] = [quirk('traits'), quirk('flaws')];
const ANYTHING = [career, weapon, armour, trait, flaw, birth, language, attack].map(known);

/** For each list, what is tried in turn. */
const PLACERS: Partial<Record<Key, readonly Placer[]>> = {
  careers: [career],
  traits: [known(trait), known(flaw), trait],
  flaws: [flaw],
  quirks: [known(trait), known(flaw)],
  languages: [language],
  written: [written],
  weapons: [known(weapon), known(armour), weapon],
  attacks: [attack, weapon],
  armour: [protection, armour],
  gear: [gear],
  spells: [spell],
  works: [work],
  equipment: [known(weapon), known(armour), gear],
};

const NOTHING = /^(?:none|nothing|no armou?r|n\/?a|-)$/i;
const KINDS = new Map(LABELS.map((label) => [label.key, label]));

function tryPlacing(block: Gathered, key: Key | null, item: string, own: boolean): boolean {
  const placers = (key && PLACERS[key]) || [];
  const parts = item.includes('(')
    ? []
    : item.split(key === 'languages' || key === 'written' ? / (?:and |& )?(?!tongue)/i : / (?:and|&|\+) /i);
  const isKnown = (part: string): boolean =>
    Boolean(readWeapon(part, false) ?? readArmour(part, false) ?? findLanguage(part) ?? findTrait(part));
  if (key !== 'gear' && parts.length > 1 && parts.every(isKnown))
    return parts.every((part) => tryPlacing(block, key, part, own));
  if (placers.some((placer) => placer(block, item, own))) return true;
  return !own && ANYTHING.some((placer) => placer(block, item, false));
}

/** Null once it is placed; otherwise why it was not. */
function failureOf(block: Gathered, key: Key | null, item: string, own: boolean): string | null {
  if (key && NOTHING.test(item)) {
    if (isList(key)) add(block, key);
    return null;
  }
  try {
    if (tryPlacing(block, key, item, own)) return null;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
  return own && key ? `${quoted(item)} under ${KINDS.get(key)?.names[0]}${HINTS[key] ?? ''}.` : `${quoted(item)}.`;
}

const HINTS: Partial<Record<Key, string>> = {
  careers: ': give it a rank, as in Thief 1',
  quirks: ': put your own under Traits or Flaws',
  weapons: ': say what it handles as, or its damage, as in Moonfang (sword)',
  armour: ': say what it counts as, as in Bear pelt (leather coat)',
  spells: ': say how it is cast, as in Fire bolt (first magnitude, damage)',
  attacks: `: write it as in 2 claws +1 d6 (poison). The specials are ${SPECIALS.join(', ')}`,
  works: ': write it as in Moonfang (rare sword, 1 stage done)',
};

function placeItem(block: Gathered, key: Key | null, item: string, own: boolean): void {
  const failure = failureOf(block, key, item, own);
  if (failure) block.unplaced.push(failure);
}

function placeItems(block: Gathered, { key, value, loose, whole }: Entry<Key>): void {
  const own = key !== null && !loose;
  const items = whole ? [value] : splitItems(value);
  // Among other languages, Cerulean is no race.
  const list = !own && items.filter(findLanguage).length > 1 ? 'languages' : key;
  const failures = items.flatMap((item) => failureOf(block, list, item, own) ?? []);
  block.unplaced.push(
    ...(!own && failures.length === items.length && items.length > 1 ? [`${quoted(value)}.`] : failures),
  );
}

function setValue(block: Gathered, key: Key, value: string): void {
  const earlier = block.values.get(key);
  if (earlier === undefined) block.values.set(key, value);
  else if (earlier !== value)
    block.unplaced.push(`${quoted(`${KINDS.get(key)?.names[0]} ${value}`)}, as it is already ${shorten(earlier, 40)}.`);
}

const isTitle = ({ key, value }: Entry<Key>): boolean => key === null && !/\s[+-]?\d{1,2}\b|\dd\d|\bd\d/i.test(value);

/** With `titled`, the lines above the first label are kept apart, since a name may be any word at all. */
export function gather(entries: readonly Entry<Key>[], titled: boolean): Gathered {
  const block: Gathered = { values: new Map(), lists: {}, description: [], titles: [], unplaced: [], notes: [] };
  const start = titled ? entries.findIndex((entry) => !isTitle(entry)) : 0;
  for (const [index, entry] of entries.entries()) {
    const kind = entry.key && KINDS.get(entry.key)?.kind;
    if (index < start) {
      if (index === 0 || !birth(block, entry.value, false)) block.titles.push(entry.value);
    } else if (kind === 'prose') block.description.push(entry.value);
    else if (entry.key && (kind === 'number' || kind === 'value')) setValue(block, entry.key, entry.value);
    else if (kind !== 'heading') placeItems(block, entry);
  }
  return block;
}
