import type { Ruleset } from '../ruleset/ruleset.js';
import { advancementRules } from './advancement.js';
import { characterRules } from './characters.js';
import { compendium } from './compendium/index.js';
import { creationRules } from './creation/index.js';
import { playRules } from './play/index.js';
import { timeRules } from './play/passage.js';
import { storedForms } from './play/stored.js';
import { settingsFor } from './settings.js';

const engine = {
  characters: characterRules,
  creation: creationRules,
  advancement: advancementRules,
  play: playRules,
  time: timeRules,
  compendium,
  stored: storedForms,
};

export const lemuria: Ruleset = {
  id: 'lemuria',
  name: 'Barbarians of Lemuria',
  credit: 'Barbarians of Lemuria is by Simon Washbourne.',
  settings: settingsFor('lemuria'),
  ...engine,
};

export const demonGod: Ruleset = {
  id: 'demon-god',
  name: 'Barbarians of Lemuria: The Breath of a Demon God',
  credit: 'Barbarians of Lemuria is by Simon Washbourne, and the house rules are from Baeraad’s campaign.',
  settings: settingsFor('demon-god'),
  ...engine,
};
