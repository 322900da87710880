import { Refusal } from '../../../text/refusal.js';
import { lose } from '../../ledger.js';
import { isHealthSecret } from '../../pools.js';
import type { Action, Plan } from '../../ruleset/play.js';
import type { Situation } from '../../scene.js';
import { type Character, type Condition, characterOf } from '../../state.js';
import { readWords } from '../../words/read.js';
import { meaningsIn, says, wordsOf } from '../../words/said.js';
import type { Vocabulary } from '../../words/vocabulary.js';
import { houseRules } from '../settings.js';
import { figuresOf } from '../sheet/figures.js';
import { sheetOf } from '../sheet/schema.js';
import { careerRank } from '../sheet/traits.js';
import { refuseIfFrozen } from './attack/volley.js';
import { previewOf } from './check-text.js';
import { bearing, POISONED, VENOM } from './conditions.js';
import { refuseOthers } from './defend.js';
import { rollTask } from './fate.js';
import { canWorsen, fallen, lifebloodOf, missingFrom } from './lifeblood.js';
import { count } from './results/effects.js';
import { performed } from './results/resolve.js';
import { type Branch, plainDeed } from './results/task.js';
import { bestCareer, burden, difficulty, type Factors, factorsNamed, limbs, scoreOf, setupOf } from './setup.js';
import { markOf } from './status.js';
import { keyword, type Meaning, type Said, scoreTerms, taskWords } from './words.js';

const STABILISE = keyword(['Stabilise', 'stabilize', 'first aid'], { slot: 'kind of care' });
const TREAT = keyword(['Treat', 'treatment', 'treat wounds'], { slot: 'kind of care' });
const CURE = keyword(['Draw poison', 'poison', 'venom', 'cure', 'cure poison'], { slot: 'kind of care' });
const TERMS = [STABILISE, TREAT, CURE, ...scoreTerms('mind').map((term) => ({ ...term, unlikely: true }))];
const HEALERS = ['Physician', 'Alchemist'];

export const healWords = (actor: Character): Vocabulary<Meaning> => taskWords(actor, TERMS, 'stabilise physician');

interface Care {
  readonly situation: Situation;
  readonly healer: Character;
  readonly patient: Character;
  readonly said: Said;
}

const careersIn = (said: Said): string[] => meaningsIn(said, 'career').map(({ name }) => name);

/** Mind, plus the career that was named or else the best of `careers`. */
function planCare(care: Care, careers: readonly string[], extra: Factors, success: Branch, failure: Branch): Plan {
  const { situation, healer, patient, said } = care;
  const named = factorsNamed(situation, healer, said);
  const career = careersIn(said).length > 0 ? {} : bestCareer(healer, careers);
  const mind = scoreOf(figuresOf(situation, healer), 'mind');
  const setup = setupOf(healer, mind, career, extra, named, limbs(healer), burden(situation, healer));
  return {
    preview: previewOf(setup),
    timing: 'turn',
    perform: (scene) => {
      const check = rollTask(scene, setup, healer.id);
      const notes = [...named.notes];
      return performed(scene, { kind: 'task', check, success, failure, notes, shownIds: [patient.id] }, [healer]);
    },
  };
}

function planStabilise(care: Care): Plan {
  const { situation, patient } = care;
  const { id, name } = patient;
  if (fallen(situation, patient) !== 'dying') throw new Refusal(`${name} is not dying, so needs no stabilising.`);
  const value = lifebloodOf(situation, patient);
  const wounds = { modifiers: [{ name: 'Wounds', value, secret: isHealthSecret(situation, patient) }] };
  const success: Branch = { says: `${name} is stable`, effects: [{ kind: 'stable', id, name: '' }] };
  return planCare(care, HEALERS, wounds, success, { says: `${name} is still dying`, effects: [] });
}

const poisonsIn = (patient: Character): Condition[] => [POISONED, VENOM].filter((kind) => bearing(patient, kind));

function planCure(care: Care): Plan {
  const { situation, healer, patient } = care;
  const effects = poisonsIn(patient).map((poison) => lose(patient.id, poison));
  if (effects.length === 0) throw new Refusal(`${patient.name} is not poisoned.`);
  if (careerRank(sheetOf(healer), 'Physician') === null) throw new Refusal('Only a Physician can draw out poison.');
  const success = { says: `the poison is out of ${patient.name}`, effects };
  const failure = { says: `${patient.name} is still poisoned`, effects: [] };
  return planCare(care, ['Physician'], difficulty(situation, 1), success, failure);
}

function planTreatment(care: Care): Plan {
  const { situation, healer, patient, said } = care;
  const { id, name } = patient;
  const named = careersIn(said);
  const career = named[0] ?? 'Physician';
  const rank = careerRank(sheetOf(healer), career) ?? 0;
  const needsRoll = houseRules(situation).treatment === 'rolled';
  const missing = missingFrom(situation, patient);
  if (fallen(situation, patient) === 'dying') throw new Refusal(`${name} is dying, and must be stabilised first.`);
  if (named.length > 1 || !HEALERS.includes(career) || rank < 1) {
    throw new Refusal('Treatment takes a rank in Physician. An Alchemist with the means can add “alchemist”.');
  }
  if (needsRoll && healer === patient) throw new Refusal('In this campaign, treatment must come from someone else.');
  if (missing === 0) throw new Refusal(`${name} has no wounds to treat.`);
  const treated = markOf(patient, 'treated');
  if (missing <= treated) throw new Refusal(`${name}’s wounds have had their treatment. Now they need rest.`);
  const healed = Math.min(rank, missing);
  const title = isHealthSecret(situation, patient) ? `${name} is treated` : `${name} regains ${healed}`;
  const effects = [
    count(id, 'lifeblood', healed),
    count(id, 'treated', missing - healed - treated),
    // What is healed here still counts as lost at the next short rest, so the order of the two does not matter.
    count(id, 'rested', -healed),
  ];
  if (needsRoll) {
    const failure = { says: `${name} is no better`, effects: [count(id, 'treated', missing - treated)] };
    return planCare(care, [career], {}, { says: title, effects }, failure);
  }
  refuseOthers(
    said.filter(({ meaning }) => meaning.is !== 'career'),
    'Treatment',
    TREAT,
  );
  const about = `${career} ${rank}, no roll needed`;
  const deed = plainDeed(`Success: ${title}`, { lines: [[about]], effects, shownIds: [id] });
  return { preview: about, timing: 'turn', perform: (scene) => performed(scene, deed, [healer]) };
}

/** With nothing named, it is what the patient needs most. */
export function planHealing(situation: Situation, healer: Character, action: Action): Plan {
  const said = readWords(wordsOf(action), healWords(healer));
  const [target, ...others] = action.targets;
  if (!target || others.length > 0) throw new Refusal('Name one character in this campaign to tend.');
  const patient = characterOf(situation.state, target.id);
  refuseIfFrozen(situation, healer);
  if (!canWorsen(situation, patient)) throw new Refusal(`${patient.name} is past a healer’s help.`);
  const care = { situation, healer, patient, said };
  if (says(said, TREAT)) return planTreatment(care);
  if (says(said, CURE)) return planCure(care);
  if (says(said, STABILISE) || fallen(situation, patient) === 'dying') return planStabilise(care);
  return poisonsIn(patient).length > 0 ? planCure(care) : planTreatment(care);
}
