import { capitalised, counted } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import type { Action, Plan } from '../../ruleset/play.js';
import type { Situation } from '../../scene.js';
import { type Character, fightOf } from '../../state.js';
import { sum } from '../../sum.js';
import { readWords } from '../../words/read.js';
import { says, wordsOf } from '../../words/said.js';
import { previewOf } from '../play/check-text.js';
import { refuseOthers } from '../play/defend.js';
import { rollTask } from '../play/fate.js';
import { add, asEarned, type Effect, remove } from '../play/results/effects.js';
import { performed } from '../play/results/resolve.js';
import { type Branch, plainDeed } from '../play/results/task.js';
import { bestCareer, difficulty, factorsNamed, scoreOf, setupOf } from '../play/setup.js';
import { statusOf } from '../play/status.js';
import { DIFFICULTIES, type Said } from '../play/words.js';
import { figuresOf } from '../sheet/figures.js';
import type { Work } from '../sheet/schema.js';
import { GRADES, type Grade, sheetOf } from '../sheet/schema.js';
import { careerRank } from '../sheet/traits.js';
import { receiving } from './belongings.js';
import { PREPARATIONS, ROWS, stagesOf } from './preparations.js';
import {
  ABANDON,
  ANALYSE,
  CONTINUE,
  craftWords,
  gradeIn,
  MAKESHIFT,
  NO_MATERIALS,
  namesRecipe,
  REPAIR,
  type Recipe,
  recipeIn,
} from './recipe.js';

interface Bench {
  readonly situation: Situation;
  readonly alchemist: Character;
  readonly rank: number;
  readonly said: Said;
}

interface Stakes {
  readonly grade: Grade;
  /** Rows harder, or below 0 easier, before the laboratory counts. */
  readonly shift: number;
  readonly about: string;
  readonly success: Branch;
  readonly failure: Branch;
}

function planRoll({ situation, alchemist, said }: Bench, { grade, shift, about, success, failure }: Stakes): Plan {
  const odd = said.find(({ meaning }) => meaning.is === 'difficulty' || meaning.is === 'career');
  if (odd) throw new Refusal(`Leave out “${odd.term?.names[0]}”: the grade sets the roll. A -1 or +1 adjusts it.`);
  const lack = [MAKESHIFT, NO_MATERIALS].flatMap((term) => (says(said, term) ? (term.names[0] ?? []) : [])).join(', ');
  const step = ROWS[GRADES.indexOf(grade) + 1 + shift + (lack ? 1 : 0)] ?? 0;
  const name = ['Easy', ...DIFFICULTIES][step + 1] ?? 'Beyond Demanding';
  const setup = setupOf(
    alchemist,
    scoreOf(figuresOf(situation, alchemist), 'mind'),
    bestCareer(alchemist, ['Alchemist']),
    difficulty(situation, step, lack ? `${name} (${lack.toLowerCase()})` : name),
    factorsNamed(situation, alchemist, said),
  );
  return {
    preview: [about, previewOf(setup)].filter(Boolean).join('; '),
    timing: 'turn',
    perform: (scene) => {
      const check = rollTask(scene, setup, alchemist.id);
      return performed(scene, { kind: 'task', check, success, failure, notes: about ? [about] : [], shownIds: [] }, [
        alchemist,
      ]);
    },
  };
}

function planInspection(bench: Bench, thing: string): Plan {
  const grade = gradeIn(bench.said);
  const branch = (words: string): Branch => ({ says: `${thing} ${words}`, effects: [] });
  const what = `${capitalised(grade)} work`;
  if (says(bench.said, ANALYSE)) {
    const stakes = { success: branch('is understood'), failure: branch('stays a mystery') };
    return planRoll(bench, { grade, shift: 1, about: `Analysing ${what}`, ...stakes });
  }
  const stakes = { success: branch('is as good as new'), failure: branch('is no better') };
  return planRoll(bench, { grade, shift: PREPARATIONS[grade].isAlone ? 0 : -1, about: `Repairing ${what}`, ...stakes });
}

