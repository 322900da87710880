import { control, type Handler, numberIn } from '../src/discord/handlers.js';
import { pressFightOn } from '../src/service/pace/fight-on.js';
import { withdraw } from '../src/service/pace/orders.js';
import { type Moment, pressEndTurn, pressTurn } from '../src/service/pace/turn.js';

const momentIn = ([fightId, round, block]: readonly string[]): Moment => ({
  fightId: numberIn(fightId),
  round: numberIn(round),
  block: numberIn(block),
});

export const turn: Handler[] = [
  control('turn', (request, { args }) => {
    const [choice = '', actorId, actions, targetId] = args.slice(3);
    const picked = { actorId: numberIn(actorId), actions: numberIn(actions), targetId: numberIn(targetId) };
    return pressTurn(request, { ...momentIn(args), choice, picked: actorId === undefined ? undefined : picked });
  }),
  control('end-turn', (request, { args }) =>
    pressEndTurn(request, momentIn(args), numberIn(args[3]), args[4] === 'sure'),
  ),
  control('withdraw', (request, { args: [holdId] }) => withdraw(request, numberIn(holdId))),
  control('fight-on', (request, { args: [fightId, on] }) => pressFightOn(request, numberIn(fightId), on === '1')),
];
