import { control, type Handler, numberIn, slash } from '../src/discord/handlers.js';
import { lookUp, suggestTopics, turnListPage } from '../src/service/lookup/lookup.js';

export const lookup: Handler[] = [
  slash({
    name: 'lookup',
    about: 'Look up a rule, or anything else in the game, as this campaign plays it',
    options: {
      name: {
        type: 'text',
        about: 'A name, a few words about it, or a kind such as “weapons”',
        required: true,
        max: 100,
        suggest: suggestTopics,
      },
      share: { type: 'flag', about: 'Show it to the table' },
    },
    run: (request, { name, share }) => lookUp(request, name, share),
  }),
  control('lookup', (request, { chosen: [name = ''] }) => lookUp(request, name.slice(0, 100))),
  control('lookup-list', (request, { args: [kind = '', page] }) => turnListPage(request, kind, numberIn(page))),
];
