import { type Handler, slash } from '../src/discord/handlers.js';
import { takeAction } from '../src/service/play/act.js';
import { AS, boxOption, SAY, targetOption } from './options.js';

export const heal: Handler[] = [
  slash({
    name: 'heal',
    about: 'Stabilise the dying, or treat wounds',
    options: {
      target: { ...targetOption('heal', 'The patient'), required: true },
      how: boxOption('heal', 'how', 'Plain words, such as “stabilise physician”'),
      as: AS,
      say: SAY,
    },
    run: (request, typed) => takeAction(request, 'heal', typed),
  }),
];
