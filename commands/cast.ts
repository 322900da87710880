import { group, type Handler, slash } from '../src/discord/handlers.js';
import { takeAction } from '../src/service/play/act.js';
import { takeExtra } from '../src/service/play/extras.js';
import { actorOption, boxOption, SAY, targetOption } from './options.js';

export const cast: Handler[] = [
  slash({
    name: 'cast',
    about: 'Cast a spell',
    options: {
      what: { ...boxOption('cast', 'what', 'The spell, or its kind and strength'), required: true },
      target: targetOption('cast', 'Whom it is cast on'),
      how: boxOption('cast', 'how', 'Plain words from the list, or a modifier such as “+1”'),
      as: actorOption('cast'),
      say: SAY,
    },
    run: (request, typed) => takeAction(request, 'cast', typed),
  }),
  group('spell', 'Your own spells, and where their power comes from'),
  slash({
    name: 'spell save',
    about: 'Save a spell under a name, for /cast',
    options: {
      name: { type: 'text', about: 'What to call it', required: true, max: 60 },
      what: {
        ...boxOption('save-spell', 'what', 'How it is cast, such as “first magnitude, line of sight, damage”'),
        required: true,
      },
      as: actorOption('save-spell'),
    },
    run: (request, { name, ...typed }) => takeExtra(request, 'save-spell', { ...typed, note: name }),
  }),
  slash({
    name: 'spell forget',
    about: 'Take a saved spell off the sheet',
    options: {
      what: { ...boxOption('forget-spell', 'what', 'The spell'), required: true },
      as: actorOption('forget-spell'),
    },
    run: (request, typed) => takeExtra(request, 'forget-spell', typed),
  }),
  slash({
    name: 'spell source',
    about: 'Choose, once, your god, or the hour or moon at which your power returns',
    options: {
      what: {
        ...boxOption('choose-source', 'what', 'A god, “noon” or “midnight”, or a phase such as “new moon”'),
        required: true,
      },
      as: actorOption('choose-source'),
    },
    run: (request, typed) => takeExtra(request, 'choose-source', typed),
  }),
];
