import { z } from 'zod';
import type { StoredForms } from '../../ruleset/ruleset.js';
import { DAMAGE_TYPES } from '../data/armour.js';
import type { ResultRecord } from './results/resolve.js';
import type { Status } from './status.js';

/* The bounds keep an imported result from asking for endless dice. */

const [id, words, flag] = [z.int(), z.string(), z.boolean()];
const figure = z.int().min(-1e9).max(1e9);
const few = z.int().min(0).max(100);
const faces = z.array(few).max(100);
const notes = z.array(words);
const type = z.enum(DAMAGE_TYPES);
const dice = z.object({ count: few, sides: few, plus: figure });
const fractions = z.object({ halfSuccess: few, roundsUp: flag });
const condition = z.looseObject({ name: words, rounds: figure.nullable(), modifier: figure, damage: dice.nullable() });

const tally = z.union([
  z.enum(['beyond', 'swift', 'opening', 'bonus', 'slung']),
  z.templateLiteral([z.enum(['empty', 'misfire', 'flint', 'soot']), ':', words]),
]);
const count = z.object({ kind: z.literal('count'), id, what: z.enum(['HTP', 'MAN', 'SPE']).or(tally), amount: figure });
const changed = { id, name: words, was: condition.optional() };
const conditionChange = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('gain'), condition, ...changed }),
  z.object({ kind: z.literal('lose'), ...changed }),
]);
const effects = z.array(count.or(conditionChange));

const setup = z.object({
  skill: words,
  rank: few,
  modifiers: z.array(z.object({ name: words, value: figure })),
  advantages: notes,
  disadvantages: notes,
  twenty: z.enum(['Fumble', 'Failure']).optional(),
  criticalTo: few.optional(),
});

const worn = z.object({
  name: words,
  plus: figure,
  stops: z.array(type.or(z.literal('magic'))),
  isShield: flag.optional(),
  resistsCriticals: flag.optional(),
});
const quarry = z.object({ id: id.nullable(), name: words, armour: z.array(worn) });

const arm = z.object({
  name: words,
  damage: dice,
  types: z.array(type).min(1),
  halved: flag,
  bonus: few,
  criticalBonus: few,
  full: words.nullable(),
  pierces: words.nullable(),
  hooksShields: flag.optional(),
  flaming: flag,
  limit: z.enum(['one-target', 'new-targets']).nullable(),
  reload: few,
  gun: z.object({ misfires: flag, recoils: flag, fouls: flag, flintLeft: figure }).nullable(),
});

const strike = z.object({
  victims: z.array(z.object({ quarry, times: few })),
  faces: faces.optional(),
  damage: faces.optional(),
  fire: few.optional(),
  recoil: few.optional(),
});

const volley = z.object({
  attackerId: id,
  arm,
  setup,
  rangePenalty: figure,
  prices: z.object({ extras: faces, range: few.nullable(), armour: few.nullable() }),
  charge: few.nullable(),
  ignoresRange: flag,
  ignoresArmour: flag,
  spare: z.enum(['none', 'open', 'reloaded']),
  strikes: z.array(strike).min(1),
});

const subject = quarry.extend({
  gets: z.enum(['harm', 'blocked', 'healing', 'cautery', 'condition', 'nothing']),
  health: figure,
  wounds: z.object({ missing: figure, beyond: figure }),
  burn: figure,
});

const deed = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('plain'), title: words, lines: notes, effects, shownIds: z.array(id).optional() }),
  z.object({
    kind: z.literal('task'),
    rollerId: id,
    setup,
    faces,
    rerolled: faces.nullable(),
    reason: words,
    notes: notes.optional(),
    reward: z.object({ effects, note: words }).optional(),
  }),
  z.object({ kind: z.literal('attack'), fractions, volleys: z.array(volley).min(1), notes }),
  z.object({
    kind: z.literal('cast'),
    casterId: id,
    name: words,
    school: words,
    cost: few,
    fractions,
    setup: setup.nullable(),
    dice: few,
    halved: flag,
    type,
    subjects: z.array(subject),
    condition: condition.nullable(),
    soaking: effects,
    notes,
    faces: faces.optional(),
    rolled: faces.optional(),
    lasting: few.optional(),
  }),
]);

const record: z.ZodType<ResultRecord> = z.object({
  deed,
  turn: z.object({ effects, notes }),
  counts: z.array(count),
  conditions: z.array(conditionChange),
});

const status: z.ZodType<Status> = z.object({ weapon: words, tallies: z.record(words, figure) }).partial();

export const storedForms: StoredForms = { status, record };
