import { type Handler, slash } from '../src/discord/handlers.js';
import { takeAction } from '../src/service/play/act.js';
import { actorOption, boxOption, SAY, targetOption } from './options.js';

export const attack: Handler[] = [
  slash({
    name: 'attack',
    about: 'Roll to hit, and deal the damage',
    options: {
      target: {
        ...targetOption(
          'attack',
          'Whom to attack. Several attacks also take “all”, or names with shares: “Ann 4, Bo 2”',
        ),
        required: true,
      },
      weapon: boxOption('attack', 'weapon', 'The weapon or attack, if not the last one used'),
      how: boxOption('attack', 'how', 'Plain words, such as “30 ft”, “thrown” or “+1”'),
      as: actorOption('attack'),
      say: SAY,
    },
    run: (request, typed) => takeAction(request, 'attack', typed),
  }),
];
