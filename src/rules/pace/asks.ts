import type { Result, State } from '../state.js';
import type { Answering, Ask } from './rows.js';

export const MOST_WAITING_ASKS = 10;

export const stillToRoll = (state: State, ask: Ask): Answering[] =>
  ask.stopped
    ? []
    : ask.tally.filter(
        ({ characterId, resultId }) => resultId === null && state.characters.get(characterId)?.retired === false,
      );

export const waitingAsks = (state: State): Ask[] =>
  [...state.asks.values()].filter((ask) => stillToRoll(state, ask).length > 0);

/** The result's title, less the reason that all the rolls share. */
function outcomeOf({ reason }: Ask, { voided, card: { title = 'Rolled' } }: Result): string {
  if (voided) return 'Voided';
  return reason ? title.replace(`: ${reason}`, '') : title;
}

/** A tally follows its rolls, which a spend or the GM may yet change. */
export function refreshAsks(state: State): void {
  for (const ask of state.asks.values()) {
    ask.tally = ask.tally.map((one) => {
      const result = state.results.get(one.resultId ?? 0);
      return result ? { ...one, outcome: outcomeOf(ask, result) } : one;
    });
    const isWaiting = stillToRoll(state, ask).length > 0;
    ask.open = isWaiting || ask.tally.some(({ resultId }) => state.results.get(resultId ?? 0)?.open);
    if (!isWaiting) ask.dueAt = null;
  }
}
