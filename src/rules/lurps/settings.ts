import { parseSimpleDice, type SimpleDice, simpleDiceText } from '../../dice/simple.js';
import { Refusal } from '../../text/refusal.js';
import type { Situation } from '../scene.js';
import { type Setting, settingOf, under } from '../settings.js';

/** A whole number within bounds. The first of `usual` is the default, and `shown` has a # for the number. */
function amount(key: string, label: string, shown: string, usual: number[], [least, most]: [number, number]): Setting {
  return {
    key,
    label,
    standard: String(usual[0]),
    choices: usual.map((value) => ({ value: String(value), label: shown.replace('#', String(value)) })),
    parse(typed): string {
      const value = Number(/^[a-z ]*(\d{1,4})[a-z% ]*$/i.exec(typed.trim())?.[1]);
      if (value >= least && value <= most) return String(value);
      throw new Refusal(`${label} takes a whole number from ${least} to ${most}.`);
    },
  };
}

const either = (key: string, label: string, choices: Record<string, string>): Setting => ({
  key,
  label,
  standard: Object.keys(choices)[0] ?? '',
  choices: Object.entries(choices).map(([value, shown]) => ({ value, label: shown })),
});

const damage = (weapon: string, standard: string): [string, Setting] => [
  weapon,
  {
    key: `${weapon.toLowerCase().replace(' ', '-')}-damage`,
    label: `${weapon} damage`,
    standard,
    choices: ['d6', '2d6', '3d6'].map((value) => ({ value, label: value })),
    parse: (typed) => simpleDiceText(parseSimpleDice(typed)),
  },
];

const AMOUNTS = {
  points: amount('points', 'Starting points', '#', [100, 75, 150], [1, 1000]),
  initiativeDie: amount('initiative-die', 'Initiative die', 'd#', [20, 10, 6], [2, 100]),
  halfSuccess: amount('half-success', 'Half-success damage', '#%', [50, 25, 75], [0, 100]),
  crossbowReload: amount('crossbow-reload', 'Rounds to reload a crossbow', '#', [2, 1, 0], [0, 10]),
  bowIncrement: amount('bow-increment', 'Bow range increment', '# feet', [20, 30, 50], [5, 500]),
  lightWeapon: amount('light-weapon', 'Light weapons', 'up to # damage', [6, 12], [0, 100]),
  mediumWeapon: amount('medium-weapon', 'Medium weapons', 'up to # damage', [12, 18], [0, 100]),
  lightRange: amount('light-range', 'Light range penalty', 'up to #', [2, 1, 3], [0, 20]),
  mediumRange: amount('medium-range', 'Medium range penalty', 'up to #', [4, 3, 6], [0, 20]),
  pettyRank: amount('petty-rank', 'School Specialist skips the roll', 'up to rank #', [1, 2], [1, 5]),
  longRest: amount('long-rest', 'Lost HTP that a long rest restores', '#%', [75, 50, 100], [0, 100]),
  brokenRest: amount('interrupted-rest', 'Interrupted rest', '#%', [50, 60, 75], [50, 75]),
};

const CRITICALS = either('critical-bonus', 'Critical bonus', { range: 'Widens the range', damage: 'Adds damage' });
const HALVES = either('halves', 'Halves', { up: 'Round up', down: 'Round down' });
const RELOADING = either('gun-reload', 'Reloading a gun', { own: 'Its own time', two: 'Two rounds, a pistol one' });

const BOW_DAMAGE = new Map([
  damage('Sling', 'd6'),
  damage('Wrist Crossbow', 'd6'),
  damage('Repeating Crossbow', 'd6'),
  damage('Crossbow', '2d6'),
  damage('Longbow', '2d6'),
]);

const { points, pettyRank, longRest, brokenRest, initiativeDie, halfSuccess, ...WEAPON_AMOUNTS } = AMOUNTS;

export const SETTINGS: readonly Setting[] = [
  ...under('Heroes', [points, pettyRank, longRest, brokenRest]),
  ...under('Rolls', [initiativeDie, halfSuccess, CRITICALS, HALVES]),
  ...under('Weapons', [...Object.values(WEAPON_AMOUNTS), RELOADING]),
  ...under('Bows and slings', [...BOW_DAMAGE.values()]),
];

export const amountOf = ({ state }: Situation, name: keyof typeof AMOUNTS): number =>
  Number(settingOf(state, AMOUNTS[name]));

export const bonusWidensCriticals = ({ state }: Situation): boolean => settingOf(state, CRITICALS) === 'range';
export const gunsReloadInOwnTime = ({ state }: Situation): boolean => settingOf(state, RELOADING) === 'own';

export function bowDamage({ state }: Situation, weapon: string): SimpleDice | undefined {
  const setting = BOW_DAMAGE.get(weapon);
  return setting && parseSimpleDice(settingOf(state, setting));
}

/** The settings that a result keeps, so that a later change to them never rewrites it. */
export interface Fractions {
  readonly halfSuccess: number;
  readonly roundsUp: boolean;
}

export const fractionsOf = (situation: Situation): Fractions => ({
  halfSuccess: amountOf(situation, 'halfSuccess'),
  roundsUp: settingOf(situation.state, HALVES) === 'up',
});

export const shareOf = ({ roundsUp }: Fractions, whole: number, percent = 50): number =>
  (roundsUp ? Math.ceil : Math.floor)((whole * percent) / 100);
