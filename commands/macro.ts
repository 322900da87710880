import { LIMITS } from '../src/dice/limits.js';
import { control, group, type Handler, numberIn, slash } from '../src/discord/handlers.js';
import { LONGEST_MACRO_NAME } from '../src/service/macros/expand.js';
import {
  deleteMacro,
  listMacros,
  saveMacro,
  suggestKeepers,
  suggestMacros,
  suggestOwners,
  turnMacroPage,
} from '../src/service/macros/manage.js';
import { suggestRolls } from '../src/service/macros/suggest.js';
import { AS } from './options.js';

export const macro: Handler[] = [
  group('macro', 'Rolls saved under a name, which /roll then knows'),
  slash({
    name: 'macro save',
    about: 'Save a roll under a name',
    anywhere: true,
    options: {
      name: { type: 'text', about: 'What you will type in /roll', required: true, max: LONGEST_MACRO_NAME },
      what: {
        type: 'text',
        about: 'What you would type in /roll: words from your sheet, or dice such as “2d6+1”',
        required: true,
        max: LIMITS.length,
        suggest: (request, typed, { as }) => suggestRolls(request, typed, as, { macros: false }),
      },
      as: {
        ...AS,
        about: 'Keep it for this hero alone. Otherwise it is yours, everywhere',
        suggest: (request, typed, { what }) => suggestKeepers(request, typed, what),
      },
    },
    run: (request, { name, what, as }) => saveMacro(request, name, what, as),
  }),
  slash({
    name: 'macro list',
    about: 'List your macros, and your hero’s',
    anywhere: true,
    options: { as: { ...AS, about: 'Whose, if not your active hero’s' } },
    run: (request, { as }) => listMacros(request, as),
  }),
  slash({
    name: 'macro delete',
    about: 'Delete a macro',
    anywhere: true,
    options: {
      name: {
        type: 'text',
        about: 'Which macro',
        required: true,
        suggest: (request, typed, { as }) => suggestMacros(request, typed, as),
      },
      as: {
        ...AS,
        about: 'Whose, if not yours or your active hero’s',
        suggest: (request, typed, { name }) => suggestOwners(request, typed, name),
      },
    },
    run: (request, { name, as }) => deleteMacro(request, name, as),
  }),
  control('macros', (request, { args: [heroId, page] }) => turnMacroPage(request, numberIn(heroId), numberIn(page))),
];
