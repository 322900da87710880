import { MOST_HEROES } from '../../rules/characters.js';
import { MOST_FIGHTS, resumeFight } from '../../rules/combat/fight.js';
import { everyoneIn } from '../../rules/combat/order.js';
import { MOST_COMBATANTS } from '../../rules/combat/roster.js';
import { beginInput } from '../../rules/play.js';
import { findPool } from '../../rules/pools.js';
import { heroesOf, livingCast, openFights, type State } from '../../rules/state.js';
import { Refusal } from '../../text/refusal.js';
import { announce } from '../core/announce.js';
import type { Draft } from '../core/draft.js';
import { MOST_FOES } from '../gm/foes.js';
import { sheetCard, sheetControls } from '../posts/sheet.js';
import { trackerPost } from '../posts/tracker.js';
import { unsound } from './file.js';

/** An action given up in advance may be counted a little ahead of its fight. */
const ROUNDS_AHEAD = 10;

function requireWithinLimits(state: State): void {
  const fights = openFights(state);
  const limits: [found: number, most: number, what: string][] = [
    [heroesOf(state).length, MOST_HEROES, 'heroes'],
    [state.foes.size, MOST_FOES, 'foes of the GM’s own'],
    [fights.length, MOST_FIGHTS, 'fights at once'],
    [Math.max(0, ...fights.map((fight) => everyoneIn(state, fight).length)), MOST_COMBATANTS, 'in one fight'],
  ];
  for (const [found, most, what] of limits) if (found > most) throw unsound(`it has more than ${most} ${what}`);
}

function requireLinks({ state, rules }: Draft): void {
  const inPlay = (id: number): boolean => state.characters.get(id)?.retired === false;
  for (const character of state.characters.values()) {
    if (!findPool(state, character, rules.characters.healthPool))
      throw unsound(`${character.name} has no ${rules.characters.healthPool}`);
  }
  for (const { id, fightId, reachedRound, actedRound } of state.combatants.values()) {
    const fight = state.fights.get(fightId);
    if (!fight || !inPlay(id))
      throw unsound('a place in the order belongs to a fight or character that is out of play');
    if (Math.max(reachedRound, actedRound) > fight.round + ROUNDS_AHEAD)
      throw unsound(`someone in ${fight.name} has acted in a round that is yet to come`);
  }
  for (const { fightId, actorIds } of state.holds.values()) {
    if (!actorIds.every((id) => state.combatants.get(id)?.fightId === fightId))
      throw unsound('a held action belongs to nobody in its fight');
  }
  for (const { id, characterIds } of state.results.values()) {
    if (!characterIds.every((one) => state.characters.has(one)))
      throw unsound(`result ${id} names a character who is missing`);
  }
}

function playOn(draft: Draft): void {
  const { state } = draft;
  for (const character of livingCast(state)) {
    sheetCard(draft, character);
    sheetControls(draft, character);
  }
  const playOut = beginInput(draft);
  for (const fight of openFights(state)) {
    trackerPost(draft, fight);
    resumeFight(draft, fight);
  }
  playOut();
  announce(draft, state.campaign.homeChannelId);
}

/** Tries out what is in play, on a draft that is then thrown away: every sheet is drawn, and every fight resumed. */
export function rehearse(draft: Draft): void {
  requireWithinLimits(draft.state);
  requireLinks(draft);
  try {
    playOn(draft);
  } catch (error) {
    throw unsound(`its rules cannot play on from it${error instanceof Refusal ? ` (${error.message})` : ''}`);
  }
}
