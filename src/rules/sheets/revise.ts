import { freeName } from '../characters.js';
import { fitPools } from '../pools.js';
import type { Template } from '../ruleset/characters.js';
import type { Situation } from '../scene.js';
import type { Character } from '../state.js';
import { flagsOf } from './flags.js';
import { merge, type Winner } from './merge.js';

export const templateOf = ({ name, kind, portrait, sheet }: Template): Template => ({
  name,
  kind,
  portrait: portrait ?? null,
  sheet,
});

/** The hero with the change from `from` to `to` made on top of all else that has happened, for each winner of a clash. */
export function withChange(
  { rules }: Situation,
  hero: Template,
  from: Template,
  to: Template,
): Record<Winner, Template> {
  const checked = (one: Template): Template => templateOf({ ...one, sheet: rules.creation.checkSheet(one.sheet) });
  const [a, b, present] = [from, to, hero].map(checked);
  const outcome = (winner: Winner): Template => checked(merge(a, b, present, winner) as Template);
  return { change: outcome('change'), present: outcome('present') };
}

/** A GM's approval covers what was broken when it was given, and nothing new. */
export function revise(situation: Situation, hero: Character, next: Template, byGm: boolean): void {
  const { creation } = situation.rules;
  const name = freeName(situation.state, next.name, hero);
  const wasClear = flagsOf(situation, hero).length === 0;
  const broken = creation.breaches(situation, hero);
  Object.assign(hero, { name, portrait: next.portrait ?? null, sheet: next.sheet });
  const breaches = creation.breaches(situation, hero);
  hero.approved = wasClear && breaches.length > 0 && (byGm || breaches.every((breach) => broken.includes(breach)));
  fitPools(situation, hero);
}
