import { andList } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import { lose } from '../../ledger.js';
import type { Action, Plan } from '../../ruleset/play.js';
import type { Situation } from '../../scene.js';
import { type Character, type Condition, fightOf } from '../../state.js';
import { readWords } from '../../words/read.js';
import { numberOf, says, wordsOf } from '../../words/said.js';
import type { Vocabulary } from '../../words/vocabulary.js';
import { PYROTECHNICS, SUN_SPHERE } from '../data/spells.js';
import { amountOf, fractionsOf, shareOf } from '../settings.js';
import { POOLS, type PoolName } from '../sheet/schema.js';
import { DRENCHED } from './conditions.js';
import { missingFrom, poolOf } from './pools.js';
import { cleared, count, type Effect, healing, woundsOf } from './results/effects.js';
import { performed } from './results/resolve.js';
import { talliesLike } from './status.js';
import { keyword, type Meaning } from './words.js';

const BREATHER = keyword('Breather, a breather', { slot: 'rest' });
const SHORT = keyword('Short, short rest', { slot: 'rest' });
const LONG = keyword('Long, long rest, night, sleep, full, full rest', { slot: 'rest' });
const INTERRUPTED = keyword(
  'Interrupted, interrupted rest, interrupted long, interrupted long rest, long interrupted, long rest interrupted',
  {
    slot: 'rest',
    number: 'optional',
  },
);

export const REST_WORDS: Vocabulary<Meaning> = { terms: [BREATHER, SHORT, LONG, INTERRUPTED], example: 'short' };

interface Rest {
  readonly title: string;
  readonly preview: string;
  readonly hours: number;
  /** False while the calendar moves, since that ends each timed condition at its hour. */
  readonly endsTimed?: boolean;
  gains(character: Character): Partial<Record<PoolName, number>>;
}

export function restOf(situation: Situation, typed: string): Rest {
  const said = readWords(typed.replace(/%|\bper ?cent\b/gi, ''), REST_WORDS);
  const share = (whole: number, percent?: number): number => shareOf(fractionsOf(situation), whole, percent);
  const missing = (character: Character, pool: PoolName): number => missingFrom(situation, character, pool);
  if (said.length === 0) throw new Refusal('Say which rest: breather, short, long or interrupted.');
  if (says(said, BREATHER)) {
    const gains: Rest['gains'] = (one) => ({
      SPE: Math.min(missing(one, 'SPE'), share(poolOf(situation, one, 'SPE').max)),
    });
    return { title: 'A breather', preview: 'Half of the maximum SPE', hours: 0, gains };
  }
  if (says(said, SHORT))
    return { title: 'A short rest', preview: 'All SPE', hours: 1, gains: (one) => ({ SPE: missing(one, 'SPE') }) };
  const most = amountOf(situation, 'longRest');
  const part = says(said, LONG) ? 100 : (numberOf(said, INTERRUPTED) ?? amountOf(situation, 'brokenRest'));
  if (says(said, INTERRUPTED) && (part < 50 || part > 75))
    throw new Refusal('An interrupted rest gives 50 to 75% of a long one, as in “interrupted 60”.');
  return {
    title: part === 100 ? 'A long rest' : `An interrupted rest (${part}%)`,
    preview:
      part === 100 ? `All MAN and SPE, and ${most}% of lost HTP` : `All SPE, and ${part}% of a long rest’s HTP and MAN`,
    hours: 8,
    gains: (one) => ({
      HTP: share(share(missing(one, 'HTP'), most), part),
      MAN: share(missing(one, 'MAN'), part),
      SPE: missing(one, 'SPE'),
    }),
  };
}

function endsIn(
  { state }: Situation,
  { hours, endsTimed = true }: Rest,
  { name, rounds, untilHour }: Condition,
): boolean {
  if (untilHour !== undefined) return endsTimed && untilHour <= state.campaign.hour + hours;
  const needsWaking = name === PYROTECHNICS.name || name === SUN_SPHERE.name;
  return rounds !== null || name === DRENCHED.name || (needsWaking && hours > 1);
}

export function effectsOn(situation: Situation, rest: Rest, character: Character): Effect[] {
  const { id, conditions } = character;
  const { HTP = 0, MAN = 0, SPE = 0 } = rest.gains(character);
  return [
    healing(id, woundsOf(situation, character), HTP),
    count(id, 'MAN', MAN),
    count(id, 'SPE', SPE),
    ...conditions.filter((condition) => endsIn(situation, rest, condition)).map((condition) => lose(id, condition)),
    ...talliesLike(character, /^soot:/).map((tally) => cleared(character, tally)),
  ];
}

/** `Brokk: HTP 20/22 (+9) · MAN 10/10 · SPE 12/12`, once the gains are in. */
export function lineFor(
  situation: Situation,
  actor: Character,
  before: Levels,
  after: Levels,
  ended: readonly string[],
): string {
  const pools = POOLS.map(({ name }) => {
    const gained = after[name] - before[name];
    return `${name} ${after[name]}/${poolOf(situation, actor, name).max}${gained > 0 ? ` (+${gained})` : ''}`;
  });
  return `${actor.name}: ${pools.join(' · ')}${ended.length > 0 ? `. Ended: ${andList(ended)}` : ''}`;
}

type Levels = Record<PoolName, number>;

export function levelsOf(situation: Situation, actor: Character, gains: Partial<Levels> = {}): Levels {
  const level = (name: PoolName): number => Math.max(0, poolOf(situation, actor, name).current) + (gains[name] ?? 0);
  return { HTP: level('HTP'), MAN: level('MAN'), SPE: level('SPE') };
}

export const endedBy = (situation: Situation, rest: Rest, { conditions }: Character): string[] =>
  conditions.filter((one) => endsIn(situation, rest, one)).map(({ name }) => name);

export function planRest(situation: Situation, actors: readonly Character[], action: Action): Plan {
  const rest = restOf(situation, wordsOf(action));
  const fighter = actors.find((actor) => fightOf(situation.state, actor));
  if (fighter) throw new Refusal(`${fighter.name} is in a fight, and can rest when it is over.`);
  return {
    preview: rest.preview,
    timing: 'roll',
    perform: (scene) => {
      const effects = actors.flatMap((actor) => effectsOn(scene, rest, actor));
      const lines = actors.map((actor) => {
        const [before, after] = [levelsOf(scene, actor), levelsOf(scene, actor, rest.gains(actor))];
        return lineFor(scene, actor, before, after, endedBy(scene, rest, actor));
      });
      return performed(scene, { kind: 'plain', title: rest.title, lines, effects });
    },
  };
}
