import type { Result, State } from '../state.js';
import type { Answering, Ask } from './rows.js';

export const MOST_WAITING_ASKS = 10;
const MOST_IN_ALL_CHANNELS = 100;

export const stillToRoll = (state: State, ask: Ask): Answering[] =>
  ask.stopped
    ? []
    : ask.tally.filter(
        ({ characterId, resultId }) => resultId === null && state.characters.get(characterId)?.retired === false,
      );

export const waitingAsks = (state: State): Ask[] =>
  [...state.asks.values()].filter((ask) => stillToRoll(state, ask).length > 0);

/** Stops the oldest, for a new one. They are counted by channel, so that a private thread's asks stop none in the open. */
export function makeRoomForAsk(state: State, channelId: string): void {
  const here = waitingAsks(state).filter((ask) => ask.channelId === channelId);
  for (const ask of here.slice(0, 1 - MOST_WAITING_ASKS)) ask.stopped = true;
  for (const ask of waitingAsks(state).slice(0, 1 - MOST_IN_ALL_CHANNELS)) ask.stopped = true;
}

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
