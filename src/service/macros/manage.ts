import { isNotation, parseNotation } from '../../dice/notation.js';
import { describeOdds } from '../../dice/odds.js';
import type { Character } from '../../rules/state.js';
import { heroMacros, type Macro, type MacroOwner, putMacro, removeMacro } from '../../store/macros.js';
import type { Queries } from '../../store/store.js';
import { fold, pickName, suggestNames } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import { code, strong, type Text, text } from '../../text/text.js';
import { actorsOf, playedById } from '../core/actors.js';
import { look, lookIfPlayed, privately, type Visit, words } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { suggestion } from '../core/suggest.js';
import { write } from '../core/write.js';
import { requireNoRuleWords, requireUnmixed } from '../play/mixed-roll.js';
import { readSecrecy, requirePlainReason } from '../play/secrecy.js';
import { suggestWhoCan } from '../play/suggest.js';
import { paged } from '../posts/pages.js';
import { heroKey, isMacroName, likelyRoller, lookFor, macrosInReach, shortcutsFor } from './expand.js';

/** For each player, and for each hero. */
export const MOST_MACROS = 100;

/** One owner's macros, about to be changed. */
interface Shelf {
  readonly queries: Queries;
  readonly visit: Visit | null;
  readonly owner: MacroOwner;
  readonly hero: Character | undefined;
  readonly macros: readonly Macro[];
}

const nameOf = ({ name }: Macro): string[] => [name];

function requireHero({ ownerId }: Character): void {
  if (ownerId === null) throw new Refusal('Only heroes keep macros. Leave out “as” to keep it as your own.');
}

/** A hero's macros are part of the campaign, and change under its lock. A player's belong to none. */
async function changeMacros(
  request: Request,
  findHero: ((visit: Visit) => Character) | undefined,
  change: (shelf: Shelf) => Promise<Text>,
): Promise<Answer> {
  const { store, caller } = request;
  if (!findHero) {
    const visit = await lookIfPlayed(request);
    const { player: macros } = await shortcutsFor(store, caller, null, undefined);
    const owner = { userId: caller.userId };
    return { kind: 'private', post: words(await change({ queries: store, visit, owner, hero: undefined, macros })) };
  }
  return write(request, { summary: 'A macro changed' }, async (visit) => {
    const hero = findHero(visit);
    requireHero(hero);
    Object.assign(visit.entry, { secret: true, undoable: false });
    const { queries } = visit;
    const { hero: macros } = await shortcutsFor(queries, caller, visit, hero);
    return { private: words(await change({ queries, visit, owner: heroKey(visit, hero), hero, macros })) };
  });
}

function checkedName({ visit, hero }: Shelf, typed: string): string {
  const name = typed.replace(/\s+/g, ' ');
  if (!isMacroName(name)) {
    throw new Refusal('A macro’s name starts with a letter, and has no dice or symbols in it, such as “sneak 2”.');
  }
  if (visit?.rules.play.areRuleWords(visit, name, { roller: hero ?? likelyRoller(visit, undefined) })) {
    throw new Refusal(`/roll already understands “${name}”, so the macro would never be used. Choose another name.`);
  }
  return name;
}

/** What it would roll now, or the refusal that `/roll` would give. */
function checkedRoll({ visit, hero }: Pick<Shelf, 'visit' | 'hero'>, typed: string): string {
  const roller = hero ?? likelyRoller(visit, undefined);
  const { what } = readSecrecy(typed, visit, roller);
  requirePlainReason(what);
  requireUnmixed(visit, what, hero);
  if (isNotation(what)) {
    const notation = parseNotation(what);
    if (visit) requireNoRuleWords(visit, notation);
    return describeOdds(notation);
  }
  if (!visit) {
    throw new Refusal('Here a macro can only be dice, such as 2d6+1. Save words from a sheet in its campaign.');
  }
  if (roller) return visit.rules.play.plan(visit, [roller], { verb: 'roll', what, targets: [] }).preview;
  if (visit.rules.play.areRuleWords(visit, what)) return what;
  throw new Refusal('That is neither dice nor whole words that a sheet roll takes.');
}

