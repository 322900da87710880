import { distance } from 'fastest-levenshtein';
import { fold, inQuotes } from '../../text/names.js';
import { shorten } from '../../text/phrases.js';
import { Refusal } from '../../text/refusal.js';
import type { Template } from '../ruleset/characters.js';
import type { Action, Verb } from '../ruleset/play.js';
import { type Character, characterOf, heroesOf, type State } from '../state.js';
import { matchNamed, type Named, namesAmong, pickNamed } from './names.js';
import { splitList } from './targets.js';

export type Targeting = Pick<Action, 'targets' | 'targetName' | 'targetFoe'>;

const LONGEST_NAME = 80;
const SHORTEST_SLIP = 4;

/** What is done by these lands on a sheet, or nowhere. */
const FOR_HEROES: readonly Verb[] = ['heal', 'give'];

/** A slip in a hero's name is refused, since the action would be paid for and do nothing. */
function refuseSlip(typed: string, heroes: readonly Named[]): void {
  const wanted = fold(typed);
  const isSlip = (name: string): boolean => name.length >= SHORTEST_SLIP && distance(wanted, name) <= 1;
  const isNear = ({ names: [name = ''] }: Named): boolean => [fold(name), ...fold(name).split(' ')].some(isSlip);
  const hero = matchNamed(typed, heroes)[0] ?? heroes.find(isNear);
  if (hero) throw new Refusal(`Did you mean ${hero.names[0]}? If it is someone else, put the name in quotation marks.`);
}

/** `Molina hard` would be a stranger with no Defence, and Hard would not count. */
function refuseMoreWords(typed: string, nameOf: (start: string) => string | undefined): void {
  const ends = [...typed.slice(0, LONGEST_NAME).matchAll(/[ ,;]+(?=[^ ,;])/g)].reverse();
  for (const { index, 0: gap } of ends) {
    const name = /^(?:the|an?)$/i.test(typed.slice(0, index)) ? undefined : nameOf(typed.slice(0, index));
    if (!name) continue;
    const rest = shorten(typed.slice(index + gap.length), 40);
    throw new Refusal(
      `If you mean ${name}, “${rest}” belongs in another option. If it is someone else, put the name in quotation marks.`,
    );
  }
}

const startsWithWords = ({ names: [name = ''] }: Named, words: string): boolean =>
  `${fold(name)} `.startsWith(`${fold(words)} `);

function foeCalled(typed: string, foes: readonly Template[]): Template | undefined {
  const spellings = [fold(typed), fold(typed).replace(/^(?:the|an?) /, '')];
  return spellings.map((wanted) => foes.find(({ name }) => fold(name) === wanted)).find(Boolean);
}

/**
 * Outside a fight, a target is heroes, one of the `foes` by its whole name, or only a name. A blow needs the whole first
 * word of a hero's name, so that one at a `rat` never falls on Rathgar.
 */
export function readStoryTargets(state: State, verb: Verb, typed: string, foes: readonly Template[]): Targeting {
  const heroes = namesAmong(state, heroesOf(state));
  const fitting = (part: string): Named[] =>
    matchNamed(part, heroes).filter((one) => verb !== 'attack' || startsWithWords(one, part));
  const quoted = FOR_HEROES.includes(verb) ? undefined : inQuotes(typed);
  if (quoted) return { targets: [], targetName: shorten(quoted, LONGEST_NAME) };
  if (fold(typed) === 'all') throw new Refusal('Outside a fight, name each target.');
  const parts = splitList(
    typed,
    (part) => fitting(part).length > 0,
    heroesOf(state).map(({ name }) => name),
  );
  const foe = foeCalled(typed, foes);
  const isHero = heroes.some(({ names: [name = ''] }) => fold(name) === fold(typed));
  if (FOR_HEROES.includes(verb) || isHero || (!foe && parts.some((part) => fitting(part).length > 0))) {
    const named = parts.map((part): Character => pickNamed(part, heroes, 'hero').members[0]);
    return { targets: [...new Set(named)].map(({ id }) => ({ id, count: null })) };
  }
  if (foe)
    return { targets: [], targetName: foe.name, targetFoe: { name: foe.name, kind: foe.kind, sheet: foe.sheet } };
  refuseSlip(typed, heroes);
  refuseMoreWords(
    typed,
    (start) => heroes.find((one) => startsWithWords(one, start))?.names[0] ?? foeCalled(start, foes)?.name,
  );
  return { targets: [], targetName: shorten(typed.trim(), LONGEST_NAME) };
}

/** For the result of a blow at someone whose wounds nothing keeps. `assumed` are the figures of one who is only a name. */
export function noSheetNote({ targetFoe }: Action, assumed: string): string {
  return targetFoe
    ? `${targetFoe.name}’s own figures count, but no sheet changes outside a fight`
    : `No sheet changes. Assumed: ${assumed}`;
}

/** For the result of a blow at heroes who are in no fight. */
export function onSheetNotes(state: State, { targets }: Action): string[] {
  const outside = targets.filter(({ id }) => !state.combatants.has(id)).map(({ id }) => characterOf(state, id).name);
  return outside.map((name) => `This is no fight, but any wound goes on ${name}’s sheet`);
}
