import { control, type Handler, slash } from '../src/discord/handlers.js';
import { askToErase, eraseOwnData, exportOwnData, showPrivacy } from '../src/service/data/privacy.js';

export const privacy: Handler[] = [
  slash({ name: 'privacy', about: 'See, export or erase what Edda holds about you', anywhere: true, run: showPrivacy }),
  control('privacy-show', showPrivacy),
  control('privacy-export', exportOwnData),
  control('privacy-ask', askToErase),
  control('privacy-erase', (request, { args: [asked] }) => eraseOwnData(request, asked)),
];
