import { pickName } from '../../../text/names.js';
import { capitalised } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import type { Text } from '../../../text/text.js';
import { namesOf } from '../../catalogue.js';
import type { NumberFigure, Template } from '../../ruleset/characters.js';
import type { SheetLine } from '../../ruleset/creation.js';
import type { Scene } from '../../scene.js';
import { changesBetween } from '../../sheets/changes.js';
import { readListEdit, withoutItems } from '../../sheets/list-edit.js';
import { plainLines } from '../../sheets/pasted.js';
import { revise } from '../../sheets/revise.js';
import { nameFromTitles } from '../../sheets/titles.js';
import { quoted, refuseUnplaced, wholeNumber } from '../../sheets/typed.js';
import type { Character } from '../../state.js';
import { SKILLS } from '../data/skills.js';
import { entriesIn, type Key, LABELS } from './labels.js';
import { applyEntries, withoutRanks } from './read.js';
import { checkSheet, LISTS, POOLS, rankOf, type Sheet, sheetOf } from './schema.js';
import { sheetLines, trainedIn } from './write.js';

function applied(sheet: Sheet, key: Key, value: string): Sheet {
  const block = applyEntries(sheet, [{ key, value }]);
  refuseUnplaced(block, '');
  return block.sheet;
}

/** Sets one figure or whole list as it is typed into a box. An empty list is emptied. */
export function withTyped(sheet: Sheet, key: Key, typed: string): Sheet {
  const { kind, names } = LABELS.find((label) => label.key === key) ?? {};
  if (kind === 'number') return applied(sheet, key, wholeNumber(typed, names?.[0] ?? key));
  const cleared = key === 'skills' || key === 'schools' ? withoutRanks(sheet, key === 'schools') : sheet;
  return applied(cleared, key, plainLines(typed).join(', ') || 'none');
}

export function editFoe(foe: Template, figures: string): Template {
  const block = applyEntries(sheetOf(foe), entriesIn(figures));
  const { kind: typedKind, portrait, name: given } = block.outside;
  const isBlock = figures.trim().includes('\n');
  const { name, others } = isBlock ? nameFromTitles(block.titles, given) : { name: given, others: block.titles };
  block.unplaced.push(...others.map((title) => `${quoted(title)}.`));
  refuseUnplaced(block, 'Write figures as in: HTP 20, 1 Handed 11, weapons: mace, armour: chainmail +2.');
  const kind = typedKind ? pickName(typedKind, ['foe', 'minion'], (one) => [one], 'kind of foe') : foe.kind;
  return { ...foe, name: name || foe.name, kind, sheet: checkSheet(block.sheet), ...(portrait && { portrait }) };
}

interface Figure {
  readonly names: readonly string[];
  /** For a figure that is a number. */
  get?(sheet: Sheet): number;
  set(sheet: Sheet, value: string): Sheet;
}

const typedAs = (key: Key, ...names: string[]): Figure => ({ names, set: (sheet, to) => withTyped(sheet, key, to) });

const numberAs = (key: 'htp' | 'man' | 'spe' | 'points', ...names: string[]): Figure => ({
  ...typedAs(key, ...names),
  get: (sheet) => sheet[key],
});

const listFigure = (list: (typeof LISTS)[number]): Figure => ({
  names: [capitalised(list)],
  set(sheet, value): Sheet {
    if (list === 'gear' && /^(?:stow(?:ed)?|restored?)$/i.test(value)) return { ...sheet, stowed: /^s/i.test(value) };
    const edit = readListEdit(value, { hasBonuses: list === 'armour' });
    if (!edit) return withTyped(sheet, list, value);
    const kept = [...withoutItems(sheet[list], edit.removed)];
    return edit.added.length > 0
      ? withTyped(sheet, list, [...kept, ...edit.added].join(', '))
      : { ...sheet, [list]: kept };
  },
});

const FIGURES: readonly Figure[] = [
  ...POOLS.map(({ key, name, full }) => numberAs(key, `Maximum ${name}`, `max ${name}`, `maximum ${full}`)),
  ...LISTS.map(listFigure),
  typedAs('race', 'Race'),
  typedAs('gift', 'Chosen skill or sense'),
  typedAs('job', 'Job'),
  typedAs('faith', 'Faith'),
  typedAs('source', 'Source of magic'),
  numberAs('points', 'Unspent points', 'points'),
  typedAs('description', 'Description'),
  ...SKILLS.map((skill) => ({
    names: namesOf(skill),
    get: (sheet: Sheet): number => rankOf(sheet, skill.name),
    set: (sheet: Sheet, value: string): Sheet => {
      const rank = Number(wholeNumber(value, skill.name));
      if (rank < 0) throw new Refusal(`The lowest rank is 0, which takes ${skill.name} off the sheet.`);
      return applied(sheet, 'skills', `${skill.name} ${rank}`);
    },
  })),
];

export const FIGURE_NAMES = FIGURES.flatMap(({ names }) => names.slice(0, 1));

const figureLines = (sheet: Sheet): SheetLine[] => [
  ...sheetLines(sheet).filter(([label]) => label !== 'Skills' && label !== 'Schools'),
  ...trainedIn(sheet).map(({ name }): SheetLine => [name, String(rankOf(sheet, name))]),
  ['Weapons, armour and gear', sheet.stowed ? 'stowed' : 'to hand'],
  ['Description', sheet.description],
];

const pickFigure = (typed: string): Figure => pickName(typed, FIGURES, ({ names }) => names, 'figure');

export function numberOf(character: Character, typed: string): NumberFigure | null {
  const { names, get } = pickFigure(typed);
  return get ? { name: names[0] ?? typed, value: get(sheetOf(character)) } : null;
}

export function setFigure(scene: Scene, character: Character, typed: string, value: string): Text {
  const figure = pickFigure(typed);
  const before = sheetOf(character);
  const sheet = checkSheet(figure.set(before, value.trim()));
  if (character.ownerId === null) character.sheet = sheet;
  else revise(scene, character, { ...character, sheet }, true);
  return [changesBetween(figureLines(before), figureLines(sheet)).join('; ') || `${figure.names[0]}: no change`];
}
