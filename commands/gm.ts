import { control, group, type Handler, slash } from '../src/discord/handlers.js';
import { LONGEST_NAME } from '../src/rules/characters.js';
import { revealHidden, suggestHidden } from '../src/service/fight/roster.js';
import { changeCondition, suggestConditions } from '../src/service/gm/condition.js';
import { adjustHealth } from '../src/service/gm/health.js';
import { answerAddOrSet, setFigure, suggestFigures } from '../src/service/gm/set.js';
import { WHO } from './options.js';

const AMOUNT = { type: 'text', about: 'A number, or dice such as “2d6”', required: true, max: 20 } as const;

export const gm: Handler[] = [
  group('gm', 'The GM overrules anything'),
  slash({
    name: 'gm damage',
    about: 'Deal damage that no armour stops',
    options: { who: WHO, amount: AMOUNT },
    run: (request, { who, amount }) => adjustHealth(request, 'damage', who, amount),
  }),
  slash({
    name: 'gm heal',
    about: 'Heal wounds',
    options: { who: WHO, amount: AMOUNT },
    run: (request, { who, amount }) => adjustHealth(request, 'heal', who, amount),
  }),
  slash({
    name: 'gm set',
    about: 'Set a pool or any figure on a sheet, or stow or restore gear',
    options: {
      who: WHO,
      what: {
        type: 'text',
        about: 'Which figure',
        required: true,
        suggest: (request, typed, { who }) => suggestFigures(request, typed, who),
      },
      value: {
        type: 'text',
        about: 'A new value, “add 2”, or for a list “+rope, -map”. Gear also takes “stowed” and “restored”',
        required: true,
        max: 1000,
      },
    },
    run: setFigure,
  }),
  control('gm-set', (request, { args }) => answerAddOrSet(request, args)),
  slash({
    name: 'gm condition',
    about: 'Give or end a condition, built in or your own',
    options: {
      who: WHO,
      name: {
        type: 'text',
        about: 'The condition',
        required: true,
        max: LONGEST_NAME,
        suggest: (request, typed, { who, remove }) => suggestConditions(request, typed, who, remove === 'true'),
      },
      rounds: { type: 'integer', about: 'How many of their turns it lasts', min: 1, max: 100 },
      hours: { type: 'integer', about: 'How many hours of the calendar it lasts', min: 1, max: 10_000 },
      modifier: { type: 'integer', about: 'Added to each of their rolls', min: -20, max: 20 },
      damage: { type: 'text', about: 'Damage each round: a number, or dice', max: 20 },
      remove: { type: 'flag', about: 'End it' },
    },
    run: (request, typed) => changeCondition(request, typed),
  }),
  slash({
    name: 'gm reveal',
    about: 'Bring hidden foes into the order',
    options: { who: { type: 'text', about: 'Which, if not all of them', suggest: suggestHidden } },
    run: (request, { who }) => revealHidden(request, who),
  }),
];
