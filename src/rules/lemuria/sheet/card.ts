import { type SimpleDice, simpleDiceText } from '../../../dice/simple.js';
import { capitalised, signed } from '../../../text/phrases.js';
import type { Card, Field } from '../../../text/post.js';
import { type Phrase, strong, text, toText } from '../../../text/text.js';
import type { Template } from '../../ruleset/characters.js';
import type { Situation } from '../../scene.js';
import type { Character } from '../../state.js';
import { KIND_NAMES } from '../block/edit.js';
import { armourText, ITEMS, traitText } from '../block/write.js';
import { isAttribute, SCORES } from '../data/scores.js';
import type { Trait } from '../data/traits.js';
import type { Special } from '../data/weapons.js';
import { defenceNow } from '../play/guard.js';
import { houseRules } from '../settings.js';
import type { Protection } from './armour.js';
import { attackName, listedWeapons, type Wielded } from './arms.js';
import { type Figures, figuresOf } from './figures.js';
import { type Kind, type Sheet, type SheetTrait, type Someone, sheetOf } from './schema.js';
import { baseScore, flawEffect, raceOf, traitEffect } from './traits.js';

export const SPECIAL_EFFECTS: Readonly<Record<Special, string>> = {
  venom: 'venom that paralyses and kills',
  mist: 'a mist that slows, then brings sleep',
  poison: 'a poison that keeps hurting',
  envelop: 'envelops, and does its damage each round',
  swallow: 'swallows when both hit',
  'carry-off': 'carries off when both hit',
  eggs: 'lays eggs in the wound',
  sleep: 'brings sleep',
  toxin: 'a mild toxin',
};

export function protectionText({ fixed, rolled }: Protection): string {
  if (!rolled) return String(fixed);
  return fixed === 0 ? simpleDiceText(rolled) : `${simpleDiceText(rolled)}, +${fixed}`;
}

const damageText = (dice: SimpleDice, plus: number): string => simpleDiceText({ ...dice, plus: dice.plus + plus });
const present = (parts: readonly (string | false | null | undefined | 0)[]): string[] =>
  parts.filter((part) => typeof part === 'string' && part !== '') as string[];

export function weaponLine({ scores }: Figures, weapon: Wielded): Phrase {
  const damage = weapon.entangles
    ? 'entangles'
    : `${damageText(weapon.damage, weapon.strengthBonus)}${weapon.giant ? ' + d3' : ''}`;
  const facts = present([
    damage,
    `${signed(scores.agility + scores[weapon.ability] + weapon.toHit)} to hit`,
    weapon.boon && 'boon die',
    weapon.flaw && 'flaw die',
    weapon.increment && `${weapon.increment} ft`,
    weapon.thrown && `thrown ${weapon.thrown.increment} ft`,
    weapon.twoHanded && 'two hands',
    weapon.loadRounds && `loads in ${weapon.loadRounds} rounds`,
    weapon.special && SPECIAL_EFFECTS[weapon.special],
    weapon.grade && `${capitalised(weapon.grade)} work`,
  ]);
  return text`${strong(weapon.name)} ${facts.join(', ')}`;
}

const attackLines = ({ attacks, routines }: Sheet): Phrase[] => [
  ...attacks.map((attack) => {
    const facts = present([
      `${signed(attack.bonus)} to hit`,
      attack.damage && simpleDiceText(attack.damage),
      attack.special && SPECIAL_EFFECTS[attack.special],
    ]);
    return text`${strong(capitalised(attackName(attack)))} ${facts.join(', ')}`;
  }),
  ...routines.map(
    ({ name, bonus, of }) => text`${strong(capitalised(name))} ${signed(bonus)} to hit, ${of.join(' and ')}`,
  ),
];

export function armourLines({ sheet, armour }: Figures): Phrase[] {
  const worn = sheet.armour.map(armourText).join(', ');
  const costs = present([
    armour.agility && `Agility ${armour.agility}`,
    armour.defenceCap !== null && `Defence at most ${armour.defenceCap}`,
    armour.tasks && `${armour.tasks} on tasks outside combat`,
    ...armour.hindrances.map(({ task }) => `-1 on ${task}`),
    armour.barsTwoHanded && 'no two-handed weapon',
    armour.stifling && (sheet.overheated ? 'overheated' : 'a roll each hour against the heat'),
  ]);
  return [
    text`${strong('Protection')} ${protectionText(armour.protection)}${armour.armourClass ? ` (${armour.armourClass})` : ''}`,
    ...present([worn && `${worn}${sheet.stowed ? ' (stowed)' : ''}`, capitalised(costs.join(', '))]),
  ];
}

