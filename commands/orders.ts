import { type Handler, slash } from '../src/discord/handlers.js';
import { setOrders, suggestOrdered, suggestOrders } from '../src/service/pace/orders.js';
import { AS } from './options.js';

export const orders: Handler[] = [
  slash({
    name: 'orders',
    about: 'See or set what your hero does when you are late or away',
    options: {
      what: {
        type: 'text',
        about: 'Pass, attack the same or the weakest foe, or one of the game’s defences',
        suggest: (request, _, { what, when, as }) => suggestOrders(request, { what, when, as }),
      },
      when: {
        type: 'text',
        about: 'When the orders act',
        choices: [
          { label: 'When late or away', value: 'late' },
          { label: 'At once, every turn', value: 'now' },
        ],
      },
      defy: { type: 'flag', about: 'If the game lets a hero spend a point to escape death, do so without asking' },
      dm: { type: 'flag', about: 'Also send me a direct message whenever this campaign pings me' },
      as: { ...AS, suggest: (request, _, { what, when, as }) => suggestOrdered(request, { what, when, as }) },
    },
    run: setOrders,
  }),
];
