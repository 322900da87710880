import { control, type Handler, numberIn, slash } from '../src/discord/handlers.js';
import { exportOwnData } from '../src/service/data/own-data.js';
import { askToErase, eraseOwnData, showPrivacy } from '../src/service/data/privacy.js';

export const privacy: Handler[] = [
  slash({ name: 'privacy', about: 'See, export or erase what Edda holds about you', anywhere: true, run: showPrivacy }),
  control('privacy-show', showPrivacy),
  control('privacy-export', (request, { args: [part, campaignId, after] }) =>
    exportOwnData(request, { part: numberIn(part) || 1, campaignId: numberIn(campaignId), after: numberIn(after) }),
  ),
  control('privacy-ask', askToErase),
  control('privacy-erase', (request, { args: [asked] }) => eraseOwnData(request, asked)),
];
