import { control, type Handler, slash } from '../src/discord/handlers.js';
import { pressBack, setAway, suggestAbsent, suggestUntil } from '../src/service/pace/away.js';
import { AS } from './options.js';

export const away: Handler[] = [
  slash({
    name: 'away',
    about: 'Let your standing orders act at once, so that nobody waits for you',
    options: {
      until: {
        type: 'text',
        about: 'Such as “Friday”, “12 March” or “3 days”; or “back”. If empty, until you next play',
        max: 60,
        suggest: (request, typed, { as }) => suggestUntil(request, typed, as),
      },
      as: {
        ...AS,
        about: 'GM: the hero whose player is away',
        suggest: (request, typed, { until }) => suggestAbsent(request, typed, until),
      },
    },
    run: setAway,
  }),
  control('back', (request, { args: [userId = ''] }) => pressBack(request, userId)),
];
