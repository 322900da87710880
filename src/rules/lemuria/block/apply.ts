import { type SimpleDice, simpleDiceText } from '../../../dice/simple.js';
import { pickName } from '../../../text/names.js';
import { capitalised } from '../../../text/phrases.js';
import { nameKey } from '../../catalogue.js';
import type { Template } from '../../ruleset/characters.js';
import { quoted } from '../../sheets/typed.js';
import { readLadder } from '../armour-settings.js';
import { ARMOUR_CLASSES, findArmour, ROLLED_LADDER } from '../data/armour.js';
import { findGod } from '../data/gods.js';
import { findOrigin, findRace } from '../data/origins.js';
import { SCORES } from '../data/scores.js';
import { SIZE_NAMES } from '../data/sizes.js';
import { FIST, findWeapon, greatFormOf } from '../data/weapons.js';
import type { HouseRules } from '../settings.js';
import { armourOf } from '../sheet/armour.js';
import { attackName, wield } from '../sheet/arms.js';
import { checkSheet } from '../sheet/check.js';
import { pointsPool, usualSizes } from '../sheet/pools.js';
import { MOON_PHASES, POWER_HOURS, type Sheet, type SheetWeapon, sheetOf } from '../sheet/schema.js';
import { careerRank, traitBonus, traitsAndFlaws } from '../sheet/traits.js';
import type { Gathered } from './gather.js';
import type { ReadWeapon } from './items.js';
import type { Key } from './labels.js';

/** `printed`: as the rulebook prints a sheet, with Strength in the damage and traits in the scores. */
export interface Manner {
  readonly house: HouseRules;
  readonly printed: boolean;
}

const sameDice = (a: SimpleDice, b: SimpleDice | null): boolean =>
  b !== null && simpleDiceText(a) === simpleDiceText(b);
const withPlus = (dice: SimpleDice, plus: number): SimpleDice => ({ ...dice, plus: dice.plus + plus });

/** Of `2 (1)` or `7/13`, the one before armour and wounds. */
const highest = (value: string): number => Math.max(...(value.match(/-?\d+/g) ?? []).map(Number)) + 0;

/** Of items with one name, the last is kept in the place of the first. */
export const distinct = <T>(items: readonly T[], nameOf: (item: T) => string): T[] => [
  ...new Map(items.map((item) => [nameKey(nameOf(item)), item])).values(),
];

const BIRTH = { origin: findOrigin, race: findRace };

