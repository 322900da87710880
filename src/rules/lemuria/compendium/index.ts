import type { Compendium } from '../../ruleset/compendium.js';
import { CREATURE_ARTICLES } from './creatures.js';
import { fightArticles } from './fights.js';
import { gearArticles } from './gear.js';
import { heroArticles } from './heroes.js';
import { LORE_ARTICLES } from './lore.js';
import { magicArticles } from './magic.js';
import { PLACE_ARTICLES } from './places.js';
import { rollArticles } from './rolls.js';
import { woundArticles } from './wounds.js';

const BY_SETTINGS = [rollArticles, fightArticles, woundArticles, magicArticles, heroArticles, gearArticles];

export const compendium: Compendium = (situation) => [
  ...BY_SETTINGS.flatMap((articles) => articles(situation)),
  ...LORE_ARTICLES,
  ...PLACE_ARTICLES,
  ...CREATURE_ARTICLES,
];
