import { andList, shorten } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import type { Action, Plan } from '../../ruleset/play.js';
import type { Situation } from '../../scene.js';
import type { Character } from '../../state.js';
import { readWords, tryWords } from '../../words/read.js';
import { meaningsIn, says, wordsOf } from '../../words/said.js';
import type { Vocabulary } from '../../words/vocabulary.js';
import { ATTRIBUTES, isAttribute, type Score } from '../data/scores.js';
import { type Figures, figuresOf } from '../sheet/figures.js';
import { hasTrait, traitsAndFlaws } from '../sheet/traits.js';
import { previewOf } from './check-text.js';
import { rollTask } from './fate.js';
import { performed } from './results/resolve.js';
import { type Branch, plainDeed } from './results/task.js';
import { burden, type Factors, factorsNamed, limbs, modifier, scoreOf, setupOf, together } from './setup.js';
import { keyword, type Meaning, type Said, SCORE_TERMS, taskWords } from './words.js';

const FINE_WORK = keyword(['Fine work', 'lockpicking'], { unlikely: true });
const NOTICING = keyword(['Noticing', 'notice'], { unlikely: true });
const HOT_ARMOUR = keyword(['Hot armour', 'hot armor'], { unlikely: true });
const SENSES = ['Keen Eyesight', 'Keen Hearing', 'Keen Scent', 'Night Sight', 'Poor Eyesight', 'Poor Hearing'];
const FEAR = 'Fear of Fire';

/** Traits and flaws that are a single d6: the face that sets each off, and what follows. */
const CHANCES: Readonly<Record<string, readonly [face: number, strikes: string, passes: string]>> = {
  Drunkard: [1, 'Failure: drunk, and no use until sober', 'Success: sober'],
  'Hunted by the Witch Queen': [1, 'Failure: her agents are here', 'Success: no sign of her agents'],
  'Magic Resistance': [6, 'Success: the spell does not work', 'Failure: the spell works'],
};

export const rollWords = (actor: Character | null): Vocabulary<Meaning> => ({
  ...taskWords(actor, [...SCORE_TERMS, FINE_WORK, NOTICING, HOT_ARMOUR], 'agility thief hard'),
  hint: 'What the roll is for goes in “reason”.',
});

export const areRuleWords = (words: string, roller: Character | null = null): boolean =>
  (tryWords(words, rollWords(roller), { wholeWords: true })?.length ?? 0) > 0;

function hindrances({ sheet, armour }: Figures, said: Said): Factors {
  const traits = meaningsIn(said, 'trait').map(({ trait }) => trait.name);
  const applies = {
    'fine work': says(said, FINE_WORK) || traits.includes('Thieves’ Tools'),
    noticing: says(said, NOTICING) || traits.some((name) => SENSES.includes(name)),
  };
  const pieces = armour.hindrances.filter(({ task }) => applies[task]).map(({ piece }) => modifier(piece, -1));
  const flaws = applies['fine work'] && hasTrait(sheet, 'All Thumbs') ? ['All Thumbs'] : [];
  const named = [FINE_WORK, NOTICING]
    .filter((term) => says(said, term))
    .map(({ names }) => names[0]?.toLowerCase() ?? '');
  const isFree = named.length > 0 && pieces.length === 0 && flaws.length === 0;
  return together(...pieces, { flaws, notes: isFree ? [`Nothing hinders ${andList(named)}`] : [] });
}

function planChance(actor: Character, said: Said, reason: string): Plan | undefined {
  const [named] = meaningsIn(said, 'trait');
  const chance = said.length === 1 && named?.held && !named.trait.die && CHANCES[named.trait.name];
  if (!chance) return undefined;
  const [trigger, strikes, passes] = chance;
  return {
    preview: `${named.trait.name}, a ${trigger} on a d6: 17%`,
    timing: 'roll',
    perform: (scene) => {
      const face = scene.dice.roll(6);
      const lines = [`${actor.name}’s ${named.trait.name}, d6: ${face}`, reason].filter(Boolean).map((line) => [line]);
      return performed(scene, plainDeed(face === trigger ? strikes : passes, { lines }), []);
    },
  };
}

