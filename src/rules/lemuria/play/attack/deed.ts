import { orderOf } from '../../../combat/order.js';
import { gain } from '../../../ledger.js';
import { healthOf } from '../../../pools.js';
import type { Scene, Situation } from '../../../scene.js';
import { characterOf, fightOf } from '../../../state.js';
import { figuresOf } from '../../sheet/figures.js';
import type { Blow, DeedRules, Roll } from '../results/deed.js';
import { attackCard, outcomeWord } from './card.js';
import { damageOf, damageRoll, isParried, isSweep, lands, rollDamage } from './damage.js';
import { declaredParries, dropNeedlessParries, meetWithDeclaredParry, parryEffects } from './parry.js';
import { type AttackDeed, quarryOf, type Strike } from './schema.js';
import { conditionsFrom, poisonDamage, rollSaves, saveName } from './specials.js';

/** The target, then its group, then the other rabble on its side. The hidden are never caught. */
function inReachOf(situation: Situation, targetId: number, strike: Strike): number[] {
  const { state } = situation;
  const target = state.combatants.get(targetId);
  const fight = fightOf(state, { id: targetId });
  const gone = strike.victims.map(({ id }) => id).filter((id) => !state.combatants.has(id));
  const side = (fight ? orderOf(state, fight) : []).filter(
    (one) => one.side === target?.side && figuresOf(situation, characterOf(state, one.id)).fallsInDroves,
  );
  const group = side.filter((one) => one.group === target?.group);
  const ids = [targetId, ...gone, ...[...group, ...side].map(({ id }) => id)];
  return [...new Set(ids)].filter((id) => id !== strike.check.rollerId);
}

function victimsOf(scene: Scene, deed: AttackDeed, strike: Strike, left: (id: number) => number): Strike['victims'] {
  const targetId = quarryOf(deed, strike).id;
  if (targetId === null || !lands(strike) || !isSweep(deed, strike)) return [];
  return inReachOf(scene, targetId, strike)
    .filter((id) => left(id) > 0)
    .slice(0, damageRoll(deed, strike))
    .map((id) => ({ id, lost: Math.min(left(id), healthOf(scene, characterOf(scene.state, id)).max) }));
}

function blowsOf(deed: AttackDeed, strike: Strike, place: number): Blow[] {
  const targetId = quarryOf(deed, strike).id;
  if (targetId === null || !lands(strike)) return [];
  const { isBrawl } = strike.arm;
  return [
    { key: `${place}`, targetId, damage: damageOf(deed, strike) + poisonDamage(strike), isBrawl },
    ...strike.victims.map(({ id, lost }) => ({ key: `${place}-${id}`, targetId: id, damage: lost, isBrawl })),
  ];
}

/** Takes a strike as far as its dice now lead. */
export function followThrough(scene: Scene, deed: AttackDeed, strike: Strike, parries: number[]): void {
  rollDamage(deed, strike, scene.dice);
  meetWithDeclaredParry(scene, deed, strike, parries);
  rollSaves(scene, deed, strike);
}

function rollsOf(deed: AttackDeed, strike: Strike, place: number): Roll[] {
  const { check, arm, parry, saves } = strike;
  const number = deed.strikes.length > 1 ? `Attack ${place + 1}, ` : '';
  const detail = `${number}${arm.name} on ${quarryOf(deed, strike).name}: ${outcomeWord(strike)}`;
  const answer = (key: string, roll: Roll['check'], name: string): Roll => ({
    key: `${place}-${key}`,
    check: roll,
    isAnswer: true,
    detail: `${number}${name}`,
  });
  return [
    { key: `${place}`, check, isAnswer: false, isSettled: isParried(strike), detail },
    ...(parry ? [answer('parry', parry.check, `Parry against ${arm.name}`)] : []),
    ...saves.map((save, index) => answer(`save${index}`, save, saveName(strike, index))),
  ];
}

export const attackRules: DeedRules<AttackDeed> = {
  rolls: (deed) => deed.strikes.flatMap((strike, place) => rollsOf(deed, strike, place)),
  settle: (scene, deed, without) => {
    const parries = declaredParries(scene.state, deed);
    dropNeedlessParries(deed);
    const lost = new Map<number, number>();
    for (const [place, strike] of deed.strikes.entries()) {
      followThrough(scene, deed, strike, parries);
      strike.victims = victimsOf(scene, deed, strike, (id) => without(id) - (lost.get(id) ?? 0));
      for (const { targetId, damage } of blowsOf(deed, strike, place)) {
        lost.set(targetId, damage + (lost.get(targetId) ?? 0));
      }
    }
  },
  blows: (deed) => deed.strikes.flatMap((strike, place) => blowsOf(deed, strike, place)),
  effects: (deed) => [
    ...deed.effects,
    ...deed.strikes.flatMap((strike, place) => {
      const { id } = quarryOf(deed, strike);
      const conditions = id === null ? [] : conditionsFrom(deed, strike).map((condition) => gain(id, condition));
      return [...parryEffects(deed, strike, place), ...conditions];
    }),
  ],
  concerns: ({ targets }) => targets.flatMap(({ id }) => id ?? []),
  card: attackCard,
};