/** Takes one stage out of this downtime, or refuses. */
function labour({ situation, alchemist, rank }: Bench, grade: Grade): Effect[] {
  const { id, name } = alchemist;
  const label = (one: Grade): string => `${situation.state.campaign.adventure}:${one}`;
  const { labours = [] } = statusOf(alchemist);
  const done = labours.flatMap((entry) => GRADES.filter((one) => label(one) === entry));
  const ranksFor = (one: Grade): number => (PREPARATIONS[one].isAlone ? rank : Math.min(rank, PREPARATIONS[one].ranks));
  const left = rank - sum(done.map(ranksFor));
  const later = 'More can be made once the GM ends the adventure.';
  if (left < ranksFor(grade)) {
    const needs = PREPARATIONS[grade].isAlone ? 'a whole downtime' : counted(ranksFor(grade), 'rank');
    const has = `${name} has ${Math.max(0, left)} of ${counted(rank, 'rank')} left`;
    throw new Refusal(`${capitalised(grade)} work takes ${needs}, and ${has}. ${later}`);
  }
  const { most } = PREPARATIONS[grade];
  if (done.filter((one) => one === grade).length >= most) {
    throw new Refusal(`One downtime allows ${most} ${capitalised(grade)} preparations at most. ${later}`);
  }
  const stale = done.length === 0 ? labours : [];
  const clearing = stale.map((entry, place) => ({ ...remove(id, 'labours', entry), name: `old labour ${place}` }));
  return [...clearing, add(id, 'labours', label(grade))];
}

function planStage(bench: Bench, { name, grade, words, item }: Recipe, work: Work | undefined): Plan {
  const { alchemist, rank } = bench;
  const { id } = alchemist;
  const stage = (work?.done ?? 0) + 1;
  const stages = Math.max(stage, stagesOf(grade, rank));
  const spent = [...labour(bench, grade), ...(work ? [remove(id, 'works', work)] : [])];
  const made = receiving(alchemist, item);
  const further: Work = { name, recipe: words, done: stage };
  const success =
    stage < stages
      ? { says: `${name} is a stage nearer`, effects: [...spent, asEarned(add(id, 'works', further))] }
      : { says: [`${name} is made`, ...made.notes].join('; '), effects: [...spent, ...made.effects.map(asEarned)] };
  const about = stages > 1 ? `Stage ${stage} of ${stages}` : '';
  return planRoll(bench, { grade, shift: 0, about, success, failure: { says: `${name} is ruined`, effects: spent } });
}

function planAbandoning({ alchemist, said }: Bench, work: Work): Plan {
  refuseOthers(said, 'Giving up', ABANDON);
  const deed = plainDeed(`${work.name} is abandoned`, { effects: [remove(alchemist.id, 'works', work)] });
  return { preview: `Gives up ${work.name}`, timing: 'aside', perform: (scene) => performed(scene, deed, []) };
}

/** Naming the work in hand again goes on with it. */
export function planCraft(situation: Situation, alchemist: Character, action: Action): Plan {
  const rank = careerRank(sheetOf(alchemist), 'Alchemist');
  if (rank === null) throw new Refusal(`${alchemist.name} is no Alchemist.`);
  if (fightOf(situation.state, alchemist)) throw new Refusal('Alchemy takes far longer than a fight.');
  const read = (words: string): Said => readWords(words, craftWords(alchemist));
  const said = read(wordsOf(action));
  const bench = { situation, alchemist, rank, said };
  if (says(said, ANALYSE) || says(said, REPAIR)) return planInspection(bench, recipeIn(said, action.note).name);
  if (rank === 0) throw new Refusal('An Alchemist of rank 0 can analyse and repair, but makes nothing yet.');
  const [work] = sheetOf(alchemist).works;
  if (work && says(said, ABANDON)) return planAbandoning(bench, work);
  const inHand = work && recipeIn(read(work.recipe), work.name);
  if (says(said, CONTINUE) || says(said, ABANDON)) {
    if (!work || !inHand) throw new Refusal(`${alchemist.name} has no unfinished work.`);
    if (namesRecipe(said) || action.note)
      throw new Refusal(`The work in hand is ${work.name}. Leave its description out.`);
    return planStage(bench, inHand, work);
  }
  const recipe = recipeIn(said, action.note);
  if (inHand?.words === recipe.words && (!action.note || recipe.name === inHand.name))
    return planStage(bench, inHand, work);
  if (work && stagesOf(recipe.grade, rank) > 1) {
    throw new Refusal(`${alchemist.name} is still at work on ${work.name}. First /craft “continue” or “abandon”.`);
  }
  return planStage(bench, recipe, undefined);
}
