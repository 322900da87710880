import { capitalised } from '../../../text/phrases.js';
import type { SheetLine } from '../../ruleset/creation.js';
import { isSchool, SKILLS, type Skill } from '../data/skills.js';
import { LISTS, POOLS, rankOf, type Sheet } from './schema.js';

export const trainedIn = (sheet: Sheet): Skill[] => SKILLS.filter(({ name }) => rankOf(sheet, name) > 0);

export const rankText = (sheet: Sheet, { name }: Pick<Skill, 'name'>): string => `${name} ${rankOf(sheet, name)}`;

export const ranksText = (sheet: Sheet, schools: boolean): string =>
  trainedIn(sheet)
    .filter((skill) => isSchool(skill) === schools)
    .map((skill) => rankText(sheet, skill))
    .join(', ');

export const raceText = ({ race, gift }: Sheet): string => (gift ? `${race} (${gift})` : race);

export const sheetLines = (sheet: Sheet): SheetLine[] => [
  ['Race', raceText(sheet)],
  ...POOLS.map(({ key, name }): SheetLine => [name, String(sheet[key])]),
  ['Skills', ranksText(sheet, false)],
  ['Schools', ranksText(sheet, true)],
  ['Job', sheet.job],
  ['Faith', sheet.faith],
  ['Source of magic', sheet.source],
  ...LISTS.map((list): SheetLine => [capitalised(list), sheet[list].join(', ')]),
  ['Unspent points', String(sheet.points || '')],
  ['Awarded points spent', String(sheet.spent || '')],
  ['Feats bought', String(sheet.boughtFeats || '')],
];
