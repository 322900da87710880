import { control, type Handler, numberIn, slash } from '../src/discord/handlers.js';
import { quickRoll } from '../src/service/play/roll.js';
import { showSheet, suggestSheets } from '../src/service/play/sheet.js';

export const sheet: Handler[] = [
  slash({
    name: 'sheet',
    about: 'Show a character sheet',
    options: {
      character: {
        type: 'text',
        about: 'Whose, if not your active hero’s',
        suggest: (request, typed, { share }) => suggestSheets(request, typed, share === 'true'),
      },
      share: { type: 'flag', about: 'Show it to the table' },
    },
    run: (request, { character, share }) => showSheet(request, character, share ?? false),
  }),
  control('quick-roll', (request, { args: [characterId], chosen: [what = ''] }) =>
    quickRoll(request, numberIn(characterId), what),
  ),
];
