import { z } from 'zod';
import type { Model, Row } from '../../store/data/rows.js';
import * as is from './shapes.js';

/** Stands for the channel where the file is imported. */
export const HERE = Symbol('here');

interface Table {
  /** The columns in the file. It is a stored format: a new column needs a default, and none is ever renamed. */
  readonly shape: z.ZodObject;
  /** The columns that are left out, with what an import puts in them. */
  readonly reset: Row;
}

const table = (shape: z.ZodRawShape, reset: Row = {}): Table => ({ shape: z.strictObject(shape), reset });

/** A column that older files lack. */
const added = (shape: z.ZodType): z.ZodType => shape.nullable().default(null);

const { id, ids, name, words, flag, count, figure, moment, snowflake, opaque } = is;

/**
 * Every table of a campaign, in an order in which their rows can be inserted. Nothing that Edda would post in, edit or
 * notify is taken from a file, and no timer is.
 */
export const EXPORTED = {
  Campaign: table(
    {
      name,
      ruleset: name,
      settings: z.record(name, words),
      homeChannelId: snowflake,
      hour: count,
      adventure: count,
      nextId: id,
      peopleIds: z.array(snowflake).max(10_000).nullable(),
    },
    { gmThreadId: null, nudgeAt: null },
  ),
  Entry: table(
    {
      id,
      userId: snowflake.nullable(),
      channelId: snowflake,
      audienceId: snowflake.nullable(),
      at: moment,
      summary: words,
      dice: z.array(z.tuple([count, count])),
      changes: z.array(
        z.looseObject({ table: name, key: z.union([id, name]), before: opaque.nullable(), after: opaque.nullable() }),
      ),
      messageIds: ids,
      secret: flag,
      undoable: flag,
      undone: flag,
      undoneIn: id.nullable(),
    },
    { interactionId: null },
  ),
  Character: table({
    id,
    name,
    kind: name,
    ownerId: snowflake.nullable(),
    active: flag,
    retired: flag,
    hasRolled: flag,
    approved: flag,
    portrait: is.portrait.nullable(),
    sheet: opaque,
    status: opaque,
    conditions: z.array(is.condition).max(200),
    orders: z.looseObject({ does: name.nullable(), atOnce: flag, defy: flag }).nullable(),
    fallId: added(id),
  }),
  Pool: table({ characterId: id, name, current: is.between(-1e9, 1_000_000), max: figure }),
  Fight: table(
    {
      id,
      name,
      ended: flag,
      paused: z.enum(['gm', 'unreachable', 'idle']).nullable(),
      decided: z.enum(['heroes', 'foes', 'nobody', 'ignored']).nullable(),
      surprise: is.side.nullable(),
      round: count,
      block: count,
      blockIds: ids,
      heardRound: count,
      fightOn: flag,
      gone: added(z.array(z.looseObject({ name, fallen: flag }))),
      // Absent in version 1, where the import works it out from the log.
      audienceId: snowflake.nullish(),
    },
    {
      channelId: HERE,
      threadId: null,
      openingId: null,
      trackerId: null,
      deadlineAt: null,
      reminderId: null,
      dueAt: null,
    },
  ),
  Result: table({
    id,
    fightId: id.nullable(),
    round: count.nullable(),
    actorId: id.nullable(),
    characterIds: ids,
    card: is.card,
    data: opaque.nullable(),
    say: words.nullable(),
    secret: flag,
    voided: flag,
    open: flag,
    offers: z.array(z.looseObject({ kind: name, label: name, characterId: id, key: words, detail: words })),
    presses: z.array(z.looseObject({ kind: name, characterId: count })),
    buttons: added(z.array(z.looseObject({ kind: name, label: name }))),
    closedTo: ids,
    expiresAt: moment.nullable(),
    block: count.nullable(),
  }),
  Ask: table(
    {
      id,
      lane: is.lane,
      what: words,
      reason: words.nullable(),
      tally: z.array(z.looseObject({ characterId: id, name, resultId: id.nullable(), outcome: words.nullable() })),
      reportId: added(id),
      stopped: flag,
      open: flag,
    },
    { channelId: HERE, dueAt: null },
  ),
  Message: table(
    {
      id,
      lane: is.lane,
      kind: name,
      post: is.post.nullable(),
      at: moment,
      channelId: snowflake.nullable(),
      undone: flag,
    },
    {
      imported: true,
      copiedFrom: null,
      discordId: null,
      webhookId: null,
      replyToken: null,
      parked: false,
      version: 0,
      dueAt: null,
      leasedUntil: 0,
      attempts: 0,
      postedAt: null,
    },
  ),
  Combatant: table({
    id,
    fightId: id,
    side: is.side,
    group: name,
    initiative: figure,
    rank: z.array(figure).max(20),
    seat: count,
    hidden: flag,
    reachedRound: is.between(-1, 1e9),
    actedRound: is.between(-1, 1e9),
    owedActions: is.between(0, 1000),
    rolledRound: count.nullable(),
    missedAt: added(id),
    actions: count,
    targetIds: ids,
  }),
  Hold: table({
    id,
    fightId: id,
    round: count,
    actorIds: ids.min(1),
    action: is.action,
    aims: z.array(z.looseObject({ id, group: name })),
    say: words.nullable(),
    lapsed: added(flag),
  }),
  Absence: table({ id, userId: snowflake, chosen: flag, until: moment.nullable() }),
  Foe: table({ id, name, kind: name, portrait: is.portrait.nullable(), sheet: opaque }),
  RandomTable: table({ id, name, source: z.string(), shared: flag }),
  HeroMacro: table({ characterId: id, key: name, name, what: words }),
  HeroDraft: table(
    {
      userId: snowflake,
      heroId: is.between(-2, is.LARGEST_ID),
      hero: is.template,
      base: is.template,
      step: name,
      remarks: z.looseObject({ unplaced: z.array(z.string()), notes: z.array(z.string()) }),
      savedIn: id.nullable(),
    },
    { token: '' },
  ),
} as const satisfies Partial<Record<Model, Table>>;

export type Exported = keyof typeof EXPORTED;

export const EXPORTED_MODELS = Object.keys(EXPORTED) as Exported[];

/** One line of an export. */
export type Line = readonly [model: Exported, row: Row];

/** A row as the file holds it. The order of its keys is kept, since the log's copy of the row then packs to nothing. */
export function lineOf(model: Exported, row: Row): Line {
  const { shape } = EXPORTED[model].shape;
  return [model, Object.fromEntries(Object.entries(row).filter(([column]) => column in shape))];
}
