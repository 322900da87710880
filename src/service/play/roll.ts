import { describeRoll } from '../../dice/describe.js';
import type { Dice } from '../../dice/dice.js';
import { isNotation, parseNotation } from '../../dice/notation.js';
import { describeOdds } from '../../dice/odds.js';
import { rollNotation } from '../../dice/roll.js';
import { act } from '../../rules/act.js';
import { recordResult } from '../../rules/results.js';
import type { Character, Result } from '../../rules/state.js';
import type { Card } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { text } from '../../text/text.js';
import { actorsOf, ownHero, playedById } from '../core/actors.js';
import { sendResult } from '../core/announce.js';
import { look, NoCampaign, words } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { suggestion } from '../core/suggest.js';
import { type Input, type Reply, sayHere, write } from '../core/write.js';
import { readAction, summaryOf } from './act.js';
import { suggestionsFor } from './suggest.js';

export interface TypedRoll {
  readonly what: string;
  readonly reason?: string | undefined;
  readonly as?: string | undefined;
  readonly secret?: boolean | undefined;
}

type Notation = ReturnType<typeof parseNotation>;

function diceCard(notation: Notation, dice: Dice, reason: string | undefined): Card {
  const rolled = rollNotation(notation, dice);
  const { headline, lines } = describeRoll(rolled);
  const reasons = [notation.comment, reason].flatMap((one) => (one ? [[one]] : []));
  const tests = rolled.rolls.flatMap(({ success }) => success ?? []);
  const tone = tests.length === 0 ? 'plain' : tests.some(Boolean) ? 'good' : 'bad';
  return { title: headline, tone, lines: [...reasons, ...lines] };
}

/** Plain dice in a campaign: on the record, under the hero's name if the caller has one. */
export function rollDice(input: Input, notation: Notation, { reason, as, secret }: Omit<TypedRoll, 'what'>): Result {
  const { comment, commentIsMarked, source } = notation;
  if (comment && !commentIsMarked && input.rules.play.areRuleWords(input, comment)) {
    throw new Refusal(
      `“${comment}” would change nothing in plain dice. For a sheet roll, leave out the dice: /roll ${comment}. As a reason, put it after a mark: ${source} ! ${comment}.`,
    );
  }
  const roller = as === undefined ? (input.isGm ? undefined : ownHero(input)) : actorsOf(input, as)[0];
  const card = diceCard(notation, input.dice, reason);
  return recordResult(input, roller ? [roller] : [], { card, data: null, characterIds: [] }, { secret });
}

export function rollFromSheet(input: Input, actor: Character, { what, reason, secret }: TypedRoll): Result {
  const actors = [actor] as const;
  return act(input, actors, readAction(input, actors, 'roll', { what, note: reason }), { secret });
}

/** A roll is shown where it was made. A secret one goes to the roller and the GM, and a player's leaves a stub. */
function showRoll(input: Input, result: Result): Reply {
  Object.assign(input.entry, { summary: summaryOf(result), secret: result.secret });
  sendResult(input, result, input.lane);
  if (!result.secret) return undefined;
  if (!input.isGm) sayHere(input, words(text`${{ user: input.caller.userId }} made a secret roll.`));
  return { show: result };
}

export async function roll(request: Request, typed: TypedRoll): Promise<Answer> {
  const plan = { summary: 'A roll' };
  if (!isNotation(typed.what))
    return write(request, plan, (input) => showRoll(input, rollFromSheet(input, actorsOf(input, typed.as)[0], typed)));
  const notation = parseNotation(typed.what);
  try {
    return await write(request, plan, (input) => showRoll(input, rollDice(input, notation, typed)));
  } catch (error) {
    if (!(error instanceof NoCampaign) || typed.as !== undefined) throw error;
    return {
      kind: typed.secret ? 'private' : 'public',
      post: { cards: [diceCard(notation, request.dice, typed.reason)] },
    };
  }
}

export function quickRoll(request: Request, characterId: number, what: string): Promise<Answer> {
  return write(request, { summary: 'A roll' }, (input) =>
    showRoll(input, rollFromSheet(input, playedById(input, characterId), { what })),
  );
}

function previewDice(what: string): Suggestion {
  try {
    return suggestion(what, describeOdds(parseNotation(what)));
  } catch (error) {
    if (error instanceof Refusal) return suggestion(what, error.message);
    throw error;
  }
}

export async function suggestRolls(request: Request, what: string, as: string | undefined): Promise<Suggestion[]> {
  if (isNotation(what)) return [previewDice(what)];
  return suggestionsFor(await look(request), 'roll', 'what', { what: what || undefined, as });
}
