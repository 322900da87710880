import { type Handler, slash } from '../src/discord/handlers.js';
import { takeAction } from '../src/service/play/act.js';
import { AS, boxOption, SAY } from './options.js';

export const defend: Handler[] = [
  slash({
    name: 'defend',
    about: 'Dodge, parry or break free, in place of attacking',
    options: {
      how: { ...boxOption('defend', 'how', 'Such as “dodge”, “parry” or “break free”'), required: true },
      as: AS,
      say: SAY,
    },
    run: (request, typed) => takeAction(request, 'defend', typed),
  }),
];
