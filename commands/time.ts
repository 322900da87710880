import { type Handler, slash } from '../src/discord/handlers.js';
import { passSpan, showTime, suggestResting, suggestSpans } from '../src/service/time/pass.js';

export const time: Handler[] = [
  slash({
    name: 'gm time',
    about: 'Show the campaign’s calendar, or pass hours or days',
    options: {
      pass: {
        type: 'text',
        about: 'How long, such as “3 days”, “overnight” or “until dawn”',
        max: 60,
        suggest: (request, typed, { resting }) => suggestSpans(request, typed, resting),
      },
      resting: {
        type: 'text',
        about: 'Who rests meanwhile, if not every hero: names, or “nobody”',
        suggest: (request, typed, { pass }) => suggestResting(request, typed, pass),
      },
    },
    run: (request, { pass, resting }) =>
      (pass ?? resting) === undefined ? showTime(request) : passSpan(request, pass ?? '', resting),
  }),
];
