import { simpleDiceText } from '../../../dice/simple.js';
import { counted, signed } from '../../../text/phrases.js';
import type { SheetLine } from '../../ruleset/creation.js';
import { SCORES } from '../data/scores.js';
import { FIST, findGenuineWeapon, findWeapon } from '../data/weapons.js';
import type { HouseRules } from '../settings.js';
import { attackName, wield } from '../sheet/arms.js';
import { poolSizes } from '../sheet/pools.js';
import {
  type Sheet,
  type SheetArmour,
  type SheetTrait,
  type SheetWeapon,
  type Someone,
  sheetOf,
} from '../sheet/schema.js';
import { baseScore } from '../sheet/traits.js';
import type { List } from './gather.js';

function tagged(name: string, ...tags: (string | false | null | undefined)[]): string {
  const shown = tags.filter(Boolean);
  return shown.length > 0 ? `${name} (${shown.join(', ')})` : name;
}

export const traitText = ({ name, detail, weapon }: SheetTrait): string =>
  tagged(name, weapon?.toLowerCase() ?? detail);

export const armourText = ({ name, base, grade }: SheetArmour): string =>
  tagged(name, name !== base && base.toLowerCase(), grade);

function weaponText(sheet: Sheet, weapon: SheetWeapon): string {
  const base = findWeapon(weapon.base) ?? FIST;
  const famous = findGenuineWeapon(weapon.name);
  const couldBeGenuine =
    wield(sheet, base, { name: weapon.name, base: weapon.base, genuine: true }).boon !== wield(sheet, base).boon;
  const strength = base.strength === 'none' ? '' : ' + Strength';
  const damage =
    weapon.damage && `${weapon.damage.count === 0 ? ' damage' : ''} ${simpleDiceText(weapon.damage)}${strength}`;
  return tagged(
    `${weapon.name}${damage ?? ''}`,
    findWeapon(famous?.base ?? weapon.name) !== base && base.name.toLowerCase(),
    weapon.genuine ? !famous && 'genuine' : (couldBeGenuine || famous) && 'ordinary',
    weapon.giant && 'giant',
    weapon.grade,
  );
}

const attackTexts = ({ attacks, routines }: Sheet): string[] => [
  ...attacks.map((attack) => {
    const damage = attack.damage ? ` ${simpleDiceText(attack.damage)}` : '';
    return tagged(
      `${attackName(attack)} ${signed(attack.bonus)}${damage}`,
      attack.special !== attack.name && attack.special,
    );
  }),
  ...routines.map(({ name, bonus, of }) => tagged(`${name} ${signed(bonus)}`, ...of)),
];

/** A list's items, as the reader takes them back. */
export const ITEMS: Readonly<Record<List, (sheet: Sheet) => string[]>> = {
  careers: ({ careers }) => careers.map(({ name, rank }) => `${name} ${rank}`),
  traits: ({ traits }) => traits.map(traitText),
  flaws: ({ flaws }) => flaws.map(traitText),
  languages: ({ languages, literate }) => [...languages, ...(literate ? ['literate'] : [])],
  weapons: (sheet) => sheet.weapons.map((weapon) => weaponText(sheet, weapon)),
  armour: ({ armour }) => armour.map(armourText),
  gear: ({ gear }) => gear,
  attacks: attackTexts,
  spells: ({ spells }) => spells.map(({ name, words }) => tagged(name, words)),
  works: ({ works }) => works.map(({ name, recipe, done }) => tagged(name, recipe, `${counted(done, 'stage')} done`)),
};

export function sheetLines(house: HouseRules, someone: Someone): SheetLine[] {
  const sheet = sheetOf(someone);
  const list = (label: string, key: List): SheetLine => [label, ITEMS[key](sheet).join(', ')];
  return [
    ['Origin', sheet.origin ?? ''],
    ['Race', sheet.race ?? ''],
    ['Size', sheet.size ?? ''],
    ...SCORES.map(({ key, name }): SheetLine => [name, String(baseScore(sheet, key))]),
    list('Careers', 'careers'),
    ...poolSizes(house, someone.kind, sheet).map(({ name, max }): SheetLine => [name, String(max)]),
    ['Advancement Points', String(sheet.advancementPoints || '')],
    list(`${house.traitWord}s`, 'traits'),
    list('Flaws', 'flaws'),
    list('Languages', 'languages'),
    list('Attacks', 'attacks'),
    list('Weapons', 'weapons'),
    list('Armour', 'armour'),
    ['Natural protection', String(sheet.protection || '')],
    list('Gear', 'gear'),
    list('Spells', 'spells'),
    list('Unfinished work', 'works'),
    ['God', sheet.god ?? ''],
    ['Power returns', sheet.powerHour ?? ''],
    ['Moon phase', sheet.powerMoon ?? ''],
  ];
}
