import { matchNamed, pickNamed } from '../../rules/combat/names.js';
import { splitList } from '../../rules/combat/targets.js';
import { type Character, fightOf, heroesOf } from '../../rules/state.js';
import { fold } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import { joinText, type Text } from '../../text/text.js';
import { namesKnownTo } from '../core/actors.js';
import { send } from '../core/draft.js';
import { GM_LANE, laneOf } from '../core/lanes.js';
import type { Visit } from '../core/look.js';
import type { Input, Reply } from '../core/write.js';

/** Whom a GM's `who` names: a list of characters and groups, or `all` for the heroes. */
export function subjectsOf(visit: Visit, typed: string): Character[] {
  const { state, fight } = visit;
  const among = namesKnownTo(visit);
  const isEveryone = ['all', 'heroes', 'all heroes', 'party', 'everyone'].includes(fold(typed));
  const subjects = isEveryone
    ? heroesOf(state).filter((hero) => (fight ? fightOf(state, hero) === fight : hero.active))
    : splitList(typed, (part) => matchNamed(part, among).length === 1).flatMap(
        (part) => pickNamed(part, among, 'character').members,
      );
  if (subjects.length === 0) throw new Refusal('That names nobody.');
  return [...new Set(subjects)];
}

export const isHidden = ({ state }: Visit, { id }: Character): boolean => state.combatants.get(id)?.hidden ?? false;

export interface Ruling {
  readonly about: Character;
  readonly line: Text;
  /** For the GM's eyes, as is anything about the hidden. */
  readonly secret?: boolean;
}

/** Tells each fight's table what the GM did to it. Secrets stay with the GM. */
export function report(input: Input, rulings: readonly Ruling[]): Reply {
  const lanes = new Map<string, Text[]>();
  for (const { about, line, secret } of rulings) {
    const fight = fightOf(input.state, about);
    const lane = secret || isHidden(input, about) ? GM_LANE : fight ? laneOf(fight) : input.lane;
    lanes.set(lane, [...(lanes.get(lane) ?? []), line]);
  }
  const secrets = lanes.get(GM_LANE);
  lanes.delete(GM_LANE);
  for (const [lane, lines] of lanes)
    send(input, lane, lines.length > 1 ? { cards: [{ lines }] } : { content: joinText(lines, '\n') });
  if (!secrets) return;
  input.entry.secret = true;
  return { private: { cards: [{ lines: secrets }] } };
}
