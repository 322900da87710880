import type { Scene, Situation } from '../scene.js';
import { settingOf } from '../settings.js';
import { type Combatant, characterOf, type Fight, type Side } from '../state.js';
import { tickConditions } from './conditions.js';
import { isAble, isStanding, orderOf, whoIsUp } from './order.js';
import { TURNS } from './settings.js';

const isSurprised = (fight: Fight, combatant: Combatant): boolean =>
  fight.round === 0 && combatant.side !== fight.surprise;

/** The order comes to them: once a round, whether or not they can act. Returns whether they must. */
function reach(scene: Scene, fight: Fight, combatant: Combatant): boolean {
  const character = characterOf(scene.state, combatant.id);
  combatant.reachedRound = fight.round;
  scene.rules.play.onTurn(scene, character);
  tickConditions(scene, character);
  if (isSurprised(fight, combatant) || !isAble(scene, combatant) || combatant.actedRound >= fight.round) return false;
  if (combatant.owedActions === 0) return true;
  combatant.owedActions -= 1;
  combatant.actedRound = fight.round;
  return false;
}

/** Opens the next run of one side that has someone to act. It is empty when the round has run out. */
function openBlock(scene: Scene, fight: Fight): Combatant[] {
  const turns = settingOf(scene.state, TURNS);
  const block: Combatant[] = [];
  let passedOver: Combatant[] = [];
  for (const combatant of orderOf(scene.state, fight).filter(({ reachedRound }) => reachedRound < fight.round)) {
    const [first] = block;
    if (first) {
      if (turns === 'sides' && combatant.side !== first.side) continue;
      // The fallen split no block, but the order reaches them only if it goes on beyond them.
      if (!isStanding(scene, combatant) || isSurprised(fight, combatant)) {
        passedOver.push(combatant);
        continue;
      }
      if (turns === 'strict' ? combatant.seat !== first.seat : combatant.side !== first.side) break;
      for (const skipped of passedOver) reach(scene, fight, skipped);
      passedOver = [];
    }
    if (reach(scene, fight, combatant)) block.push(combatant);
  }
  return block;
}

/** The side that is left standing. The hidden do not count, or a fight that went on would give them away. */
function victorOf(situation: Situation, fight: Fight): Side | null {
  const standing = orderOf(situation.state, fight).filter((combatant) => isStanding(situation, combatant));
  if (!standing.some(({ side }) => side === 'foes')) return 'heroes';
  return standing.some(({ side }) => side === 'heroes') ? null : 'foes';
}

function decide(scene: Scene, fight: Fight, verdict: Side | 'nobody'): void {
  if (fight.decided !== verdict) scene.facts.push({ kind: 'decided', fightId: fight.id });
  fight.decided = verdict;
}

const isAnyoneAble = (situation: Situation, fight: Fight): boolean =>
  orderOf(situation.state, fight).some((combatant) => isAble(situation, combatant));

export function call(scene: Scene, fight: Fight): void {
  const called = scene.facts.some((fact) => fact.kind === 'call' && fact.fightId === fight.id);
  if (!called) scene.facts.push({ kind: 'call', fightId: fight.id });
}

/** Moves on until someone must act, or the fight is decided. `aftermath` deals with whoever falls on the way. */
export function advance(scene: Scene, fight: Fight, aftermath: () => void): void {
  if (fight.ended || fight.paused) return;
  if (fight.decided === 'nobody' && !isAnyoneAble(scene, fight)) return;
  let mustCall = fight.decided !== null && fight.decided !== 'ignored';
  const lastIdleRound = fight.round + 1;
  for (;;) {
    const victor = victorOf(scene, fight);
    if (!victor) fight.decided = null;
    else if (fight.decided !== 'ignored') {
      decide(scene, fight, victor);
      return;
    }
    if (whoIsUp(scene, fight).length > 0) break;
    fight.blockIds = openBlock(scene, fight).map(({ id }) => id);
    aftermath();
    if (fight.blockIds.length > 0) {
      fight.block += 1;
      mustCall = true;
    } else if (fight.round >= lastIdleRound && !isAnyoneAble(scene, fight)) {
      decide(scene, fight, 'nobody');
      return;
    } else fight.round += 1;
  }
  if (mustCall) call(scene, fight);
}
