import { diceName, parseSimpleDice, raisedText, rollFaces } from '../../dice/simple.js';
import { recordResult } from '../../rules/results.js';
import { sum } from '../../rules/sum.js';
import { Refusal } from '../../text/refusal.js';
import { requireGm } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { write } from '../core/write.js';
import { summaryOf } from '../play/act.js';
import { subjectsOf } from './subjects.js';

/** Each gets a message of their own, with their own offers. */
const MOST_AT_ONCE = 12;

/** `amount` is a number, or dice that are rolled for each. */
export function adjustHealth(
  request: Request,
  direction: 'damage' | 'heal',
  who: string,
  amount: string,
): Promise<Answer> {
  return write(request, { summary: direction }, (input) => {
    requireGm(input, `${direction} a character outright`);
    const dice = parseSimpleDice(amount);
    if (dice.count === 0 && dice.plus < 1) throw new Refusal('The amount must be 1 or more, or dice such as 2d6+1.');
    const subjects = subjectsOf(input, who);
    if (subjects.length > MOST_AT_ONCE) throw new Refusal(`Name at most ${MOST_AT_ONCE} characters at once.`);
    const results = subjects.map((subject) => {
      const faces = rollFaces(dice, input.dice);
      const rolled = sum(faces) + dice.plus;
      const total = Math.max(1, rolled);
      const outcome = input.rules.play.adjustHealth(input, subject, direction === 'damage' ? -total : total);
      const say = faces.length > 0 ? `${diceName(dice, faces)} = ${raisedText(rolled, 1)}` : undefined;
      return recordResult(input, [], outcome, { say });
    });
    const hidden = results.find(({ secret }) => secret);
    Object.assign(input.entry, { summary: results.map(summaryOf).join('; '), secret: !!hidden });
    return hidden && { show: hidden };
  });
}
