import { andList } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import { roundsUntilNextTurn } from '../../combat/actions-owed.js';
import { gain, lose } from '../../ledger.js';
import type { Action, Plan } from '../../ruleset/play.js';
import type { Situation } from '../../scene.js';
import { type Character, type Condition, fightOf } from '../../state.js';
import { readWords } from '../../words/read.js';
import { meaningsIn, says, wordsOf } from '../../words/said.js';
import type { Vocabulary } from '../../words/vocabulary.js';
import { houseRules } from '../settings.js';
import { figuresOf } from '../sheet/figures.js';
import { secondWeapon, weaponInHand } from './attack/arms.js';
import { parrySetup } from './attack/parry.js';
import { TWO_WEAPON_PENALTY } from './attack/volley.js';
import { TWO_WEAPONS } from './attack/words.js';
import { isMighty, modifierOf, type Setup } from './check.js';
import { previewOf } from './check-text.js';
import { bearing, CARRIED, DODGING, ENTANGLED, heldIn, weaponIn } from './conditions.js';
import { rollTask } from './fate.js';
import { DODGE_BONUS, ENTANGLED_DEFENCE } from './guard.js';
import type { Effect } from './results/effects.js';
import { performed } from './results/resolve.js';
import { plainDeed, type TaskDeed } from './results/task.js';
import { bestCareer, factorsNamed, scoreOf, setupOf, together } from './setup.js';
import { parrying } from './stance.js';
import { keyword, type LemuriaTerm, type Meaning, type Said, scoreTerms, taskWords } from './words.js';

const DODGE = keyword(['Dodge', 'full defence', 'full defense'], { slot: 'defence' });
const PARRY = keyword(['Parry', 'block'], { slot: 'defence' });
const BREAK_FREE = keyword(['Break free', 'escape'], { slot: 'defence' });
const LET_GO = keyword(['Let go', 'release'], { slot: 'defence' });
const TERMS = [DODGE, PARRY, BREAK_FREE, LET_GO, TWO_WEAPONS, ...scoreTerms('strength', 'agility')];
const ESCAPES = { strength: ['Barbarian'], agility: ['Dancer', 'Gladiator'] } as const;

export const defendWords = (actor: Character): Vocabulary<Meaning> => taskWords(actor, TERMS, 'dodge');

type Actors = readonly [Character, ...Character[]];

/** Refuses any word for which this action has no use. */
export function refuseOthers(said: Said, what: string, ...allowed: LemuriaTerm[]): void {
  const odd = said.find(({ term }) => !term || !allowed.includes(term));
  if (odd)
    throw new Refusal(`${what} has no roll, so “${odd.term?.names[0] ?? odd.number}” does nothing. Leave it out.`);
}

function planStance(actors: Actors, title: string, about: string, stance: (rounds: number) => Condition): Plan {
  return {
    preview: about,
    timing: 'guard',
    perform: (scene) => {
      const effects = actors.map((actor) => gain(actor.id, stance(roundsUntilNextTurn(scene.state, actor))));
      return performed(scene, plainDeed(title, { lines: [[about]], effects }), actors);
    },
  };
}

function planDodge(situation: Situation, actors: Actors): Plan {
  const { defence } = figuresOf(situation, actors[0]).scores;
  const about = bearing(actors[0], ENTANGLED)
    ? `Defence stays at ${ENTANGLED_DEFENCE} while entangled`
    : `Defence ${defence} + ${DODGE_BONUS} until their next turn`;
  return planStance(actors, 'Dodge', about, (rounds) => ({ ...DODGING, rounds }));
}

function planParry(situation: Situation, actors: Actors, said: Said): Plan {
  const [actor] = actors;
  const figures = figuresOf(situation, actor);
  const weapon = weaponInHand(actor, figures);
  if (!weapon) throw new Refusal(`${actor.name} has nothing to parry with. Dodge instead.`);
  if (meaningsIn(said, 'score').some(({ score }) => score !== 'agility'))
    throw new Refusal('A parry is Agility + Melee.');
  const isDouble = says(said, TWO_WEAPONS);
  if (isDouble && houseRules(situation).twoWeapons !== 'pairs') {
    throw new Refusal('Two parries in a round are not among this campaign’s rules.');
  }
  if (isDouble) secondWeapon(figures, weapon, undefined);
  const factors = together(factorsNamed(situation, actor, said), isDouble ? TWO_WEAPON_PENALTY : {});
  const odds = previewOf(parrySetup(situation, actor, factors));
  const about = `${odds} before the attacker’s Melee, on the first ${isDouble ? 'two hits' : 'hit'}`;
  return planStance(actors, 'Parry', about, (rounds) => parrying(rounds, { left: isDouble ? 2 : 1, factors }));
}

