import { matchNames, nearestNames } from '../../../text/names.js';
import { capitalised, shorten } from '../../../text/phrases.js';
import { finder, namesOf } from '../../catalogue.js';
import { type Entry, splitAside, splitItems } from '../../sheets/entries.js';
import { LONGEST_DESCRIPTION } from '../../sheets/identity.js';
import { quoted } from '../../sheets/typed.js';
import { FAITHS, findRace, JOBS, SENSES, SOURCES } from '../data/people.js';
import { findSchool, findSkill, isSchool, SKILLS, type Skill } from '../data/skills.js';
import { hasPlus, nameWithin, readArmour, readWeapon } from './arms.js';
import { distinct, listFor, READ_ITEM } from './items.js';
import type { Key } from './labels.js';
import { HIGHEST_RANK, LISTS, type List, LONGEST_ITEM, LONGEST_LIST, type Sheet, withRank } from './schema.js';

/** A sheet as typed words have changed it so far. */
export interface Block {
  sheet: Sheet;
  /** What is said of the character but is not on the sheet. */
  readonly outside: Partial<Record<'name' | 'kind' | 'portrait', string>>;
  readonly titles: string[];
  readonly unplaced: string[];
  readonly notes: string[];
  readonly given: Set<Key>;
}

const NOTHING = /^(?:none|nothing|n\/a|-)$/i;
const RANKED = /((?:(?<!\d)[12](?=[ -]?h(?:anded|\b)))?\D{1,200}?)(\d{1,4})(?![ -]?h(?:anded|\b))|[^\s,;)][\s\S]*/giy;
const FIND = { job: finder(JOBS), faith: finder(FAITHS), source: finder(SOURCES) };
const findSense = finder(SENSES);
const HINTS: Partial<Record<List, string>> = {
  weapons: 'is no weapon of the rulebook. Give its dice and type, as in “Bite 2d6 piercing”',
  armour: 'is no armour of the rulebook. Say what it stops, as in “Scales +2 (slashing, fire)”',
};

const isList = (key: Key | null): key is List => LISTS.some((list) => list === key);

/** Each `Stealth 12` in the words. What has no rank comes with a null one. */
function ranksIn(words: string): { typed: string; rank: number | null }[] {
  const bare = words.replace(/\([^()]*\p{L}[^()]*\)/gu, '').replace(/\d ?[,;|] ?/g, (end) => `${end[0]}\n`);
  return bare.split('\n').flatMap((part) =>
    [...part.trim().matchAll(RANKED)].map(([all, name = all, rank]) => ({
      typed: shorten(name, LONGEST_ITEM).replace(/^[\s,;/|).]+|[\s:=|(,-]+$/g, ''),
      rank: rank === undefined ? null : Number(rank),
    })),
  );
}

/** `Gather Info` can be only one skill. */
function onlyStarted(typed: string): Skill | undefined {
  const [skill, rival] = typed.length > 3 ? matchNames(typed, SKILLS, namesOf) : [];
  return rival ? undefined : skill;
}

function readRanks(block: Block, words: string, key: Key | null): void {
  block.given.add('skills');
  for (const { typed, rank } of NOTHING.test(words) ? [] : ranksIn(words)) {
    const skill = (key === 'schools' ? findSchool(typed) : undefined) ?? findSkill(typed) ?? onlyStarted(typed);
    const nearest = (): string[] => nearestNames(typed, namesOfSkills, 1);
    if (rank === null) block.unplaced.push(`${quoted(typed)} has no rank, as in “Stealth 8”.`);
    else if (!skill) block.unplaced.push(`${quoted(typed)} is no skill or school. Did you mean ${nearest()}?`);
    else if (rank > HIGHEST_RANK) block.unplaced.push(`${skill.name} ${rank}: the highest rank is ${HIGHEST_RANK}.`);
    else block.sheet = withRank(block.sheet, skill.name, rank);
  }
}

const namesOfSkills = SKILLS.map(({ name }) => name);
const holdsRanks = (words: string): boolean =>
  ranksIn(words).some(({ typed, rank }) => rank !== null && findSkill(typed));

function addItem(block: Block, list: List, item: string): void {
  const read = READ_ITEM[list](item)?.map((one) => shorten(one, LONGEST_ITEM));
  const held = block.given.has(list) ? block.sheet[list] : [];
  if (!read) block.unplaced.push(`${quoted(item)} ${HINTS[list]}.`);
  else if (held.length + read.length > LONGEST_LIST)
    block.unplaced.push(`${quoted(item)}: a list holds at most ${LONGEST_LIST} items.`);
  else {
    if (list === 'armour' && !hasPlus(item) && readArmour(item)?.stops.length)
      block.notes.push(`${quoted(item)} has no number, so it is +1.`);
    block.sheet = { ...block.sheet, [list]: [...held, ...read] };
    block.given.add(list);
  }
}

