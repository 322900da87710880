import type { SimpleDice } from '../dice/simple.js';
import type { Card } from '../text/post.js';
import type { Absence, Ask, Hold, Orders, Subscriber } from './pace/rows.js';

/*
 * Rules change a row by assigning to its fields, and treat whatever a field holds as frozen: that is how
 * `changesSince` finds what to save, log and undo. Every value must survive JSON.
 */

export interface Campaign {
  readonly id: number;
  readonly guildId: string;
  name: string;
  readonly ruleset: string;
  /** Only those that differ from the ruleset's defaults. */
  settings: Readonly<Record<string, string>>;
  gmIds: readonly string[];
  homeChannelId: string;
  gmThreadId: string | null;
  /** The game's calendar: hours since the campaign's first midnight. */
  hour: number;
  adventure: number;
  nextId: number;
  /** When the GM is nudged, if nothing happens before. */
  nudgeAt?: number | null;
  /** Log entries before this id cannot be undone. */
  undoFloor?: number | null;
  /** Everyone who has ever been a GM or had a hero here. */
  peopleIds?: readonly string[] | null;
}

export interface Condition {
  readonly name: string;
  /** How many more of the bearer's turns it lasts through. It ends as the turn after them opens; null lasts. */
  readonly rounds: number | null;
  /** Added to each of the bearer's rolls. */
  readonly modifier: number;
  /** Taken as each of the bearer's turns opens. */
  readonly damage: SimpleDice | null;
  /** A stance, such as a dodge: its duration and its end are not announced. */
  readonly quiet?: boolean;
  /** It outlasts the fight. */
  readonly lingers?: boolean;
  /** It ends when this character falls or leaves the fight. */
  readonly heldBy?: number;
  /** The hour of the campaign's calendar at which it ends. */
  readonly untilHour?: number;
  /** The ruleset's own. */
  readonly data?: unknown;
}

export interface Character {
  readonly id: number;
  name: string;
  /** `hero`, or one of the ruleset's kinds of foe. */
  readonly kind: string;
  /** Null for the GM's foes and allies. */
  ownerId: string | null;
  /** The hero whom its owner plays unless they say otherwise. */
  active: boolean;
  retired: boolean;
  hasRolled: boolean;
  /** The GM has accepted whatever rules of creation it breaks. */
  approved: boolean;
  portrait: string | null;
  /** The ruleset's: who the character is. */
  sheet: unknown;
  /** The ruleset's: what play has done to them besides pools and conditions. It starts as `{}`. */
  status: unknown;
  conditions: readonly Condition[];
  orders?: Orders | null;
  /** The message that last said that they are down. */
  fallId?: number | null;
}

export interface Pool {
  readonly characterId: number;
  /** As it is shown: `Lifeblood`. */
  readonly name: string;
  current: number;
  max: number;
}

export type Side = 'heroes' | 'foes';

export interface Fight {
  readonly id: number;
  name: string;
  /** Where its thread is opened. */
  channelId: string;
  threadId: string | null;
  /** Whoever can read this channel can read the fight: `channelId`, unless its thread is private. */
  audienceId: string | null;
  /** The message from which its thread is opened. */
  openingId: number | null;
  trackerId: number | null;
  ended: boolean;
  /** By the GM, because Edda cannot post in its thread, or because nobody is playing. */
  paused: 'gm' | 'unreachable' | 'idle' | null;
  /** One side is down, or nobody can act. `ignored` once the GM plays on regardless. */
  decided: Side | 'nobody' | 'ignored' | null;
  /** The side that has round 0 to itself. */
  readonly surprise: Side | null;
  round: number;
  /** Counts the blocks opened so far, so that a stale button can be told. */
  block: number;
  /** Those who were called in the open block. */
  blockIds: readonly number[];
  /** The last round in which a person did anything. */
  heardRound: number;
  /** The GM's characters attack as their turn opens, unless they have other orders. */
  fightOn: boolean;
  /** The foes who left before its end. The hidden leave no trace. */
  gone?: readonly { readonly name: string; readonly fallen: boolean }[] | null;
  deadlineAt: number | null;
  /** The open block's reminder, once it is sent. */
  reminderId: number | null;
  /** When the clock next has something to do. */
  dueAt: number | null;
}

