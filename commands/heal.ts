import { type Handler, slash } from '../src/discord/handlers.js';
import { takeAction } from '../src/service/play/act.js';
import { actorOption, boxOption, SAY, targetOption } from './options.js';

export const heal: Handler[] = [
  slash({
    name: 'heal',
    about: 'Treat the wounded or the dying',
    options: {
      target: { ...targetOption('heal', 'The patient'), required: true },
      how: boxOption('heal', 'how', 'Plain words from the list, or a modifier such as “+1”'),
      as: actorOption('heal'),
      say: SAY,
    },
    run: (request, typed) => takeAction(request, 'heal', typed),
  }),
];