export function saveMacro(request: Request, typedName: string, what: string, as: string | undefined): Promise<Answer> {
  const findHero = as === undefined ? undefined : (visit: Visit): Character => actorsOf(visit, as)[0];
  return changeMacros(request, findHero, async (shelf) => {
    const { queries, owner, hero, macros } = shelf;
    const name = checkedName(shelf, typedName);
    const preview = checkedRoll(shelf, what);
    const key = fold(name);
    const replaced = macros.find((macro) => macro.key === key);
    if (!replaced && macros.length >= MOST_MACROS) {
      throw new Refusal(`A ${hero ? 'hero' : 'player'} keeps at most ${MOST_MACROS} macros. Delete one first.`);
    }
    await putMacro(queries, owner, { key, name, what });
    const was = replaced ? text`, in place of ${code(replaced.what)}` : [];
    return text`Saved ${strong(name)} for ${hero?.name ?? 'you'}${was}. Use it with ${code(`/roll ${name}`)}.\n${preview}`;
  });
}

/** Without `as`, it is the one that `/roll` would find by that name. */
export async function deleteMacro(request: Request, typed: string, as: string | undefined): Promise<Answer> {
  const { hero, macros, own } = await deletable(request, as);
  if (macros.length === 0) throw new Refusal('There are no macros to delete.');
  const macro = pickName(typed, macros, nameOf, 'macro');
  const findHero = hero && !own.includes(macro) ? (visit: Visit): Character => playedById(visit, hero.id) : undefined;
  return changeMacros(request, findHero, async (shelf) => {
    await removeMacro(shelf.queries, shelf.owner, macro.key);
    return text`Deleted ${shelf.hero ? `${shelf.hero.name}’s` : 'your'} macro ${strong(macro.name)}. It was ${code(macro.what)}.`;
  });
}

async function deletable(
  request: Request,
  as: string | undefined,
): Promise<{ hero: Character | undefined; macros: readonly Macro[]; own: readonly Macro[] }> {
  const visit = await lookFor(request, as);
  const hero = likelyRoller(visit, as);
  const shortcuts = await shortcutsFor(request.store, request.caller, visit, hero);
  return { hero, macros: as === undefined ? macrosInReach(shortcuts) : shortcuts.hero, own: shortcuts.player };
}

export async function suggestMacros(request: Request, typed: string, as: string | undefined): Promise<Suggestion[]> {
  const { macros } = await deletable(request, as);
  return suggestNames(typed, macros, nameOf).map(({ name, what }) => suggestion(name, what));
}

/** The heroes who could keep the roll that is typed, if any. */
export async function suggestKeepers(request: Request, typed: string, what?: string): Promise<Suggestion[]> {
  const visit = await look(request);
  return suggestWhoCan(visit, typed, ([hero]) => {
    requireHero(hero);
    return what && checkedRoll({ visit, hero }, what);
  });
}

/** The heroes who have a macro to delete: the one that is named, if one is. */
export async function suggestOwners(request: Request, typed: string, name?: string): Promise<Suggestion[]> {
  const visit = await look(request);
  const all = await heroMacros(request.store, visit.state.campaign.id);
  return suggestWhoCan(visit, typed, ([hero]) => {
    const macros = all.filter(({ characterId }) => characterId === hero.id);
    if (macros.length === 0) throw new Refusal(`${hero.name} has no macros. Leave out “as” for your own.`);
    return name && pickName(name, macros, nameOf, 'macro').what;
  });
}

async function macroList(
  request: Request,
  visit: Visit | null,
  hero: Character | undefined,
  page: number,
): Promise<Answer> {
  const shortcuts = await shortcutsFor(request.store, request.caller, visit, hero);
  const lineOf = ({ name, what }: Macro, whose = ''): Text => text`${strong(name)} ${code(what)}${whose}`;
  const lines = [
    ...shortcuts.hero.map((macro) => lineOf(macro, ` (${hero?.name})`)),
    ...shortcuts.player.map((macro) => lineOf(macro)),
  ];
  const post =
    lines.length === 0
      ? words('You have no macros yet. Make one with /macro save.')
      : paged({ title: 'Macros', lines }, page, ['macros', shortcuts.hero.length > 0 && hero ? hero.id : 0]);
  if (visit) return privately(visit, post, { replace: true });
  return { kind: request.caller.control?.isPrivate ? 'update' : 'private', post };
}

export async function listMacros(request: Request, as: string | undefined): Promise<Answer> {
  const visit = await lookFor(request, as);
  return macroList(request, visit, likelyRoller(visit, as), 1);
}

export async function turnMacroPage(request: Request, heroId: number, page: number): Promise<Answer> {
  const visit = heroId === 0 ? null : await look(request);
  return macroList(request, visit, visit ? playedById(visit, heroId) : undefined, page);
}
