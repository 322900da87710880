import { fold, matchNames, pickName } from '../../text/names.js';
import { andList } from '../../text/phrases.js';
import type { Situation } from '../scene.js';
import { type Character, type Combatant, characterOf, type State } from '../state.js';
import { placesOf } from './order.js';

/** What a typed name can mean: one character, or all of a numbered group. */
export interface Named {
  readonly names: readonly string[];
  readonly members: readonly [Character, ...Character[]];
}

export const withPlurals = (name: string): string[] => [
  name,
  `${name}s`,
  `${name}es`,
  name.replace(/y$/, 'ies'),
  name.replace(/fe?$/, 'ves'),
  name.replace(/man$/, 'men'),
];

const namesOf = (named: Named): readonly string[] => named.names;

/** Each group, then each character. A hero's name means the hero, so a foe who shares it is marked. */
export function namesAmong(state: State, characters: readonly Character[]): Named[] {
  const heroNames = new Set(characters.flatMap(({ name, ownerId }) => (ownerId === null ? [] : fold(name))));
  const marked = (name: string, mark: string): string => (heroNames.has(fold(name)) ? `${name} (${mark})` : name);
  const nameOf = ({ name, ownerId }: Character): string => (ownerId === null ? marked(name, 'foe') : name);
  const groupNames = (group: string): string[] => withPlurals(group).map((name) => marked(name, 'group'));
  const groups = new Map<string, { names: string[]; members: [Character, ...Character[]] }>();
  for (const character of characters) {
    const combatant = state.combatants.get(character.id);
    if (!combatant || combatant.hidden || character.ownerId !== null || character.name === combatant.group) continue;
    const key = `${combatant.fightId} ${combatant.side} ${combatant.group}`;
    const group = groups.get(key);
    if (group) group.members.push(character);
    else groups.set(key, { names: groupNames(combatant.group), members: [character] });
  }
  return [...groups.values(), ...characters.map((one): Named => ({ names: [nameOf(one)], members: [one] }))];
}

/** `guard` fits a group and each of its members, and means the group; `guard 2` never means `Arena guard 21`. */
export function matchNamed(typed: string, among: readonly Named[]): Named[] {
  const matches = matchNames(typed, among, namesOf);
  const number = / \d+$/.exec(fold(typed))?.[0];
  const numbered = number ? matches.filter(({ names }) => fold(names[0] ?? '').endsWith(number)) : [];
  if (numbered.length > 0) return numbered;
  const groups = matches.filter(({ names }) => names.length > 1);
  return matches.filter(
    (one) => groups.includes(one) || !groups.some((group) => group.members.includes(one.members[0])),
  );
}

export function pickNamed(typed: string, among: readonly Named[], noun: string): Named {
  const matches = matchNamed(typed, among);
  return pickName(typed, matches.length > 0 ? matches : among, namesOf, noun);
}

export function nameOfPlace(state: State, [first, ...others]: readonly [Combatant, ...Combatant[]]): string {
  return others.length > 0 ? `${first.group} ×${others.length + 1}` : characterOf(state, first.id).name;
}

/** Past this many, numbered foes who come one after another are counted and not listed. */
const MOST_LISTED = 3;

/** The number that they go by after their group's name, or NaN if they have none. */
export function numberInGroup(state: State, { id, group }: Combatant): number {
  const { name, ownerId } = characterOf(state, id);
  return Number(ownerId === null ? /^ \d+$/.exec(name.replace(group, ''))?.[0] : undefined);
}

const isNumbered = (state: State, combatant: Combatant): boolean => !Number.isNaN(numberInGroup(state, combatant));

export function namesOfPlaces(state: State, combatants: readonly Combatant[]): string[] {
  const runs: [Combatant, ...Combatant[]][][] = [];
  for (const place of placesOf(combatants)) {
    const [[one], last] = [place, runs.at(-1)?.[0]?.[0]];
    const isKin = last?.group === one.group && last.side === one.side;
    if (isKin && isNumbered(state, last) && isNumbered(state, one)) runs.at(-1)?.push(place);
    else runs.push([place]);
  }
  return runs.flatMap((run) =>
    run.length > MOST_LISTED
      ? `${run[0]?.[0].group} ×${run.flat().length}`
      : run.map((place) => nameOfPlace(state, place)),
  );
}

/** `Krongar and Arena guard ×4`. Part of a group goes by its members' names. */
export function namesOfAll({ state }: Pick<Situation, 'state'>, characters: readonly Character[]): string {
  const everyone = [...state.combatants.values()];
  const names = characters.flatMap(({ id, name }) => {
    const own = state.combatants.get(id);
    const kin = everyone.filter(
      (one) =>
        one.fightId === own?.fightId && one.side === own.side && one.group === own.group && one.hidden === own.hidden,
    );
    const isWhole = kin.length > 1 && kin.every((one) => characters.some((other) => other.id === one.id));
    return isWhole ? `${own?.group} ×${kin.length}` : name;
  });
  return andList([...new Set(names)]);
}
