import { isNotation, parseNotation } from '../../dice/notation.js';
import type { Situation } from '../../rules/scene.js';
import type { Character } from '../../rules/state.js';
import { orRefusal, Refusal } from '../../text/refusal.js';

/* People type “secret” after a roll instead of choosing the option. Such a roll must never be made in public. */

const ANY_WORD = '(?:in )?(?:secret(?:ly)?|hidden|private(?:ly)?|whisper|gm only)(?: roll)?';
const BEFORE = String.raw`[\s,;!#([-]+`;
const AFTER = String.raw`[\s.:!)\]]*$`;

const AS_AN_OPTION = new RegExp(
  String.raw`${BEFORE}(?:secret|hidden|private)(?:\s*[:=]\s*(?:true|yes|on|1)|\s+true)\b`,
  'i',
);
/** “Stay hidden” is a reason, so these count only where nothing else follows the dice. */
const ALONE = new RegExp(`${BEFORE}${ANY_WORD}${AFTER}`, 'i');
/** “Keep a secret” is a reason too. */
const LAST = new RegExp(
  String.raw`(?<!\b(?:a|the|my|your|his|her|its|our|their)\s*|\w['’]s?\s*)${BEFORE}(?:in )?secret(?:ly)?(?: roll)?${AFTER}`,
  'i',
);
const SET_APART = new RegExp(`[,;!#([-] *${ANY_WORD}${AFTER}`, 'i');
const BEFORE_DICE = new RegExp(`^${ANY_WORD}[\\s,:]+`, 'i');

function commentOf(what: string): { comment: string; commentIsMarked: boolean } | null {
  const notation = isNotation(what) && orRefusal(() => parseNotation(what));
  return !notation || notation instanceof Refusal ? null : notation;
}

export interface Wish {
  /** Without the words that ask for secrecy. */
  readonly what: string;
  readonly secret: boolean;
}

/** Reads `2d6+2 secret` and `agility secret`. A name on the roller's sheet may end in the word. */
export function readSecrecy(what: string, situation?: Situation | null, roller?: Character): Wish {
  const without = (wish: RegExp): Wish => ({ what: what.replace(wish, '').trim(), secret: true });
  if (AS_AN_OPTION.test(what)) return without(AS_AN_OPTION);
  if (BEFORE_DICE.test(what) && isNotation(without(BEFORE_DICE).what)) return without(BEFORE_DICE);
  if (ALONE.test(what) && commentOf(without(ALONE).what)?.comment === '') return without(ALONE);
  const isWish =
    LAST.test(what) &&
    !commentOf(what)?.commentIsMarked &&
    (isNotation(what) || !situation?.rules.play.areRuleWords(situation, what, { roller }));
  return isWish ? without(LAST) : { what, secret: false };
}

/** Whether the wish was typed in the reason's own box. */
export const asksForSecrecy = (reason: string | undefined): boolean =>
  ` ${reason}`.search(ALONE) === 0 || (LAST.test(reason ?? '') && SET_APART.test(reason ?? ''));

/** `2d6 secret perception` and `2d6 secret doors` cannot be told apart, nor a wish from `open the door secretly`. */
export function requirePlainReason(what: string, reason = ''): void {
  if (LAST.test(reason))
    throw new Refusal('The reason ends in “secret”. Is the roll secret? Set the “secret” option to True or False.');
  const { comment = '', commentIsMarked = false } = commentOf(what) ?? {};
  if (commentIsMarked || !/^\W*secret(?:ly)?\b/i.test(comment)) return;
  throw new Refusal(`For a secret roll, put “secret” last. If “${comment}” is your reason, start it with “!”.`);
}

/** For a roll that cannot be secret. `advice` says what to do instead. */
export function requireOpenRoll(
  situation: Situation,
  roller: Character | undefined,
  { what, reason }: { readonly what: string; readonly reason?: string | undefined },
  advice: string,
): void {
  if (readSecrecy(what, situation, roller).secret || asksForSecrecy(reason))
    throw new Refusal(`That roll cannot be secret. ${advice}`);
  requirePlainReason(what);
}
