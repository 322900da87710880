import { restartClock, stopClock } from '../pace/clock.js';
import { dropLapsedHolds, lapseHolds } from '../pace/holds.js';
import { actUnasked } from '../pace/unasked.js';
import type { Fact, Scene, Situation } from '../scene.js';
import { settingOf } from '../settings.js';
import { type Combatant, characterOf, type Fight, type Side } from '../state.js';
import { tickConditions } from './conditions.js';
import { noteMissedTurns, openTurn } from './missed-turns.js';
import { isAble, isStanding, isStopped, isUnderWay, orderOf, whoIsUp } from './order.js';
import { TURNS } from './settings.js';

const isSurprised = (fight: Fight, combatant: Combatant): boolean =>
  fight.round === 0 && combatant.side !== fight.surprise;

/** The order comes to them: once a round, whether or not they can act. Returns whether they must. */
function reach(scene: Scene, fight: Fight, combatant: Combatant): boolean {
  const character = characterOf(scene.state, combatant.id);
  combatant.reachedRound = fight.round;
  scene.rules.play.onTurn(scene, character);
  tickConditions(scene, character);
  return !isSurprised(fight, combatant) && openTurn(scene, fight, combatant);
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

/** Asks for the open block to be called, once the input has played out. */
export function call(scene: Scene, fight: Fight): void {
  scene.facts.push({ kind: 'call', fightId: fight.id });
}

/** Takes this fight's facts of one kind off the list. */
function takeFacts<Kind extends 'call' | 'late'>(
  scene: Scene,
  fight: Fight,
  kind: Kind,
): Extract<Fact, { kind: Kind }>[] {
  const taken = scene.facts.filter(
    (fact): fact is Extract<Fact, { kind: Kind }> =>
      fact.kind === kind && 'fightId' in fact && fact.fightId === fight.id,
  );
  for (const fact of taken) scene.facts.splice(scene.facts.indexOf(fact), 1);
  return taken;
}

/** Whether the fight would stay just as it is, were it played on with no held action or orders. */
export function isAtRest(situation: Situation, fight: Fight): boolean {
  if (fight.ended || fight.paused) return true;
  if (fight.decided === 'nobody') return !isAnyoneAble(situation, fight);
  if (fight.decided !== 'ignored' && fight.decided !== victorOf(situation, fight)) return false;
  return isStopped(fight) || whoIsUp(situation, fight).length > 0;
}

/**
 * Moves on until a person must act, or the fight stops. In the open block, nothing but the deadline acts for those in
 * `sparedIds`. `aftermath` deals with whoever falls on the way.
 */
export function playOn(scene: Scene, fight: Fight, sparedIds: readonly number[], aftermath: () => void): void {
  if (fight.ended || (fight.decided === 'nobody' && !isAnyoneAble(scene, fight))) return;
  let lateIds = takeFacts(scene, fight, 'late').flatMap(({ characterIds }) => characterIds);
  let spared = sparedIds.filter((id) => !lateIds.includes(id));
  let lastIdleRound = fight.round + 1;
  while (!fight.paused) {
    const victor = victorOf(scene, fight);
    if (!victor) fight.decided = null;
    else if (fight.decided !== 'ignored') {
      decide(scene, fight, victor);
      return;
    }
    const up = whoIsUp(scene, fight);
    if (up.length > 0) {
      const unspared = up.filter(({ id }) => !spared.includes(id));
      if (!actUnasked(scene, fight, unspared, lateIds)) return;
      aftermath();
      lastIdleRound = fight.round + 1;
      continue;
    }
    [lateIds, spared] = [[], []];
    noteMissedTurns(scene, fight);
    fight.blockIds = openBlock(scene, fight).map(({ id }) => id);
    aftermath();
    lapseHolds(scene, fight);
    if (fight.blockIds.length > 0) fight.block += 1;
    else if (fight.round >= lastIdleRound && !isAnyoneAble(scene, fight)) {
      decide(scene, fight, 'nobody');
      return;
    } else {
      dropLapsedHolds(scene.state, fight);
      fight.round += 1;
    }
  }
}

/** Who has been called, and is still awaited. */
export const calledIn = (situation: Situation, fight: Fight): string[] =>
  isUnderWay(fight) ? whoIsUp(situation, fight).map(({ id }) => `${fight.block} ${id}`) : [];

/** Unless all who must act are in `called`, they are called and the clock starts. */
export function keepCalled(scene: Scene, fight: Fight, called: readonly string[]): void {
  const wasAsked = takeFacts(scene, fight, 'call').length > 0;
  if (!isUnderWay(fight)) stopClock(fight);
  else if (wasAsked || calledIn(scene, fight).some((one) => !called.includes(one))) {
    call(scene, fight);
    restartClock(scene, fight);
  }
}
