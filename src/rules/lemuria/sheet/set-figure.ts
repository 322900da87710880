import { pickName } from '../../../text/names.js';
import { Refusal } from '../../../text/refusal.js';
import type { Text } from '../../../text/text.js';
import { namesOf } from '../../catalogue.js';
import type { NumberFigure, Template } from '../../ruleset/characters.js';
import type { SheetLine } from '../../ruleset/creation.js';
import type { Scene, Situation } from '../../scene.js';
import { changesBetween } from '../../sheets/changes.js';
import { splitItems } from '../../sheets/entries.js';
import { withoutFlagging } from '../../sheets/flags.js';
import { readListEdit, withoutItems } from '../../sheets/list-edit.js';
import { wholeNumber } from '../../sheets/typed.js';
import type { Character } from '../../state.js';
import { withTyped } from '../block/edit.js';
import { isList, type List } from '../block/gather.js';
import { type Key, LABELS } from '../block/labels.js';
import { ITEMS, sheetLines } from '../block/write.js';
import { CAREERS } from '../data/careers.js';
import { findScore } from '../data/scores.js';
import { setStatus } from '../play/status.js';
import { houseRules } from '../settings.js';
import { keepPastedTotals } from './bonuses.js';
import { checkSheet } from './check.js';
import { pointsPool, poolSize } from './pools.js';
import { type Sheet, sheetOf } from './schema.js';
import { baseScore, careerRank } from './traits.js';

interface Figure {
  readonly key: Key | 'rank' | 'overheated';
  readonly names: readonly string[];
  readonly isNumber?: boolean;
}

const NOT_FIGURES: readonly Key[] = ['name', 'kind', 'portrait', 'divine', 'quirks', 'written', 'equipment', 'heading'];

function figuresFor(situation: Situation, character: Character): Figure[] {
  const house = houseRules(situation);
  const sheet = sheetOf(character);
  const points = pointsPool(character.kind);
  const shownAs: Partial<Record<Key, string>> = {
    traits: `${house.traitWord}s`,
    lifeblood: 'Maximum Lifeblood',
    points: `Maximum ${points}`,
    power: 'Maximum Arcane Power',
  };
  const lacking: (Key | false)[] = [
    ...NOT_FIGURES,
    !points && 'points',
    careerRank(sheet, 'Magician') === null && 'power',
    character.kind !== 'hero' && 'advancementPoints',
    ...(character.kind === 'creature' ? [] : (['size', 'attacks'] as const)),
  ];
  const labelled = LABELS.filter(({ key }) => !lacking.includes(key)).map(({ key, kind, names }) => {
    const shown = shownAs[key];
    return {
      key,
      names: shown ? [shown, shown.replace('Maximum', 'max'), ...names] : names,
      isNumber: kind === 'number',
    };
  });
  const own = sheet.careers.filter(({ name }) => !CAREERS.some((career) => career.name === name));
  const careers = [...own.map(({ name }) => [name]), ...CAREERS.map(namesOf)];
  const heat: Figure[] = house.armourHeat ? [{ key: 'overheated', names: ['Overheated'] }] : [];
  return [...labelled, ...heat, ...careers.map((names): Figure => ({ key: 'rank', names }))];
}

export const figureNames = (situation: Situation, character: Character): string[] =>
  figuresFor(situation, character).flatMap(({ names }) => names.slice(0, 1));

/** `+rope` adds to a list and `-rope` takes from it. Anything else is the whole new list, unless it `adds`. */
function listAfter(sheet: Sheet, list: List, value: string, adds: boolean): string {
  const edit =
    readListEdit(value) ?? (adds && !/^none$/i.test(value) ? { added: splitItems(value), removed: [] } : null);
  if (!edit) return value;
  const isReranked = (item: string): boolean =>
    list === 'careers' &&
    edit.added.some((one) => one.toLowerCase().startsWith(item.replace(/\d+$/, '').toLowerCase()));
  const kept = withoutItems(ITEMS[list](sheet), edit.removed).filter((item) => !isReranked(item));
  return [...kept, ...edit.added].join(', ');
}

const ONE_MORE = /^(?:career|trait|boon|flaw|language|weapon)$/i;

function changed(
  situation: Situation,
  someone: Template,
  { key, names, isNumber }: Figure,
  typed: string,
  value: string,
): Template {
  const sheet = sheetOf(someone);
  const [name = ''] = names;
  const patched = (patch: Partial<Sheet>): Template => ({ ...someone, sheet: checkSheet({ ...sheet, ...patch }) });
  if (key === 'overheated')
    return patched({ overheated: pickName(value, ['yes', 'no'], (word) => [word], 'answer') === 'yes' });
  if (key === 'description') return patched({ description: /^none$/i.test(value) ? '' : value });
  if (key === 'gear' && /^(?:stow(?:ed)?|restored?)$/i.test(value))
    return patched({ stowed: /^s/i.test(value), overheated: false });
  if (key === 'rank') {
    if (/^(?:none|remove)$/i.test(value))
      return patched({ careers: sheet.careers.filter((career) => career.name !== name) });
    const career = { name, rank: Number(wholeNumber(value, name)) };
    const careers = sheet.careers.map((one) => (one.name === name ? career : one));
    return patched({ careers: careers.includes(career) ? careers : [...careers, career] });
  }
  if (isList(key))
    return withTyped(situation, someone, { [key]: listAfter(sheet, key, value, ONE_MORE.test(typed.trim())) });
  if (key === 'lifeblood' && Number(value) < 1) throw new Refusal('The most Lifeblood that someone has is at least 1.');
  return withTyped(situation, someone, { [key]: isNumber ? wholeNumber(value, name) : value });
}

const pickFigure = (situation: Situation, character: Character, typed: string): Figure =>
  pickName(typed, figuresFor(situation, character), ({ names }) => names, 'figure');

export function numberOf(situation: Situation, character: Character, typed: string): NumberFigure | null {
  const { key, names } = pickFigure(situation, character, typed);
  const [sheet, name = ''] = [sheetOf(character), ...names];
  const score = findScore(key)?.key;
  if (score) return { name, value: baseScore(sheet, score) };
  if (key === 'rank') return { name, value: careerRank(sheet, name) ?? 0 };
  if (key === 'protection' || key === 'advancementPoints') return { name, value: sheet[key] };
  const isPool = key === 'lifeblood' || key === 'points' || key === 'power';
  return isPool ? { name, value: poolSize(character.kind, sheet, key) } : null;
}

export function setFigure(scene: Scene, character: Character, typed: string, value: string): Text {
  const figure = pickFigure(scene, character, typed);
  const house = houseRules(scene);
  const linesNow = (): SheetLine[] => {
    const { overheated, description } = sheetOf(character);
    return [...sheetLines(house, character), ['Overheated', overheated ? 'yes' : 'no'], ['Description', description]];
  };
  const before = linesNow();
  const wasStowed = sheetOf(character).stowed;
  withoutFlagging(scene, character, () => {
    const after = sheetOf(changed(scene, character, figure, typed, value.trim()));
    character.sheet = checkSheet(keepPastedTotals(house, sheetOf(character), after));
  });
  const { stowed } = sheetOf(character);
  if (stowed === wasStowed) return [changesBetween(before, linesNow()).join('; ') || `${figure.names[0]}: no change`];
  setStatus(character, { weapon: undefined });
  return [`weapons, armour and gear are ${stowed ? 'stowed' : 'to hand again'}`];
}
