import { control, type Handler, numberIn, slash } from '../src/discord/handlers.js';
import { askForRoll, pressRoll, stopAsking, suggestAsked, suggestWhoToAsk } from '../src/service/pace/ask.js';
import { WHO } from './options.js';

export const ask: Handler[] = [
  slash({
    name: 'gm ask',
    about: 'Call for a roll: one button for the heroes, and a tally',
    options: {
      what: {
        type: 'text',
        about: 'What each would type in /roll, such as “mind hard” or “stealth”; or dice',
        required: true,
        suggest: (request, typed, { who }) => suggestAsked(request, typed, who),
      },
      who: {
        ...WHO,
        about: 'Which heroes, with commas, if not all of them',
        required: false,
        max: 1000,
        suggest: (request, typed, { what }) => suggestWhoToAsk(request, typed, what),
      },
      reason: { type: 'text', about: 'What the roll is for' },
    },
    run: (request, typed) => askForRoll(request, typed),
  }),
  control('ask', (request, { args: [askId, heroId] }) => pressRoll(request, numberIn(askId), numberIn(heroId))),
  control('stop-ask', (request, { args: [askId] }) => stopAsking(request, numberIn(askId))),
];
