import { z } from 'zod';
import { SPECIALS } from '../../data/weapons.js';
import { GRADES } from '../../sheet/schema.js';
import { checkSchema, setupSchema } from '../check.js';
import { conditionSchema, effectSchema } from '../results/effects.js';

export const diceSchema = z.object({ count: z.number(), sides: z.number(), plus: z.number() });
const faces = z.array(z.number());

/** What one attack roll is made with. */
const armSchema = z.object({
  name: z.string(),
  /** Null when a hit does no damage. */
  damage: diceSchema.nullable(),
  strength: z.number(),
  /** Each adds d3, such as `Charge`. */
  extras: z.array(z.string()),
  isBrawl: z.boolean(),
  /** Of an alchemist's weapon. */
  grade: z.enum(GRADES).optional(),
  special: z.enum([...SPECIALS, 'entangle']).nullable(),
  /** What an enveloped victim takes each round. */
  eachRound: diceSchema.nullable(),
  /** What comes off a parry; null for what cannot be parried. */
  melee: z.number().nullable(),
});

/** A target as it was when the attack was made. */
const targetSchema = z.object({
  /** Null for one that is only a name. */
  id: z.number().nullable(),
  name: z.string(),
  protection: z.object({ fixed: z.number(), rolled: diceSchema.nullable() }),
  makeup: z
    .object({ natural: z.number(), crafted: z.number(), isRollCrafted: z.boolean(), againstMighty: z.number() })
    .optional(),
  fallsInDroves: z.boolean(),
  /** A parry declared beforehand. */
  stance: conditionSchema.nullable(),
  mayAnswer: z.boolean(),
  /** What poison has cost them on every roll so far. */
  poisoned: z.number(),
});

/** Rolled when they are first needed, and kept through every reroll and upgrade. */
const damageDiceSchema = z.object({
  weapon: faces.optional(),
  mighty: z.number().optional(),
  legendary: z.number().optional(),
  /** The weapon's dice a second time, for a Legendary Success against rabble. */
  again: faces.optional(),
  extras: faces.optional(),
  armour: faces.optional(),
  poison: z.number().optional(),
});

const strikeSchema = z.object({
  /** Its place in `targets`. */
  target: z.number(),
  arm: armSchema,
  check: checkSchema,
  dice: damageDiceSchema,
  /** The target's parry before its dice; null when they cannot parry this. */
  guard: setupSchema.nullable(),
  /** `round` is the one given up to answer the hit; null for a parry declared beforehand. */
  parry: z.object({ check: checkSchema, round: z.number().nullable() }).nullable(),
  /** The target's roll against the special, before its dice: or that they get none, or that it cannot harm them. */
  resist: z.union([setupSchema, z.enum(['none', 'immune'])]),
  saves: z.array(checkSchema),
  /** Those whom a Mighty Success put out of the fight. */
  victims: z.array(z.object({ id: z.number(), lost: z.number() })),
});

export const attackSchema = z.object({
  kind: z.literal('attack'),
  mightyDamage: z.enum(['rolled', 'maximum']),
  /** Of the campaign's calendar. */
  hour: z.number(),
  targets: z.array(targetSchema),
  strikes: z.array(strikeSchema),
  /** What attacking does, hit or miss, such as emptying a crossbow. */
  effects: z.array(effectSchema),
  notes: z.array(z.string()),
});

export type Arm = z.infer<typeof armSchema>;
export type Quarry = z.infer<typeof targetSchema>;
export type Strike = z.infer<typeof strikeSchema>;
export type AttackDeed = z.infer<typeof attackSchema>;

export function quarryOf(deed: AttackDeed, strike: Strike): Quarry {
  const quarry = deed.targets[strike.target];
  if (!quarry) throw new Error('A strike has no target');
  return quarry;
}
