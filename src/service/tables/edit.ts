import { cleanName } from '../../rules/characters.js';
import { newId, type RandomTable } from '../../rules/state.js';
import { readsAsDice } from '../../rules/tables/parts.js';
import { readTable } from '../../rules/tables/read.js';
import { referencesIn, Shelf } from '../../rules/tables/shelf.js';
import { STOCK_CREDIT, STOCK_PARTS, STOCK_TABLES } from '../../rules/tables/stock.js';
import { TABLE_LIMITS, type TableSource } from '../../rules/tables/table.js';
import { type TableHeading, tableHeadings, tablesOf } from '../../store/random-tables.js';
import { fold, pickName, suggestNames } from '../../text/names.js';
import { andList, counted, shorten } from '../../text/phrases.js';
import type { Button, Post } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { code, strong, text } from '../../text/text.js';
import { look, privately, requireGm, type Visit, words } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { suggestAccepted } from '../core/suggest.js';
import type { Input } from '../core/write.js';
import { paged } from '../posts/pages.js';
import { nameOf, pickTable, seenBy, withTables } from './roll.js';

const STOCK = [...STOCK_TABLES, ...STOCK_PARTS];
const POWER = 'write or change tables';
const BARE_DICE = /(?<![\p{L}\d])\d*d\d+(?![\p{L}\d])/u;

const isOwn = (table: TableSource): table is RandomTable => 'id' in table;

function byId(own: readonly RandomTable[], id: number): RandomTable {
  const table = own.find((one) => one.id === id);
  if (!table) throw new Refusal('That table is gone.');
  return table;
}

const gmButtons = ({ id, shared }: RandomTable): Button[] => [
  { label: 'Edit', route: ['table-edit', id] },
  { label: shared ? 'Keep it to GMs' : 'Let players roll it', route: ['table-share', id, shared ? 'no' : 'yes'] },
];

function tablePost(visit: Visit, table: TableSource, page = 1): Post {
  const { die, entries } = readTable(table);
  const lines = entries.map(
    ({ low, high, words: entry }) => text`${strong(low === high ? low : `${low}–${high}`)} ${entry}`,
  );
  const whose = isOwn(table) ? (table.shared ? 'Players can roll it' : 'Only GMs can see or roll it') : STOCK_CREDIT;
  const card = { title: `${table.name} (${die})`, lines, footer: whose };
  const post = paged(
    card,
    page,
    isOwn(table) ? ['table-page', 'own', table.id] : ['table-page', 'stock', STOCK.indexOf(table)],
  );
  return { ...post, controls: [...(post.controls ?? []), ...(isOwn(table) && visit.isGm ? gmButtons(table) : [])] };
}

async function lookAtTables(request: Request): Promise<[Visit, RandomTable[]]> {
  const visit = await look(request);
  return [visit, await tablesOf(request.store, visit.state.campaign.id)];
}

/** A shared table's entries are still the GM's: they would spoil what has not been rolled. */
function entriesAnswer(visit: Visit, table: TableSource, page: number): Answer {
  if (isOwn(table)) requireGm(visit, 'read the entries of their tables');
  return privately(visit, tablePost(visit, table, page), { replace: true });
}

export async function showTable(request: Request, typed: string): Promise<Answer> {
  const [visit, own] = await lookAtTables(request);
  return entriesAnswer(visit, pickTable(visit, own, typed), 1);
}

export async function turnTablePage(request: Request, isStock: boolean, id: number, page: number): Promise<Answer> {
  const [visit, own] = await lookAtTables(request);
  return entriesAnswer(visit, (isStock && STOCK[id]) || byId(seenBy(visit, own), id), page);
}

function freeName(own: readonly TableHeading[], typed: string, except?: RandomTable): string {
  const name = cleanName(typed);
  if (/[[\]|⟨⟩]/.test(name) || readsAsDice(name)) {
    throw new Refusal('A table’s name cannot be dice, or hold square or angle brackets, or bars.');
  }
  const namesake = [...own, ...STOCK].find((one) => one !== except && fold(one.name) === fold(name));
  if (namesake) throw new Refusal(`There is already a table called ${namesake.name}. Choose another name.`);
  return name;
}

/** By id, or by a whole name: any other name starts a new table. */
export async function openTableForm(request: Request, which: string | number): Promise<Answer> {
  const [visit, own] = await lookAtTables(request);
  requireGm(visit, POWER);
  const table = typeof which === 'number' ? byId(own, which) : own.find(({ name }) => fold(name) === fold(which));
  if (!table) requireRoom(own);
  const fields = [
    { key: 'name', label: 'Name', value: table?.name ?? freeName(own, String(which)), maxLength: TABLE_LIMITS.name },
    {
      key: 'entries',
      label: 'Entries, one to a line',
      about: 'Plain, numbered (1-3 Rain) or weighted (3x Rain). [2d6] rolls dice, and [Drinks] another table.',
      value: table?.source ?? '',
      long: true,
      maxLength: TABLE_LIMITS.source,
    },
  ];
  const form = {
    title: table ? 'Change a table' : 'A new table',
    route: ['table-save', table?.id ?? 0] as const,
    fields,
  };
  return { kind: 'form', form, campaignId: visit.state.campaign.id };
}

