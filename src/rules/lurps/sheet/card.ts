import { counted } from '../../../text/phrases.js';
import type { Card, Field } from '../../../text/post.js';
import type { Template } from '../../ruleset/characters.js';
import type { Situation } from '../../scene.js';
import { flagLines } from '../../sheets/flags.js';
import type { Character } from '../../state.js';
import { findMaterial } from '../data/armour.js';
import { findRace } from '../data/people.js';
import { isSchool } from '../data/skills.js';
import { gunState } from '../play/attack/guns.js';
import { armourText, type Carried, nameWithin } from './arms.js';
import { pointsLeft } from './costs.js';
import { armourOf, bestSkill, damageText, useOf, weaponsOf } from './kit.js';
import { rankOf, type Sheet, sheetOf } from './schema.js';
import { specialitiesIn } from './talents.js';
import { raceText, rankText, trainedIn } from './write.js';

/** `Dagger: skill 12, d6 piercing; thrown: skill 12, d6 piercing`. */
export function weaponText(situation: Situation, sheet: Sheet, carried: Carried): string {
  const uses = carried.base.uses.map((use, place) => {
    const rank = rankOf(sheet, bestSkill(sheet, use));
    const way = place > 0 || use.way === 'two-handed' ? `${use.way} ` : '';
    return `${way}${rank > 0 ? `skill ${rank}` : 'untrained'}, ${damageText(useOf(situation, carried, use))}`;
  });
  return `${carried.name}: ${uses.join('; ')}`;
}

const field = (name: string, lines: readonly string[]): Field[] =>
  lines.length > 0 ? [{ name, lines: lines.map((line) => [line]) }] : [];

const labelled = (label: string, value: string | readonly string[]): string[] =>
  value.length > 0 ? [`${label}: ${[value].flat().join(', ')}`] : [];

export const unspentOf = (situation: Situation, sheet: Sheet): number =>
  sheet.points + Math.max(0, pointsLeft(situation, sheet));

export function sheetCard(situation: Situation, character: Character): Card {
  const sheet = sheetOf(character);
  const ranks = (schools: boolean): string[] =>
    trainedIn(sheet)
      .filter((skill) => isSchool(skill) === schools)
      .map((skill) => `${rankText(sheet, skill)}${specialitiesIn(sheet, skill.name).length > 0 ? ', advantage' : ''}`);
  const weapons = weaponsOf(sheet).map((carried) =>
    [weaponText(situation, sheet, carried), ...gunState(character, carried)].join(' · '),
  );
  const materials = new Set([...sheet.weapons, ...sheet.armour].flatMap((one) => nameWithin(one, findMaterial) ?? []));
  const race = findRace(sheet.race);
  const unspent = character.kind === 'hero' ? unspentOf(situation, sheet) : 0;
  return {
    lines: [
      ...flagLines(situation, character),
      ...(race ? [[`${raceText(sheet)}. ${race.about}.`]] : []),
      ...(sheet.description ? [[sheet.description]] : []),
    ],
    fields: [
      ...field('Skills', ranks(false)),
      ...field('Spell schools', ranks(true)),
      ...field('Weapons', weapons),
      ...field('Armour', armourOf(sheet).map(armourText)),
      ...field(
        'Materials',
        [...materials].map(({ name, about }) => `${name}: ${about}`),
      ),
      ...field('Feats', sheet.feats),
      ...field('Flaws', sheet.flaws),
      ...field('Background', [
        ...labelled('Job', sheet.job),
        ...labelled('Faith', sheet.faith),
        ...labelled('Source of magic', sheet.source),
        ...labelled('Languages', sheet.languages),
        ...labelled('Pets', sheet.pets),
      ]),
      ...field(
        'Gear',
        sheet.stowed ? labelled('Stowed', [...sheet.weapons, ...sheet.armour, ...sheet.gear]) : sheet.gear,
      ),
    ],
    ...(unspent > 0 && { footer: `${counted(unspent, 'point')} to spend with /advance` }),
  };
}

export function publicFigures(character: Template): string {
  return armourOf(sheetOf(character)).map(armourText).join(', ') || 'No armour';
}

export function summaryOf(template: Template): string {
  const sheet = sheetOf(template);
  const who = [sheet.race, sheet.job].filter(Boolean).join(' ') || (template.kind === 'minion' ? 'Minion' : 'Foe');
  const schools = template.kind === 'hero' ? trainedIn(sheet).filter(isSchool).slice(0, 2) : [];
  const means = [...schools, ...weaponsOf(sheet).slice(0, -1)].map(({ name }) => name);
  return means.length > 0 ? `${who}: ${means.join(', ')}` : who;
}
