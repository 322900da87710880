import type { Card } from '../../text/post.js';
import type { CharacterRules } from '../ruleset/characters.js';
import { flagLines } from '../sheets/flags.js';
import { editFoe } from './block/edit.js';
import { FOE_BLANKS, FOES } from './data/foes.js';
import { SAMPLE_HEROES } from './data/heroes.js';
import { houseRules } from './settings.js';
import { publicFigures, sheetCard, summaryOf } from './sheet/card.js';
import { LIFEBLOOD, poolSizes } from './sheet/pools.js';
import { sheetOf } from './sheet/schema.js';
import { figureNames, numberOf, setFigure } from './sheet/set-figure.js';

export const characterRules: CharacterRules = {
  sampleHeroes: SAMPLE_HEROES,
  foes: FOES,
  foeBlanks: FOE_BLANKS,
  healthPool: LIFEBLOOD,
  summary: summaryOf,
  actsAsGroup: ({ kind }) => kind === 'rabble',
  pools: (situation, character) => poolSizes(houseRules(situation), character.kind, sheetOf(character)),
  sheet(situation, character): Card {
    const card = sheetCard(situation, character);
    return { ...card, lines: [...flagLines(situation, character), ...card.lines] };
  },
  publicFigures,
  figureNames,
  numberOf,
  setFigure,
  editFoe,
};