function requireRoom(own: readonly TableHeading[]): void {
  if (own.length >= TABLE_LIMITS.tables) throw new Refusal(`A campaign keeps at most ${TABLE_LIMITS.tables} tables.`);
}

function requireUnused(own: readonly RandomTable[], table: RandomTable): void {
  const key = fold(table.name);
  const refers = (other: RandomTable): boolean =>
    other !== table &&
    readTable(other)
      .entries.flatMap(referencesIn)
      .some((name) => fold(name) === key);
  const users = own
    .filter(refers)
    .slice(0, 5)
    .map(({ name }) => name);
  if (users.length > 0) throw new Refusal(`${table.name} is used by ${andList(users)}. Take it out of there first.`);
}

function changeTables(request: Request, change: (input: Input, own: RandomTable[]) => Post): Promise<Answer> {
  return withTables(request, 'A table changed', (input, own) => {
    requireGm(input, POWER);
    input.entry.secret = true;
    return { private: change(input, own), replace: true };
  });
}

/** Says how the lines were read, where that may not be what was meant. */
function savedPost(input: Input, table: RandomTable): Post {
  const { entries, headings } = readTable(table);
  const bare = entries
    .flatMap(({ parts }) => parts)
    .map((part) => typeof part === 'string' && BARE_DICE.exec(part)?.[0])
    .find(Boolean);
  const notes = [
    ...headings.map((heading) => `\n“${shorten(heading, 60)}” was taken for a heading.`),
    bare ? `\n${bare} stays as text. To have it rolled, write [${bare}].` : '',
  ];
  const content = text`Saved, with ${counted(entries.length, 'entry', 'entries')}. Roll it with ${code(`/table ${table.name}`)}.${notes}`;
  return { ...tablePost(input, table), content };
}

export function saveTable(request: Request, id: number, typedName: string, source: string): Promise<Answer> {
  return changeTables(request, (input, own) => {
    const earlier = id === 0 ? undefined : byId(own, id);
    const name = freeName(own, typedName, earlier);
    if (!earlier) requireRoom(own);
    else if (fold(earlier.name) !== fold(name)) requireUnused(own, earlier);
    const table = Object.assign(earlier ?? { id: newId(input.state), shared: false }, { name, source });
    input.state.randomTables.set(table.id, table);
    new Shelf([...input.state.randomTables.values()]).check(name);
    input.entry.summary = `Wrote the table ${name}`;
    return savedPost(input, table);
  });
}

export function shareTable(request: Request, id: number, shared: boolean): Promise<Answer> {
  return changeTables(request, (input, own) => {
    const table = Object.assign(byId(own, id), { shared });
    input.entry.summary = `${shared ? 'Shared' : 'Stopped sharing'} the table ${table.name}`;
    return tablePost(input, table);
  });
}

export function deleteTable(request: Request, typed: string): Promise<Answer> {
  return changeTables(request, (input, own) => {
    const table = pickName(typed, own, nameOf, 'table of your own');
    requireUnused(own, table);
    input.state.randomTables.delete(table.id);
    input.entry.summary = `Deleted the table ${table.name}`;
    return words(text`${strong(table.name)} is deleted. /undo brings it back.`);
  });
}

/** Those that `action` can be done to. A name that is being written comes as typed, so that no near one is overwritten. */
export async function suggestTables(
  request: Request,
  typed: string,
  action: string | undefined,
): Promise<Suggestion[]> {
  const visit = await look(request);
  const { id } = visit.state.campaign;
  const named = (tables: readonly { name: string }[]): string[] =>
    suggestNames(typed, tables, nameOf).map(({ name }) => name);
  if (action === 'delete') {
    requireGm(visit, POWER);
    const own = await tablesOf(request.store, id);
    return suggestAccepted(typed, named(own), (name) => void requireUnused(own, pickName(name, own, nameOf, 'table')));
  }
  const own = seenBy(visit, await tableHeadings(request.store, id));
  const aboutOwn = (name: string): string | undefined =>
    own.some((one) => one.name === name && !one.shared) ? 'GMs only' : undefined;
  if (action === 'write') {
    requireGm(visit, POWER);
    const isNew = typed !== '' && !own.some(({ name }) => fold(name) === fold(typed));
    return suggestAccepted(typed, [...(isNew ? [typed] : []), ...named(own)], (name) => {
      if (!isNew || name !== typed) return aboutOwn(name);
      requireRoom(own);
      freeName(own, name);
      return 'a new table';
    });
  }
  const readable = action === 'show' && !visit.isGm ? [] : own;
  return suggestAccepted(typed, named([...readable, ...(typed === '' ? STOCK_TABLES : STOCK)]), aboutOwn);
}