interface Stakes {
  /** Rolled unless another attribute is named. */
  readonly attribute?: Score;
  readonly success: Branch;
  readonly failure: Branch;
}

function stakesOf(actor: Character, figures: Figures, said: Said, isFear: boolean, reason: string): Stakes {
  const branch = (words: string): Branch => ({ says: words, effects: [] });
  if (isFear) return { attribute: 'mind', success: branch('faces the fire'), failure: branch('shrinks from the fire') };
  if (!says(said, HOT_ARMOUR)) return { success: branch(reason), failure: branch(reason) };
  if (!figures.armour.stifling) throw new Refusal(`${actor.name}’s armour calls for no roll against the heat.`);
  if (figures.sheet.overheated) throw new Refusal(`${actor.name} is overheated already, until the armour comes off.`);
  return {
    attribute: 'strength',
    success: branch('bears the heat'),
    failure: { says: 'Agility -1 until the armour comes off', effects: [{ kind: 'overheat', id: actor.id, name: '' }] },
  };
}

/** The book prints “a hard task (-2)” for one penalty, which would count twice here. */
function refuseDoubledDifficulty(words: string): void {
  const [, name, figure] = /\b(easy|tricky|hard|tough|demanding)\b[a-z ]{0,25}(\( ?[+−–-] ?\d ?\))/i.exec(words) ?? [];
  if (name)
    throw new Refusal(
      `“${name}” brings its own modifier. Leave out ${figure}, or drop the brackets if it comes on top.`,
    );
}

export function planRoll(situation: Situation, actor: Character, action: Action): Plan {
  refuseDoubledDifficulty(wordsOf(action));
  const all = readWords(wordsOf(action), rollWords(actor));
  if (all.length === 0) throw new Refusal('Say what to roll, such as “agility thief hard” or “2d6+1”.');
  const reason = shorten(action.note?.trim() ?? '', 200);
  const chance = planChance(actor, all, reason);
  if (chance) return chance;
  const said = all.filter(({ meaning }) => !(meaning.is === 'trait' && meaning.held && meaning.trait.name === FEAR));
  const figures = figuresOf(situation, actor);
  const { attribute: usual, success, failure } = stakesOf(actor, figures, said, said.length < all.length, reason);
  const scores = meaningsIn(said, 'score').map(({ score }) => score);
  const attribute = scores.find(isAttribute) ?? usual;
  const ability = scores.find((score) => !isAttribute(score));
  const isPhysical = attribute === 'strength' || attribute === 'agility' || ability !== undefined;
  const factors = together(
    ...[attribute, ability].flatMap((score) => (score ? [scoreOf(figures, score)] : [])),
    factorsNamed(situation, actor, said),
    hindrances(figures, said),
    isPhysical ? limbs(actor) : {},
    ability ? {} : burden(situation, actor),
    { notes: attribute ? [] : ['No attribute was named'] },
    { notes: reason && success.says !== reason ? [reason] : [] },
  );
  const setup = setupOf(actor, factors);
  return {
    preview: previewOf(setup),
    timing: 'roll',
    perform: (scene) => {
      const check = rollTask(scene, setup, actor.id);
      return performed(scene, { kind: 'task', check, success, failure, notes: [...factors.notes], shownIds: [] }, []);
    },
  };
}

/** Each attribute, then each with the careers that add something, best first. */
export function quickRolls(situation: Situation, character: Character): string[] {
  const { sheet, armour } = figuresOf(situation, character);
  const careers = sheet.careers.filter(({ rank }) => rank > 0).sort((a, b) => b.rank - a.rank);
  const special = traitsAndFlaws(sheet).filter(({ name }) => name === FEAR || Object.hasOwn(CHANCES, name));
  return [
    ...ATTRIBUTES,
    ...special.map(({ name }) => name.toLowerCase()),
    ...(armour.stifling && !sheet.overheated ? ['hot armour'] : []),
    ...careers.flatMap(({ name }) => ATTRIBUTES.map((attribute) => `${attribute} ${name.toLowerCase()}`)),
  ].slice(0, 25);
}
