import { Refusal } from '../../text/refusal.js';
import { cleanName, requireFreeName } from '../characters.js';
import { fitPools } from '../pools.js';
import type { Template } from '../ruleset/characters.js';
import type { Situation } from '../scene.js';
import type { Character } from '../state.js';
import { flagsOf } from './flags.js';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function merged(from: unknown, to: unknown, present: unknown, clash: string): unknown {
  if (same(from, to) || same(to, present)) return present;
  if (same(from, present)) return to;
  if (!isRecord(from) || !isRecord(to) || !isRecord(present)) throw new Refusal(clash);
  const fields = Object.keys({ ...to, ...present }).map((key) => [
    key,
    merged(from[key], to[key], present[key], clash),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

export const templateOf = ({ name, kind, portrait, sheet }: Template): Template => ({
  name,
  kind,
  portrait: portrait ?? null,
  sheet,
});

/** The hero with the change from `from` to `to` made on top of all else that has happened; or the refusal `clash`. */
export function withChange(
  { rules }: Situation,
  hero: Template,
  from: Template,
  to: Template,
  clash: string,
): Template {
  const [a, b, present] = [from, to, hero].map((one) =>
    templateOf({ ...one, sheet: rules.creation.checkSheet(one.sheet) }),
  );
  const result = merged(a, b, present, clash) as Template;
  return { ...result, sheet: rules.creation.checkSheet(result.sheet) };
}

/** A GM's approval covers what was broken when it was given, and nothing new. */
export function revise(situation: Situation, hero: Character, next: Template, byGm: boolean): void {
  const { creation } = situation.rules;
  const name = cleanName(next.name);
  requireFreeName(situation.state, name, hero);
  const wasClear = flagsOf(situation, hero).length === 0;
  const broken = creation.breaches(situation, hero);
  Object.assign(hero, { name, portrait: next.portrait ?? null, sheet: next.sheet });
  const breaches = creation.breaches(situation, hero);
  hero.approved = wasClear && breaches.length > 0 && (byGm || breaches.every((breach) => broken.includes(breach)));
  fitPools(situation, hero);
}
