import { demonGod, lemuria } from './lemuria/index.js';
import { lurps } from './lurps/index.js';
import type { Ruleset } from './ruleset/ruleset.js';

export const RULESETS: readonly Ruleset[] = [lemuria, demonGod, lurps];

export function rulesetOf(id: string): Ruleset {
  const ruleset = RULESETS.find((one) => one.id === id);
  if (!ruleset) throw new Error(`No ruleset is called ${id}`);
  return ruleset;
}
