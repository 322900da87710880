import { control, type Handler, messageCommand, numberIn, slash } from '../src/discord/handlers.js';
import { correct, offerCorrection } from '../src/service/gm/correct.js';
import { redo, undo as undoLast } from '../src/service/gm/undo.js';

export const undo: Handler[] = [
  slash({ name: 'undo', about: 'GM: take back the last thing done here', run: undoLast }),
  control('redo', (request, { args: [entryId] }) => redo(request, numberIn(entryId))),
  messageCommand('Correct', offerCorrection),
  control('correct', (request, { args: [resultId, seen, how], chosen: [modifier = ''] }) =>
    correct(request, numberIn(resultId), numberIn(seen), how ?? modifier),
  ),
];
