import { sumCounts } from '../../../ledger.js';
import type { Scene } from '../../../scene.js';
import { characterOf } from '../../../state.js';
import { changeForGood, changePool, isLastingScore, magicPool } from '../../magic/power.js';
import { changeEarlierWound } from '../defy.js';
import { changeLifeblood, fallen, forgetHealedWounds, lifebloodOf } from '../lifeblood.js';
import { changePoints } from '../points.js';
import { markOf, setMark, setStatus } from '../status.js';
import { type Count, type Effect, type Switch, switchKey, switchOff, switchOn } from './effects.js';
import { countIn, type ResultRecord } from './record.js';

/**
 * Changes the state from what the record has done to what it should have done, by the difference alone, so that
 * whatever happened in between stands. Returns who had a point refunded.
 */
export function applyEffects(scene: Scene, record: ResultRecord, wanted: readonly Effect[], id?: number): number[] {
  const counts = sumCounts(wanted.filter((effect) => effect.kind === 'count'));
  const changes = sumCounts([...counts, ...record.counts.map((one) => ({ ...one, amount: -one.amount }))]);
  const isWound = (change: Count): boolean =>
    change.what === 'lifeblood' && [record, { counts }].some((side) => countIn(side, change.id, 'lifeblood') < 0);
  for (const change of changes.filter(isWound)) {
    if (change.amount < 0) forgetHealedWounds(scene, characterOf(scene.state, change.id));
  }
  // Whoever was stabilised after this wound stays stable, however deep it turns out to be.
  const stabilised = changes
    .filter((change) => isWound(change) && countIn(record, change.id, 'lifeblood') < 0)
    .map((change) => characterOf(scene.state, change.id))
    .filter((character) => fallen(scene, character) === 'stable');
  const refunded = changes.filter((change) => applyCount(scene, change, isWound(change) ? id : undefined));
  for (const character of stabilised.filter((one) => fallen(scene, one) === 'dying')) {
    setStatus(character, { stableAt: lifebloodOf(scene, character) });
  }
  record.counts = counts;
  record.switches = applySwitches(
    scene,
    record.switches,
    wanted.filter((effect) => effect.kind !== 'count'),
  );
  return [...new Set(refunded.map((change) => change.id))];
}

function applyCount(scene: Scene, { id, what, amount }: Count, woundedIn: number | undefined): boolean {
  const character = characterOf(scene.state, id);
  if (woundedIn !== undefined) return changeEarlierWound(scene, character, amount, woundedIn);
  if (what === 'lifeblood') changeLifeblood(scene, character, amount);
  else if (what === 'points') changePoints(scene.state, character, amount);
  else if (what === 'power' || what === 'divine') changePool(magicPool(scene, character, what), amount);
  else if (what === 'mostPower' || isLastingScore(what)) changeForGood(scene, character, what, amount);
  else setMark(character, what, markOf(character, what) + amount);
  return what === 'points' && amount > 0;
}

function applySwitches(scene: Scene, done: readonly Switch[], wanted: readonly Switch[]): Switch[] {
  const byKey = new Map(wanted.map((effect) => [switchKey(effect), effect]));
  const kept = done.filter((effect) => byKey.has(switchKey(effect)));
  for (const effect of done.toReversed()) {
    if (!byKey.delete(switchKey(effect))) switchOff(scene, effect);
  }
  return [...kept, ...[...byKey.values()].map((effect) => switchOn(scene, effect))];
}