export interface Combatant {
  /** The character's id. */
  readonly id: number;
  readonly fightId: number;
  side: Side;
  /** The name without its number: `Arena guard`. */
  readonly group: string;
  initiative: number;
  /** Compared item by item, highest first. */
  rank: readonly number[];
  /** Breaks the last tie by who joined first. Those who share a seat share a place, and act in one input. */
  seat: number;
  hidden: boolean;
  /** The last round in which the order came to them. */
  reachedRound: number;
  /** The last round whose action they used or gave up. */
  actedRound: number;
  /** Actions given up in advance. */
  owedActions: number;
  /** The last round in which they made a roll on their turn. */
  rolledRound: number | null;
  /** The campaign's `nextId` when this round's turn went by without them. Any result with a lower id came before. */
  missedAt?: number | null;
  /** How many actions they have taken, so that a second tap on one button can be told. */
  actions: number;
  /** Whom they last attacked. */
  targetIds: readonly number[];
}

/** A spend that is legal now. */
export interface Offer {
  /** Offers of one kind share a button. Lower-case letters only. */
  readonly kind: string;
  readonly label: string;
  readonly characterId: number;
  /** Tells apart one character's offers of one kind, such as the blows they might parry. At most 20 characters. */
  readonly key: string;
  /** Shown when there are several to choose from. */
  readonly detail: string;
  /** Its button stands where one was just used, so a tap on it is asked about first. */
  readonly again?: boolean;
}

export interface Result {
  readonly id: number;
  readonly fightId: number | null;
  readonly round: number | null;
  readonly actorId: number | null;
  /** Everyone it concerns. They are always loaded with it. */
  characterIds: readonly number[];
  card: Card;
  /** The ruleset's record, from which it amends the result. Null when there is nothing to amend. */
  data: unknown;
  readonly say: string | null;
  readonly secret: boolean;
  voided: boolean;
  /** It has offers. Only open results are loaded. */
  open: boolean;
  offers: readonly Offer[];
  presses: readonly Pick<Offer, 'kind' | 'characterId'>[];
  /** Every button that its message has had, in order, so that none moves when another is used. */
  buttons?: readonly Pick<Offer, 'kind' | 'label'>[] | null;
  /** Those who have rolled or acted since. */
  closedTo: readonly number[];
  expiresAt: number | null;
  /** For a roll made on the roller's turn, the block that was open. */
  block: number | null;
}

/** A GM's own foe. These are loaded only when asked for. */
export interface Foe {
  readonly id: number;
  name: string;
  kind: string;
  portrait: string | null;
  sheet: unknown;
}

/** A GM's own table for `/table`, as it was pasted. These are loaded only by id. */
export interface RandomTable {
  readonly id: number;
  name: string;
  source: string;
  /** Players may roll it too. */
  shared: boolean;
}

export interface Tables {
  characters: Character;
  pools: Pool;
  fights: Fight;
  combatants: Combatant;
  results: Result;
  foes: Foe;
  randomTables: RandomTable;
  holds: Hold;
  absences: Absence;
  subscribers: Subscriber;
  asks: Ask;
}

export type Table = keyof Tables;
export type RowKey = number | string;

/** The part of one campaign that is in play. */
export type State = { readonly campaign: Campaign } & { readonly [T in Table]: Map<RowKey, Tables[T]> };

export const TABLES: readonly Table[] = [
  'characters',
  'pools',
  'fights',
  'combatants',
  'results',
  'foes',
  'randomTables',
  'holds',
  'absences',
  'subscribers',
  'asks',
];

export const poolKey = (characterId: number, name: string): string => `${characterId}:${name}`;

export const keyOf = (row: Tables[Table]): RowKey => ('id' in row ? row.id : poolKey(row.characterId, row.name));

export function stateOf(campaign: Campaign, rows: { readonly [T in Table]?: readonly Tables[T][] | null }): State {
  const tables = TABLES.map((table) => [table, new Map((rows[table] ?? []).map((row) => [keyOf(row), row]))]);
  return { campaign, ...Object.fromEntries(tables) };
}

export const newId = (state: State): number => state.campaign.nextId++;

export function characterOf(state: State, id: number): Character {
  const character = state.characters.get(id);
  if (!character) throw new Error(`Character ${id} is not loaded`);
  return character;
}

export const livingCast = (state: State): Character[] => [...state.characters.values()].filter((one) => !one.retired);

export const heroesOf = (state: State): Character[] => livingCast(state).filter((one) => one.ownerId !== null);

export function fightOf(state: State, character: Pick<Character, 'id'>): Fight | undefined {
  const combatant = state.combatants.get(character.id);
  return combatant && state.fights.get(combatant.fightId);
}

export const openFights = (state: State): Fight[] => [...state.fights.values()].filter((fight) => !fight.ended);

export const isHidden = (state: State, { id }: Pick<Character, 'id'>): boolean =>
  state.combatants.get(id)?.hidden ?? false;
