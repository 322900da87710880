import { control, type Handler, numberIn, slash } from '../src/discord/handlers.js';
import { recapEverywhere } from '../src/service/story/everywhere.js';
import { recapPage, recapUndelivered, recap as showRecap } from '../src/service/story/recap.js';

export const recap: Handler[] = [
  slash({
    name: 'recap',
    about: 'What happened since you last acted, and what waits for you',
    anywhere: true,
    run: showRecap,
  }),
  control('recap', showRecap),
  control('recap-earlier', (request, { args: [before] }) => recapPage(request, { before: numberIn(before) })),
  control('recap-later', (request, { args: [after] }) => recapPage(request, { after: numberIn(after) })),
  control('recap-unsaid', (request, { args: [before] }) => recapUndelivered(request, numberIn(before))),
  control('recap-all', (request, { args: [page] }) => recapEverywhere(request, numberIn(page))),
];
