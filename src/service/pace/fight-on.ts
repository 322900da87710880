import { hear } from '../../rules/combat/fight.js';
import type { Fight } from '../../rules/state.js';
import type { Button } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { strong, text } from '../../text/text.js';
import { send } from '../core/draft.js';
import { laneOf } from '../core/lanes.js';
import { requireGm } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { write } from '../core/write.js';

export const fightOnButton = (fight: Fight, on: boolean): Button => ({
  label: on ? 'Foes fight on' : 'Foes wait for me',
  route: ['fight-on', fight.id, Number(on)],
});

export function pressFightOn(request: Request, fightId: number, on: boolean): Promise<Answer> {
  const summary = on ? 'Foes fight on' : 'Foes wait for the GM';
  return write(request, { summary }, (input) => {
    requireGm(input, 'give the foes orders');
    const fight = input.state.fights.get(fightId);
    if (!fight || fight.ended) throw new Refusal('That fight is over.');
    const controls = [fightOnButton(fight, !on)];
    if (fight.fightOn === on) {
      return { private: { content: [`The foes already ${on ? 'fight on' : 'wait for you'}.`], controls } };
    }
    fight.fightOn = on;
    // The button is on the message that the thread grew from, which is outside the thread.
    if (fight.threadId) Object.assign(input.entry, { channelId: fight.threadId, audienceId: fight.audienceId });
    hear(input, fight);
    const about = on ? ' They attack as soon as their turn comes.' : '';
    send(input, laneOf(fight), { content: text`${strong(`${summary}.`)}${about}`, controls });
    return undefined;
  });
}
