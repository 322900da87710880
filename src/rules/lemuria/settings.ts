import type { Situation } from '../scene.js';
import type { Setting } from '../settings.js';
import { STANDARD_LADDER, tidyLadder, tidyPenalties } from './armour-settings.js';

export interface HouseRules {
  readonly traitWord: 'Trait' | 'Boon';
  readonly initiative: 'agility' | 'rolled';
  readonly difficulty: 'standard' | 'harsh';
  /** `rolled`: the damage roll + d6, or + 2d6. `maximum`: the weapon's most + d6, or + 6 + d6. */
  readonly mightyDamage: 'rolled' | 'maximum';
  readonly twoCareersAdd: boolean;
  /** `rolled` is the rulebook's option 4, and `flat` its option 5. */
  readonly armour: 'pieces' | 'legendary' | 'rolled' | 'flat';
  readonly ladder: string;
  /** `off`, `one-more`, or the GM's list. */
  readonly armourPenalties: string;
  readonly armourTraining: boolean;
  readonly armourHeat: boolean;
  /** `pairs`: two attacks or two parries. `mixed`: two attacks, or an attack and a parry. */
  readonly twoWeapons: 'style' | 'pairs' | 'mixed';
  readonly shakeOffWounds: boolean;
  readonly brawlHeals: boolean;
  /** `rolled` also needs another character. */
  readonly treatment: 'automatic' | 'rolled';
  readonly physicianDoubles: boolean;
  readonly firstRequirement: 'optional' | 'mandatory';
  readonly cantripsApart: boolean;
  readonly priests: 'channel' | 'fate';
  /** Improvised weapons and entangling. */
  readonly improvised: boolean;
  readonly extraTraits: 'rulebook' | 'legendary';
  readonly advancement: 'rulebook' | 'legendary';
}

export type Preset = 'lemuria' | 'demon-god';

interface Rule extends Omit<Setting, 'standard'> {
  readonly standards: Readonly<Record<Preset, string>>;
  readonly isSwitch?: boolean;
}

type Option = readonly [value: string, label: string, about?: string];

/** The first option is standard in `lemuria`, and `inDemonGod` says which is in the other preset. */
function rule(key: string, label: string, inDemonGod: number, ...options: Option[]): Rule {
  const choices = options.map(([value, name, about]) => ({ value, label: name, ...(about && { about }) }));
  return {
    key,
    label,
    choices,
    standards: { lemuria: options[0]?.[0] ?? '', 'demon-god': options[inDemonGod]?.[0] ?? '' },
  };
}

function toggle(key: string, label: string, about: string, onIn?: Preset): Rule {
  const standard = (preset: Preset): string => (preset === onIn ? 'on' : 'off');
  const standards = { lemuria: standard('lemuria'), 'demon-god': standard('demon-god') };
  return { ...rule(key, label, 0, ['off', 'Off'], ['on', 'On', about]), standards, isSwitch: true };
}

