import { z } from 'zod';
import { LONGEST_PORTRAIT } from '../../rules/sheets/identity.js';
import type { Span } from '../../text/text.js';

/** It leaves room to play on within the nine digits of a control's id. */
export const LARGEST_ID = 500_000_000;
const LAST_MOMENT = 8e15;

export const between = (least: number, most: number): z.ZodInt => z.int().min(least).max(most);

export const id = between(1, LARGEST_ID);
export const ids = z.array(id).max(10_000);
export const count = between(0, LARGEST_ID);
export const figure = between(-1_000_000, 1_000_000);
export const moment = between(0, LAST_MOMENT);
export const flag = z.boolean();
export const snowflake = z.string().regex(/^\d{1,20}$/);
export const name = z.string().min(1).max(200);
export const words = z.string().max(10_000);
export const lane = z.string().regex(/^(\d{1,20}|gm|fight:\d{1,9})$/);
export const portrait = z.url({ protocol: /^https?$/ }).max(LONGEST_PORTRAIT);
export const side = z.enum(['heroes', 'foes']);
/** What only the ruleset can judge. */
export const opaque = z.looseObject({});

const span: z.ZodType<Span> = z.union([
  z.string(),
  z.strictObject({ strong: z.string() }),
  z.strictObject({ secret: z.lazy(() => text), cover: z.lazy(() => text) }),
  z.strictObject({ user: z.string().regex(/^\d{0,20}$/) }),
  z.strictObject({ struck: z.string() }),
  z.strictObject({
    code: z.string(),
    command: z
      .string()
      .regex(/^[a-z -]{1,65}$/)
      .optional(),
  }),
  z.strictObject({ prose: z.string() }),
  z.strictObject({ time: moment }),
  z.strictObject({ channel: z.string().regex(/^\d{0,20}$/) }),
  z.strictObject({ link: z.string(), url: z.string().regex(/^https?:\/\/[^\s()<>]+$/) }),
]);

const text = z.array(span);
const lines = z.array(text);

export const card = z.looseObject({
  author: words.optional(),
  title: words.optional(),
  tone: z.enum(['great', 'good', 'bad', 'dire', 'plain']).optional(),
  lines,
  fields: z.array(z.looseObject({ name: words, lines, inline: flag.optional() })).optional(),
  footer: words.optional(),
  portrait: portrait.optional(),
});

/** What a message said. Its buttons, its pings and its webhook's channel are no part of that, and are dropped. */
export const post = z.object({
  content: text.optional(),
  cards: z.array(card).optional(),
  speaker: z
    .object({ name, portrait: portrait.nullable() })
    .transform((speaker) => ({ ...speaker, via: null }))
    .optional(),
});

export const condition = z.looseObject({
  name,
  rounds: between(0, 1_000_000).nullable(),
  modifier: figure,
  damage: z.strictObject({ count: between(0, 100), sides: between(0, 1000), plus: figure }).nullable(),
  quiet: flag.optional(),
  lingers: flag.optional(),
  heldBy: id.optional(),
  untilHour: z.number().min(0).max(LARGEST_ID).optional(),
});

export const action = z.looseObject({
  verb: name,
  what: words.optional(),
  how: words.optional(),
  weapon: words.optional(),
  targets: z.array(z.looseObject({ id, count: between(0, 10_000).nullable() })).max(1000),
  targetName: words.optional(),
  note: words.optional(),
});

export const template = z.looseObject({ name: words, kind: name, sheet: opaque, portrait: portrait.nullish() });
