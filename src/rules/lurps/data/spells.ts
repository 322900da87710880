import { type Described, described } from './people.js';

/** What a spell or a Speed move of each rank costs, from rank 1. */
export const RANK_COSTS = [1, 3, 6, 10, 15] as const;

/** One of the named spells, which are all of Fire & Light. */
export interface Spell extends Described {
  readonly cost: number;
  readonly swift?: boolean;
  /** Null for a touch. */
  readonly feet: number | null;
  readonly lasts: string;
  /** `burns` deals d6 to each target. `party`, `self` and `glow` leave a condition of the spell's name. */
  readonly effect?: 'burns' | 'cauterizes' | 'party' | 'self' | 'glow';
}

export const INSTANT = 'an instant';

const spell = (names: string, figures: Omit<Spell, keyof Described>, about: string): Spell => {
  const [name = '', ...aliases] = names.split(', ');
  return { ...described(name, about, ...aliases), ...figures };
};

export const BELCH = spell(
  'Drakefire Belch',
  { cost: 3, feet: 15, lasts: INSTANT, effect: 'burns' },
  'A cone of flame: d6 fire to all in it, or d6/2 to those partly caught',
);
export const SALAMANDER_SKIN = spell(
  'Salamander Skin',
  { cost: 5, feet: 15, lasts: '10 rounds', effect: 'party' },
  'The party ignores natural fire and fire spells up to rank 3, and can stand on lava for a round at a time',
);
export const PYROTECHNICS = spell(
  'Peculiar Pyrotechnics, Perculiar Pyrotechnics',
  { cost: 2, feet: 50, lasts: 'while concentrating', effect: 'self' },
  'Moves, shapes, colours or puts out any ordinary fire in sight',
);
export const SUN_SPHERE = spell(
  'Sun Sphere',
  { cost: 3, feet: 10, lasts: 'while concentrating, then 5 rounds', effect: 'self' },
  'An orb follows the caster and sheds true daylight for 50 feet, a bane to vampires and cave dwellers',
);
export const INFERNO_IRON = spell(
  'Inferno Iron',
  { cost: 5, feet: 15, lasts: '10 rounds', effect: 'party' },
  'The party’s weapons deal a further d6 fire',
);
export const GENTLE_GLOW = spell(
  'Gentle Glow',
  { cost: 1, feet: null, lasts: 'an hour', effect: 'glow' },
  'A thing or a willing person sheds cool light for 20 feet',
);

export const SPELLS: readonly Spell[] = [
  spell(
    'Flamelance',
    { cost: 3, feet: 30, lasts: INSTANT, effect: 'burns' },
    'A beam of flame: d6 fire to friend and foe in its line, until it meets something solid',
  ),
  BELCH,
  SALAMANDER_SKIN,
  PYROTECHNICS,
  SUN_SPHERE,
  spell(
    'Critical Cauterizing, Critical Cauterising, cauterize, cauterise',
    { cost: 2, swift: true, feet: null, lasts: INSTANT, effect: 'cauterizes' },
    'Sears a willing patient for d6/2, stops bleeding and poison, and gets the downed back up',
  ),
  INFERNO_IRON,
  GENTLE_GLOW,
  spell(
    'Brilliant Branding',
    { cost: 1, feet: null, lasts: 'for good' },
    'Scorches 25 words or a square foot of drawing on to anything that will take a brand',
  ),
  spell(
    'Repulsion of Shadow',
    { cost: 8, swift: true, feet: 25, lasts: INSTANT },
    'Cancels shadow magic and magical darkness. Held ready against a caster, it may rebound on them',
  ),
];

/** The lowest rank that would pay for it. */
export const rankOfSpell = ({ cost }: Spell): number => RANK_COSTS.findIndex((price) => price >= cost) + 1;
