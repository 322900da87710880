import { finder, type Named } from '../../catalogue.js';

export const ATTRIBUTES = ['strength', 'agility', 'mind', 'appeal'] as const;
export const ABILITIES = ['brawl', 'melee', 'ranged', 'defence'] as const;

export type Attribute = (typeof ATTRIBUTES)[number];
export type Ability = (typeof ABILITIES)[number];
export type Score = Attribute | Ability;

export interface NamedScore extends Named {
  readonly key: Score;
  readonly about: string;
}

export const SCORES: readonly NamedScore[] = [
  { key: 'strength', name: 'Strength', aliases: ['str'], about: 'Adds to damage and Lifeblood' },
  { key: 'agility', name: 'Agility', aliases: ['agi', 'agl'], about: 'Adds to every attack, and to initiative' },
  { key: 'mind', name: 'Mind', aliases: ['mnd'], about: 'Noticing, knowing, willpower and sorcery' },
  { key: 'appeal', name: 'Appeal', aliases: ['app'], about: 'Charm, looks and command' },
  { key: 'brawl', name: 'Brawl', aliases: ['brawling', 'brl'], about: 'Hitting with fists and feet' },
  { key: 'melee', name: 'Melee', aliases: ['mel'], about: 'Hitting with hand weapons, and parrying' },
  { key: 'ranged', name: 'Ranged', aliases: ['missile', 'missiles', 'rng'], about: 'Shooting and throwing' },
  { key: 'defence', name: 'Defence', aliases: ['defense', 'def'], about: 'Comes off every attack on you' },
];

export const findScore = finder(SCORES);

export const isAttribute = (score: Score): score is Attribute => (ATTRIBUTES as readonly Score[]).includes(score);
