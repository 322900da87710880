import { type Handler, slash } from '../src/discord/handlers.js';
import { takeAction } from '../src/service/play/act.js';
import { AS, boxOption } from './options.js';

export const rest: Handler[] = [
  slash({
    name: 'rest',
    about: 'Rest and recover',
    options: { kind: { ...boxOption('rest', 'what', 'Which kind, such as “short”'), required: true }, as: AS },
    run: (request, { kind, as }) => takeAction(request, 'rest', { what: kind, as }),
  }),
];
