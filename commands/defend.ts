import { type Handler, slash } from '../src/discord/handlers.js';
import { takeAction } from '../src/service/play/act.js';
import { actorOption, boxOption, SAY } from './options.js';

export const defend: Handler[] = [
  slash({
    name: 'defend',
    about: 'Defend in place of attacking, if the game has defences',
    options: {
      how: { ...boxOption('defend', 'how', 'Which defence: the list shows those that you can make'), required: true },
      as: actorOption('defend'),
      say: SAY,
    },
    run: (request, typed) => takeAction(request, 'defend', typed),
  }),
];
