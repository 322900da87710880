import { shorten } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import { lose } from '../../ledger.js';
import type { Action, Plan } from '../../ruleset/play.js';
import type { Situation } from '../../scene.js';
import { type Character, characterOf } from '../../state.js';
import { readWords, tryWords } from '../../words/read.js';
import { says, wordsOf } from '../../words/said.js';
import type { Vocabulary } from '../../words/vocabulary.js';
import { CLIMBING, isNimble, MEDICINE, SKILLS } from '../data/skills.js';
import { rankOf, sheetOf } from '../sheet/schema.js';
import { trainedIn } from '../sheet/write.js';
import { rollD20s } from './check.js';
import { previewOf } from './check-text.js';
import { BLEEDING } from './conditions.js';
import { performed } from './results/resolve.js';
import { turnUse } from './turns.js';
import { checkWords, keyword, type Meaning, setupFor, skillIn, skillTerms } from './words.js';

const MOVEMENT = keyword('Movement', { unlikely: true });
const termsOfSkills = skillTerms(SKILLS, { slot: 'skill' });

export const rollWords = (actor: Character | null): Vocabulary<Meaning> =>
  checkWords([...termsOfSkills(actor), MOVEMENT], 'stealth adv');

/** A skill's name alone, as in `2d6 fire`, is a fair reason for plain dice. */
export const areRuleWords = (words: string, roller: Character | null = null, afterDice = false): boolean =>
  !!tryWords(words, rollWords(roller), { wholeWords: true })?.some(
    ({ meaning }) => !afterDice || meaning.is !== 'skill',
  );

export function planRoll(actor: Character, action: Action): Plan {
  const said = readWords(wordsOf(action), rollWords(actor));
  const skill = skillIn(said);
  if (!skill) throw new Refusal('Name a skill or school, such as “stealth adv”, or dice, such as “2d6+1”.');
  const plain = setupFor(actor, skill.name, said);
  const isFleet = sheetOf(actor).race === 'Erlkin' && (skill.name === CLIMBING || says(said, MOVEMENT));
  const setup = isFleet ? { ...plain, advantages: ['Erlkin', ...plain.advantages] } : plain;
  const notes = says(said, MOVEMENT) && !isFleet ? ['Movement gives advantage only to an Erlkin'] : [];
  const reason = shorten(action.note?.trim() ?? '', 200);
  return {
    preview: previewOf(setup),
    timing: 'roll',
    perform: (scene) => {
      const faces = rollD20s(setup, scene.dice);
      const rerolled = isNimble(skill) ? [] : null;
      return performed(scene, { kind: 'task', rollerId: actor.id, setup, faces, rerolled, reason, notes });
    },
  };
}

export const HEAL_WORDS = checkWords([keyword('Medicine, treat', { unlikely: true })], 'adv');

export function planHealing({ state }: Situation, actor: Character, action: Action): Plan {
  const [target, ...others] = action.targets;
  if (!target || others.length > 0) throw new Refusal('Name one patient.');
  const setup = setupFor(actor, MEDICINE, readWords(wordsOf(action), HEAL_WORDS));
  const reason = `treating ${characterOf(state, target.id).name}`;
  const reward = { effects: [lose(target.id, BLEEDING)], note: 'Any bleeding stops. The GM says what else it mends' };
  return {
    preview: previewOf(setup),
    timing: 'turn',
    perform: (scene) => {
      const check = { rollerId: actor.id, setup, faces: rollD20s(setup, scene.dice), rerolled: null };
      const done = performed(scene, { kind: 'task', ...check, reason, reward }, turnUse(scene, actor));
      return { ...done, characterIds: [...done.characterIds, target.id] };
    },
  };
}

/** The trained skills, best first, with those that `/attack` and `/cast` roll last. */
export function quickRolls(character: Character): string[] {
  const sheet = sheetOf(character);
  const isRolledForThem = ({ group }: (typeof SKILLS)[number]): number => Number(/^(?:Combat|Spell)/.test(group));
  return trainedIn(sheet)
    .sort((a, b) => isRolledForThem(a) - isRolledForThem(b) || rankOf(sheet, b.name) - rankOf(sheet, a.name))
    .map(({ name }) => name.toLowerCase())
    .slice(0, 25);
}
