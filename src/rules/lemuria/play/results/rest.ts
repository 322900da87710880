import { z } from 'zod';
import { counted } from '../../../../text/phrases.js';
import { joinText, type Text, text } from '../../../../text/text.js';
import { healthText } from '../../../pools.js';
import type { Situation } from '../../../scene.js';
import { characterOf } from '../../../state.js';
import { checkSchema, gradeOf, setupSchema, succeeds } from '../check.js';
import { briefDice, setupText } from '../check-text.js';
import { rollTask } from '../fate.js';
import { keptWithHealth } from '../lifeblood.js';
import type { DeedRules } from './deed.js';
import { count, effectSchema } from './effects.js';
import { linesSchema } from './task.js';

const MOST_ROLLS_SHOWN = 14;

const sleeperSchema = z.object({
  id: z.number(),
  missing: z.number(),
  /** What comes back with no roll. */
  short: z.number(),
  /** The days that heal them. */
  days: z.number(),
  physician: z.object({ id: z.number(), setup: setupSchema, days: z.number() }).nullable(),
  /** The physician's, one a day for as long as it matters. */
  checks: z.array(checkSchema),
  /** Their `rested` mark beforehand; null when this rest does nothing for them. */
  rested: z.number().nullable(),
  effects: z.array(effectSchema),
  note: z.string(),
});

export const restSchema = z.object({
  kind: z.literal('rest'),
  sleepers: z.array(sleeperSchema),
  /** What else the passing time did. A short rest has none. */
  calendar: z.object({ title: z.string(), lines: linesSchema }).optional(),
});

export type Sleeper = z.infer<typeof sleeperSchema>;
export type RestDeed = z.infer<typeof restSchema>;

const healedIn = (days: number, { missing, short, checks }: Sleeper): number =>
  Math.min(missing, short + days + checks.filter(succeeds).length);

function sleeperLines(situation: Situation, sleeper: Sleeper): Text[] {
  const { id, days, physician, checks, note } = sleeper;
  const character = characterOf(situation.state, id);
  const healed = healedIn(days, sleeper);
  const regains = keptWithHealth(situation, character, healed > 0 ? `regains ${healed}` : 'is no better', 'rests');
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
        return { key: `${id}-${day}`, check, isAnswer: false, isSettled: true, isBest: succeeds(check), detail };
      }),
    ),
  settle: (scene, { sleepers }) => {
    for (const sleeper of sleepers) {
      const { physician, checks, missing } = sleeper;
      while (physician && checks.length < physician.days && healedIn(checks.length + 1, sleeper) < missing) {
        checks.push(rollTask(scene, physician.setup, physician.id));
      }
    }
  },
  blows: () => [],
  effects: ({ sleepers }) =>
    sleepers.flatMap((sleeper) => {
      const { id, days, missing, rested, effects } = sleeper;
      const healed = healedIn(days, sleeper);
      const marked = rested === null ? 0 : missing - healed - rested;
      return [count(id, 'lifeblood', healed), count(id, 'rested', marked), ...effects];
    }),
  concerns: ({ sleepers }) => sleepers.flatMap(({ id, physician }) => (physician ? [id, physician.id] : [id])),
  card: (situation, { calendar, sleepers }) => {
    const hurt = sleepers.filter(({ missing }) => missing > 0).flatMap((sleeper) => sleeperLines(situation, sleeper));
    const lines = [...(calendar?.lines ?? []), ...hurt];
    return {
      title: calendar?.title ?? 'Short rest',
      tone: 'plain',
      lines: lines.length > 0 ? lines : [['No wounds to heal']],
    };
  },
};
