import { pickName } from '../../text/names.js';
import { counted } from '../../text/phrases.js';
import { Refusal } from '../../text/refusal.js';
import { fitPools } from '../pools.js';
import type { Purchase } from '../ruleset/advancement.js';
import type { Scene, Situation } from '../scene.js';
import type { Character } from '../state.js';

export function endAdventure(scene: Scene, awards: readonly (readonly [hero: Character, points: number])[]): void {
  for (const [hero, points] of awards) scene.rules.advancement.award(scene, hero, points);
  scene.state.campaign.adventure++;
}

export function affordable(situation: Situation, hero: Character): Purchase[] {
  const { advancement } = situation.rules;
  return advancement
    .purchases(situation, hero)
    .filter(({ cost, barred }) => !barred && cost <= advancement.unspent(situation, hero));
}

export interface Wish {
  readonly purchase: Purchase;
  /** Null until the purchase's `pick`, if it has one, is given. */
  readonly picked: string | null;
}

/** Understands `Strength` or `Magician with Cravings`, and refuses what the hero cannot have. */
export function readWish(situation: Situation, hero: Character, what: string): Wish {
  const { advancement } = situation.rules;
  const purchases = advancement.purchases(situation, hero);
  const isWhole = purchases.some(({ names }) => names.includes(what));
  const [, name = what, extra] = (isWhole ? null : /^(.+?),? with (.+)$/i.exec(what.trim())) ?? [];
  const purchase = pickName(name, purchases, ({ names }) => names, 'advance');
  const { label, cost, pick, barred } = purchase;
  if (barred) throw new Refusal(barred);
  const unspent = advancement.unspent(situation, hero);
  if (cost > unspent)
    throw new Refusal(`${label} costs ${counted(cost, advancement.pointName)}, and ${hero.name} has ${unspent}.`);
  if (extra === undefined) return { purchase, picked: null };
  if (!pick) throw new Refusal(`${label} comes with nothing. Buy one thing at a time.`);
  return { purchase, picked: pickName(extra, pick.choices, (choice) => [choice.label, choice.value], pick.noun).value };
}

export function buyAdvance(scene: Scene, hero: Character, what: string): Wish {
  const wish = readWish(scene, hero, what);
  const { label, names, pick } = wish.purchase;
  if (pick && wish.picked === null) {
    throw new Refusal(
      `${label} comes with a ${pick.noun}. Name it, as in: ${names[0]} with ${pick.choices[0]?.label}.`,
    );
  }
  scene.rules.advancement.buy(scene, hero, wish.purchase, wish.picked);
  fitPools(scene, hero);
  return wish;
}
