import { Refusal } from '../../../text/refusal.js';
import { requireAble } from '../../act.js';
import { namesOf } from '../../catalogue.js';
import { plainCondition } from '../../combat/conditions.js';
import { gain, lose } from '../../ledger.js';
import { offersOn, takeOffer } from '../../results.js';
import type { Action, Plan } from '../../ruleset/play.js';
import type { Situation } from '../../scene.js';
import { type Character, characterOf, fightOf } from '../../state.js';
import { readWords } from '../../words/read.js';
import { meaningsIn, numberOf, says, wordsOf } from '../../words/said.js';
import type { Vocabulary } from '../../words/vocabulary.js';
import { MOVES, type Move } from '../data/moves.js';
import { GENTLE_GLOW, PYROTECHNICS, SUN_SPHERE } from '../data/spells.js';
import { hasShield, weaponsOf } from '../sheet/kit.js';
import { sheetOf } from '../sheet/schema.js';
import { choreFor } from './attack/guns.js';
import { planAttack } from './attack/plan.js';
import { planReload } from './attack/reload.js';
import { CHARGING, EXTRA_ATTACK, PAST_ARMOUR, PAST_RANGE, RELOAD } from './attack/words.js';
import { bears, HELD, MOUNTED } from './conditions.js';
import { poolLines, requirePoints } from './pools.js';
import { count, type Effect } from './results/effects.js';
import { offerOf, optionsOn, performed } from './results/resolve.js';
import { REROLL_KINDS } from './results/task.js';
import { keyword, type LurpsTerm, type Meaning, noteLines, type Said } from './words.js';

const AFTERGLOW = 5;
const ONE_MOVE = { slot: 'move' };

const REROLLS = [
  'Reroll, reroll 1, reroll 1 die, reroll 1 dice',
  'Reroll 2 dice, reroll 2',
  'Reroll 3 dice, reroll 3',
].map((names) => keyword(names, ONE_MOVE));
const asMove = (term: LurpsTerm, unlikely = false): LurpsTerm => ({ ...term, ...ONE_MOVE, unlikely });

/** The moves that change an earlier result, with the kind of its offer and what they need. */
const ON_RESULT = new Map<LurpsTerm, readonly [kind: string, needs: string]>([
  [asMove(EXTRA_ATTACK), ['extra', 'an attack whose weapon allows one, at a target that it allows']],
  [asMove(PAST_ARMOUR), ['armour', 'a light weapon’s hit that armour lessened']],
  [asMove(PAST_RANGE), ['range', 'a shot that its range penalty spoilt']],
  ...REROLLS.map(
    (term, place) => [term, [REROLL_KINDS[place] ?? '', 'a Physical or Subterfuge check that fell short']] as const,
  ),
]);

const CHARGE = asMove(CHARGING);
const RELOADS = [asMove(RELOAD), asMove(RELOAD, true)] as const;
const MOUNT = keyword('Mount, mount up', ONE_MOVE);
const DISMOUNT = keyword('Dismount', ONE_MOVE);
const END_SPELL = keyword('End spell, stop concentrating, dispel', ONE_MOVE);
const OWN_PRICE = keyword('SPE, speed, points, point', { ...ONE_MOVE, number: 'before' });
const MOVE_TERMS = MOVES.map((move): LurpsTerm => ({ names: move.names, meaning: { is: 'move', move }, ...ONE_MOVE }));

/** Reloading comes first for someone who needs it. */
export function spendWords(actor: Character): Vocabulary<Meaning> {
  const weapons = weaponsOf(sheetOf(actor)).filter(({ base }) => base.reload !== undefined);
  const reload = RELOADS[weapons.some((carried) => choreFor(actor, carried)) ? 0 : 1];
  const guns = weapons.map(
    ({ name, base }): LurpsTerm => ({
      names: [name, ...namesOf(base)],
      meaning: { is: 'weapon', name },
      slot: 'weapon',
      unlikely: true,
    }),
  );
  const own = [...MOVE_TERMS.slice(0, 2), ...ON_RESULT.keys(), CHARGE, ...MOVE_TERMS.slice(2)];
  return { terms: [reload, ...own, MOUNT, DISMOUNT, END_SPELL, OWN_PRICE, ...guns], example: 'move 10 feet' };
}

/** The same as pressing the offer's button, on the latest result that has it. */
function planAmendment(situation: Situation, actor: Character, action: Action, term: LurpsTerm): Plan {
  const [kind, needs] = ON_RESULT.get(term) ?? [];
  const [target] = kind === 'extra' ? action.targets : [];
  const results = [...situation.state.results.values()]
    .filter((result) => result.actorId === actor.id && offersOn(situation, result).length > 0)
    .sort((a, b) => b.id - a.id);
  for (const result of results) {
    const fitting = optionsOn(situation, result).filter(
      (one) => one.kind === kind && (target ? one.key === String(target.id) : !one.unlisted),
    );
    const [option, rival] = fitting;
    if (rival) throw new Refusal('Name the target of the extra attack.');
    if (!option) continue;
    return {
      preview: [option.label, option.detail].filter(Boolean).join(': '),
      timing: 'aside',
      perform: (scene) => {
        takeOffer(scene, result, offerOf(option, actor.id));
        const lines = [
          ['The earlier result now shows it'],
          ...noteLines(action).map((line) => [line]),
          ...poolLines(scene, actor, 'SPE'),
        ];
        return { card: { title: option.label, tone: 'plain', lines }, data: null, characterIds: [], spentIds: [] };
      },
    };
  }
  throw new Refusal(`${term.names[0]} follows ${needs}, and needs the SPE. ${actor.name} has no such result open.`);
}

