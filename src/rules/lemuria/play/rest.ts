import { counted } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import { HOURS_A_DAY, MOST_DAYS } from '../../calendar.js';
import { passTime } from '../../pass-time.js';
import type { Action, Plan } from '../../ruleset/play.js';
import type { Situation } from '../../scene.js';
import { MINUTES_AN_HOUR } from '../../spans.js';
import { type Character, fightOf } from '../../state.js';
import { readWords } from '../../words/read.js';
import { numberOf, says, wordsOf } from '../../words/said.js';
import type { Vocabulary } from '../../words/vocabulary.js';
import { planDevotions } from '../magic/priests.js';
import { beginPassage } from './passage.js';
import { performed } from './results/resolve.js';
import { sleeperOf } from './sleepers.js';
import { keyword, type Meaning } from './words.js';

const slot = 'rest';
const SHORT = keyword(['Short', 'short rest'], { slot });
const DAY = keyword(['Day', 'a day', 'one day', 'long', 'long rest'], { slot });
const DAYS = keyword(['days', 'day'], { slot, number: 'before' });
const DEVOTIONS = keyword(['Devotions', 'devotion', 'temple', 'pray'], { slot });
const HOURS = keyword(['hours', 'hour'], { number: 'before' });
const UNTENDED = keyword(['Untended', 'alone'], { unlikely: true });

export const REST_WORDS: Vocabulary<Meaning> = {
  terms: [SHORT, DEVOTIONS, DAY, DAYS, HOURS, UNTENDED],
  example: 'short',
};

export function planRest(situation: Situation, actors: readonly Character[], action: Action): Plan {
  const said = readWords(wordsOf(action), REST_WORDS);
  const fighter = actors.find((actor) => fightOf(situation.state, actor));
  if (fighter) throw new Refusal(`${fighter.name} is in a fight, and can rest when it is over.`);
  if (says(said, UNTENDED) && !says(said, DAY) && !says(said, DAYS))
    throw new Refusal('“Untended” is for days of rest, as in “3 days untended”.');
  if (says(said, DEVOTIONS)) return planDevotions(situation, actors, numberOf(said, HOURS));
  if (says(said, HOURS))
    throw new Refusal('Hours count only for devotions. Take a short rest, or the GM can use /gm time.');
  if (said.length === 0) throw new Refusal('Say which rest: short, devotions, or days such as “3 days”.');
  const days = says(said, DAY) ? 1 : numberOf(said, DAYS);
  if (days === null) {
    const sleepers = actors.map((actor) => sleeperOf(situation, actor, 0, false));
    return {
      preview: 'Half of the Lifeblood lost since the last rest',
      timing: 'roll',
      perform: (scene) => performed(scene, { kind: 'rest', sleepers }, []),
    };
  }
  if (days < 1 || days > MOST_DAYS) throw new Refusal(`Rest for 1 to ${MOST_DAYS} days at a time.`);
  return {
    preview: `The GM passes ${counted(days, 'day')}: 1 Lifeblood a day`,
    timing: 'roll',
    passesTime: true,
    perform: (scene) => {
      const passage = beginPassage(scene, actors, !says(said, UNTENDED));
      const notes = says(said, UNTENDED) ? [['No physician tends them.']] : [];
      return { ...passTime(scene, days * HOURS_A_DAY * MINUTES_AN_HOUR, passage, notes), spentIds: [] };
    },
  };
}
