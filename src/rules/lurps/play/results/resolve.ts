import { Refusal } from '../../../../text/refusal.js';
import type { Text } from '../../../../text/text.js';
import { isStanding } from '../../../combat/order.js';
import type { Amended, Outcome, Performed } from '../../../ruleset/play.js';
import type { Scene, Situation } from '../../../scene.js';
import { characterOf, type Offer, type Result } from '../../../state.js';
import { attackRules } from '../attack/deed.js';
import type { AttackDeed } from '../attack/volley.js';
import { helpless } from '../conditions.js';
import { type CastDeed, castRules } from '../magic/deed.js';
import { poolLines, poolOf } from '../pools.js';
import type { TurnUse } from '../turns.js';
import type { DeedRules, Option } from './deed.js';
import { applyEffects, type Effect, type Ledger } from './effects.js';
import { type PlainDeed, plainRules, type TaskDeed, taskRules } from './task.js';

type Deed = TaskDeed | PlainDeed | AttackDeed | CastDeed;

/** A stored format: a result's `data`. */
export interface ResultRecord extends Ledger {
  readonly deed: Deed;
  /** What it took of the turn, which no amendment changes. */
  readonly turn: Omit<TurnUse, 'spentIds'>;
}

const RULES = { task: taskRules, plain: plainRules, attack: attackRules, cast: castRules };
const MOST_SHOWN = 20;

const rulesFor = (deed: Deed): DeedRules<Deed> => RULES[deed.kind] as DeedRules<Deed>;

/** A copy, since whatever a row holds is frozen. */
const recordOf = ({ data }: Result): ResultRecord => structuredClone(data) as ResultRecord;

function poolsShown(situation: Situation, effects: readonly Effect[], shownIds: readonly number[]): Text[] {
  const changed = (pool: string): number[] =>
    effects.flatMap((one) => (one.kind === 'count' && one.what === pool && one.amount < 0 ? [one.id] : []));
  const lines = (['HTP', 'MAN', 'SPE'] as const).flatMap((pool) =>
    [...new Set([...(pool === 'HTP' ? shownIds : []), ...changed(pool)])].flatMap((id) =>
      poolLines(situation, characterOf(situation.state, id), pool),
    ),
  );
  return lines.length > MOST_SHOWN ? [...lines.slice(0, MOST_SHOWN), ['…and more: see the tracker']] : lines;
}

/** Brings the state in line with a record that is new, or whose deed has just been changed, and draws its card. */
function resolve(scene: Scene, record: ResultRecord): Outcome {
  const { deed, turn } = record;
  const rules = rulesFor(deed);
  rules.roll?.(deed, scene.dice);
  const effects = [...rules.effects(deed), ...turn.effects];
  applyEffects(scene, record, effects);
  const card = rules.card(deed);
  const shownIds = rules.shownIds?.(deed) ?? [];
  return {
    card: {
      ...card,
      lines: [...card.lines, ...poolsShown(scene, effects, shownIds), ...turn.notes.map((one) => [one])],
    },
    data: record,
    characterIds: [...new Set([...shownIds, ...effects.map(({ id }) => id)])],
  };
}

const NO_TURN: TurnUse = { spentIds: [], effects: [], notes: [] };

/** Does a new deed. */
export function performed(scene: Scene, deed: Deed, { spentIds, ...turn }: TurnUse = NO_TURN): Performed {
  return { ...resolve(scene, { deed, turn, counts: [], conditions: [] }), spentIds };
}

/** What the one who made a result can pay for on it now. */
export function optionsOn(situation: Situation, result: Result): Option[] {
  if (result.actorId === null || result.data === null) return [];
  const actor = characterOf(situation.state, result.actorId);
  if (actor.retired || !isStanding(situation, actor) || helpless(actor)) return [];
  const { deed } = result.data as ResultRecord;
  const options = rulesFor(deed).options?.(situation, deed, actor) ?? [];
  return options.filter(({ cost }) => cost <= poolOf(situation, actor, 'SPE').current);
}

export const offerOf = ({ kind, label, key, detail }: Option, characterId: number): Offer => ({
  kind,
  label,
  characterId,
  key,
  detail,
});

export const offers = (situation: Situation, result: Result): Offer[] =>
  optionsOn(situation, result).flatMap((option) => (option.unlisted ? [] : offerOf(option, result.actorId ?? 0)));

function amended(scene: Scene, result: Result, record: ResultRecord, cause: string): Amended {
  const outcome = resolve(scene, record);
  const { title } = outcome.card;
  return { ...outcome, news: title === result.card.title ? null : [`${cause}. ${title}.`] };
}

export function amend(scene: Scene, result: Result, { kind, key, label, characterId }: Offer): Amended {
  const option = optionsOn(scene, result).find((one) => one.kind === kind && one.key === key);
  if (!option || characterId !== result.actorId) throw new Refusal(`${label} is no longer possible on that result.`);
  const record = recordOf(result);
  rulesFor(record.deed).take?.(scene, record.deed, option);
  return amended(scene, result, record, `${characterOf(scene.state, characterId).name}: ${label}`);
}

export function correct(scene: Scene, result: Result, modifier: number): Amended {
  const record = recordOf(result);
  if (!rulesFor(record.deed).correct?.(record.deed, modifier))
    throw new Refusal('That result has no check, so it has no modifier to change.');
  return amended(scene, result, record, 'Corrected by the GM');
}

export const cancel = (scene: Scene, result: Result): void => applyEffects(scene, recordOf(result), []);
