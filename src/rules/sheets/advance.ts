import { fold, pickName } from '../../text/names.js';
import { counted } from '../../text/phrases.js';
import { Refusal } from '../../text/refusal.js';
import { fitPools } from '../pools.js';
import type { Extra, Purchase } from '../ruleset/advancement.js';
import type { Scene, Situation } from '../scene.js';
import type { Character } from '../state.js';
import { withoutFlagging } from './flags.js';

export interface Award {
  readonly hero: Character;
  readonly earned: number;
  /** Why that is less than was offered. */
  readonly short?: 'dead' | 'full';
}

/** The dead earn nothing, and a full sheet takes what it can hold. Neither holds up the others. */
export function endAdventure(scene: Scene, offers: readonly (readonly [hero: Character, points: number])[]): Award[] {
  const { advancement, play } = scene.rules;
  const awards = offers.map(([hero, points]): Award => {
    if (play.isDead(scene, hero)) return { hero, earned: 0, short: 'dead' };
    const earned = Math.min(points, advancement.roomForPoints(hero));
    advancement.award(scene, hero, earned);
    return { hero, earned, ...(earned < points && { short: 'full' }) };
  });
  scene.state.campaign.adventure++;
  return awards;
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

/** Of an open pick, only a choice's whole name means that choice. */
function readPick({ noun, choices, isOpen }: Extra, typed: string): string {
  if (isOpen) return choices.find(({ label }) => fold(label) === fold(typed))?.value ?? typed;
  return pickName(typed, choices, ({ label, value }) => [label, value], noun).value;
}

/** Understands `Strength`, `Magician with Cravings` or `Learned (law)`, and refuses what the hero cannot have. */
export function readWish(situation: Situation, hero: Character, what: string): Wish {
  const { advancement } = situation.rules;
  const purchases = advancement.purchases(situation, hero);
  const isWhole = purchases.some(({ names }) => names.includes(what));
  const [, name = what, after, bracketed] =
    (isWhole ? null : /^(.+?)(?:,? with (.+)| ?\((.+)\))$/i.exec(what.trim())) ?? [];
  const extra = after ?? bracketed;
  const purchase = pickName(name, purchases, ({ names }) => names, 'advance');
  const { label, cost, pick, barred } = purchase;
  if (barred) throw new Refusal(barred);
  const unspent = advancement.unspent(situation, hero);
  if (cost > unspent)
    throw new Refusal(`${label} costs ${counted(cost, advancement.pointName)}, and ${hero.name} has ${unspent}.`);
  if (extra === undefined) return { purchase, picked: null };
  if (!pick) throw new Refusal(`${label} comes with nothing. Buy one thing at a time.`);
  return { purchase, picked: readPick(pick, extra) };
}

export function buyAdvance(scene: Scene, hero: Character, what: string): Wish {
  const wish = readWish(scene, hero, what);
  const { label, names, pick } = wish.purchase;
  if (pick && wish.picked === null) {
    throw new Refusal(
      `${label} comes with a ${pick.noun}. Name it, as in: ${names[0]} with ${pick.choices[0]?.label ?? '…'}.`,
    );
  }
  withoutFlagging(scene, hero, () => scene.rules.advancement.buy(scene, hero, wish.purchase, wish.picked));
  fitPools(scene, hero);
  return wish;
}
