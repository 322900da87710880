import { describeRoll } from '../../dice/describe.js';
import type { Dice } from '../../dice/dice.js';
import { isNotation, type Notation, parseNotation } from '../../dice/notation.js';
import { rollNotation } from '../../dice/roll.js';
import { perform, planAction } from '../../rules/act.js';
import { withUnnamedModifiers } from '../../rules/combat/conditions.js';
import { recordResult } from '../../rules/results.js';
import type { Character, Result } from '../../rules/state.js';
import { type Macro, noteRoll } from '../../store/macros.js';
import { matchNames } from '../../text/names.js';
import type { Card } from '../../text/post.js';
import { orRefusal, Refusal } from '../../text/refusal.js';
import { text } from '../../text/text.js';
import { actorsOf, ownHero, playedById } from '../core/actors.js';
import { sendResult } from '../core/announce.js';
import { NoCampaign, type Visit, words } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { isSecretHere, readersOf, seesConditionsOf } from '../core/sight.js';
import { LONGEST_SUGGESTION } from '../core/suggest.js';
import { type Input, type Reply, sayHere, write } from '../core/write.js';
import { type Expanded, expandMacro, likelyRoller, lookFor, macrosInReach, shortcutsFor } from '../macros/expand.js';
import { noteRollOnTurn } from '../pace/roll-on-turn.js';
import { readAction, summaryOf } from './act.js';
import { isMixedUp, requireNoRuleWords, requireUnmixed } from './mixed-roll.js';
import { asksForSecrecy, readSecrecy, requirePlainReason } from './secrecy.js';

export interface TypedRoll {
  readonly what: string;
  readonly reason?: string | undefined;
  readonly as?: string | undefined;
  readonly secret?: boolean | undefined;
}

function diceCard(notation: Notation, dice: Dice, reason: string | undefined): Card {
  const rolled = rollNotation(notation, dice);
  const { headline, lines } = describeRoll(rolled);
  const reasons = [notation.comment, reason].flatMap((one) => (one ? [[one]] : []));
  const tests = rolled.rolls.flatMap(({ success }) => success ?? []);
  const tone = tests.length === 0 ? 'plain' : tests.some(Boolean) ? 'good' : 'bad';
  return { title: headline, tone, lines: [...reasons, ...lines] };
}

/** Whose name plain dice go under: the one who is named, or else a player's hero while that hero lives. */
export function diceRoller(visit: Visit, as: string | undefined): Character | undefined {
  const roller = as === undefined ? (visit.isGm ? undefined : ownHero(visit)) : actorsOf(visit, as)[0];
  if (!roller || !visit.rules.play.isDead(visit, roller)) return roller;
  if (as !== undefined) throw new Refusal(`${roller.name} is dead, and cannot roll.`);
  return undefined;
}

/** Plain dice in a campaign, which go on the record. */
export function rollDice(input: Input, notation: Notation, { reason, as, secret }: Omit<TypedRoll, 'what'>): Result {
  requireNoRuleWords(input, notation);
  const roller = diceRoller(input, as);
  const card = diceCard(notation, input.dice, reason);
  const telling = { secret: secret || (roller && isSecretHere(input, roller)) };
  return recordResult(input, roller ? [roller] : [], { card, data: null, characterIds: [] }, telling);
}

export function rollFromSheet(input: Input, actor: Character, { what, reason, secret }: TypedRoll): Result {
  const actors = [actor] as const;
  const action = readAction(input, actors, 'roll', { what, note: reason });
  const telling = { secret: secret || isSecretHere(input, actor) };
  const shown = seesConditionsOf(telling.secret ? input : readersOf(input), actor)
    ? actor
    : { ...actor, conditions: withUnnamedModifiers(actor.conditions) };
  return perform(input, actors, action, planAction(input, [shown], action), telling);
}

/** A roll is shown where it was made. A secret one goes to the roller and the GM, and a player's leaves a stub. */
export function showRoll(input: Input, result: Result): Reply {
  Object.assign(input.entry, { summary: summaryOf(result), secret: result.secret });
  sendResult(input, result, input.lane);
  noteRollOnTurn(input, result);
  if (!result.secret) return undefined;
  if (!input.isGm) sayHere(input, words(text`${{ user: input.caller.userId }} made a secret roll.`));
  return { show: result };
}

const byMacro = ({ label, secret }: Expanded, typed: TypedRoll): TypedRoll => ({
  ...typed,
  reason: typed.reason ? `${label}: ${typed.reason}` : label,
  secret: secret || typed.secret,
});

