import { z } from 'zod';
import { spellRules, spellSchema } from '../../magic/spell-deed.js';
import { attackRules } from '../attack/deed.js';
import { attackSchema } from '../attack/schema.js';
import type { DeedRules } from './deed.js';
import { countSchema, switchSchema } from './effects.js';
import { restRules, restSchema } from './rest.js';
import { plainRules, plainSchema, taskRules, taskSchema } from './task.js';

const deedSchema = z.discriminatedUnion('kind', [taskSchema, plainSchema, attackSchema, restSchema, spellSchema]);

export type Deed = z.infer<typeof deedSchema>;

const RULES: { readonly [Kind in Deed['kind']]: DeedRules<Extract<Deed, { kind: Kind }>> } = {
  task: taskRules,
  plain: plainRules,
  attack: attackRules,
  rest: restRules,
  spell: spellRules,
};

export const rulesFor = (deed: Deed): DeedRules<Deed> => RULES[deed.kind];

/** A result's `data`. It is a stored format: add optional fields, and never rename one. */
export const recordSchema = z.object({
  deed: deedSchema,
  /** Shake Off Wounds: who, against which blow, and the d6. */
  shakes: z.array(z.object({ id: z.number(), blow: z.string(), face: z.number() })),
  /** By character, the Lifeblood of those it hurt, before it did. */
  before: z.record(z.string(), z.number()),
  /** What it has done to the state. */
  counts: z.array(countSchema),
  switches: z.array(switchSchema),
});

export type ResultRecord = z.infer<typeof recordSchema>;

export function countIn({ counts }: Pick<ResultRecord, 'counts'>, id: number, what: string): number {
  return counts.find((one) => one.id === id && one.what === what)?.amount ?? 0;
}
