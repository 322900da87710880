import { type Notation, parseNotation } from '../../dice/notation.js';
import type { Situation } from '../../rules/scene.js';
import type { Character } from '../../rules/state.js';
import { orRefusal, Refusal } from '../../text/refusal.js';

/** One plain handful of dice, with any plus before it. */
const DICE = /(?:^|\+ ?|(?<= ))\d*d\d+(?![\p{L}\p{N}])/iu;
const PLUS_BEFORE_WORD = /\+ ?(?=\p{L})/gu;

/** Whether it has both dice and words, and is no roll of plain dice. */
export const isMixedUp = (typed: string): boolean =>
  DICE.test(typed) && /\p{L}{2}/u.test(typed) && orRefusal(() => parseNotation(typed)) instanceof Refusal;

/** For a sheet roll spelt out as in the rulebook, `2d6+agility+thief`: how to type it. */
export function respelling(situation: Situation | null, typed: string, roller: Character | undefined): Refusal | null {
  if (!situation || !isMixedUp(typed)) return null;
  const words = typed.replace(DICE, ' ').replace(PLUS_BEFORE_WORD, ' ').replace(/\s+/g, ' ').trim();
  if (!situation.rules.play.areRuleWords(situation, words, { roller })) return null;
  return new Refusal(`A sheet roll has its own dice. Type just “${words}”.`);
}

export function requireUnmixed(situation: Situation | null, typed: string, roller: Character | undefined): void {
  const refusal = respelling(situation, typed, roller);
  if (refusal) throw refusal;
}

/** `2d6+1 hard` would roll with no penalty, and look as if it had one. */
export function requireNoRuleWords(situation: Situation, { comment, commentIsMarked, source }: Notation): void {
  if (!comment || commentIsMarked || !situation.rules.play.areRuleWords(situation, comment, { afterDice: true }))
    return;
  const modifier = /^\d*d\d+([+-]\d+)$/.exec(source)?.[1];
  const words = modifier ? `${comment} ${modifier}` : comment;
  throw new Refusal(
    `“${comment}” would change nothing in plain dice. For a sheet roll, leave out the dice: /roll ${words}. As a reason, put it after a mark: ${source} ! ${comment}.`,
  );
}
