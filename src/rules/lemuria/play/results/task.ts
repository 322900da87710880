import { z } from 'zod';
import type { Span, Text } from '../../../../text/text.js';
import type { Situation } from '../../../scene.js';
import { characterOf } from '../../../state.js';
import { checkSchema, gradeOf, isMighty, succeeds } from '../check.js';
import { checkLines, TONES } from '../check-text.js';
import { healthLine } from '../lifeblood.js';
import type { DeedRules } from './deed.js';
import { effectSchema } from './effects.js';

export const linesSchema = z.array(z.array(z.custom<Span>()).readonly());
const branchSchema = z.object({ says: z.string(), effects: z.array(effectSchema) });

/** One task roll, with what each outcome does. */
export const taskSchema = z.object({
  kind: z.literal('task'),
  check: checkSchema,
  failure: branchSchema,
  success: branchSchema,
  /** When a Mighty Success does more than a plain one. */
  mighty: branchSchema.optional(),
  notes: z.array(z.string()),
  /** Those whose Lifeblood the card shows. */
  shownIds: z.array(z.number()),
});

/** Something done with no task roll. */
export const plainSchema = z.object({
  kind: z.literal('plain'),
  title: z.string(),
  lines: linesSchema,
  effects: z.array(effectSchema),
  blows: z.array(z.object({ key: z.string(), targetId: z.number(), damage: z.number() })),
  shownIds: z.array(z.number()),
});

export type Branch = z.infer<typeof branchSchema>;
export type TaskDeed = z.infer<typeof taskSchema>;
export type PlainDeed = z.infer<typeof plainSchema>;

export function plainDeed(title: string, rest: Partial<PlainDeed> = {}): PlainDeed {
  return { kind: 'plain', title, lines: [], effects: [], blows: [], shownIds: [], ...rest };
}

function branchOf({ check, failure, success, mighty }: TaskDeed): Branch {
  if (!succeeds(check)) return failure;
  return (isMighty(check) && mighty) || success;
}

const healthLines = (situation: Situation, ids: readonly number[]): Text[] =>
  ids.map((id) => healthLine(situation, characterOf(situation.state, id)));

export const taskRules: DeedRules<TaskDeed> = {
  rolls: ({ check }) => [{ key: 'roll', check, isAnswer: false, detail: gradeOf(check) }],
  blows: () => [],
  effects: (deed) => branchOf(deed).effects,
  concerns: ({ shownIds, failure, success }) => [
    ...shownIds,
    ...[...failure.effects, ...success.effects].map(({ id }) => id),
  ],
  card: (situation, deed) => {
    const grade = gradeOf(deed.check);
    const { says } = branchOf(deed);
    return {
      title: says ? `${grade}: ${says}` : grade,
      tone: TONES[grade],
      lines: [...checkLines(deed.check), ...deed.notes.map((note) => [note]), ...healthLines(situation, deed.shownIds)],
    };
  },
};

export const plainRules: DeedRules<PlainDeed> = {
  rolls: () => [],
  blows: ({ blows }) => blows,
  effects: ({ effects }) => effects,
  concerns: ({ shownIds }) => shownIds,
  card: (situation, { title, lines, shownIds, blows }) => ({
    title,
    tone: blows.length > 0 ? 'bad' : 'plain',
    lines: [...lines, ...healthLines(situation, shownIds)],
  }),
};
