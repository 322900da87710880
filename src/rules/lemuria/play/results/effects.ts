import { z } from 'zod';
import { giveUpNextAction, giveUpRound, returnNextAction, returnRound } from '../../../combat/actions-owed.js';
import { changeCondition, restoreCondition } from '../../../ledger.js';
import type { Situation } from '../../../scene.js';
import { withoutFlagging } from '../../../sheets/flags.js';
import { type Character, type Condition, characterOf } from '../../../state.js';
import { ATTRIBUTES } from '../../data/scores.js';
import { sheetOf, toStored } from '../../sheet/schema.js';
import { lifebloodOf } from '../lifeblood.js';
import { addEntry, type Entry, entryName, LISTS, type List, removeEntry } from '../lists.js';
import { returnParry, useParry } from '../stance.js';
import { DEBTS, MARKS, setStatus, statusOf } from '../status.js';

export const conditionSchema = z.custom<Condition>((value) => typeof (value as Condition | null)?.name === 'string');

/** A change to a number. Amending applies the difference between the old sum and the new. */
export const countSchema = z.object({
  kind: z.literal('count'),
  id: z.number(),
  what: z.enum(['lifeblood', 'points', 'power', 'divine', 'mostPower', ...ATTRIBUTES, ...MARKS, ...DEBTS]),
  amount: z.number(),
});

const named = { id: z.number(), name: z.string() };
const listed = { ...named, list: z.enum(LISTS), entry: z.custom<Entry>() };

/** Any other change. It is made once, and `was` then holds what is needed to take it back. */
export const switchSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('gain'), ...named, condition: conditionSchema, was: conditionSchema.optional() }),
  z.object({ kind: z.literal('lose'), ...named, was: conditionSchema.optional() }),
  z.object({ kind: z.literal('weapon'), ...named, was: z.string().optional() }),
  z.object({ kind: z.literal('stable'), ...named, was: z.number().optional() }),
  z.object({ kind: z.literal('overheat'), ...named }),
  z.object({ kind: z.literal('declared-parry'), ...named, stance: conditionSchema, was: z.number().optional() }),
  z.object({ kind: z.literal('round'), ...named, round: z.number() }),
  z.object({ kind: z.literal('next-action'), ...named, was: z.number().optional() }),
  // What is `earned` was made in play, or given by a hero in good standing.
  z.object({ kind: z.literal('add'), ...listed, earned: z.boolean().optional() }),
  z.object({ kind: z.literal('remove'), ...listed, was: z.boolean().optional() }),
]);

export const effectSchema = z.union([countSchema, switchSchema]);

export type Count = z.infer<typeof countSchema>;
export type Switch = z.infer<typeof switchSchema>;
export type Effect = Count | Switch;

export const count = (id: number, what: Count['what'], amount: number): Count => ({
  kind: 'count',
  id,
  what,
  amount: amount || 0,
});

const listing =
  (kind: 'add' | 'remove') =>
  (id: number, list: List, entry: Entry): Switch => ({ kind, id, name: `${list}:${entryName(entry)}`, list, entry });
export const add = listing('add');
export const remove = listing('remove');

export const asEarned = (effect: Effect): Effect => (effect.kind === 'add' ? { ...effect, earned: true } : effect);

export const switchKey = ({ kind, id, name }: Switch): string => `${kind}:${id}:${name}`;

function setOverheated(character: Character, overheated: boolean): void {
  character.sheet = toStored({ ...sheetOf(character), overheated });
}

const remembering = <T extends Switch>(effect: T, was: unknown): T => (was == null ? effect : { ...effect, was });

export function switchOn(situation: Situation, effect: Switch): Switch {
  const { state } = situation;
  const character = characterOf(state, effect.id);
  const status = statusOf(character);
  switch (effect.kind) {
    case 'gain':
    case 'lose':
      return changeCondition(state, effect);
    case 'weapon':
      setStatus(character, { weapon: effect.name });
      return remembering(effect, status.weapon);
    case 'stable':
      setStatus(character, { stableAt: Math.min(0, lifebloodOf(situation, character)) });
      return remembering(effect, status.stableAt);
    case 'overheat':
      setOverheated(character, true);
      return effect;
    case 'declared-parry':
      return remembering(effect, useParry(state, character));
    case 'round':
      giveUpRound(state, character, effect.round);
      return effect;
    case 'next-action':
      return remembering(effect, giveUpNextAction(state, character));
    case 'add': {
      const adding = (): void => addEntry(character, effect.list, effect.entry);
      if (effect.earned) withoutFlagging(situation, character, adding);
      else adding();
      return effect;
    }
    case 'remove':
      return remembering(effect, removeEntry(character, effect.list, effect.entry));
  }
}

/** Takes it back, unless play has overtaken it. */
export function switchOff({ state }: Situation, effect: Switch): void {
  const character = characterOf(state, effect.id);
  switch (effect.kind) {
    case 'gain':
    case 'lose':
      restoreCondition(state, effect);
      break;
    case 'weapon':
      if (statusOf(character).weapon === effect.name) setStatus(character, { weapon: effect.was });
      break;
    case 'stable':
      setStatus(character, { stableAt: effect.was });
      break;
    case 'overheat':
      setOverheated(character, false);
      break;
    case 'declared-parry':
      if (effect.was !== undefined) returnParry(state, character, effect.stance, effect.was);
      break;
    case 'round':
      returnRound(state, character, effect.round);
      break;
    case 'add':
      removeEntry(character, effect.list, effect.entry);
      break;
    case 'remove':
      if (effect.was) addEntry(character, effect.list, effect.entry);
      break;
    case 'next-action':
      if (effect.was !== undefined) returnNextAction(state, character, effect.was);
  }
}
