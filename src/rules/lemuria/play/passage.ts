import { type Text, text } from '../../../text/text.js';
import { HOURS_A_DAY, spanText, timeText } from '../../calendar.js';
import { poolText } from '../../pools.js';
import type { Outcome } from '../../ruleset/play.js';
import type { Passage, TimeRules } from '../../ruleset/time.js';
import type { Scene, Situation } from '../../scene.js';
import { type Character, heroesOf, livingCast } from '../../state.js';
import { hoursUntilMoon, magicPool, nextReturns, regainPower } from '../magic/power.js';
import { canWorsen, missingFrom } from './lifeblood.js';
import type { ResultRecord } from './results/record.js';
import { outcomeOf } from './results/resolve.js';
import { type RestDeed, restRules, type Sleeper } from './results/rest.js';
import { sleeperOf } from './sleepers.js';
import { markOf, setMark } from './status.js';

/** One character's rest so far and one more day of it, as a single rest. */
function joined(earlier: Sleeper, later: Sleeper): Sleeper {
  const physician = later.physician ?? earlier.physician;
  return {
    ...earlier,
    short: earlier.short + later.short,
    days: earlier.days + later.days,
    physician: physician && { ...physician, days: (earlier.physician?.days ?? 0) + (later.physician?.days ?? 0) },
    checks: [...earlier.checks, ...later.checks],
    rested: earlier.rested ?? later.rested,
    note: later.note,
  };
}

/** The rests are done already, so the record only has to say so for Luck of the Gods to amend them. */
function reportOf(situation: Situation, deed: RestDeed): Outcome {
  const counts = restRules.effects(deed).filter((effect) => effect.kind === 'count');
  const data: ResultRecord = { deed, shakes: [], before: {}, counts, switches: [] };
  return { card: restRules.card(situation, deed), data, characterIds: restRules.concerns(deed) };
}

export function beginPassage(scene: Scene, resting: readonly Character[], isTended = true): Passage {
  const cast = livingCast(scene.state);
  const start = scene.state.campaign.hour;
  const rests = new Map<number, Sleeper>();
  const regained = new Map<Character, number>();
  const needsRest = (character: Character): boolean => missingFrom(scene, character) > 0 && canWorsen(scene, character);
  const rest = (character: Character, days: 0 | 1): void => {
    const sleeper = sleeperOf(scene, character, days, isTended);
    outcomeOf(scene, { kind: 'rest', sleepers: [sleeper] });
    const earlier = rests.get(character.id);
    rests.set(character.id, earlier ? joined(earlier, sleeper) : sleeper);
  };
  const powerLines = (): Text[] =>
    [...regained].flatMap(([character, amount]) => {
      const pool = character.ownerId !== null && magicPool(scene, character, 'power');
      return pool ? [text`${character.name} regains ${amount}: ${poolText(scene, character, pool)}`] : [];
    });
  return {
    hourPassed(): void {
      for (const character of resting.filter(needsRest)) {
        if (scene.state.campaign.hour === start + 1) rest(character, 0);
        const hours = (markOf(character, 'restHours') + 1) % HOURS_A_DAY;
        if (hours === 0) rest(character, 1);
        setMark(character, 'restHours', needsRest(character) ? hours : 0);
      }
      for (const character of cast) {
        const amount = regainPower(scene, character);
        if (amount > 0) regained.set(character, amount + (regained.get(character) ?? 0));
      }
    },
    report: (title, lines) =>
      reportOf(scene, {
        kind: 'rest',
        sleepers: [...rests.values()],
        calendar: { title, lines: [...lines, ...powerLines()] },
      }),
  };
}

function outlook(situation: Situation): Text[] {
  const { state } = situation;
  const waiting = heroesOf(state).flatMap((hero) => {
    const pool = magicPool(situation, hero, 'power');
    if (!pool || pool.current >= pool.max) return [];
    const returns = nextReturns(situation, hero, pool).map(
      ({ at, amount }) => `${amount} on ${timeText(at).toLowerCase()}`,
    );
    return [text`${hero.name}: ${poolText(situation, hero, pool)}. Next back: ${returns.join('; ')}.`];
  });
  return [[`The moon is full in ${spanText(hoursUntilMoon(state.campaign.hour))}.`], ...waiting];
}

export const timeRules: TimeRules = { begin: beginPassage, outlook };
