import { LIMITS } from '../src/dice/limits.js';
import { type Handler, slash } from '../src/discord/handlers.js';
import { suggestRollers, suggestRolls } from '../src/service/macros/suggest.js';
import { roll as makeRoll } from '../src/service/play/roll.js';
import { AS } from './options.js';

export const roll: Handler[] = [
  slash({
    name: 'roll',
    about: 'Roll from your sheet, or roll plain dice',
    anywhere: true,
    options: {
      what: {
        type: 'text',
        about: 'Words from your sheet, such as “mind hard” or “stealth adv”; dice, such as “2d6+1”; or a macro',
        required: true,
        max: LIMITS.length,
        suggest: (request, typed, { as }) => suggestRolls(request, typed, as),
      },
      reason: { type: 'text', about: 'What the roll is for' },
      as: { ...AS, suggest: (request, typed, { what }) => suggestRollers(request, typed, what) },
      secret: { type: 'flag', about: 'Only you and the GM see the result' },
    },
    run: (request, typed) => makeRoll(request, typed),
  }),
];