/** With nothing named, whichever way is likelier; Strength on a tie, since it also breaks the weapon. */
function escapeOf(situation: Situation, actor: Character, said: Said): { setup: Setup; isForced: boolean } {
  const careers = meaningsIn(said, 'career').map(({ name }) => name);
  const [named] = meaningsIn(said, 'score');
  const ways = (['strength', 'agility'] as const)
    .filter((way) => (named?.score ?? way) === way)
    .filter((way) => careers.every((career) => (ESCAPES[way] as readonly string[]).includes(career)))
    .map((way) => {
      const career = careers.length > 0 ? {} : bestCareer(actor, ESCAPES[way]);
      const score = scoreOf(figuresOf(situation, actor), way);
      return {
        setup: setupOf(actor, score, career, factorsNamed(situation, actor, said)),
        isForced: way === 'strength',
      };
    });
  const [best] = ways.sort((a, b) => modifierOf(b.setup) - modifierOf(a.setup));
  if (!best) throw new Refusal('Break free with Strength + Barbarian, or Agility + Dancer or Gladiator.');
  return best;
}

function planEscape(situation: Situation, actors: Actors, said: Said): Plan {
  const bondOf = (one: Character): Condition | undefined => bearing(one, ENTANGLED) ?? bearing(one, CARRIED);
  const actor = actors.find(bondOf) ?? actors[0];
  const bond = bondOf(actor);
  if (!bond) throw new Refusal(`Nothing holds ${actor.name} that a roll could break.`);
  if (says(said, TWO_WEAPONS)) throw new Refusal('Two weapons are no help in breaking free.');
  const { setup, isForced } = escapeOf(situation, actor, said);
  const weapon = isForced && !(bond.data as { unbreakable?: true } | undefined)?.unbreakable && weaponIn(bond);
  const free = weapon ? `free, and the ${weapon.toLowerCase()} is broken` : 'free';
  return {
    preview: previewOf(setup),
    timing: 'turn',
    perform: (scene) => {
      const round = fightOf(scene.state, actor)?.round;
      const turn: Effect[] = round === undefined ? [] : [{ kind: 'round', id: actor.id, name: '', round }];
      const deed: TaskDeed = {
        kind: 'task',
        check: rollTask(scene, setup, actor.id),
        failure: { says: 'still held', effects: turn },
        success: { says: free, effects: [lose(actor.id, bond), ...turn] },
        mighty: { says: `${free}, with an action still in hand`, effects: [lose(actor.id, bond)] },
        notes: [],
        shownIds: [],
      };
      return performed(scene, deed, isMighty(deed.check) ? [] : [actor]);
    },
  };
}

function planRelease({ state }: Situation, actors: Actors): Plan {
  const held = actors.flatMap((actor) => heldIn(state, actor));
  if (held.length === 0) throw new Refusal(`${actors[0].name} is not keeping anyone entangled.`);
  const about = `Frees ${andList(held.map(({ name }) => name))}`;
  const deed = plainDeed('Lets go', { lines: [[about]], effects: held.map(({ id }) => lose(id, ENTANGLED)) });
  return { preview: about, timing: 'aside', perform: (scene) => performed(scene, deed, []) };
}

export function planDefence(situation: Situation, actors: Actors, action: Action): Plan {
  const said = readWords(wordsOf(action), defendWords(actors[0]));
  if (says(said, BREAK_FREE)) return planEscape(situation, actors, said);
  if (says(said, LET_GO)) {
    refuseOthers(said, 'Letting go', LET_GO);
    return planRelease(situation, actors);
  }
  if (!says(said, DODGE) && !says(said, PARRY)) throw new Refusal('Say how: dodge, parry, break free or let go.');
  if (!fightOf(situation.state, actors[0])) {
    throw new Refusal(`${actors[0].name} is not in a fight. To leap clear of something, /roll “agility”.`);
  }
  if (says(said, PARRY)) return planParry(situation, actors, said);
  refuseOthers(said, 'A dodge', DODGE);
  return planDodge(situation, actors);
}
