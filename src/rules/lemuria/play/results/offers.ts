import type { Situation } from '../../../scene.js';
import type { Character, Offer, Result } from '../../../state.js';
import { houseRules } from '../../settings.js';
import { parryOffers } from '../attack/parry.js';
import { upgradeFor } from '../check.js';
import { defyOffers, hasDefiedSince } from '../defy.js';
import { fallen } from '../lifeblood.js';
import { pointsLeft } from '../points.js';
import type { Blow, Roll } from './deed.js';
import { type ResultRecord, rulesFor } from './record.js';
import { leftBy } from './resolve.js';

const LABELS = {
  luck: 'Luck of the Gods',
  mighty: 'Mighty Success',
  legendary: 'Legendary Success',
  shake: 'Shake Off Wounds',
} as const;

const offer = (kind: keyof typeof LABELS, characterId: number, key: string, detail: string): Offer => ({
  kind,
  label: LABELS[kind],
  characterId,
  key,
  detail,
});

function rollerOffers({ key, check, isAnswer, isSettled, isBest, detail }: Roll): Offer[] {
  if (check.bought || isBest) return [];
  const upgrade = isAnswer || isSettled ? null : upgradeFor(check);
  const kinds = [...(check.earlier ? [] : ['luck' as const]), ...(upgrade ? [upgrade] : [])];
  return kinds.map((kind) => offer(kind, check.rollerId, key, detail));
}

function woundOffers(situation: Situation, result: Result, blows: readonly Blow[], target: Character): Offer[] {
  const record = result.data as ResultRecord;
  const left = leftBy(record, blows, target.id);
  if (left < 0) return hasDefiedSince(target, result.id) ? [] : defyOffers(situation, target);
  if (left === 0 || fallen(situation, target) || record.shakes.some(({ id }) => id === target.id)) return [];
  if (!houseRules(situation).shakeOffWounds) return [];
  const worst = blows.filter(({ targetId }) => targetId === target.id).reduce((a, b) => (b.damage > a.damage ? b : a));
  return [offer('shake', target.id, worst.key, `${target.name}: up to ${worst.damage} Lifeblood`)];
}

/** This runs for every open result after every input, so it trusts `data` and does not parse it. */
export function offers(situation: Situation, result: Result): Offer[] {
  if (result.data === null || result.voided) return [];
  const { state } = situation;
  const { deed } = result.data as ResultRecord;
  const rules = rulesFor(deed);
  const spender = (id: number): Character[] => {
    const character = state.characters.get(id);
    return character && pointsLeft(state, character) > 0 ? [character] : [];
  };
  const blows = rules.blows(deed).filter(({ damage }) => damage > 0);
  const wounded = [...new Set(blows.map(({ targetId }) => targetId))].flatMap(spender);
  return [
    ...rules.rolls(deed).flatMap((roll) => (spender(roll.check.rollerId).length > 0 ? rollerOffers(roll) : [])),
    ...(deed.kind === 'attack' ? parryOffers(state, deed, result.round) : []),
    ...wounded.flatMap((target) => woundOffers(situation, result, blows, target)),
  ];
}
