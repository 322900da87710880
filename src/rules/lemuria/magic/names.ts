import { capitalised } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import { LONGEST_NAME_IN_WORDS } from '../../words/vocabulary.js';
import { LIMITS } from '../sheet/schema.js';

/** A name for a spell, a god or a preparation: one that a box of words and a pasted sheet both read back whole. */
export function plainName(typed: string): string {
  const name = typed.normalize('NFC').replace(/\s+/g, ' ').replace(/['‘ʼ]/g, '’').trim();
  if (!/^\p{L}[\p{L}\p{M}’]*(?:[ -]\p{L}[\p{L}\p{M}’]*)*$/u.test(name)) {
    throw new Refusal('Use only letters, spaces, hyphens and apostrophes in the name.');
  }
  if (name.length > LIMITS.name || name.split(/[ -]/).length > LONGEST_NAME_IN_WORDS) {
    throw new Refusal(`A name can be at most ${LONGEST_NAME_IN_WORDS} words and ${LIMITS.name} characters long.`);
  }
  return capitalised(name);
}
