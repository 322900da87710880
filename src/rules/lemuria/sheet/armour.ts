import type { SimpleDice } from '../../../dice/simple.js';
import { sum } from '../../sum.js';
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
import type { Grade, Sheet, SheetArmour } from './schema.js';
import { careerRank, traitBonus } from './traits.js';

/** What comes off a blow: `fixed`, plus `rolled` with a roll below 0 counting as 0. */
export interface Protection {
  readonly fixed: number;
  readonly rolled: SimpleDice | null;
}

/** What matters about a protection when an alchemist made the armour, or the weapon that strikes it. */
export interface Makeup {
  /** Of the fixed protection, what is hide or skin. */
  readonly natural: number;
  /** Of the fixed protection, what an alchemist made. */
  readonly crafted: number;
  readonly isRollCrafted: boolean;
  /** Added against a Mighty or Legendary blow. */
  readonly againstMighty: number;
}

export interface ArmourEffect {
  /** Thick Skin and a creature's hide included. */
  readonly protection: Protection;
  readonly makeup: Makeup;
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
  readonly crafted: number;
  readonly isRollCrafted?: boolean;
}

type Worn = Armour & { readonly grade: Grade | undefined };

const TIMES = { common: 1, uncommon: 1, rare: 2, unique: 3 } as const;
const EASED = { common: 0, uncommon: 1, rare: Number.POSITIVE_INFINITY, unique: Number.POSITIVE_INFINITY } as const;

const improved = ({ grade }: Worn, protection: number): number => protection * TIMES[grade ?? 'common'];
const eased = ({ grade }: Worn, penalty: number): number => Math.min(0, penalty + EASED[grade ?? 'common']);

export const wornBy = (sheet: Sheet): Worn[] =>
  (sheet.stowed ? [] : sheet.armour).flatMap(({ base, grade }) => {
    const piece = findArmour(base);
    return piece ? [{ ...piece, grade }] : [];
  });

/** Two pieces go in one place, or one is a suit and the other no shield. */
export function clash(one: SheetArmour, other: SheetArmour): boolean {
  const places = [one, other].map(({ base }) => findArmour(base)?.place);
  return places[0] === places[1] || (places.includes('suit') && !places.includes('shield'));
}

function agilityUnder(house: HouseRules, name: string, usual: number): number {
  if (house.armourPenalties === 'off') return usual;
  if (house.armourPenalties === 'one-more') return usual < 0 ? usual - 1 : 0;
  return readPenalties(house.armourPenalties).get(name) ?? usual;
}

function inPieces(house: HouseRules, worn: readonly Worn[]): Load {
  const protectionOf = (pieces: readonly Worn[]): number => sum(pieces.map((one) => improved(one, one.protection)));
  const weight = sum(worn.map(({ protection, grade }) => (grade === 'rare' ? 0 : protection)));
  return {
    fixed: protectionOf(worn),
    crafted: protectionOf(worn.filter(({ grade }) => grade)),
    rolled: null,
    agility: sum(worn.map((piece) => eased(piece, agilityUnder(house, piece.name, piece.agility)))),
    cap: defenceCapOf(weight),
    tasks: 0,
    armourClass: null,
    weight,
  };
}

/** The piece that sets the class lends it its grade. */
function byClass(house: HouseRules, worn: readonly Worn[]): Load {
  const shield = worn.find(({ place }) => place === 'shield');
  const shielded = shield ? improved(shield, 1) : 0;
  const bare = { fixed: shielded, crafted: shield?.grade ? shielded : 0, weight: shield ? 1 : 0 };
  const heaviest = ARMOUR_CLASSES.findLast((name) => worn.some(({ armourClass }) => armourClass === name));
  const ofClass = worn.filter(({ armourClass }) => armourClass === heaviest);
  const main = ofClass.find(({ grade }) => grade) ?? ofClass[0];
  if (!heaviest || !main) return { ...bare, rolled: null, agility: 0, cap: null, tasks: 0, armourClass: null };
  const isFlat = house.armour === 'flat';
  const ladder = house.armour === 'legendary' ? readLadder(house.ladder) : isFlat ? FLAT_LADDER : ROLLED_LADDER;
  const { fixed, rolled, agility, cap, tasks } = ladder[heaviest];
  return {
    fixed: improved(main, fixed) + bare.fixed,
    crafted: (main.grade ? improved(main, fixed) : 0) + bare.crafted,
    rolled: rolled && { ...rolled, count: improved(main, rolled.count), plus: improved(main, rolled.plus) },
    isRollCrafted: main.grade !== undefined,
    agility: eased(main, agilityUnder(house, findArmour(heaviest)?.name ?? '', agility)),
    cap: main.grade === 'rare' ? null : cap,
    tasks: eased(main, tasks),
    armourClass: isFlat ? (heaviest.replace('very ', '') as ArmourClass) : heaviest,
    weight: (isFlat ? fixed : ARMOUR_CLASSES.indexOf(heaviest) + 1) + bare.weight,
  };
}

const trainingOf = (sheet: Sheet): number =>
  Math.max(...['Soldier', 'Mercenary', 'Gladiator'].map((career) => careerRank(sheet, career) ?? 0));

export function armourOf(house: HouseRules, sheet: Sheet): ArmourEffect {
  const worn = wornBy(sheet);
  const load = house.armour === 'pieces' ? inPieces(house, worn) : byClass(house, worn);
  const unhindered = sheet.penaltiesIncluded || (house.armourTraining && load.weight <= trainingOf(sheet));
  const stifling = house.armourHeat && load.weight > 3;
  const hindering = house.armour === 'pieces' && !unhindered ? worn.filter((piece) => eased(piece, -1) < 0) : [];
  const natural = sheet.protection + traitBonus(sheet, 'protection');
  const againstMighty = worn.some(({ grade }) => grade === 'common') ? 1 : 0;
  return {
    protection: { fixed: load.fixed + natural, rolled: load.rolled },
    makeup: { natural, crafted: load.crafted, isRollCrafted: load.isRollCrafted ?? false, againstMighty },
    armourClass: load.armourClass,
    agility: (unhindered ? 0 : load.agility) - (stifling && sheet.overheated ? 1 : 0),
    defenceCap: unhindered ? null : load.cap,
    tasks: unhindered ? 0 : load.tasks,
    hindrances: hindering.flatMap(({ name, hinders }) => (hinders ? [{ piece: name, task: hinders }] : [])),
    barsTwoHanded: house.armour === 'flat' && worn.some(({ place }) => place === 'shield'),
    stifling,
  };
}
