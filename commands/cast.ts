import { type Handler, slash } from '../src/discord/handlers.js';
import { takeAction } from '../src/service/play/act.js';
import { AS, boxOption, SAY, targetOption } from './options.js';

export const cast: Handler[] = [
  slash({
    name: 'cast',
    about: 'Cast a spell',
    options: {
      what: { ...boxOption('cast', 'what', 'The spell, or its kind and strength'), required: true },
      target: targetOption('cast', 'Whom it is cast on'),
      how: boxOption('cast', 'how', 'Plain words, such as the requirements that you meet, or “+1”'),
      as: AS,
      say: SAY,
    },
    run: (request, typed) => takeAction(request, 'cast', typed),
  }),
];
