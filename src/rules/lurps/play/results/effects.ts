import { findCondition } from '../../../combat/conditions.js';
import { type ConditionChange, changeCondition, restoreCondition, sumCounts } from '../../../ledger.js';
import type { Situation } from '../../../scene.js';
import { type Character, type Condition, characterOf } from '../../../state.js';
import type { PoolName } from '../../sheet/schema.js';
import { changeHealth, missingFrom, poolOf, trueHealth } from '../pools.js';
import { setTally, type Tally, tallyOf } from '../status.js';

/** A change to a number. Amending applies the difference between the old sum and the new. */
export interface Count {
  readonly kind: 'count';
  readonly id: number;
  readonly what: PoolName | Tally;
  readonly amount: number;
}

export type Effect = Count | ConditionChange;

/** What a result has done so far. */
export interface Ledger {
  counts: Count[];
  conditions: ConditionChange[];
}

export const count = (id: number, what: Count['what'], amount: number): Count => ({
  kind: 'count',
  id,
  what,
  amount: amount || 0,
});

export const cleared = (character: Character, tally: Tally): Count =>
  count(character.id, tally, -tallyOf(character, tally));

/** What a cure has to work with, as things stand. */
export interface Wounds {
  readonly missing: number;
  /** Damage past 0, which any healing wipes out. */
  readonly beyond: number;
}

export const woundsOf = (situation: Situation, character: Character): Wounds => ({
  missing: missingFrom(situation, character, 'HTP'),
  beyond: Math.max(0, -trueHealth(situation, character)),
});

export const healing = (id: number, { missing, beyond }: Wounds, amount: number): Count =>
  count(id, 'HTP', amount > 0 ? Math.min(missing, amount) + beyond : 0);

/** Returns how much of a loss there was nothing to take from. */
function applyCount(situation: Situation, { id, what, amount }: Count): number {
  const character = characterOf(situation.state, id);
  if (what === 'HTP') {
    changeHealth(situation, character, amount);
    return 0;
  }
  if (what === 'MAN' || what === 'SPE') {
    const pool = poolOf(situation, character, what);
    const now = pool.current + amount;
    pool.current = Math.max(0, Math.min(pool.max, now));
    return Math.max(0, -now);
  }
  setTally(character, what, Math.max(0, tallyOf(character, what) + amount));
  return 0;
}

const burnOf = (condition: Condition | undefined): number => condition?.damage?.plus ?? 0;

/** A fiercer burn is a different effect from a mild one. */
const keyOf = (change: ConditionChange): string =>
  `${change.kind}:${change.id}:${change.name}:${change.kind === 'gain' ? burnOf(change.condition) : ''}`;

/** A burn that is corrected to a milder or fiercer one has only the rounds that remain. Null if it has burnt out. */
function whatIsLeft(
  { state }: Situation,
  change: ConditionChange,
  dropped: readonly ConditionChange[],
): ConditionChange | null {
  if (change.kind !== 'gain' || !dropped.some(({ id, name }) => id === change.id && name === change.name))
    return change;
  const borne = findCondition(characterOf(state, change.id), change.name);
  return borne ? { ...change, condition: { ...change.condition, rounds: borne.rounds } } : null;
}

/** Changes the state by the difference alone, so that whatever happened in between stands. */
export function applyEffects(situation: Situation, ledger: Ledger, wanted: readonly Effect[]): void {
  const counts = wanted.filter((effect) => effect.kind === 'count');
  const changes = sumCounts([...counts, ...ledger.counts.map((done) => ({ ...done, amount: -done.amount }))]);
  // What could not be paid is never refunded.
  const unpaid = changes.map((change) => ({ ...change, amount: applyCount(situation, change) }));
  ledger.counts = sumCounts([...counts, ...unpaid]);

  const due = new Map(wanted.filter((effect) => effect.kind !== 'count').map((change) => [keyOf(change), change]));
  const kept = ledger.conditions.filter((done) => due.has(keyOf(done)));
  for (const done of kept) due.delete(keyOf(done));
  const dropped = ledger.conditions.filter((done) => !kept.includes(done));
  const fresh = [...due.values()].map((change) => ({ change, left: whatIsLeft(situation, change, dropped) }));
  for (const done of dropped.toReversed()) restoreCondition(situation.state, done);
  ledger.conditions = [
    ...kept,
    ...fresh.map(({ change, left }) => (left ? changeCondition(situation.state, left) : change)),
  ];
}