function announcement(
  action: Action,
  title: string,
  preview: string,
  effects: readonly Effect[],
  notes: readonly string[] = [],
): Plan {
  return {
    preview,
    timing: 'aside',
    perform: (scene) => {
      const done = performed(scene, { kind: 'plain', title, lines: [...noteLines(action), ...notes], effects });
      return { ...done, characterIds: [...done.characterIds, ...action.targets.map(({ id }) => id)] };
    },
  };
}

function planMove(
  situation: Situation,
  actor: Character,
  action: Action,
  { names, cost, travels, needsShield }: Move,
): Plan {
  if (cost < 1) throw new Refusal('Spend at least 1 SPE.');
  if (travels && bears(actor, HELD)) throw new Refusal(`${actor.name} is held in place.`);
  requirePoints(situation, actor, 'SPE', cost);
  const targets = action.targetName ?? action.targets.map(({ id }) => characterOf(situation.state, id).name).join(', ');
  const notes = needsShield && !hasShield(sheetOf(actor)) ? [`No shield is among ${actor.name}’s armour`] : [];
  const title = `${names[0]}${targets && ` (${targets})`}: ${cost} SPE`;
  return announcement(action, title, `${cost} SPE`, [count(actor.id, 'SPE', -cost)], notes);
}

function planEnding({ state }: Situation, actor: Character, action: Action): Plan {
  const bearer = action.targets[0] ? characterOf(state, action.targets[0].id) : actor;
  const spell = (bearer === actor ? [SUN_SPHERE, PYROTECHNICS, GENTLE_GLOW] : [GENTLE_GLOW]).find((one) =>
    bears(bearer, one),
  );
  if (!spell) throw new Refusal(`${actor.name} is keeping up no spell${bearer === actor ? '' : ` on ${bearer.name}`}.`);
  const fades = spell === SUN_SPHERE && fightOf(state, actor);
  const title = fades ? `${spell.name} lasts ${AFTERGLOW} more rounds` : `${spell.name} ends`;
  const fading = fades ? [gain(actor.id, plainCondition(`${spell.name}, fading`, { rounds: AFTERGLOW }))] : [];
  return announcement(action, title, title, [lose(bearer.id, spell), ...fading]);
}

function planSaddle(actor: Character, action: Action, said: Said): Plan {
  const mounts = says(said, MOUNT);
  if (mounts === bears(actor, MOUNTED)) throw new Refusal(`${actor.name} is ${mounts ? 'already' : 'not'} mounted.`);
  const change = mounts ? gain(actor.id, MOUNTED) : lose(actor.id, MOUNTED);
  return announcement(action, mounts ? 'Mounts' : 'Dismounts', 'Free', [change]);
}

/** An extra attack or the end of a spell takes one target with a sheet. A move on oneself takes none. */
function refuseIdleTargets(actor: Character, { targets, targetName }: Action, term: LurpsTerm): void {
  const takesOne = term === END_SPELL || ON_RESULT.get(term)?.[0] === 'extra';
  const takesNone = !takesOne && (ON_RESULT.has(term) || [...RELOADS, MOUNT, DISMOUNT].includes(term));
  const isNamed = targetName !== undefined;
  if (takesOne && (targets.length > 1 || isNamed))
    throw new Refusal(`${term.names[0]} takes one target at most, who is a hero or in this fight.`);
  if (takesNone && (isNamed || targets.some(({ id }) => id !== actor.id)))
    throw new Refusal(`${term.names[0]} has no target. Leave “target” out.`);
}

export function planSpend(situation: Situation, actors: readonly [Character, ...Character[]], action: Action): Plan {
  const [actor] = actors;
  const said = readWords(wordsOf(action), spendWords(actor));
  const term = said.find((word) => word.term?.slot === 'move')?.term;
  const weapon = meaningsIn(said, 'weapon')[0]?.name;
  if (!term) throw new Refusal('Name a move, such as “move 10 feet”, “extra attack” or “reload”.');
  refuseIdleTargets(actor, action, term);
  if (RELOADS.includes(term)) return planReload(situation, actors, weapon ?? action.weapon, noteLines(action));
  if (weapon) throw new Refusal('Name a weapon only with “reload”.');
  if (term === CHARGE) {
    if (!fightOf(situation.state, actor) || action.targets.length === 0)
      throw new Refusal('A charge is an attack. Name its target in a fight, or use /attack with “charge” in “how”.');
    return planAttack(situation, actors, {
      verb: 'attack',
      how: 'charge',
      targets: action.targets,
      ...(action.note && { note: action.note }),
    });
  }
  if (term === END_SPELL) return planEnding(situation, actor, action);
  requireAble(situation, actor);
  if (ON_RESULT.has(term)) return planAmendment(situation, actor, action, term);
  if (term === MOUNT || term === DISMOUNT) return planSaddle(actor, action, said);
  const own: Move = { names: ['A Speed move'], cost: numberOf(said, OWN_PRICE) ?? 0 };
  return planMove(situation, actor, action, meaningsIn(said, 'move')[0]?.move ?? own);
}
