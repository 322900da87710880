import type { SimpleDice } from '../../../dice/simple.js';
import { finder, type Named } from '../../catalogue.js';
import type { DamageType } from './armour.js';
import { BOWS, GUNPOWDER, ONE_HANDED, SIMPLE, TWO_HANDED } from './skills.js';

export const d6 = (count: number): SimpleDice => ({ count, sides: 6, plus: 0 });

/** One way to use a weapon. */
export interface Use {
  readonly way: 'melee' | 'one-handed' | 'two-handed' | 'thrown' | 'shot';
  /** The highest counts, and of equals the first. */
  readonly skills: readonly string[];
  /** Null where the rulebook gives none. */
  readonly damage: SimpleDice | null;
  /** Of several, whichever gets through best. */
  readonly types: readonly DamageType[];
  readonly halved?: boolean;
  readonly times?: number;
  readonly neverCritical?: boolean;
  /** The farthest it carries, in feet. */
  readonly reach?: number;
  /** `bow` takes the campaign's setting. */
  readonly increment?: { readonly penalty: number; readonly feet: number } | 'bow';
}

export type Quirk =
  | 'never-fumbles'
  | 'opportunity'
  | 'cavalry'
  | 'one-target'
  | 'new-targets'
  | 'trades'
  | 'flanks'
  | 'braces'
  | 'cone'
  | 'recoil'
  | 'fouls'
  | 'flintlock'
  | 'hooks'
  | 'no-shield'
  | 'no-specialist';

export interface Weapon extends Named {
  readonly uses: readonly [Use, ...Use[]];
  readonly critical?: number;
  /** Rounds. */
  readonly reload?: number;
  readonly quirks?: readonly Quirk[];
  /** The rule that Edda applies. */
  readonly rule?: string;
  /** The rule that needs a map, and so is left to the table. */
  readonly note?: string;
}

const use =
  (way: Use['way']) =>
  (skills: string[], dice: number | null, type: DamageType, rest: Partial<Use> = {}): Use => ({
    way,
    skills,
    damage: dice === null ? null : d6(dice),
    types: [type],
    ...rest,
  });
const [melee, thrown, shot] = [use('melee'), use('thrown'), use('shot')];

const grips = (one: DamageType, two: DamageType): Weapon['uses'] => [
  use('two-handed')([TWO_HANDED], 3, two),
  use('one-handed')([ONE_HANDED], 2, one),
];

function weapon(names: string, uses: Weapon['uses'], rest: Partial<Weapon> = {}): Weapon {
  const [name = '', ...aliases] = names.split(', ');
  return { name, aliases, uses, ...rest };
}

const bow = (names: string, dice: number, type: DamageType = 'piercing', rest: Partial<Weapon> = {}): Weapon =>
  weapon(names, [shot([BOWS], dice, type, { increment: 'bow' })], rest);

const BOTH_HANDS: Partial<Weapon> = { quirks: ['no-shield'] };

interface Gun extends Pick<Weapon, 'quirks' | 'rule' | 'note'> {
  readonly reload: number;
  readonly reach: number;
  readonly per: readonly [penalty: number, feet: number];
  readonly barrels?: number;
}

function gun(names: string, { reach, per: [penalty, feet], barrels, quirks = [], ...rest }: Gun): Weapon {
  const fired = { reach, increment: { penalty, feet }, ...(barrels && { times: barrels }) };
  return weapon(names, [shot([GUNPOWDER], barrels ? 1 : 2, 'piercing', fired)], {
    ...rest,
    quirks: ['flintlock', ...quirks],
  });
}

const THRUST = { neverCritical: true };
const CAST_SPEAR = thrown([BOWS, ONE_HANDED, SIMPLE], 3, 'piercing', { increment: 'bow' });
const POLEARM: Partial<Weapon> = {
  quirks: ['braces'],
  rule: 'Braced against a rider, it deals triple damage',
  note: 'It reaches one square further, past an ally who is ready for it',
};

export const UNARMED = weapon('Unarmed, fists, fist, punch, kick, bare hands, unarmed strike', [
  melee([SIMPLE], 1, 'crushing', { halved: true, neverCritical: true }),
]);
export const CLAWS = weapon('Claws, claw', [melee([SIMPLE], 1, 'slashing')], { rule: 'A Rooskald’s bare hands' });
export const BAYONET = weapon('Bayonet', [melee([TWO_HANDED], 1, 'piercing', THRUST)], {
  quirks: ['no-specialist'],
  rule: 'Fixed to a musket. No speciality gives it advantage',
});

