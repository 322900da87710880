import { andList, capitalised, counted } from '../../../text/phrases.js';
import type { Article, Compendium } from '../../ruleset/compendium.js';
import type { Situation } from '../../scene.js';
import type { Character } from '../../state.js';
import { ARMOURS, MATERIALS, SHIELD } from '../data/armour.js';
import { FEATS, FLAWS } from '../data/feats.js';
import { type Described, FAITHS, JOBS, LANGUAGES, PETS, RACES, SOURCES } from '../data/people.js';
import { isNimble, isSchool, SKILLS, type Skill } from '../data/skills.js';
import { SPELLS } from '../data/spells.js';
import { type Use, WEAPONS, type Weapon } from '../data/weapons.js';
import { previewOf } from '../play/check-text.js';
import { setupFor } from '../play/words.js';
import { weaponText } from '../sheet/card.js';
import { asListed, damageText, incrementOf, reloadTime, useOf } from '../sheet/kit.js';
import { rankOf, sheetOf } from '../sheet/schema.js';
import { moveArticles, ruleArticles } from './rules.js';

const articleOf = (kind: string, { name, aliases, about }: Described, details?: Article['details']): Article => ({
  names: [name, ...aliases],
  kind,
  about: `${about}.`,
  ...(details && { details }),
});

const all = (kind: string, items: readonly Described[]): Article[] => items.map((item) => articleOf(kind, item));

function skillDetails(skill: Skill, reader: Character | null): string[] {
  const own =
    reader && (rankOf(sheetOf(reader), skill.name) > 0 ? previewOf(setupFor(reader, skill.name, [])) : 'no rank');
  return [
    ...(isSchool(skill) ? [] : [`${skill.group}${isNimble(skill) ? ': SPE can buy a reroll' : ''}`]),
    ...(reader ? [`${reader.name}: ${own}`] : []),
  ];
}

function useText(situation: Situation, use: Use): string {
  const increment = incrementOf(situation, use);
  return [
    `${capitalised(use.way)}: ${use.skills.join(' or ')}`,
    use.reach && `up to ${use.reach} feet`,
    increment && `penalty ${increment.penalty} per ${increment.feet} feet`,
    use.neverCritical && 'never critical',
  ]
    .filter(Boolean)
    .join(', ');
}

function weaponArticle(situation: Situation, weapon: Weapon): Article {
  const carried = asListed(weapon);
  const damages = weapon.uses.map((use) => {
    const way = weapon.uses.length > 1 ? `${use.way} ` : '';
    return `${way}${damageText(useOf(situation, carried, use))}`;
  });
  const reload = reloadTime(situation, weapon);
  const about = [damages.join(', or '), weapon.rule, weapon.note].filter(Boolean).join('. ');
  return articleOf('Weapon', { ...weapon, about: weapon.uses.length > 1 ? capitalised(about) : about }, (reader) => [
    ...weapon.uses.map((use) => useText(situation, use)),
    ...(weapon.critical ? [`Critical bonus +${weapon.critical}`] : []),
    ...(reload > 0 ? [`Reload: ${counted(reload, 'round')}`] : []),
    ...(reader ? [`${reader.name}, ${weaponText(situation, sheetOf(reader), carried)}`] : []),
  ]);
}

const FIXED: readonly Article[] = [
  ...SKILLS.map((skill) =>
    articleOf(isSchool(skill) ? 'School' : 'Skill', skill, (reader) => skillDetails(skill, reader)),
  ),
  ...RACES.map((race) => articleOf('Race', race, () => [`Language: ${race.language}`])),
  ...SPELLS.map((spell) =>
    articleOf('Spell', spell, () => [
      `Fire & Light, ${spell.cost} MAN, a ${spell.swift ? 'swift' : 'standard'} action`,
      `Range: ${spell.feet ? `${spell.feet} feet` : 'touch'}. Lasts ${spell.lasts}.`,
    ]),
  ),
  ...ARMOURS.map((armour) =>
    articleOf('Armour', {
      ...armour,
      about:
        armour.stops.length > 0
          ? `Takes its plus off ${andList(armour.stops)} damage${armour === SHIELD ? ', on top of other armour' : ''}`
          : 'Stops nothing',
    }),
  ),
  ...all('Feat', FEATS),
  ...all('Flaw', FLAWS),
  ...all('Material', MATERIALS),
  ...all('Faith', FAITHS),
  ...all('Language', LANGUAGES),
  ...all('Source of magic', SOURCES),
  ...all('Pet', PETS),
  ...all('Job', JOBS),
];

export const compendium: Compendium = (situation) => [
  ...ruleArticles(situation),
  ...moveArticles(situation),
  ...WEAPONS.map((weapon) => weaponArticle(situation, weapon)),
  ...FIXED,
];