const itemsOf = ({ value, whole }: Entry<Key>): string[] => (whole ? [value] : splitItems(value.replace(/ \/ /g, '/')));

function readList(block: Block, list: List, entry: Entry<Key>): void {
  if (!NOTHING.test(entry.value)) for (const item of itemsOf(entry)) addItem(block, list, item);
  else if (!block.given.has(list)) block.sheet = { ...block.sheet, [list]: [] };
}

function readGift(block: Block, typed: string): void {
  const gift = NOTHING.test(typed) ? '' : (findSense(typed) ?? findSkill(typed))?.name;
  if (gift === undefined) block.unplaced.push(`${quoted(typed)} is no skill, school or sense.`);
  else block.sheet = { ...block.sheet, gift };
}

function readRace(block: Block, typed: string): void {
  const { head, aside } = splitAside(typed.replace(/^(\p{L}+)(?:[,;:]| -) ([^()]+)$/u, '$1 ($2)'));
  const race = NOTHING.test(typed) ? '' : nameWithin(head, findRace)?.name;
  if (race === undefined) block.unplaced.push(`${quoted(typed)} is not one of the eight races.`);
  else block.sheet = { ...block.sheet, race, gift: race === block.sheet.race ? block.sheet.gift : '' };
  if (race && aside) readGift(block, aside.replace(/^advantage(?: on|:)? /i, ''));
}

/** `Grik - Goblin Tinker` on top of a sheet gives a race and a job, as well as a name. */
function readTitle(block: Block, title: string): void {
  const [, name, race = '', job = ''] = /^(?:(.+)(?:,| -) )?(\p{L}+)(?: (.+))?$/u.exec(title) ?? [];
  if (!findRace(race) || (job && !FIND.job(job))) {
    block.titles.push(title);
    return;
  }
  if (name) block.titles.push(name);
  readRace(block, race);
  if (job) readValue(block, 'job', job);
}

function readValue(block: Block, key: Key, value: string): void {
  const put = (change: Partial<Sheet>): void => {
    block.sheet = { ...block.sheet, ...change };
  };
  if (key === 'name' || key === 'kind' || key === 'portrait') block.outside[key] = value;
  else if (key === 'race') readRace(block, value);
  else if (key === 'gift') readGift(block, value);
  else if (key === 'job' || key === 'faith' || key === 'source')
    put({ [key]: NOTHING.test(value) ? '' : (FIND[key](value)?.name ?? shorten(capitalised(value), LONGEST_ITEM)) });
  else if (key === 'description') {
    const before = block.given.has(key) ? `${block.sheet.description}\n` : '';
    put({ description: NOTHING.test(value) ? '' : shorten(before + value, LONGEST_DESCRIPTION) });
  }
  // Of `7/13`, the sheet keeps the maximum.
  else put({ [key]: Number.parseInt(value.replace(/^.*\//, ''), 10) });
  block.given.add(key);
}

function readEntry(block: Block, entry: Entry<Key>): void {
  const { key, value, loose } = entry;
  const isStray = key === null || (loose && key !== 'weapons' && key !== 'gear' && key !== 'equipment');
  if (key === 'skills' || key === 'schools' || (isStray && holdsRanks(value))) readRanks(block, value, key);
  else if (key === null && findRace(splitAside(value).head)) readRace(block, value);
  else if (key === null && readWeapon(value)?.damage) readList(block, 'weapons', entry);
  else if (key === null) readTitle(block, value);
  else if (isList(key)) readList(block, key, entry);
  else if (key !== 'equipment') readValue(block, key, value);
  else for (const item of itemsOf(entry)) addItem(block, listFor(item), item);
}

/** The sheet with all that the entries say. A list that is given replaces the old one, and ranks are set one by one. */
export function applyEntries(sheet: Sheet, entries: readonly Entry<Key>[]): Block {
  const block: Block = { sheet, outside: {}, titles: [], unplaced: [], notes: [], given: new Set() };
  // A race clears the choice that goes with it, so that choice is read last.
  for (const entry of entries.toSorted((a, b) => Number(a.key === 'gift') - Number(b.key === 'gift'))) {
    readEntry(block, entry);
  }
  for (const list of LISTS) block.sheet = { ...block.sheet, [list]: distinct(list, block.sheet[list]) };
  return block;
}

/** Without the ranks that a whole new list of skills, or of schools, replaces. */
export const withoutRanks = (sheet: Sheet, schools: boolean): Sheet => ({
  ...sheet,
  skills: sheet.skills.filter(({ name }) => SKILLS.some((one) => one.name === name && isSchool(one) !== schools)),
});
