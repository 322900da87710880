import { control, type Handler, slash } from '../src/discord/handlers.js';
import { exportCampaign } from '../src/service/data/export.js';
import { importCampaign } from '../src/service/data/import.js';

export const campaignFiles: Handler[] = [
  slash({ name: 'campaign export', about: 'GM: get the whole campaign as files, privately', run: exportCampaign }),
  slash({
    name: 'campaign import',
    about: 'Bring an exported campaign into this channel, with you as its GM',
    options: {
      file: { type: 'file', about: 'The .edda file from /campaign export. For several parts, leave this out' },
    },
    run: (request, { file }) => importCampaign(request, file ? [file] : []),
  }),
  control('campaign-import', (request, { uploads }) => importCampaign(request, uploads)),
];