const RULES: Readonly<Record<keyof HouseRules, Rule>> = {
  traitWord: rule('trait-word', 'Word for a good trait', 1, ['Trait', 'Trait'], ['Boon', 'Boon']),
  initiative: rule(
    'initiative',
    'Initiative',
    1,
    ['agility', 'Agility, no roll'],
    ['rolled', 'd6 + Agility, rolled once'],
  ),
  difficulty: rule(
    'difficulty',
    'Difficulty steps',
    0,
    ['standard', 'Standard', 'Tricky -1 to Demanding -4'],
    ['harsh', 'Harsh', 'Tricky -2 to Demanding -8'],
  ),
  mightyDamage: rule(
    'mighty-damage',
    'Mighty and Legendary damage',
    1,
    ['rolled', 'Rolled damage', 'Mighty adds d6, and Legendary 2d6'],
    ['maximum', 'Weapon maximum', 'Mighty adds d6, and Legendary 6 + d6'],
  ),
  twoCareersAdd: toggle('two-careers', 'Two careers add', 'Both count on one roll, not just the higher'),
  armour: rule(
    'armour',
    'Armour',
    1,
    ['pieces', 'Pieces, added up'],
    ['legendary', 'Rolled by class (Legendary ladder)', 'Light is d6-2'],
    ['rolled', 'Rolled by class (option 4)', 'Light is d3-1, and heavier armour caps Defence'],
    ['flat', 'Flat by class (option 5)', '1, 2 or 3, with a penalty on tasks outside combat'],
  ),
  ladder: {
    ...rule('armour-ladder', 'Legendary ladder', 0, [
      STANDARD_LADDER,
      STANDARD_LADDER,
      'Very light to very heavy, each as protection/Agility',
    ]),
    parse: tidyLadder,
  },
  armourPenalties: {
    ...rule(
      'armour-penalties',
      'Own armour penalties',
      0,
      ['off', 'Off'],
      ['one-more', 'One more', 'Or type your own: mail shirt -2, heavy armour -3'],
    ),
    parse: tidyPenalties,
  },
  armourTraining: toggle(
    'armour-training',
    'Armour training',
    'A Soldier, Mercenary or Gladiator wears protection up to their rank with no penalty',
  ),
  armourHeat: toggle(
    'armour-heat',
    'Hot armour',
    'Protection over 3 means a roll each hour, or -1 Agility until it comes off',
  ),
  twoWeapons: rule(
    'two-weapons',
    'Two weapons',
    1,
    ['style', 'Style only'],
    ['pairs', 'Two attacks or two parries', '-2 on each'],
    ['mixed', 'Two attacks, or an attack and a parry', '-2 on each'],
  ),
  shakeOffWounds: toggle(
    'shake-off-wounds',
    'Shake Off Wounds',
    'A point and the next action win back d6 of a wound',
    'demon-god',
  ),
  brawlHeals: toggle('brawl-heals', 'Brawl damage heals in one rest', 'A short rest gives all of it back', 'demon-god'),
  treatment: rule(
    'treatment',
    'Physician’s treatment',
    1,
    ['automatic', 'No roll'],
    ['rolled', 'Needs a roll', 'Mind + Physician, by another character'],
  ),
  physicianDoubles: toggle(
    'physician-doubles',
    'Physician doubles daily healing',
    'On a Moderate Mind + Physician roll',
    'lemuria',
  ),
  firstRequirement: rule(
    'first-requirement',
    'First casting requirement',
    1,
    ['optional', 'Optional', 'It lowers the cost'],
    ['mandatory', 'Mandatory', 'It lowers nothing'],
  ),
  cantripsApart: toggle(
    'cantrips-apart',
    'Cantrip power returns twice a day',
    '4 each noon and midnight, apart from the First Magnitude’s',
    'demon-god',
  ),
  priests: rule('priests', 'Priests', 1, ['channel', 'Channel spells'], ['fate', 'Fate points']),
  improvised: toggle(
    'improvised',
    'Improvised weapons and entangling',
    'Chairs and bottles do d2+1; whips, nets and bolas entangle',
    'demon-god',
  ),
  extraTraits: rule(
    'extra-traits',
    'Extra traits at creation',
    1,
    ['rulebook', 'Rulebook', 'A second and a third, each for a flaw or 2 Hero Points'],
    ['legendary', 'Legendary', 'One for a flaw, and up to two for 2 Hero Points each'],
  ),
  advancement: rule(
    'advancement',
    'Advancement costs',
    1,
    ['rulebook', 'Rulebook', 'A step costs its new value; removing a flaw costs 2'],
    ['legendary', 'Demon God', 'Attributes cost their value + 3, abilities + 2; removing a flaw costs 5'],
  ),
};

const TOPICS: Readonly<Record<string, readonly (keyof HouseRules)[]>> = {
  'Heroes and rolls': ['traitWord', 'extraTraits', 'advancement', 'difficulty', 'twoCareersAdd'],
  Fights: ['initiative', 'mightyDamage', 'twoWeapons', 'improvised'],
  Protection: ['armour', 'ladder', 'armourPenalties', 'armourTraining', 'armourHeat'],
  Healing: ['shakeOffWounds', 'brawlHeals', 'treatment', 'physicianDoubles'],
  Magic: ['firstRequirement', 'cantripsApart', 'priests'],
};

export const settingsFor = (preset: Preset): Setting[] =>
  Object.entries(RULES).map(([name, { standards, isSwitch: _, ...setting }]) => ({
    ...setting,
    standard: standards[preset],
    topic: Object.keys(TOPICS).find((topic) => TOPICS[topic]?.some((one) => one === name)),
  }));

const NAMED_RULES = Object.entries(RULES);

/** The values in force. */
export function houseRules({ state, rules }: Pick<Situation, 'state' | 'rules'>): HouseRules {
  const house: Record<string, string | boolean> = {};
  for (const [name, { key, standards, isSwitch }] of NAMED_RULES) {
    const value = state.campaign.settings[key] ?? standards[rules.id as Preset];
    house[name] = isSwitch ? value === 'on' : value;
  }
  return house as unknown as HouseRules;
}
