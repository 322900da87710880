import { fold, matchNames, type NamesOf, pickName, suggestNames } from '../../text/names.js';
import { nameKey } from '../catalogue.js';

const BORROWED = /^borrowed (.+)/;
const SHORTEST_PART = 3;

/** What a typed name can mean: someone's own weapons, and the rulebook's, which they could pick up. */
export interface Rack<Weapon> {
  readonly own: readonly Weapon[];
  readonly others: readonly Weapon[];
  readonly namesOf: NamesOf<Weapon>;
}

function called<Weapon>(typed: string, weapons: readonly Weapon[], namesOf: NamesOf<Weapon>): Weapon | undefined {
  const key = nameKey(typed);
  const isTyped = (name = ''): boolean => nameKey(name) === key;
  return weapons.find((one) => isTyped(namesOf(one)[0])) ?? weapons.find((one) => namesOf(one).some(isTyped));
}

/** Their own of that name, or else of that kind: `sword` is the great sword on the sheet. */
function owned<Weapon>(typed: string, { own, namesOf }: Rack<Weapon>): Weapon[] {
  const named = called(typed, own, namesOf);
  return named ? [named] : own.filter((one) => namesOf(one).some((name) => fold(name).endsWith(` ${fold(typed)}`)));
}

/** Their own come first, unless it says `borrowed`; but a whole name beats a part of one. */
export function pickWeaponIn<Weapon>(rack: Rack<Weapon>, typed: string, noun = 'weapon'): Weapon {
  const { own, others, namesOf } = rack;
  const borrowed = others.length > 0 && !called(typed, own, namesOf) && BORROWED.exec(fold(typed))?.[1];
  if (borrowed) return called(borrowed, others, namesOf) ?? pickName(borrowed, others, namesOf, noun);
  const [mine, ...rivals] = owned(typed, rack);
  if (mine) return rivals.length === 0 ? mine : pickName(typed, [mine, ...rivals], namesOf, noun);
  const listed = called(typed, others, namesOf);
  if (listed) return listed;
  if (matchNames(typed, own, namesOf).length > 0) return pickName(typed, own, namesOf, noun);
  const [within, another] = typed.length < SHORTEST_PART ? [] : suggestNames(typed, own, namesOf);
  return within && !another ? within : pickName(typed, [...own, ...others], namesOf, noun);
}

/** Names that `pickWeaponIn` reads as the weapons that they were offered for. */
export function completeWeaponIn<Weapon>(rack: Rack<Weapon>, typed: string): string[] {
  const { own, others, namesOf } = rack;
  const nameOf = (weapon: Weapon): string => namesOf(weapon)[0] ?? '';
  const mine = suggestNames(typed, own, namesOf).map(nameOf);
  const spare = suggestNames(typed, others, (one) => [...namesOf(one), `borrowed ${nameOf(one)}`])
    .map(nameOf)
    .filter((name) => !mine.includes(name))
    .map((name) => (owned(name, rack).length > 0 ? `Borrowed ${name.toLowerCase()}` : name));
  return [...new Set([...mine, ...spare])].slice(0, 25);
}
