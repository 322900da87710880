import { counted } from '../../../text/phrases.js';
import { HOURS_A_DAY } from '../../calendar.js';
import type { Outcome } from '../../ruleset/play.js';
import type { Passage, TimeRules } from '../../ruleset/time.js';
import type { Scene } from '../../scene.js';
import type { Character } from '../../state.js';
import { effectsOn, endedBy, levelsOf, lineFor, restOf } from './rest.js';
import { applyEffects } from './results/effects.js';

/** The first hour is a short rest, the first eight a long one, and each further day holds another long one. */
function beginPassage(scene: Scene, resting: readonly Character[]): Passage {
  const start = scene.state.campaign.hour;
  const [short, long] = [restOf(scene, 'short'), restOf(scene, 'long')];
  const sleepers = resting.map((actor) => ({ actor, before: levelsOf(scene, actor), ended: [] as string[] }));
  let nights = 0;
  return {
    hourPassed(): void {
      const hours = scene.state.campaign.hour - start;
      const isNight = hours % HOURS_A_DAY === long.hours;
      if (!isNight && hours !== short.hours) return;
      nights += Number(isNight);
      const rest = { ...(isNight ? long : short), endsTimed: false };
      for (const { actor, ended } of sleepers) {
        ended.push(...endedBy(scene, rest, actor));
        applyEffects(scene, { counts: [], conditions: [] }, effectsOn(scene, rest, actor));
      }
    },
    report(title, lines): Outcome {
      const rested = scene.state.campaign.hour > start ? sleepers : [];
      const heading = rested.length > 0 ? [nights > 0 ? `${counted(nights, 'long rest')}:` : 'A short rest:'] : [];
      const gains = rested.map(({ actor, before, ended }) =>
        lineFor(scene, actor, before, levelsOf(scene, actor), ended),
      );
      const card = {
        title,
        tone: 'plain' as const,
        lines: [...lines, ...[...heading, ...gains].map((line) => [line])],
      };
      return { card, data: null, characterIds: rested.map(({ actor }) => actor.id) };
    },
  };
}

export const timeRules: TimeRules = { begin: beginPassage, outlook: () => [] };