function scoreLines(
  { sheet, scores, kind }: Figures,
  attributes: boolean,
  defence: ReturnType<typeof defenceNow>,
): string[] {
  const shown = SCORES.filter(({ key }) => isAttribute(key) === attributes).filter(
    ({ key }) => kind !== 'creature' || scores[key] !== 0 || ['strength', 'agility', 'mind', 'defence'].includes(key),
  );
  return shown.map(({ key, name }) => {
    const base = baseScore(sheet, key);
    if (key === 'defence' && defence.why) return `${name} ${base} (${defence.value} while ${defence.why})`;
    return `${name} ${base}${scores[key] === base ? '' : ` (${scores[key]} in armour)`}`;
  });
}

/** A phone stacks fields, so one figure to a line would fill its screen. */
const inPairs = (items: readonly string[]): string[] =>
  items.flatMap((_, at) => (at % 2 === 0 ? [items.slice(at, at + 2).join(' · ')] : []));

const traitLines = (held: readonly SheetTrait[], effectOf: (one: SheetTrait) => Trait): Phrase[] =>
  held.map((one) => text`${strong(one.weapon ? one.name : traitText(one))}: ${effectOf(one).about}`);

const magicLines = ({ god, powerHour, powerMoon, spells }: Sheet): Phrase[] => [
  ...present([
    god && `Serves ${god}`,
    powerHour && `Arcane Power returns at ${powerHour}`,
    powerMoon && `Greater power returns at the ${powerMoon}`,
  ]),
  ...spells.map(({ name, words }) => text`${strong(name)}: ${words}`),
];

function kindText({ kind, ...someone }: Someone): string {
  const sheet = sheetOf(someone);
  if (kind === 'creature') return `${sheet.size ?? 'Medium'} creature`;
  const who = present([raceOf(sheet)?.name ?? sheet.race, KIND_NAMES[kind as Kind]]);
  const what = who.length > 1 && kind !== 'npc' ? `${who[0]} ${who[1]?.toLowerCase()}` : who.join(', ');
  return sheet.origin ? `${what} of ${sheet.origin}` : what;
}

export function sheetCard(situation: Situation, someone: Character): Card {
  const defence = defenceNow(situation, someone);
  const figures = figuresOf(situation, someone);
  const { sheet } = figures;
  const race = raceOf(sheet);
  const field = (name: string, lines: readonly Phrase[], inline = false): Field[] =>
    lines.length > 0 ? [{ name, lines: lines.map(toText), inline }] : [];
  const stowed = sheet.stowed
    ? listedWeapons(sheet)
        .map(({ name }) => name)
        .join(', ')
    : '';
  const spoken = present([sheet.languages.join(', '), sheet.literate && 'Reads and writes']);
  return {
    lines: present([kindText(someone), race?.about, sheet.description]).map(toText),
    fields: [
      ...field('Attributes', inPairs(scoreLines(figures, true, defence)), true),
      ...field('Combat', inPairs(scoreLines(figures, false, defence)), true),
      ...field('Careers', inPairs(ITEMS.careers(sheet)), true),
      ...field('Attacks', attackLines(sheet)),
      ...field('Weapons', [
        ...figures.weapons.map((weapon) => weaponLine(figures, weapon)),
        ...present([stowed && `Stowed: ${stowed}`]),
      ]),
      ...field('Armour', armourLines(figures)),
      ...field(`${houseRules(situation).traitWord}s`, traitLines(sheet.traits, traitEffect)),
      ...field('Flaws', traitLines([...sheet.flaws, ...(race?.inborn ?? []).map((name) => ({ name }))], flawEffect)),
      ...field('Magic', magicLines(sheet)),
      ...field('Unfinished work', ITEMS.works(sheet)),
      ...field('Languages', spoken, true),
      ...field(sheet.stowed ? 'Gear (stowed)' : 'Gear', present([sheet.gear.join(', ')])),
      ...field('Advancement Points', someone.kind === 'hero' ? [sheet.advancementPoints] : [], true),
    ],
  };
}

export function summaryOf(template: Template): string {
  const best = sheetOf(template)
    .careers.toSorted((a, b) => b.rank - a.rank)
    .slice(0, 2);
  return present([kindText(template), best.map(({ name }) => name).join(', ')]).join(': ');
}

export function publicFigures(situation: Situation, character: Character): string {
  const { value, why } = defenceNow(situation, character);
  const { protection } = figuresOf(situation, character).armour;
  return `Defence ${value}${why ? ` while ${why}` : ''}, protection ${protectionText(protection)}`;
}
