import { type Phrase, plain, type Text, toText } from './text.js';

/** A user's mistake, or something the rules forbid. It is shown privately, says what to do, and changes nothing. */
export class Refusal extends Error {
  readonly text: Text;

  constructor(why: Phrase) {
    super(plain(why));
    this.name = 'Refusal';
    this.text = toText(why);
  }
}

/** What `work` gives, or the refusal that it throws. */
export function orRefusal<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
