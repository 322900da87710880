import { control, group, type Handler, slash } from '../src/discord/handlers.js';
import { LONGEST_NAME } from '../src/rules/characters.js';
import { checkCampaign } from '../src/service/campaign/check.js';
import { createCampaign, RULESET_CHOICES } from '../src/service/campaign/create.js';
import {
  addChannel,
  askToDelete,
  changeGm,
  confirmDelete,
  removeChannel,
  suggestCampaigns,
} from '../src/service/campaign/members.js';
import { changeSettings, suggestSettings, suggestValues } from '../src/service/campaign/settings.js';

export const campaign: Handler[] = [
  group('campaign', 'Set up and manage a campaign'),
  slash({
    name: 'campaign create',
    about: 'Start a campaign in this channel and its threads, with you as its GM',
    options: {
      name: { type: 'text', about: 'The campaign’s name', required: true, max: LONGEST_NAME },
      ruleset: { type: 'text', about: 'The game', required: true, choices: RULESET_CHOICES },
    },
    run: createCampaign,
  }),
  slash({
    name: 'campaign settings',
    about: 'Show the house rules and pace, or as GM change one',
    options: {
      setting: { type: 'text', about: 'Which setting', suggest: suggestSettings },
      value: {
        type: 'text',
        about: 'Its new value, or “default”',
        suggest: (request, typed, { setting = '' }) => suggestValues(request, typed, setting),
      },
    },
    run: changeSettings,
  }),
  slash({
    name: 'campaign gm',
    about: 'GM: add or remove a GM. Manage Server can too',
    options: {
      user: { type: 'user', about: 'Who', required: true },
      remove: { type: 'flag', about: 'They step down' },
    },
    run: changeGm,
  }),
  slash({
    name: 'campaign channel',
    about: 'GM: play your campaign in this channel too',
    options: {
      campaign: { type: 'text', about: 'Which campaign, if you run several', suggest: suggestCampaigns },
      remove: { type: 'flag', about: 'Stop playing it here' },
    },
    run: (request, { campaign: name, remove }) => (remove ? removeChannel(request) : addChannel(request, name)),
  }),
  slash({
    name: 'campaign check',
    about: 'Show the campaign, and any permission that Edda lacks here',
    run: checkCampaign,
  }),
  slash({
    name: 'campaign delete',
    about: 'GM: delete the campaign and all its data. It asks first',
    run: askToDelete,
  }),
  control('delete-campaign', (request, { args: [answer] }) => confirmDelete(request, answer === 'yes')),
];