export const WEAPONS: readonly Weapon[] = [
  weapon(
    'Dagger, knife',
    [melee([ONE_HANDED, SIMPLE], 1, 'piercing'), thrown([ONE_HANDED, SIMPLE], 1, 'piercing', { reach: 30 })],
    { critical: 2, quirks: ['no-shield'], rule: 'It rules out a shield, and is easily hidden' },
  ),
  weapon('Shortsword', [melee([ONE_HANDED, SIMPLE], 2, 'piercing', { types: ['piercing', 'slashing'] })], {
    critical: 1,
    quirks: ['never-fumbles'],
    rule: 'It never fumbles',
  }),
  weapon('Rapier', [melee([ONE_HANDED], 2, 'piercing')], {
    quirks: ['opportunity'],
    rule: 'It can take an opening out of turn, at a disadvantage',
  }),
  weapon('Sabre, scimitar, saber, scimitar/sabre', [melee([ONE_HANDED], 2, 'slashing')], {
    quirks: ['cavalry'],
    rule: 'Mounted or charging, it deals full damage. Otherwise it allows no SPE moves',
  }),
  weapon('Bastard Sword', grips('slashing', 'slashing'), { quirks: ['one-target'], rule: 'One target a turn' }),
  weapon('Hand Axe, hatchet', [melee([ONE_HANDED], 1, 'slashing'), thrown([SIMPLE], 1, 'slashing', { reach: 30 })], {
    critical: 1,
    quirks: ['hooks'],
    rule: 'It ignores a shield’s bonus',
  }),
  weapon('Mace, cudgel, club, mace/cudgel', [melee([ONE_HANDED, SIMPLE], 1, 'crushing')], {
    quirks: ['trades'],
    rule: 'It can trade skill for damage, point for point',
  }),
  weapon('Morningstar', grips('piercing', 'crushing')),
  weapon('Spear', [melee([ONE_HANDED], 1, 'piercing', THRUST), CAST_SPEAR]),
  weapon('Lance', [melee([ONE_HANDED], 1, 'piercing')]),
  weapon('Longsword', [melee([TWO_HANDED], 3, 'slashing')]),
  weapon('Estoc, tuck', [melee([TWO_HANDED], 3, 'piercing')], {
    quirks: ['flanks', 'one-target'],
    rule: 'From the flank or behind, it ignores armour. One target a turn',
  }),
  weapon('Greataxe', [melee([TWO_HANDED], 3, 'slashing')], {
    critical: 1,
    quirks: ['new-targets'],
    rule: 'It cleaves from foe to foe, and never strikes one target twice in a turn',
  }),
  weapon('Warhammer', [melee([TWO_HANDED], 3, 'crushing')]),
  weapon('Staff, stave, staves, quarterstaff', [melee([TWO_HANDED, SIMPLE], 2, 'crushing', { neverCritical: true })], {
    note: 'Through 2 Handed Weapons it helps with knockdowns and bashes. It hinders no magic, unless made of lead',
  }),
  weapon('Pike', [melee([TWO_HANDED], 2, 'piercing')], POLEARM),
  weapon('Halberd', [melee([TWO_HANDED], 2, 'slashing')], POLEARM),
  weapon('Knuckle Dusters, gauntlets, knuckles', [melee([SIMPLE], 1, 'crushing', { halved: true })]),
  UNARMED,
  CLAWS,
  BAYONET,
  bow('Sling', 1, 'crushing'),
  bow('Wrist Crossbow', 1),
  weapon('Crossbow', [shot([BOWS, SIMPLE], 2, 'piercing', { increment: 'bow' })], { reload: 2, ...BOTH_HANDS }),
  bow('Repeating Crossbow', 1, 'piercing', BOTH_HANDS),
  bow('Longbow, bow', 2, 'piercing', BOTH_HANDS),
  weapon('Javelin', [CAST_SPEAR]),
  weapon('Thrown Object', [thrown([SIMPLE], null, 'crushing')]),
  weapon('Grenade', [thrown([GUNPOWDER, SIMPLE], null, 'fire')]),
  gun('Pistol, flintlock', { reload: 1, reach: 100, per: [1, 10] }),
  gun('Organ Pistol', {
    reload: 3,
    reach: 20,
    per: [2, 5],
    barrels: 3,
    quirks: ['cone'],
    rule: 'Its three barrels fire in a cone, and can be shared among targets',
  }),
  gun('Musket', { reload: 1, reach: 200, per: [1, 20], quirks: ['no-shield'], rule: 'It takes a bayonet' }),
  gun('Nock Gun', {
    reload: 5,
    reach: 30,
    per: [1, 5],
    barrels: 5,
    quirks: ['recoil', 'no-shield'],
    rule: 'Its recoil deals d6/2 to whoever fires it',
  }),
  gun('Rifle', {
    reload: 3,
    reach: 300,
    per: [1, 30],
    quirks: ['fouls', 'no-shield'],
    rule: 'Without refined powder among the gear, five shots foul the barrel',
  }),
];

export const findWeapon = finder(WEAPONS);

/** What a weapon of one's own, or a beast's bite, starts from. */
export const OWN_WEAPON = weapon('Own weapon', [melee([ONE_HANDED, TWO_HANDED, SIMPLE], null, 'crushing')]);

export const hasQuirk = ({ quirks }: Pick<Weapon, 'quirks'>, quirk: Quirk): boolean => !!quirks?.includes(quirk);
export const isRanged = ({ way }: Use): boolean => way === 'thrown' || way === 'shot';
export const allowsShield = (weapon: Weapon, { skills }: Use): boolean =>
  !hasQuirk(weapon, 'no-shield') && skills[0] !== TWO_HANDED;
