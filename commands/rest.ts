import { type Handler, slash } from '../src/discord/handlers.js';
import { suggestResters, suggestRests, takeRest } from '../src/service/time/rest.js';
import { AS } from './options.js';

export const rest: Handler[] = [
  slash({
    name: 'rest',
    about: 'Rest and recover',
    options: {
      kind: {
        type: 'text',
        about: 'Which kind, such as “short”',
        required: true,
        suggest: (request, _, { kind, as }) => suggestRests(request, kind, as),
      },
      as: {
        ...AS,
        about: 'Who rests, if not your active hero or, for a GM, the whole party',
        suggest: (request, typed, { kind }) => suggestResters(request, typed, kind),
      },
    },
    run: (request, { kind, as }) => takeRest(request, kind, as),
  }),
];
