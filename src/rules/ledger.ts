import { addCondition, findCondition, removeCondition } from './combat/conditions.js';
import { type Condition, characterOf, type State } from './state.js';

/* What a ruleset needs in order to amend a result by the difference. */

interface Counted {
  readonly id: number;
  readonly what: string;
  readonly amount: number;
}

/** One count for each character and thing counted, leaving out those that come to nothing. */
export function sumCounts<Count extends Counted>(counts: readonly Count[]): Count[] {
  const sums = new Map<string, Count>();
  for (const one of counts) {
    const key = `${one.id}:${one.what}`;
    sums.set(key, { ...one, amount: one.amount + (sums.get(key)?.amount ?? 0) });
  }
  return [...sums.values()].filter(({ amount }) => amount !== 0);
}

/** A condition put on or taken off. Once that is done, `was` holds what is needed to take it back. */
export type ConditionChange =
  | { kind: 'gain'; id: number; name: string; condition: Condition; was?: Condition | undefined }
  | { kind: 'lose'; id: number; name: string; was?: Condition | undefined };

export const gain = (id: number, condition: Condition): ConditionChange => ({
  kind: 'gain',
  id,
  name: condition.name,
  condition,
});

export const lose = (id: number, { name }: Pick<Condition, 'name'>): ConditionChange => ({ kind: 'lose', id, name });

export function changeCondition(state: State, change: ConditionChange): ConditionChange {
  const character = characterOf(state, change.id);
  const was = findCondition(character, change.name);
  if (change.kind === 'gain') addCondition(character, change.condition);
  else removeCondition(character, change.name);
  return was ? { ...change, was } : change;
}

/** Takes a change back, unless play has overtaken it. */
export function restoreCondition(state: State, { kind, id, name, was }: ConditionChange): void {
  const character = characterOf(state, id);
  const isBorne = findCondition(character, name) !== undefined;
  if (isBorne !== (kind === 'gain')) return;
  if (was) addCondition(character, was);
  else removeCondition(character, name);
}
