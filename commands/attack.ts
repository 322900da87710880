import { type Handler, slash } from '../src/discord/handlers.js';
import { takeAction } from '../src/service/play/act.js';
import { AS, boxOption, SAY, targetOption } from './options.js';

export const attack: Handler[] = [
  slash({
    name: 'attack',
    about: 'Roll to hit, and deal the damage',
    options: {
      target: {
        ...targetOption('attack', 'Whom to attack. Several attacks also take “all”, or “krongar 4, molina 2”'),
        required: true,
      },
      weapon: boxOption('attack', 'weapon', 'The weapon or attack, if not the last one used'),
      how: boxOption('attack', 'how', 'Plain words, such as “long range”, “thrown 30ft” or “+1”'),
      as: AS,
      say: SAY,
    },
    run: (request, typed) => takeAction(request, 'attack', typed),
  }),
];
