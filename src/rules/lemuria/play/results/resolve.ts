import { plain, secret, type Text, text } from '../../../../text/text.js';
import { poolText } from '../../../pools.js';
import type { Outcome, Performed } from '../../../ruleset/play.js';
import type { Scene, Situation } from '../../../scene.js';
import { type Character, characterOf, type Pool } from '../../../state.js';
import { sum } from '../../../sum.js';
import { magicPool } from '../../magic/power.js';
import { pointsSpentOn } from '../check.js';
import { hasDefiedSince } from '../defy.js';
import { lifebloodOf } from '../lifeblood.js';
import { pointsOf } from '../points.js';
import type { Blow } from './deed.js';
import { count, type Effect } from './effects.js';
import { applyEffects } from './ledger.js';
import { countIn, type Deed, type ResultRecord, rulesFor } from './record.js';

export interface Resolved extends Outcome {
  readonly refundedIds: readonly number[];
}

/** What the blows alone left of someone's Lifeblood. */
export function leftBy(record: ResultRecord, blows: readonly Blow[], id: number): number {
  return (record.before[id] ?? 0) - sum(blows.filter(({ targetId }) => targetId === id).map(({ damage }) => damage));
}

const shakenOff = ({ shakes }: ResultRecord, blow: Blow): number =>
  Math.min(blow.damage, shakes.find((shake) => shake.blow === blow.key)?.face ?? 0);

function effectsOf(record: ResultRecord, blows: readonly Blow[]): Effect[] {
  const rules = rulesFor(record.deed);
  return [
    ...rules.rolls(record.deed).map(({ check }) => count(check.rollerId, 'points', -pointsSpentOn(check))),
    ...record.shakes.flatMap(({ id }): Effect[] => [count(id, 'points', -1), { kind: 'next-action', id, name: '' }]),
    ...blows.flatMap((blow) => {
      const lost = blow.damage - shakenOff(record, blow);
      return [count(blow.targetId, 'lifeblood', -lost), count(blow.targetId, 'bruises', blow.isBrawl ? lost : 0)];
    }),
    ...rules.effects(record.deed),
  ];
}

/** Brings the state in line with a record that is new, or whose deed has just been changed, and draws its card. */
export function resolve(scene: Scene, record: ResultRecord, resultId?: number): Resolved {
  const { deed } = record;
  const rules = rulesFor(deed);
  const without = (id: number): number =>
    lifebloodOf(scene, characterOf(scene.state, id)) - countIn(record, id, 'lifeblood');
  rules.settle?.(scene, deed, without);
  const blows = rules.blows(deed).filter(({ damage }) => damage > 0);
  for (const { targetId } of blows) record.before[targetId] ??= without(targetId);
  record.shakes = record.shakes.filter(
    ({ id, blow }) => blows.some(({ key }) => key === blow) && leftBy(record, blows, id) > 0,
  );
  const refundedIds = applyEffects(scene, record, effectsOf(record, blows), resultId);
  const card = rules.card(scene, deed);
  const changedIds = [...record.counts, ...record.switches].map(({ id }) => id);
  const rollerIds = rules.rolls(deed).map(({ check }) => check.rollerId);
  return {
    card: { ...card, lines: [...card.lines, ...spendLines(scene, record, blows, refundedIds, resultId)] },
    data: record,
    characterIds: [...new Set([...rules.concerns(deed), ...changedIds, ...rollerIds])],
    refundedIds,
  };
}

/** Does a new deed. */
export function outcomeOf(scene: Scene, deed: Deed): Outcome {
  const { card, data, characterIds } = resolve(scene, { deed, shakes: [], before: {}, counts: [], switches: [] });
  return { card, data, characterIds };
}

/** Does a new deed that uses the turn of `spent`. */
export const performed = (scene: Scene, deed: Deed, spent: readonly Character[]): Performed => ({
  ...outcomeOf(scene, deed),
  spentIds: spent.map(({ id }) => id),
});

/** `Krongar: Hero Points 5/6`; nothing, where players may not know. */
export function pointsLines(situation: Situation, character: Character, remark = ''): Text[] {
  const pool = pointsOf(situation.state, character);
  return pool ? poolLines(situation, character, pool, remark) : [];
}

function poolLines(situation: Situation, character: Character, pool: Pool, remark = ''): Text[] {
  const figures = poolText(situation, character, pool);
  const line = text`${character.name}: ${figures}${remark}`;
  return [
    plain(figures) === ''
      ? [secret(line, remark ? `${character.name} gets a refund` : `${character.name} spends ${pool.name}`)]
      : line,
  ];
}

function spendLines(
  situation: Situation,
  record: ResultRecord,
  blows: readonly Blow[],
  refundedIds: readonly number[],
  resultId = Number.POSITIVE_INFINITY,
): Text[] {
  const who = (id: number): Character => characterOf(situation.state, id);
  const shakes = record.shakes.map(({ id, blow, face }) => {
    const regained = sum(blows.filter(({ key }) => key === blow).map((one) => shakenOff(record, one)));
    return [`${who(id).name} shakes off ${regained} (d6: ${face}), giving up an action`];
  });
  const defiedIds = [...new Set(blows.map(({ targetId }) => targetId))].filter(
    (id) => hasDefiedSince(who(id), resultId) && leftBy(record, blows, id) < 0,
  );
  const rollers = rulesFor(record.deed).rolls(record.deed);
  const playerIds = rollers.map(({ check }) => check.rollerId).filter((id) => who(id).ownerId !== null);
  const spenderIds = record.counts.filter(({ what }) => what === 'points').map(({ id }) => id);
  const magic = record.counts.flatMap(({ id, what }) => {
    const pool = (what === 'power' || what === 'divine') && magicPool(situation, who(id), what);
    return pool ? poolLines(situation, who(id), pool) : [];
  });
  return [
    ...magic,
    ...shakes,
    ...defiedIds.map((id) => [`${who(id).name} defies death`]),
    ...[...new Set([...playerIds, ...spenderIds, ...defiedIds, ...refundedIds])].flatMap((id) =>
      pointsLines(situation, who(id), refundedIds.includes(id) ? ', after a refund' : ''),
    ),
  ];
}
