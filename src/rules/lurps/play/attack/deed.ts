import type { Dice } from '../../../../dice/dice.js';
import { rollFaces } from '../../../../dice/simple.js';
import { opponentsOf } from '../../../combat/targets.js';
import type { Situation } from '../../../scene.js';
import { type Character, characterOf, fightOf } from '../../../state.js';
import { sum } from '../../../sum.js';
import { type Fractions, shareOf } from '../../settings.js';
import { lands, rollD20s, withModifier } from '../check.js';
import { type Quarry, quarryOf } from '../protection.js';
import { CORRECTION, type DeedRules, type Option } from '../results/deed.js';
import { count, type Effect } from '../results/effects.js';
import { attackCard } from './card.js';
import {
  type AttackDeed,
  armourMatters,
  blowOn,
  extrasPrice,
  gradeOfStrike,
  isCriticalOn,
  mayStrike,
  misfired,
  movesOf,
  rangeMatters,
  type Strike,
  takenFrom,
  type Volley,
  whyFull,
} from './volley.js';

const MOST_CHOICES = 25;

/** Each strike is rolled in full before the next: to hit, damage, Inferno Iron, recoil. */
function rollStrike(volley: Volley, strike: Strike, dice: Dice): void {
  const { damage, flaming, gun } = volley.arm;
  strike.faces ??= rollD20s(volley.setup, dice);
  const struck = lands(gradeOfStrike(volley, strike)) ? strike.victims.map(({ quarry }) => quarry) : [];
  if (struck.some((quarry) => !whyFull(volley, strike, quarry))) strike.damage ??= rollFaces(damage, dice);
  if (flaming && struck.some((quarry) => !isCriticalOn(volley, strike, quarry))) strike.fire ??= dice.roll(6);
  if (gun?.recoils && !misfired(volley, strike)) strike.recoil ??= dice.roll(6);
}

function wearOf(volley: Volley, strike: Strike): Effect[] {
  const { attackerId: id, arm, spare } = volley;
  const mended = spare === 'reloaded' ? 1 : 0;
  const flint = count(id, `flint:${arm.name}`, arm.gun ? 1 : 0);
  // Only a fight keeps count of loading, so there `reload` is more than 0.
  if (misfired(volley, strike)) return [flint, count(id, `misfire:${arm.name}`, Math.sign(arm.reload) - mended)];
  return [
    flint,
    count(id, `empty:${arm.name}`, arm.reload - mended),
    count(id, `soot:${arm.name}`, arm.gun?.fouls ? 1 : 0),
  ];
}

function effectsOf(fractions: Fractions, volley: Volley): Effect[] {
  return [
    count(volley.attackerId, 'SPE', -sum(movesOf(fractions, volley).map(([, cost]) => cost))),
    ...volley.strikes.flatMap((strike) => [
      ...strike.victims.flatMap((victim) =>
        victim.quarry.id === null
          ? []
          : count(victim.quarry.id, 'HTP', -takenFrom(blowOn(fractions, volley, strike, victim))),
      ),
      count(volley.attackerId, 'HTP', -shareOf(fractions, strike.recoil ?? 0)),
      ...wearOf(volley, strike),
    ]),
  ];
}

/** The button stays with the last target while they stand. `/spend` can name anyone else. */
function extraAttacks(situation: Situation, volley: Volley, actor: Character): Option[] {
  const made = volley.strikes.length - 1;
  const last = volley.strikes.at(-1)?.victims[0]?.quarry;
  if (made >= volley.prices.extras.length || !last) return [];
  const { state } = situation;
  const fight = fightOf(state, actor);
  const side = state.combatants.get(actor.id)?.side;
  const standing: Pick<Quarry, 'id' | 'name'>[] = fight && side ? opponentsOf(situation, fight, side) : [];
  const allowed = last.id === null ? [last] : standing.filter((one) => mayStrike(volley, one));
  const same = allowed.find(({ id }) => id === last.id);
  const cost = extrasPrice(volley, made + 1) - extrasPrice(volley, made);
  return allowed.map((one, place) => ({
    kind: 'extra',
    label: `Extra attack (${cost} SPE)`,
    key: String(one.id ?? ''),
    detail: one.name,
    cost,
    unlisted: same ? one !== same : place >= MOST_CHOICES,
  }));
}

/** A group's moves are typed with its attack, so that its message has few buttons. */
function options(situation: Situation, { fractions, volleys }: AttackDeed, actor: Character): Option[] {
  const [volley, ...others] = volleys;
  if (!volley || others.length > 0) return [];
  const move = (kind: string, name: string, cost: number | null, helps: boolean): Option[] =>
    cost !== null && helps
      ? [{ kind, label: cost > 0 ? `${name} (${cost} SPE)` : name, key: '', detail: '', cost }]
      : [];
  const hasMisfired = volley.strikes.some((strike) => misfired(volley, strike));
  return [
    ...move('range', 'Ignore range', volley.prices.range, !volley.ignoresRange && rangeMatters(volley)),
    ...move('armour', 'Ignore armour', volley.prices.armour, !volley.ignoresArmour && armourMatters(fractions, volley)),
    ...extraAttacks(situation, volley, actor),
    ...move('reload', hasMisfired ? 'Clear misfire' : 'Reload', 0, volley.spare === 'open'),
  ];
}

export const attackRules: DeedRules<AttackDeed> = {
  roll({ volleys }, dice): void {
    for (const volley of volleys) for (const strike of volley.strikes) rollStrike(volley, strike, dice);
  },
  effects: ({ fractions, volleys }) => volleys.flatMap((volley) => effectsOf(fractions, volley)),
  shownIds: ({ volleys }) =>
    volleys.flatMap(({ strikes }) =>
      strikes.flatMap(({ victims }) => victims.flatMap(({ quarry }) => quarry.id ?? [])),
    ),
  card: attackCard,
  correct({ volleys }, modifier): boolean {
    for (const volley of volleys) volley.setup = withModifier(volley.setup, CORRECTION, modifier);
    return true;
  },
  options,
  take({ state }, { volleys: [volley] }, { kind, key }): void {
    if (!volley) return;
    if (kind === 'range') volley.ignoresRange = true;
    else if (kind === 'armour') volley.ignoresArmour = true;
    else if (kind === 'reload') volley.spare = 'reloaded';
    else {
      const quarry = key === '' ? volley.strikes[0]?.victims[0]?.quarry : quarryOf(characterOf(state, Number(key)));
      if (quarry) volley.strikes.push({ victims: [{ quarry, times: 1 }] });
    }
  },
};
