import { orRefusal, Refusal } from '../../../text/refusal.js';
import { type Phrase, strong, text } from '../../../text/text.js';
import { findPool, poolText } from '../../pools.js';
import type { Article } from '../../ruleset/compendium.js';
import type { Situation } from '../../scene.js';
import type { Character } from '../../state.js';

export type Details = (reader: Character | null) => Phrase[];
type Maybe = Phrase | false | null | undefined;

/** `names` are split at semicolons, and sentences that are `false` are left out. */
export const articleOf =
  (kind: string) =>
  (names: string, about: string | readonly (string | false)[], details?: Details): Article => ({
    names: names.split('; ') as [string, ...string[]],
    kind,
    about: [about].flat().filter(Boolean).join(' '),
    ...(details && { details }),
  });

export const rule = articleOf('Rule');

/** A line about the reader's own hero, when they have one and there is something to say. */
export const own =
  (say: (reader: Character) => Maybe): Details =>
  (reader) => {
    const said = reader && say(reader);
    return reader && said ? [text`${strong(reader.name)}: ${said}`] : [];
  };

export const ownPool = (situation: Situation, name: string): Details =>
  own((reader) => {
    const pool = findPool(situation.state, reader, name);
    return pool && poolText(situation, reader, pool);
  });

/** What the reader would roll for these words, and the chance. */
export function chanceFor(situation: Situation, reader: Character, what: string): string | null {
  const plan = orRefusal(() => situation.rules.play.plan(situation, [reader], { verb: 'roll', what, targets: [] }));
  return plan instanceof Refusal ? null : plan.preview;
}
