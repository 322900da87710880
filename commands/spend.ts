import { control, type Handler, numberIn, slash } from '../src/discord/handlers.js';
import { takeAction } from '../src/service/play/act.js';
import { pressLastingOffer, pressOffer } from '../src/service/play/offers.js';
import { actorOption, boxOption, targetOption } from './options.js';

export const spend: Handler[] = [
  slash({
    name: 'spend',
    about: 'Spend a point away from a roll',
    options: {
      what: { ...boxOption('spend', 'what', 'What it buys: the list shows what you can do now'), required: true },
      target: targetOption('spend', 'Whom it is for'),
      note: { type: 'text', about: 'What happens in the story', max: 1000, prose: true },
      as: actorOption('spend'),
    },
    run: (request, typed) => takeAction(request, 'spend', typed),
  }),
  control('offer', (request, { args: [resultId, kind = '', seen, confirmed], chosen: [choice = confirmed] }) =>
    pressOffer(request, { resultId: numberIn(resultId), kind, seen: numberIn(seen), choice }),
  ),
  control('lasting', (request, { args: [characterId, kind = '', key = '', sure] }) =>
    pressLastingOffer(request, numberIn(characterId), kind, key, sure === 'sure'),
  ),
];
