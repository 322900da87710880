import { z } from 'zod';
import { counted } from '../../../../text/phrases.js';
import { joinText, type Text, text } from '../../../../text/text.js';
import { healthText } from '../../../pools.js';
import type { Situation } from '../../../scene.js';
import { characterOf } from '../../../state.js';
import { checkSchema, gradeOf, rollCheck, setupSchema, succeeds } from '../check.js';
import { briefDice, setupText } from '../check-text.js';
import { keptWithHealth } from '../lifeblood.js';
import type { DeedRules } from './deed.js';
import { count, effectSchema } from './effects.js';

const MOST_ROLLS_SHOWN = 14;

const sleeperSchema = z.object({
  id: z.number(),
  missing: z.number(),
  /** What comes back with no roll. */
  short: z.number(),
  daily: z.number(),
  physician: z.object({ id: z.number(), setup: setupSchema }).nullable(),
  /** The physician's, one a day for as long as it matters. */
  checks: z.array(checkSchema),
  /** Their `rested` mark beforehand; null when this rest does nothing for them. */
  rested: z.number().nullable(),
  effects: z.array(effectSchema),
  note: z.string(),
});

/** A short rest has no days. */
export const restSchema = z.object({ kind: z.literal('rest'), days: z.number(), sleepers: z.array(sleeperSchema) });

export type Sleeper = z.infer<typeof sleeperSchema>;
export type RestDeed = z.infer<typeof restSchema>;

const healedIn = (days: number, { missing, short, daily, checks }: Sleeper): number =>
  Math.min(missing, short + days * daily + checks.filter(succeeds).length);

function sleeperLines(situation: Situation, days: number, sleeper: Sleeper): Text[] {
  const { id, physician, checks, note } = sleeper;
  const character = characterOf(situation.state, id);
  const regains = keptWithHealth(situation, character, `regains ${healedIn(days, sleeper)}`, 'rests');
  const line = text`${character.name} ${regains}: ${healthText(situation, character)}${note && `. ${note}`}`;
  if (!physician || checks.length === 0) return [line];
  const dice = joinText(checks.slice(0, MOST_ROLLS_SHOWN).map(briefDice), ', ');
  const tally = `${checks.filter(succeeds).length} of ${counted(checks.length, 'day')} doubled`;
  const tended = `Tended by ${characterOf(situation.state, physician.id).name}, ${setupText(checks[0] ?? physician.setup)}`;
  return [line, [tended], text`Dice: ${dice}${checks.length > MOST_ROLLS_SHOWN ? '…' : ''}; ${tally}`];
}

export const restRules: DeedRules<RestDeed> = {
  rolls: ({ sleepers }) =>
    sleepers.flatMap(({ id, checks }) =>
      checks.map((check, day) => {
        const detail = `Day ${day + 1}: ${gradeOf(check)}`;
        return { key: `${id}-${day}`, check, isAnswer: false, isSettled: true, detail };
      }),
    ),
  settle: ({ dice }, { days, sleepers }) => {
    for (const sleeper of sleepers) {
      const { physician, checks, missing } = sleeper;
      while (physician && checks.length < days && healedIn(checks.length + 1, sleeper) < missing) {
        checks.push(rollCheck(physician.setup, physician.id, dice));
      }
    }
  },
  blows: () => [],
  effects: ({ days, sleepers }) =>
    sleepers.flatMap((sleeper) => {
      const { id, missing, rested, effects } = sleeper;
      const healed = healedIn(days, sleeper);
      const marked = rested === null ? 0 : missing - healed - rested;
      return [count(id, 'lifeblood', healed), count(id, 'rested', marked), ...effects];
    }),
  concerns: ({ sleepers }) => sleepers.flatMap(({ id, physician }) => (physician ? [id, physician.id] : [id])),
  card: (situation, { days, sleepers }) => ({
    title: days === 0 ? 'Short rest' : `${counted(days, 'day')} of rest`,
    tone: 'plain',
    lines: sleepers.flatMap((sleeper) => sleeperLines(situation, days, sleeper)),
  }),
};
