import { z } from 'zod';
import type { StoredForms } from '../../ruleset/ruleset.js';
import { recordSchema } from './results/record.js';
import type { Status } from './status.js';

const amount = z.number().min(-1e9).max(1e9);

const status = z
  .object({
    weapon: z.string(),
    rested: amount,
    treated: amount,
    bruises: amount,
    stableAt: amount,
    fallPoints: amount,
    bled: amount,
    defiances: z.array(z.object({ at: amount, from: amount, bled: amount })),
    restHours: amount,
    cantripDebt: amount,
    greaterDebt: amount,
    labours: z.array(z.string()),
  } satisfies { [Field in keyof Required<Status>]: z.ZodType<Status[Field]> })
  .partial();

export const storedForms: StoredForms = { status, record: recordSchema };
