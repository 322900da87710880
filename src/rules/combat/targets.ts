import { fold } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import type { Target } from '../ruleset/play.js';
import type { Situation } from '../scene.js';
import { type Character, characterOf, type Fight, type Side, type State } from '../state.js';
import { matchNamed, type Named, namesAmong, pickNamed } from './names.js';
import { isStanding, orderOf } from './order.js';

const NOUN = 'one in this fight';

/** The other side's combatants who are still up, in order. */
export function opponentsOf(situation: Situation, fight: Fight, side: Side): Character[] {
  return orderOf(situation.state, fight)
    .filter((combatant) => combatant.side !== side && isStanding(situation, combatant))
    .map(({ id }) => characterOf(situation.state, id));
}

/** The parts of a typed list. One of the `names` that holds a comma is kept whole, as is any name with an `and`. */
export function splitList(typed: string, isName: (part: string) => boolean, names: readonly string[] = []): string[] {
  if (isName(typed)) return [typed.trim()];
  const pieces = typed.split(/[,;\n]/);
  const runs = names.filter((name) => name.includes(',')).map((name) => name.split(',').map(fold));
  const parts: string[] = [];
  while (pieces.length > 0) {
    const run = runs.find((one) => one.every((piece, at) => piece === fold(pieces[at] ?? '')));
    parts.push(pieces.splice(0, run?.length ?? 1).join(','));
  }
  return parts
    .flatMap((part) => (isName(part) ? [part] : part.split(/(?:^|\s)(?:and|&|\+)\s/i)))
    .map((part) => part.trim())
    .filter(Boolean);
}

function readShare(part: string, among: readonly Named[]): { named: Named; count: number | null } {
  const after = /^(?<name>.+?)(?:\s*[:×]\s*|\s+x?\s*)(?<count>\d{1,3})$/i.exec(part);
  const before = /^(?<count>\d{1,3})\s*(?:[x×]|on|at)?\s+(?<name>.+)$/i.exec(part);
  const share = (after ?? before)?.groups;
  if (!share?.name || matchNamed(part, among).length > 0) return { named: pickNamed(part, among, NOUN), count: null };
  const named = pickNamed(share.name, among, NOUN);
  // `guard 9` with no ninth guard is a wrong name, not nine attacks.
  if (named.names.length > 1 && after && !/[:x×]\s*\d+$/i.test(part))
    return { named: pickNamed(part, among, NOUN), count: null };
  if (Number(share.count) === 0) throw new Refusal(`Leave ${named.names[0]} out, or give them at least one attack.`);
  return { named, count: Number(share.count) };
}

/** With pirates on both sides, a blow at `pirates` is meant for the other side's. */
function withoutOwnNamesakes(state: State, among: readonly Named[], side: Side): Named[] {
  const isOwn = ({ members }: Named): boolean => state.combatants.get(members[0].id)?.side === side;
  const opposing = new Set(among.filter((one) => !isOwn(one)).map(({ names }) => names[0]));
  return among.filter((one) => !(isOwn(one) && opposing.has(one.names[0])));
}

/** Reads `jemadar`, `all` or `krongar 4, molina 2`. Hidden combatants match nothing. */
export function readTargets(
  situation: Situation,
  fight: Fight,
  actors: readonly Character[],
  typed: string,
  isAttack = false,
): Target[] {
  const { state } = situation;
  const inFight = orderOf(state, fight).map(({ id }) => characterOf(state, id));
  const side = state.combatants.get(actors[0]?.id ?? -1)?.side ?? 'heroes';
  const among = isAttack ? withoutOwnNamesakes(state, namesAmong(state, inFight), side) : namesAmong(state, inFight);
  if (fold(typed) === 'all') {
    const opponents = opponentsOf(situation, fight, side);
    if (opponents.length === 0) throw new Refusal('Nobody on the other side is still up.');
    return opponents.map(({ id }) => ({ id, count: null }));
  }
  const parts = splitList(
    typed,
    (part) => matchNamed(part, among).length === 1,
    inFight.map(({ name }) => name),
  );
  if (parts.length === 0) throw new Refusal('Name a target.');
  return parts.flatMap((part) => {
    const { named, count } = readShare(part, among);
    // Someone who names their own group means another of it.
    const standing = named.members.filter((member) => isStanding(situation, member) && !actors.includes(member));
    const spread = actors.length > 1 && count === null && standing.length > 0;
    return (spread ? standing : [standing[0] ?? named.members[0]]).map(({ id }) => ({ id, count }));
  });
}
