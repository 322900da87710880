import { readCount } from '../../rules/combat/foe-list.js';
import { withPlurals } from '../../rules/combat/names.js';
import type { Template } from '../../rules/ruleset/characters.js';
import type { Situation } from '../../rules/scene.js';
import { fold, suggestNames } from '../../text/names.js';
import type { Suggestion } from '../core/request.js';
import { lastItem, MOST_SUGGESTIONS, suggestion } from '../core/suggest.js';

/** The GM's own foes, which must have been loaded, and those of the ruleset that they do not replace. */
export function bestiaryOf({ state, rules }: Situation): Template[] {
  const own = [...state.foes.values()];
  const names = new Set(own.map(({ name }) => fold(name)));
  return [...own, ...rules.characters.foes.filter(({ name }) => !names.has(fold(name)))];
}

export function suggestTemplates(
  { rules }: Situation,
  typed: string,
  templates: readonly Template[],
  before = '',
): Suggestion[] {
  return suggestNames(typed, templates, ({ name }) => withPlurals(name))
    .slice(0, MOST_SUGGESTIONS)
    .map((template) => suggestion(`${before}${template.name}`, rules.characters.summary(template)));
}

/** The GM's own foes must have been loaded. */
export function suggestFoeList(visit: Situation, typed: string): Suggestion[] {
  const { before, last } = lastItem(typed);
  const { count, name } = /^\d+$/.test(last) ? { count: Number(last), name: '' } : readCount(last);
  return suggestTemplates(visit, name, bestiaryOf(visit), count > 1 ? `${before}${count} ` : before);
}
