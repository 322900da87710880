import { extendNotation } from '../../dice/extend.js';
import { isNotation, type Notation, parseNotation } from '../../dice/notation.js';
import type { Situation } from '../../rules/scene.js';
import type { Character } from '../../rules/state.js';
import { type HeroKey, loadShortcuts, type Macro, type Shortcuts } from '../../store/macros.js';
import type { Queries } from '../../store/store.js';
import { fold } from '../../text/names.js';
import { orRefusal, Refusal } from '../../text/refusal.js';
import { actorsOf } from '../core/actors.js';
import { look, lookIfPlayed, type Visit } from '../core/look.js';
import type { Caller, Request } from '../core/request.js';
import { readSecrecy, requirePlainReason } from '../play/secrecy.js';

export const LONGEST_MACRO_NAME = 40;

/** A macro with whatever was typed after its name. `label` is the reason that it gives its roll. */
export type Expanded = { readonly label: string; readonly secret: boolean } & (
  | { readonly notation: Notation }
  | { readonly words: string }
);

const MODIFIER = /[+*/<>=−–-]\s*d?\d/i;

/** One that `expandMacro` can tell from dice, and from what is typed after it. */
export const isMacroName = (name: string): boolean =>
  /^\p{L}[\p{L}\p{M}\p{N} '’-]*(?<![ '’-])$/u.test(name) && !MODIFIER.test(name) && !isNotation(name);

export const heroKey = ({ state }: Situation, hero: Character): HeroKey => ({
  campaignId: state.campaign.id,
  characterId: hero.id,
});

/** Only naming a character needs a campaign. */
export const lookFor = (request: Request, as: string | undefined): Promise<Visit | null> =>
  as === undefined ? lookIfPlayed(request) : look(request);

/** Whom a roll here would be for, if anyone. */
export function likelyRoller(visit: Visit | null, as: string | undefined): Character | undefined {
  if (!visit) return undefined;
  const actors = as === undefined ? orRefusal(() => actorsOf(visit, as)) : actorsOf(visit, as);
  return actors instanceof Refusal ? undefined : actors[0];
}

export function shortcutsFor(
  queries: Queries,
  { userId }: Caller,
  visit: Visit | null,
  roller: Character | undefined,
): Promise<Shortcuts> {
  return loadShortcuts(queries, userId, visit && roller ? heroKey(visit, roller) : undefined);
}

/** A hero's macro hides the player's of the same name. */
export function macrosInReach({ hero, player }: Shortcuts): Macro[] {
  const taken = new Set(hero.map(({ key }) => key));
  return [...hero, ...player.filter(({ key }) => !taken.has(key))];
}

function expandWith(situation: Situation | null, roller: Character | undefined, macro: Macro, more: string): Expanded {
  const { name } = macro;
  const own = readSecrecy(macro.what, situation, roller);
  if (!isNotation(own.what)) {
    const { what, secret } = readSecrecy(`${own.what} ${more}`.trim(), situation, roller);
    return { label: name, words: what, secret: secret || own.secret };
  }
  const saved = parseNotation(own.what);
  const { what, secret } = readSecrecy(`${saved.source} ${more}`);
  requirePlainReason(what);
  const added = what.slice(saved.source.length).trim();
  return {
    label: saved.comment ? `${name}: ${saved.comment}` : name,
    notation: added ? extendNotation(saved, added) : { ...saved, comment: '' },
    secret: secret || own.secret,
  };
}

/** The macro with the longest name that starts the box, unless the rules or the sheet have that name, or a longer one. */
export function expandMacro(
  situation: Situation | null,
  roller: Character | undefined,
  typed: string,
  macros: readonly Macro[],
): Expanded | null {
  if (macros.length === 0) return null;
  const ends = [...typed.slice(0, 2 * LONGEST_MACRO_NAME).matchAll(/[\p{L}\p{M}\p{N}]+/gu)];
  const starts = ends.map(({ 0: word, index }) => typed.slice(0, index + word.length)).reverse();
  const byKey = new Map(macros.map((macro) => [macro.key, macro]));
  // In `stab-2`, the 2 is a modifier, even if another macro is called “stab 2”.
  const macroNamed = (start: string): Macro | undefined => (MODIFIER.test(start) ? undefined : byKey.get(fold(start)));
  const at = starts.findIndex(macroNamed);
  const macro = macroNamed(starts[at] ?? '');
  if (
    !macro ||
    starts.slice(0, at + 1).some((start) => situation?.rules.play.areRuleWords(situation, start, { roller }))
  ) {
    return null;
  }
  return expandWith(situation, roller, macro, typed.slice(starts[at]?.length).replace(/^[\s,:]+/, ''));
}
