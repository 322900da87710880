import { isNotation, type Notation, parseNotation } from '../../dice/notation.js';
import { describeOdds } from '../../dice/odds.js';
import { planAction } from '../../rules/act.js';
import type { Character } from '../../rules/state.js';
import { heroMacros, type Macro } from '../../store/macros.js';
import { suggestNames } from '../../text/names.js';
import { orRefusal, Refusal } from '../../text/refusal.js';
import { look, type Visit } from '../core/look.js';
import type { Request, Suggestion } from '../core/request.js';
import { MOST_SUGGESTIONS, objection, suggestion } from '../core/suggest.js';
import { requireNoRuleWords, respelling } from '../play/mixed-roll.js';
import { diceRoller } from '../play/roll.js';
import { readSecrecy, requirePlainReason } from '../play/secrecy.js';
import { suggestWhoCan, suggestWordsFor } from '../play/suggest.js';
import { expandMacro, likelyRoller, lookFor, macrosInReach, shortcutsFor } from './expand.js';

/** Leaves room in the list for the words of the sheet. */
const MOST_MACROS_AMONG_WORDS = 8;

/** Dice with no word beside them mean the same everywhere, so they need no look at the campaign. */
const WORD = /\p{L}{3}/u;

interface Reach {
  readonly visit: Visit | null;
  readonly roller: Character | undefined;
  readonly macros: readonly Macro[];
}

function previewWords({ visit, roller }: Reach, what: string): string {
  if (!visit || !roller) throw new Refusal('That needs a hero’s sheet, in a campaign.');
  return planAction(visit, [roller], { verb: 'roll', what, targets: [] }).preview;
}

const IN_SECRET = 'in secret · ';

function preview(reach: Reach, typed: string): string {
  const macro = isNotation(typed) ? null : expandMacro(reach.visit, reach.roller, typed, reach.macros);
  if (macro) {
    const odds = 'notation' in macro ? describeOdds(macro.notation) : previewWords(reach, macro.words);
    return macro.secret ? IN_SECRET + odds : odds;
  }
  const { what, secret } = readSecrecy(typed, reach.visit, reach.roller);
  return secret ? IN_SECRET + previewRoll(reach, what) : previewRoll(reach, what);
}

function previewRoll(reach: Reach, what: string): string {
  if (isNotation(what)) {
    requirePlainReason(what);
    const notation = parseNotation(what);
    if (reach.visit) requireNoRuleWords(reach.visit, notation);
    return oddsAfter(what, notation);
  }
  return previewWords(reach, what);
}

/** The dice are not said twice when they were typed cleanly, since a phone shows little of a line. */
function oddsAfter(typed: string, notation: Notation): string {
  const odds = describeOdds(notation);
  const repeated = `${notation.source}: `;
  return typed.startsWith(notation.source) && odds.startsWith(repeated) ? odds.slice(repeated.length) : odds;
}

/** What is typed, with its odds or with why it would be refused. */
function asTyped(reach: Reach, what: string): Suggestion {
  const previewed = orRefusal(() => preview(reach, what));
  if (!(previewed instanceof Refusal)) return suggestion(what, previewed);
  return objection(what, (respelling(reach.visit, what, reach.roller) ?? previewed).text);
}

/** Those that can be rolled here. */
const usable = (reach: Reach, rolls: readonly string[]): Suggestion[] =>
  rolls.flatMap((what) => {
    const previewed = orRefusal(() => preview(reach, what));
    return previewed instanceof Refusal ? [] : [suggestion(what, previewed)];
  });

/** A macro as typed, then ways to go on from it if it rolls from the sheet. */
function goingOn(reach: Reach, what: string): Suggestion[] {
  const { visit, roller, macros } = reach;
  const macro = orRefusal(() => expandMacro(visit, roller, what, macros));
  if (!macro) return [];
  if (macro instanceof Refusal || 'notation' in macro || !visit || !roller) return [asTyped(reach, what)];
  const saved = macros.find(({ name }) => name === macro.label)?.what ?? '';
  const longer = visit.rules.play
    .complete(visit, roller, { verb: 'roll', what: macro.words, targets: [] }, 'what')
    .filter((whole) => whole.startsWith(`${saved} `) || whole === saved)
    .map((whole) => `${macro.label}${whole.slice(saved.length)}`);
  const found = usable(reach, [what, ...longer.slice(0, MOST_MACROS_AMONG_WORDS)]);
  return found.length > 0 ? found : [asTyped(reach, what)];
}

export async function suggestRolls(
  request: Request,
  what: string,
  as: string | undefined,
  offer: { readonly macros: boolean; readonly visit?: Visit } = { macros: true },
): Promise<Suggestion[]> {
  const visit =
    isNotation(what) && !WORD.test(what) && as === undefined ? null : (offer.visit ?? (await lookFor(request, as)));
  const roller = likelyRoller(visit, as);
  if (visit && as !== undefined) diceRoller(visit, as);
  if (isNotation(what) || respelling(visit, what, roller)) return [asTyped({ visit, roller, macros: [] }, what)];
  const isSecret = readSecrecy(what, visit, roller).secret;
  const shortcuts = await shortcutsFor(request.store, request.caller, visit, roller);
  const reach = { visit, roller, macros: offer.macros ? macrosInReach(shortcuts) : [] };
  if (isSecret) return [asTyped(reach, what)];
  const named = suggestNames(what, reach.macros, ({ name }) => [name]).map(({ name }) => name);
  const macros = usable(reach, named.slice(0, roller ? MOST_MACROS_AMONG_WORDS : MOST_SUGGESTIONS));
  const words =
    visit && roller
      ? suggestWordsFor({ visit, actors: [roller], verb: 'roll', boxes: {} }, 'what', { what: what || undefined })
      : [];
  const isKeyword = macros.length > 0 && visit?.rules.play.areRuleWords(visit, what, { roller });
  // Words that the sheet would refuse, or that a macro would take over, must not stand in a macro's way.
  const isMisleading = ({ value }: Suggestion): boolean =>
    orRefusal(() => expandMacro(visit, roller, value, reach.macros)) !== null ||
    (value === what && macros.length > 0 && usable(reach, [what]).length === 0);
  const all = [
    ...(what === '' ? usable(reach, shortcuts.recent) : goingOn(reach, what)),
    ...(isKeyword ? words.slice(0, 1) : []),
    ...macros,
    ...words.filter((one) => !isMisleading(one)),
  ];
  return all.filter(({ value }, at) => all.findIndex((one) => one.value.toLowerCase() === value.toLowerCase()) === at);
}

/** Those for whom the roll that is typed, if any, could be made. */
export async function suggestRollers(request: Request, typed: string, what: string | undefined): Promise<Suggestion[]> {
  const visit = await look(request);
  const shortcuts = await shortcutsFor(request.store, request.caller, null, undefined);
  const all = what === undefined ? [] : await heroMacros(request.store, visit.state.campaign.id);
  return suggestWhoCan(visit, typed, ([roller]) => {
    const macros = macrosInReach({ ...shortcuts, hero: all.filter(({ characterId }) => characterId === roller.id) });
    diceRoller(visit, roller.name);
    return what && preview({ visit, roller, macros }, what);
  });
}
