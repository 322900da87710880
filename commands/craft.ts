import { group, type Handler, slash } from '../src/discord/handlers.js';
import { takeExtra } from '../src/service/play/extras.js';
import { actorOption, boxOption, SAY } from './options.js';

export const craft: Handler[] = [
  slash({
    name: 'craft',
    about: 'Make a potion, a weapon or armour between adventures',
    options: {
      what: { ...boxOption('craft', 'what', 'Its grade and kind, such as “common healing potion”'), required: true },
      name: { type: 'text', about: 'What to call it', max: 60 },
      as: actorOption('craft'),
      say: SAY,
    },
    run: (request, { name, ...typed }) => takeExtra(request, 'craft', { ...typed, note: name }),
  }),
  group('item', 'Use or hand over what you carry'),
  slash({
    name: 'item use',
    about: 'Use up a potion or other gear, or put armour on or off',
    options: {
      what: { ...boxOption('use', 'what', 'The item'), required: true },
      target: boxOption('use', 'target', 'Whom it is used on, if not you'),
      as: actorOption('use'),
      say: SAY,
    },
    run: (request, typed) => takeExtra(request, 'use', typed),
  }),
  slash({
    name: 'item give',
    about: 'Give a weapon, armour or gear to another hero',
    options: {
      what: { ...boxOption('give', 'what', 'The item'), required: true },
      target: { ...boxOption('give', 'target', 'Who gets it'), required: true },
      as: actorOption('give'),
      say: SAY,
    },
    run: (request, typed) => takeExtra(request, 'give', typed),
  }),
];
