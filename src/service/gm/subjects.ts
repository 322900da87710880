import { EVERYONE } from '../../rules/characters.js';
import { matchNamed, namesOfAll, pickNamed } from '../../rules/combat/names.js';
import { splitList } from '../../rules/combat/targets.js';
import { type Character, fightOf, heroesOf, isHidden } from '../../rules/state.js';
import { fold } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import { strong, type Text, text } from '../../text/text.js';
import { namesKnownTo } from '../core/actors.js';
import { send } from '../core/draft.js';
import { GM_LANE, laneOf } from '../core/lanes.js';
import type { Visit } from '../core/look.js';
import type { Input, Reply } from '../core/write.js';

/** Whom a GM's `who` names: a list of characters and groups, or `all` for the heroes. */
export function subjectsOf(visit: Visit, typed: string): Character[] {
  const { state, fight } = visit;
  const among = namesKnownTo(visit);
  const isEveryone = EVERYONE.includes(fold(typed));
  const subjects = isEveryone
    ? heroesOf(state).filter((hero) => (fight ? fightOf(state, hero) === fight : hero.active))
    : splitList(
        typed,
        (part) => matchNamed(part, among).length === 1,
        among.flatMap(({ names }) => names),
      ).flatMap((part) => pickNamed(part, among, 'character').members);
  if (subjects.length === 0) throw new Refusal('That names nobody.');
  return [...new Set(subjects)];
}

export interface Ruling {
  readonly about: Character;
  /** What follows their name. */
  readonly ruled: Text;
  /** For the GM's eyes, as is anything about the hidden. */
  readonly secret?: boolean;
}

/** Those for whom the same was ruled share a line. */
export function linesFor(visit: Visit, rulings: readonly Ruling[]): Text[] {
  const alike = new Map(rulings.map(({ ruled }) => [JSON.stringify(ruled), ruled]));
  return [...alike].map(([key, ruled]) => {
    const subjects = rulings.filter((one) => JSON.stringify(one.ruled) === key).map(({ about }) => about);
    return text`${strong(namesOfAll(visit, subjects))}: ${ruled}`;
  });
}

/** Tells each fight's table what the GM did to it. Secrets stay with the GM. */
export function report(input: Input, rulings: readonly Ruling[]): Reply {
  const lanes = new Map<string, Ruling[]>();
  for (const ruling of rulings) {
    const fight = fightOf(input.state, ruling.about);
    const lane = ruling.secret || isHidden(input.state, ruling.about) ? GM_LANE : fight ? laneOf(fight) : input.lane;
    lanes.set(lane, [...(lanes.get(lane) ?? []), ruling]);
  }
  const secrets = lanes.get(GM_LANE);
  lanes.delete(GM_LANE);
  for (const [lane, own] of lanes) {
    const lines = linesFor(input, own);
    send(input, lane, lines.length > 1 ? { cards: [{ lines }] } : { content: lines.flat() });
  }
  if (!secrets) return;
  input.entry.secret = true;
  return { private: { cards: [{ lines: linesFor(input, secrets) }] } };
}
