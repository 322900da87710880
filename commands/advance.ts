import { control, type Handler, numberIn, slash } from '../src/discord/handlers.js';
import {
  advance as advanceHero,
  browseAdvances,
  buyChosen,
  openPickForm,
  suggestAdvancers,
  suggestAdvances,
} from '../src/service/heroes/advance.js';
import { ANY_HERO } from './heroes.js';

export const advance: Handler[] = [
  slash({
    name: 'advance',
    about: 'Spend what your hero has earned, or see what it would buy',
    options: {
      what: {
        type: 'text',
        about: 'What to buy. Leave it out for the list',
        suggest: (request, typed, { as }) => suggestAdvances(request, typed, as),
      },
      as: { ...ANY_HERO, suggest: (request, typed, { what }) => suggestAdvancers(request, typed, what) },
    },
    run: (request, { what, as }) => advanceHero(request, what, as),
  }),
  control('advance', (request, { args: [heroId] }) => browseAdvances(request, numberIn(heroId))),
  control('advance-pick', (request, { args: [heroId], chosen: [token = ''] }) =>
    browseAdvances(request, numberIn(heroId), token),
  ),
  control('advance-buy', (request, { args: [heroId, token = ''], chosen: [picked], fields }) =>
    buyChosen(request, numberIn(heroId), token, picked ?? fields.pick),
  ),
  control('advance-type', (request, { args: [heroId, token = ''] }) => openPickForm(request, numberIn(heroId), token)),
];
