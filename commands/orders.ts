import { type Handler, slash } from '../src/discord/handlers.js';
import { setOrders, suggestOrders } from '../src/service/pace/orders.js';
import { AS } from './options.js';

export const orders: Handler[] = [
  slash({
    name: 'orders',
    about: 'See or set what your hero does when you are late or away',
    options: {
      what: { type: 'text', about: 'Defend, pass, or attack the same or the weakest foe', suggest: suggestOrders },
      when: {
        type: 'text',
        about: 'When the orders act',
        choices: [
          { label: 'When late or away', value: 'late' },
          { label: 'At once, every turn', value: 'now' },
        ],
      },
      defy: { type: 'flag', about: 'Defy Death without being asked' },
      dm: { type: 'flag', about: 'Also send me a direct message whenever this campaign pings me' },
      as: AS,
    },
    run: setOrders,
  }),
];