function withWords(sheet: Sheet, { values, description, notes }: Gathered): Sheet {
  const next = { ...sheet, ...(description.length > 0 && { description: description.join('\n') }) };
  for (const key of ['origin', 'race'] as const) {
    const typed = values.get(key)?.replace(/^the |\.$/gi, '');
    if (typed === undefined) continue;
    if (/^(?:none|human)$/i.test(typed)) delete next[key];
    else next[key] = (BIRTH[key](typed) ?? BIRTH[key](typed.split(/[,(]| - /)[0] ?? ''))?.name ?? capitalised(typed);
    if (!BIRTH[key](typed) && BIRTH[key](next[key] ?? '')) notes.push(`${quoted(typed)} is read as ${next[key]}.`);
  }
  const [god, hour] = [values.get('god'), values.get('powerHour')];
  if (god !== undefined) next.god = /^none$/i.test(god) ? undefined : (findGod(god)?.name ?? capitalised(god));
  if (hour !== undefined) next.powerHour = pickName(hour, POWER_HOURS, (name) => [name], 'hour for Arcane Power');
  const moon = values.get('powerMoon');
  if (moon !== undefined) next.powerMoon = pickName(moon, MOON_PHASES, (name) => [name], 'phase of the moon');
  const size = values.get('size');
  if (size === undefined) return next;
  return {
    ...next,
    size: pickName(size, SIZE_NAMES, (name) => [name], 'size'),
    adjust: { ...next.adjust, lifeblood: 0 },
  };
}

function withLists(sheet: Sheet, block: Gathered): Sheet {
  const { weapons: _, ...lists } = block.lists;
  const next = { ...sheet, ...(lists.attacks && { routines: [] }), ...lists };
  const careers = distinct(next.careers, ({ name }) => name);
  for (const { name, rank } of next.careers) {
    if (careerRank({ ...next, careers }, name) !== rank)
      block.unplaced.push(`${quoted(`${name} ${rank}`)}, as it has a later rank.`);
  }
  return {
    ...next,
    careers,
    traits: distinct(next.traits, ({ name, detail, weapon }) => `${name} ${name === 'Learned' ? detail : weapon}`),
    flaws: distinct(next.flaws, ({ name }) => name),
    languages: distinct(next.languages, String),
    spells: distinct(next.spells, ({ name }) => name),
    armour: distinct(next.armour, ({ name }) => name),
    attacks: distinct(next.attacks, attackName),
    literate: block.literate ?? (lists.languages ? false : sheet.literate),
    ...(lists.armour && { overheated: false, penaltiesIncluded: false }),
  };
}

function withScores(sheet: Sheet, { values }: Gathered): Sheet {
  const scores = { ...sheet.scores };
  for (const { key } of SCORES) {
    const typed = values.get(key);
    const fromTraits = key === 'strength' || key === 'agility' ? traitBonus(sheet, key) : 0;
    if (typed !== undefined) scores[key] = highest(typed) - fromTraits;
  }
  const numberOf = (key: 'protection' | 'advancementPoints'): number => highest(values.get(key) ?? String(sheet[key]));
  return { ...sheet, scores, protection: numberOf('protection'), advancementPoints: numberOf('advancementPoints') };
}

/** Damage that only repeats the rulebook's, with or without Strength, is not the weapon's own. */
function settleDamage(sheet: Sheet, block: Gathered, { weapon, damage }: ReadWeapon, { printed }: Manner): SheetWeapon {
  if (!damage) return weapon;
  const base = findWeapon(weapon.base) ?? FIST;
  const bonus = damage.bare ? 0 : wield(sheet, base).strengthBonus;
  const fits = (dice: SimpleDice): boolean =>
    sameDice(withPlus(dice, bonus), damage.dice) || sameDice(dice, damage.dice);
  if (fits(base.damage)) return weapon;
  if (!printed || damage.bare) return { ...weapon, damage: damage.dice };
  const great = greatFormOf(base);
  if (great && sameDice(withPlus(great.damage, bonus), damage.dice)) {
    block.notes.push(`By its damage, ${weapon.name} is a ${great.name.toLowerCase()}.`);
    return { ...weapon, name: weapon.name === base.name ? great.name : weapon.name, base: great.name };
  }
  if (bonus !== 0) block.notes.push(`The damage of ${weapon.name} is taken to include Strength.`);
  return { ...weapon, damage: withPlus(damage.dice, -bonus) };
}

function withWeapons(sheet: Sheet, block: Gathered, manner: Manner): Sheet {
  const read = block.lists.weapons;
  if (!read) return sheet;
  const weapons = read.map((one) => settleDamage(sheet, block, one, manner));
  // Posted sheets seldom say which weapon is the genuine one.
  for (const boon of manner.printed ? traitsAndFlaws(sheet).filter(({ genuine }) => genuine) : []) {
    const fitting = weapons.filter(({ base }) => boon.weapons?.includes(findWeapon(base)?.family ?? ''));
    const first = fitting.find((weapon) => !read[weapons.indexOf(weapon)]?.ordinary);
    if (!first || fitting.some(({ genuine }) => genuine)) continue;
    weapons[weapons.indexOf(first)] = { ...first, genuine: true };
    block.notes.push(`${first.name} is taken as the genuine weapon for ${boon.name}.`);
  }
  return { ...sheet, weapons: distinct(weapons, ({ name }) => name) };
}

function withProtection(sheet: Sheet, block: Gathered, { house }: Manner): Sheet {
  const { total, lists } = block;
  if (!total) return sheet;
  if (lists.armour?.length) {
    const { fixed, rolled } = armourOf(house, sheet).protection;
    const worked = rolled ? withPlus(rolled, fixed) : { count: 0, sides: 0, plus: fixed };
    if (!sameDice(worked, total))
      block.notes.push(`That armour gives protection ${simpleDiceText(worked)} here, not ${simpleDiceText(total)}.`);
    return sheet;
  }
  if (total.count === 0)
    return { ...sheet, armour: [], protection: Math.max(0, total.plus - traitBonus(sheet, 'protection')) };
  const ladder = house.armour === 'rolled' ? ROLLED_LADDER : readLadder(house.ladder);
  const suit = findArmour(ARMOUR_CLASSES.find((name) => sameDice(total, ladder[name].rolled)) ?? '');
  if (suit) return { ...sheet, armour: [{ name: suit.name, base: suit.name }] };
  block.unplaced.push(`${quoted(`Protection ${simpleDiceText(total)}`)}, which is no class of armour here.`);
  return sheet;
}

function withPools(kind: string, sheet: Sheet, block: Gathered): Sheet {
  const adjust = { ...sheet.adjust };
  const has = { lifeblood: true, points: pointsPool(kind) !== null, power: careerRank(sheet, 'Magician') !== null };
  const lacking = { points: 'only heroes and villains have points', power: 'only a Magician has Arcane Power' };
  for (const pool of ['lifeblood', 'points', 'power'] as const) {
    const typed = block.values.get(pool);
    if (typed === undefined) continue;
    if (has[pool]) adjust[pool] = highest(typed) - usualSizes(kind, sheet)[pool];
    else if (pool !== 'lifeblood' && highest(typed) !== 0) block.unplaced.push(`${quoted(typed)}: ${lacking[pool]}.`);
    if (/^(-?\d+)\/(?!\1$)/.test(typed)) block.notes.push(`Of ${typed}, only the maximum is kept.`);
  }
  if (block.values.has('divine')) block.notes.push('A priest’s points follow from their rank.');
  const pastedTotals = sheet.pastedTotals.filter((key) => !block.values.has(key as Key));
  return { ...sheet, adjust, pastedTotals };
}

function fitToKind(kind: string, block: Gathered): void {
  if (kind === 'creature') return;
  const { attacks = [], routines = [] } = block.lists;
  for (const { name } of [...attacks, ...routines])
    block.unplaced.push(`${quoted(name)}: only a creature has attacks with a bonus of their own.`);
  if (block.values.has('size'))
    block.unplaced.push(`${quoted(block.values.get('size') ?? '')}: only a creature has a size.`);
  block.values.delete('size');
  delete block.lists.attacks;
  delete block.lists.routines;
}

/** Lays what a block says over a sheet: each list that it mentions replaces the old one. It adds to the block's notes. */
export function applyBlock(someone: Template, block: Gathered, manner: Manner): Template {
  fitToKind(someone.kind, block);
  const scored = withScores(withLists(withWords(sheetOf(someone), block), block), block);
  const armed = withProtection(withWeapons(scored, block, manner), block, manner);
  return { ...someone, sheet: checkSheet(withPools(someone.kind, armed, block)) };
}
