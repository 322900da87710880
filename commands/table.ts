import { control, type Handler, numberIn, slash } from '../src/discord/handlers.js';
import { TABLE_LIMITS } from '../src/rules/tables/table.js';
import {
  deleteTable,
  openTableForm,
  saveTable,
  shareTable,
  showTable,
  suggestTables,
  turnTablePage,
} from '../src/service/tables/edit.js';
import { rollTable } from '../src/service/tables/roll.js';

export const table: Handler[] = [
  slash({
    name: 'table',
    about: 'Roll on a random table: jobs, drinks, tavern names, or the GM’s own',
    options: {
      name: {
        type: 'text',
        about: 'Which table',
        required: true,
        max: TABLE_LIMITS.name,
        suggest: (request, typed, { action }) => suggestTables(request, typed, action),
      },
      secret: { type: 'flag', about: 'Only you and the GM see the result' },
      action: {
        type: 'text',
        about: 'What to do, if not to roll it',
        choices: [
          { label: 'Show its entries', value: 'show' },
          { label: 'Write or change it (GM)', value: 'write' },
          { label: 'Delete it (GM)', value: 'delete' },
        ],
      },
    },
    run: (request, { name, secret, action }) => {
      if (action === 'show') return showTable(request, name);
      if (action === 'write') return openTableForm(request, name);
      return action === 'delete' ? deleteTable(request, name) : rollTable(request, name, secret);
    },
  }),
  control('table-page', (request, { args: [whose, id, page] }) =>
    turnTablePage(request, whose === 'stock', numberIn(id), numberIn(page)),
  ),
  control('table-edit', (request, { args: [id] }) => openTableForm(request, numberIn(id))),
  control('table-share', (request, { args: [id, shared] }) => shareTable(request, numberIn(id), shared === 'yes')),
  control('table-save', (request, { args: [id], fields: { name = '', entries = '' } }) =>
    saveTable(request, numberIn(id), name, entries),
  ),
];
