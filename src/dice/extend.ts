import { Refusal } from '../text/refusal.js';
import { type Notation, parseNotation } from './notation.js';

const REPEATS = /^\d+#/;
const TEST = / ?[<>=]+-?\d+$/;

/** Saved dice with more typed after them: `+2` adds to the total, and a test replaces theirs. Their comment is left. */
export function extendNotation({ rolls, source }: Notation, more: string): Notation {
  const [roll, ...others] = rolls;
  if (!roll || others.length > 0) {
    const extended = parseNotation(`${source} ${more}`);
    if (extended.source === source || more.startsWith(';')) return extended;
    throw new Refusal('That makes several rolls, so it is not clear which of them should change. Type the dice out.');
  }
  const repeats = REPEATS.exec(source)?.[0] ?? '';
  const sum = (roll.test ? source.replace(TEST, '') : source).slice(repeats.length);
  const extended = parseNotation(`${repeats}${/^[*/×÷]/.test(more) ? `(${sum})` : sum} ${more}`);
  const [first = roll, ...added] = extended.rolls;
  return { ...extended, rolls: [{ ...first, test: first.test ?? roll.test }, ...added] };
}
