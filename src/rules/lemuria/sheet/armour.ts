import type { SimpleDice } from '../../../dice/simple.js';
import { readLadder, readPenalties } from '../armour-settings.js';
import {
  ARMOUR_CLASSES,
  type Armour,
  type ArmourClass,
  defenceCapOf,
  FLAT_LADDER,
  findArmour,
  ROLLED_LADDER,
  type Rung,
} from '../data/armour.js';
import type { HouseRules } from '../settings.js';
import type { Sheet } from './schema.js';
import { careerRank, traitBonus } from './traits.js';

/** What comes off a blow: `fixed`, plus `rolled` with a roll below 0 counting as 0. */
export interface Protection {
  readonly fixed: number;
  readonly rolled: SimpleDice | null;
}

export interface ArmourEffect {
  /** Thick Skin and a creature's hide included. */
  readonly protection: Protection;
  /** Null when pieces are added up, or nothing but a shield is worn. */
  readonly armourClass: ArmourClass | null;
  /** Added to Agility: 0 or less. */
  readonly agility: number;
  readonly defenceCap: number | null;
  /** Added to every task outside combat: 0 or less. */
  readonly tasks: number;
  /** Each gives -1 on such a task, when the roller says that it is one. */
  readonly hindrances: readonly { readonly piece: string; readonly task: 'fine work' | 'noticing' }[];
  /** A shield is carried under a system in which that rules out two-handed weapons. */
  readonly barsTwoHanded: boolean;
  /** It calls for a roll each hour; a failure sets the sheet's `overheated`. */
  readonly stifling: boolean;
}

interface Load extends Rung {
  readonly armourClass: ArmourClass | null;
  /** How many points of protection it counts as, for the armour extras. */
  readonly weight: number;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const wornBy = (sheet: Sheet): Armour[] =>
  sheet.stowed ? [] : sheet.armour.flatMap(({ base }) => findArmour(base) ?? []);

function agilityUnder(house: HouseRules, name: string, usual: number): number {
  if (house.armourPenalties === 'off') return usual;
  if (house.armourPenalties === 'one-more') return usual < 0 ? usual - 1 : 0;
  return readPenalties(house.armourPenalties).get(name) ?? usual;
}

function inPieces(house: HouseRules, worn: readonly Armour[]): Load {
  const fixed = sum(worn.map(({ protection }) => protection));
  const agility = sum(worn.map((piece) => agilityUnder(house, piece.name, piece.agility)));
  return { fixed, rolled: null, agility, cap: defenceCapOf(fixed), tasks: 0, armourClass: null, weight: fixed };
}

function byClass(house: HouseRules, worn: readonly Armour[]): Load {
  const shield = worn.some(({ place }) => place === 'shield') ? 1 : 0;
  const heaviest = ARMOUR_CLASSES.findLast((name) => worn.some(({ armourClass }) => armourClass === name));
  if (!heaviest)
    return { fixed: shield, rolled: null, agility: 0, cap: null, tasks: 0, armourClass: null, weight: shield };
  const isFlat = house.armour === 'flat';
  const ladder = house.armour === 'legendary' ? readLadder(house.ladder) : isFlat ? FLAT_LADDER : ROLLED_LADDER;
  const rung = ladder[heaviest];
  return {
    ...rung,
    fixed: rung.fixed + shield,
    agility: agilityUnder(house, findArmour(heaviest)?.name ?? '', rung.agility),
    armourClass: isFlat ? (heaviest.replace('very ', '') as ArmourClass) : heaviest,
    weight: (isFlat ? rung.fixed : ARMOUR_CLASSES.indexOf(heaviest) + 1) + shield,
  };
}

const trainingOf = (sheet: Sheet): number =>
  Math.max(...['Soldier', 'Mercenary', 'Gladiator'].map((career) => careerRank(sheet, career) ?? 0));

export function armourOf(house: HouseRules, sheet: Sheet): ArmourEffect {
  const worn = wornBy(sheet);
  const load = house.armour === 'pieces' ? inPieces(house, worn) : byClass(house, worn);
  const unhindered = sheet.penaltiesIncluded || (house.armourTraining && load.weight <= trainingOf(sheet));
  const stifling = house.armourHeat && load.weight > 3;
  const hindering = house.armour === 'pieces' && !unhindered ? worn : [];
  return {
    protection: { fixed: load.fixed + sheet.protection + traitBonus(sheet, 'protection'), rolled: load.rolled },
    armourClass: load.armourClass,
    agility: (unhindered ? 0 : load.agility) - (stifling && sheet.overheated ? 1 : 0),
    defenceCap: unhindered ? null : load.cap,
    tasks: unhindered ? 0 : load.tasks,
    hindrances: hindering.flatMap(({ name, hinders }) => (hinders ? [{ piece: name, task: hinders }] : [])),
    barsTwoHanded: house.armour === 'flat' && worn.some(({ place }) => place === 'shield'),
    stifling,
  };
}
