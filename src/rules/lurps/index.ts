import type { Ruleset } from '../ruleset/ruleset.js';
import { advancementRules } from './advancement.js';
import { characterRules } from './characters.js';
import { compendium } from './compendium/index.js';
import { creationRules } from './creation/index.js';
import { playRules } from './play/index.js';
import { timeRules } from './play/passage.js';
import { storedForms } from './play/stored.js';
import { SETTINGS } from './settings.js';

export const lurps: Ruleset = {
  id: 'lurps',
  name: 'L.U.R.P.S.',
  credit: 'These rules follow L.U.R.P.S. 4.2, whose rulebook names no author.',
  settings: SETTINGS,
  characters: characterRules,
  creation: creationRules,
  advancement: advancementRules,
  play: playRules,
  time: timeRules,
  compendium,
  stored: storedForms,
};
