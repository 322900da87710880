import { DEADLINE, NUDGE, REMINDER } from '../pace/settings.js';
import { type Setting, under } from '../settings.js';

export const TURNS: Setting<'blocks' | 'strict' | 'sides'> = {
  key: 'turns',
  label: 'Turns',
  standard: 'blocks',
  choices: [
    { value: 'blocks', label: 'By blocks', about: 'Neighbours on one side act in any order' },
    { value: 'strict', label: 'Strictly one by one' },
    { value: 'sides', label: 'By whole sides' },
  ],
};

export const FOE_HEALTH: Setting<'words' | 'figures' | 'hidden'> = {
  key: 'foe-health',
  label: 'Foes’ health',
  standard: 'words',
  choices: [
    { value: 'words', label: 'In words', about: 'Unhurt, hurt, badly hurt, barely standing' },
    { value: 'figures', label: 'In figures' },
    { value: 'hidden', label: 'Hidden', about: 'Players see only who has fallen' },
  ],
};

export const NEWCOMERS: Setting<'open' | 'approval'> = {
  key: 'newcomers',
  label: 'Newcomers',
  standard: 'open',
  choices: [
    { value: 'open', label: 'Join freely' },
    { value: 'approval', label: 'Need approval', about: 'A GM admits the hero of anyone who has none in play' },
  ],
};

/** The settings that every ruleset has. */
export const TABLE_SETTINGS: readonly Setting[] = under('At the table', [
  TURNS,
  DEADLINE,
  REMINDER,
  NUDGE,
  FOE_HEALTH,
  NEWCOMERS,
]);
