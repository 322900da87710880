import { type Handler, slash } from '../src/discord/handlers.js';
import { exportCampaign } from '../src/service/data/export.js';
import { importCampaign } from '../src/service/data/import.js';

export const campaignFiles: Handler[] = [
  slash({ name: 'campaign export', about: 'GM: get the whole campaign as a file, privately', run: exportCampaign }),
  slash({
    name: 'campaign import',
    about: 'Bring an exported campaign into this channel, with you as its GM',
    options: { file: { type: 'file', about: 'The .edda file from /campaign export', required: true } },
    run: (request, { file }) => importCampaign(request, file),
  }),
];
