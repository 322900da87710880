import { control, group, type Handler, numberIn, slash } from '../src/discord/handlers.js';
import { LONGEST_NAME } from '../src/rules/characters.js';
import {
  addToCombat,
  joinCombat,
  removeFromCombat,
  suggestJoiners,
  suggestLeavers,
  suggestReinforcements,
} from '../src/service/fight/roster.js';
import {
  endCombat,
  nextTurn,
  pauseCombat,
  pressEnd,
  pressResumeHere,
  resumeCombat,
  suggestFights,
} from '../src/service/fight/run.js';
import { showCombat } from '../src/service/fight/show.js';
import { startCombat, suggestFreeHeroes, suggestOpponents } from '../src/service/fight/start.js';
import { WHO } from './options.js';

const FOES = {
  type: 'text',
  about: 'Names from the list, with commas. For several of one kind, put a number first',
  required: true,
  max: 1000,
} as const;

export const combat: Handler[] = [
  group('combat', 'Run a fight'),
  slash({
    name: 'combat start',
    about: 'GM: open a fight in a thread of its own, or in this thread',
    options: {
      name: { type: 'text', about: 'The fight’s name', required: true, max: LONGEST_NAME },
      foes: { ...FOES, suggest: (request, typed, { heroes }) => suggestOpponents(request, typed, heroes) },
      heroes: { type: 'text', about: 'Who fights, if not every active hero', max: 1000, suggest: suggestFreeHeroes },
      surprise: {
        type: 'text',
        about: 'The side that strikes by surprise',
        choices: [
          { label: 'The heroes surprise the foes', value: 'heroes' },
          { label: 'The foes surprise the heroes', value: 'foes' },
        ],
      },
    },
    run: (request, typed) => startCombat(request, typed),
  }),
  slash({
    name: 'combat add',
    about: 'GM: bring in more foes, or allies',
    options: {
      foes: { ...FOES, suggest: suggestReinforcements },
      hidden: { type: 'flag', about: 'Players learn nothing of them until /gm reveal' },
      allies: { type: 'flag', about: 'They fight on the heroes’ side' },
    },
    run: addToCombat,
  }),
  slash({
    name: 'combat join',
    about: 'Bring your hero into this fight',
    options: { as: { type: 'text', about: 'Which hero', suggest: suggestJoiners } },
    run: (request, { as }) => joinCombat(request, as),
  }),
  slash({
    name: 'combat remove',
    about: 'GM: take someone out of the fight',
    options: { who: { ...WHO, suggest: suggestLeavers } },
    run: (request, { who }) => removeFromCombat(request, who),
  }),
  slash({
    name: 'combat show',
    about: 'See the whole order privately. A GM sees every figure',
    run: (request) => showCombat(request),
  }),
  slash({ name: 'combat next', about: 'GM: end the turn of whoever is up', run: nextTurn }),
  slash({ name: 'combat pause', about: 'GM: hold the fight', run: pauseCombat }),
  slash({
    name: 'combat resume',
    about: 'GM: go on with a paused fight, or move a fight here',
    options: {
      fight: {
        type: 'text',
        about: 'A fight to move here',
        suggest: (request, typed) => suggestFights(request, typed, 'resume'),
      },
    },
    run: (request, { fight }) => resumeCombat(request, fight),
  }),
  slash({
    name: 'combat end',
    about: 'GM: end the fight',
    options: {
      fight: {
        type: 'text',
        about: 'Which, if not this thread’s',
        suggest: (request, typed) => suggestFights(request, typed, 'end'),
      },
    },
    run: (request, { fight }) => endCombat(request, fight),
  }),
  control('resume-here', (request, { args: [fightId] }) => pressResumeHere(request, numberIn(fightId))),
  control('end-fight', (request, { args: [fightId, sure] }) => pressEnd(request, numberIn(fightId), sure === 'sure')),
  control('fight-page', (request, { args: [page] }) => showCombat(request, numberIn(page))),
];
