import type { Hold } from '../pace/rows.js';
import { type Scene, tellOf } from '../scene.js';
import { type Combatant, characterOf, type Fight, fightOf, type Result } from '../state.js';
import { isAble, isStanding } from './order.js';

const canAct = (scene: Scene, fight: Fight, combatant: Combatant): boolean =>
  combatant.actedRound < fight.round && isAble(scene, combatant);

/** Their place has come. Returns whether they must act, which they need not if they owe an action. */
export function openTurn(scene: Scene, fight: Fight, combatant: Combatant): boolean {
  const isFree = canAct(scene, fight, combatant);
  combatant.missedAt = isFree ? null : scene.state.campaign.nextId;
  if (!isFree || combatant.owedActions === 0) return isFree;
  combatant.owedActions -= 1;
  combatant.actedRound = fight.round;
  return false;
}

/** As a block closes, whoever fell in it before they could act has missed their turn. */
export function noteMissedTurns({ state }: Scene, fight: Fight): void {
  for (const combatant of fight.blockIds.flatMap((id) => state.combatants.get(id) ?? [])) {
    if (combatant.actedRound < fight.round) combatant.missedAt = state.campaign.nextId;
  }
}

function giveTurnBack(scene: Scene, fight: Fight, combatant: Combatant): void {
  const { state } = scene;
  if (!openTurn(scene, fight, combatant)) return;
  fight.blockIds = [...new Set([...fight.blockIds, combatant.id])];
  tellOf(scene, characterOf(state, combatant.id), 'the missed turn comes back.');
}

function restoreHolds({ state }: Scene, { id }: Combatant): void {
  for (const held of state.holds.values()) if (held.actorIds.includes(id)) held.lapsed = null;
}

/** Call before a result is changed. What it returns gives back this round's turns and holds that the result alone had cost. */
export function watchMissedTurns(scene: Scene, result: Result): () => void {
  const missed = [...scene.state.combatants.values()].flatMap((combatant) => {
    const fight = fightOf(scene.state, combatant);
    const cameAfter = fight?.round === combatant.reachedRound && (combatant.missedAt ?? 0) > result.id;
    return cameAfter && !canAct(scene, fight, combatant) ? [{ fight, combatant }] : [];
  });
  const isAimless = ({ aims }: Hold): boolean =>
    aims.length > 0 && !aims.some(({ id }) => scene.state.combatants.has(id) && isStanding(scene, { id }));
  const aimless = [...scene.state.holds.values()].filter((held) => held.lapsed && isAimless(held));
  return () => {
    for (const held of aimless) if (!isAimless(held)) held.lapsed = null;
    for (const { fight, combatant } of missed) {
      if (isAble(scene, combatant)) restoreHolds(scene, combatant);
      if (canAct(scene, fight, combatant)) giveTurnBack(scene, fight, combatant);
    }
  };
}