/** Rolls that other bots leave to the player. */
const DONE_ELSEWHERE = [
  [/^init(?:iative)?$/i, 'Edda sets the order itself, when a fight starts or someone joins it.'],
  [/^(?:attack|to hit|damage|dmg)\b/i, 'Use /attack, which rolls to hit and deals the damage.'],
] as const;

/** The start of a macro's name is not rolled, since it could be the start of a rule's word, but it earns a hint. */
function withHint(refusal: Refusal, what: string, macros: readonly Macro[]): Refusal {
  const [near] = matchNames(what, macros, ({ name }) => [name]);
  if (near) return new Refusal(text`${refusal.text} For your macro, type “${near.name}”.`);
  const advice = DONE_ELSEWHERE.find(([habit]) => habit.test(what))?.[1];
  return advice && !(refusal instanceof NoCampaign) ? new Refusal(advice) : refusal;
}

/** For a wish for secrecy that was typed among the words. */
function granted({ secret }: TypedRoll): true {
  if (secret === false)
    throw new Refusal('The words ask for a secret roll, and the “secret” option says no. Keep one.');
  return true;
}

async function rollWords(input: Input, typed: TypedRoll): Promise<Result> {
  const fromSheet = (roll: TypedRoll): Result => rollFromSheet(input, actorsOf(input, typed.as)[0], roll);
  if (input.rules.play.areRuleWords(input, typed.what)) return fromSheet(typed);
  const roller = likelyRoller(input, typed.as);
  const macros = macrosInReach(await shortcutsFor(input.queries, input.caller, input, roller));
  const macro = expandMacro(input, roller, typed.what, macros);
  if (macro) {
    const roll = byMacro(macro, typed);
    return 'notation' in macro ? rollDice(input, macro.notation, roll) : fromSheet({ ...roll, what: macro.words });
  }
  const { what, secret } = readSecrecy(typed.what, input, roller);
  const result = orRefusal(() => fromSheet({ ...typed, what, secret: secret ? granted(typed) : typed.secret }));
  if (result instanceof Refusal) throw withHint(result, typed.what, macros);
  return result;
}

async function rollWithoutCampaign(request: Request, typed: TypedRoll, given: Notation | null): Promise<Answer> {
  const shown = (notation: Notation, { reason, secret }: TypedRoll): Answer => ({
    kind: secret ? 'private' : 'public',
    post: { cards: [diceCard(notation, request.dice, reason)] },
  });
  if (given) return shown(given, typed);
  const { player: macros } = await shortcutsFor(request.store, request.caller, null, undefined);
  const macro = expandMacro(null, undefined, typed.what, macros);
  if (!macro) throw withHint(new NoCampaign(request.caller), typed.what, macros);
  if ('notation' in macro) return shown(macro.notation, byMacro(macro, typed));
  throw new Refusal(`“${macro.label}” rolls from a sheet, so it works only in a campaign.`);
}

/** Words may be a macro's name or on a sheet, so a wish among them is read later. */
function withWishRead(typed: TypedRoll): TypedRoll {
  const wish = readSecrecy(typed.what);
  const { what, secret } = isNotation(wish.what) ? wish : { ...typed, secret: false };
  if (secret || asksForSecrecy(typed.reason)) return { ...typed, what, secret: granted(typed) };
  if (typed.secret === undefined) requirePlainReason(what, typed.reason);
  return typed;
}

export async function roll(request: Request, given: TypedRoll): Promise<Answer> {
  const typed = withWishRead(given);
  const { what, as, secret } = typed;
  const visit = isMixedUp(what) ? await lookFor(request, as) : null;
  if (visit) requireUnmixed(visit, what, likelyRoller(visit, as));
  const notation = isNotation(what) ? parseNotation(what) : null;
  const answer = await write(request, { summary: 'A roll' }, async (input) =>
    showRoll(input, notation ? rollDice(input, notation, typed) : await rollWords(input, typed)),
  ).catch((error: unknown) => {
    if (!(error instanceof NoCampaign) || as !== undefined) throw error;
    return rollWithoutCampaign(request, typed, notation);
  });
  // Offered again, a secret roll would be one tap from being made in public.
  if (!('post' in answer) || secret || what.length > LONGEST_SUGGESTION) return answer;
  return { ...answer, afterwards: () => noteRoll(request.store, request.caller.userId, what) };
}

export function quickRoll(request: Request, characterId: number, what: string): Promise<Answer> {
  return write(request, { summary: 'A roll' }, (input) =>
    showRoll(input, rollFromSheet(input, playedById(input, characterId), { what })),
  );
}
