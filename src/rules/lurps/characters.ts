import type { CharacterRules } from '../ruleset/characters.js';
import { FOE_BLANKS, FOES, SAMPLE_HEROES } from './data/cast.js';
import { publicFigures, sheetCard, summaryOf } from './sheet/card.js';
import { editFoe, FIGURE_NAMES, numberOf, setFigure } from './sheet/edit.js';
import { POOLS, sheetOf } from './sheet/schema.js';

export const characterRules: CharacterRules = {
  sampleHeroes: SAMPLE_HEROES,
  foes: FOES,
  foeBlanks: FOE_BLANKS,
  healthPool: 'HTP',
  summary: summaryOf,
  actsAsGroup: ({ kind }) => kind === 'minion',
  pools: (_, character) => POOLS.map(({ key, name }) => ({ name, max: sheetOf(character)[key] })),
  sheet: sheetCard,
  publicFigures: (_, character) => publicFigures(character),
  figureNames: () => FIGURE_NAMES,
  numberOf: (_, character, figure) => numberOf(character, figure),
  setFigure,
  editFoe: (_, foe, figures) => editFoe(foe, figures),
};
