import { nameKey } from '../../catalogue.js';
import { splitAside } from '../../sheets/entries.js';
import { findFeat, findFlaw, SCHOOL_SPECIALIST, SKILL_SPECIALIST } from '../data/feats.js';
import { findSchool, findSkill } from '../data/skills.js';
import { findWeapon } from '../data/weapons.js';
import type { Carried } from './arms.js';
import type { Sheet } from './schema.js';

/** `Skill Specialist` for `Skill Specialist (Stealth)`; one's own goes by whatever it is called. */
export function talentName(item: string): string {
  const { head } = splitAside(item);
  return (findFeat(head) ?? findFlaw(head))?.name ?? head;
}

export const subjectOf = (item: string): string => splitAside(item).aside;

const subjectsOf = (sheet: Sheet, feat: string): string[] =>
  sheet.feats.filter((item) => talentName(item) === feat).map(subjectOf);

export const hasFeat = (sheet: Sheet, feat: string): boolean => subjectsOf(sheet, feat).length > 0;

export const isSchoolSpecialist = (sheet: Sheet, school: string): boolean =>
  subjectsOf(sheet, SCHOOL_SPECIALIST).some((subject) => findSchool(subject)?.name === school);

const isSkillSpecialist = (sheet: Sheet, skill: string): boolean =>
  subjectsOf(sheet, SKILL_SPECIALIST).some((subject) => findSkill(subject)?.name === skill);

/** What gives advantage on a skill without being asked. */
export const specialitiesIn = (sheet: Sheet, skill: string): string[] => [
  ...(sheet.race === 'Human' && sheet.gift === skill ? ['Human'] : []),
  ...(isSkillSpecialist(sheet, skill) ? [SKILL_SPECIALIST] : []),
];

/** Any feat that names the weapon in its brackets. */
export const hasFeatFor = ({ feats }: Sheet, { name, base }: Carried): boolean =>
  feats.map(subjectOf).some((subject) => findWeapon(subject) === base || nameKey(subject) === nameKey(name));
