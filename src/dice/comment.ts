import type { Notation } from './expression.js';
import type { Scanner } from './scanner.js';

/** Habits from other bots that have another spelling here. */
const HINTS: readonly (readonly [RegExp, string])[] = [
  [/^x *\d/, 'To multiply, type *2; to repeat, 3#2d6; to explode, 2d6e6.'],
  [/^i?r[\d<>=]/, 'To reroll once, type ro1; to reroll until clear, rr1.'],
  [/^!!/, 'To explode dice, type one “!”.'],
  [/^[.,]\d/, 'Numbers must be whole, with no separators.'],
  [/^[<>=≥≤]/, 'Test the total once, against a number, as in 2d6+1>=9.'],
  [/^(?:,|and\b|&)? *\d*d\d/, 'To add dice, type 2d6+1d4; for separate rolls, 2d6; 1d4.'],
  [
    /^(?:drop|keep|take)(?:ping|ing)? (?:the )?(?:\d+ )?(?:lowest|highest|best|worst|(?:low|high)$)/,
    'To drop the lowest, type 4d6dl1; to keep the highest, 2d20kh1.',
  ],
  [/^re-?roll(?:ing)? (?:\d|ones\b)/, 'To reroll once, type ro1; to reroll until clear, rr1.'],
  [/^explod(?:e|es|ing)(?:$| dice| on| 6| sixes)/, 'To explode dice, type 3d6!.'],
  [/^(?:plus|minus|times) (?:one|two|three|four|five|six|ten)\b/, 'Type it in figures, as in 2d6+1.'],
  [/^\)/, 'This bracket was never opened.'],
];

/** Trailing words that were probably meant to change the roll. */
const LIKE_DICE = new RegExp(
  [
    /^(?!\d+(?:st|nd|rd|th)\b)[\d)*/-]|^\( *\d+ *\)|^[a-z]{1,3}\d|^x +\d|^[ke] /,
    /\+|[-*/<>=≥≤] *\(?d?\d/,
    /\b\d*d(?:\d|%|f\b)/,
    /\b(?:k[hl]?|[dp][hl]|i?e|r[or]|cs|tn?|dc|x)\d|\b(?:k[hl]\b|(?:plus|minus|times|keep|drop|reroll) +\d)/,
    /\b(?:adv|dis)\b(?!-)|(?<!the )\b(?:dis)?advantage\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** Reads all that follows the last roll. */
export function readComment(scanner: Scanner): Pick<Notation, 'comment' | 'commentIsMarked'> {
  if (scanner.next === '') return { comment: '', commentIsMarked: false };
  const rest = scanner.plain.slice(scanner.at);
  const hint = HINTS.find(([pattern]) => pattern.test(rest))?.[1];
  if (!scanner.afterSpace) scanner.refuse(`That is not dice notation. ${hint ?? 'Put a space before a reason.'}`);
  if (/^!(?:$|[<>=≥≤+]|\d+$)/.test(rest)) scanner.refuse('To explode dice, put “!” right after them, as in 3d6!.');
  const isMarked = scanner.take('!') || (/^# *[a-z]{2}/.test(rest) && scanner.take('#'));
  if (isMarked) return { comment: scanner.words(scanner.at), commentIsMarked: true };
  const suspect = hint ? 0 : rest.search(LIKE_DICE);
  if (suspect >= 0) {
    const advice = hint ?? 'Put all the dice and modifiers first, and labels in brackets: 2d6[fire]+3.';
    scanner.refuse(
      `That looks like part of the roll. ${advice} If it is your reason, start it with “!”.`,
      scanner.at + suspect,
    );
  }
  return { comment: scanner.words(scanner.at), commentIsMarked: false };
}
