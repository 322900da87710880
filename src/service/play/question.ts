import { z } from 'zod';
import { planAction } from '../../rules/act.js';
import { isStanding, orderOf, placesOf } from '../../rules/combat/order.js';
import type { Action } from '../../rules/ruleset/play.js';
import { isSame } from '../../rules/same.js';
import { type Character, characterOf, type Fight, fightOf, isHidden, type State } from '../../rules/state.js';
import { sum } from '../../rules/sum.js';
import { Undecided, type Way } from '../../rules/undecided.js';
import { fileText } from '../../text/file-text.js';
import { andList, shorten } from '../../text/phrases.js';
import { orRefusal, Refusal } from '../../text/refusal.js';
import { strong, text } from '../../text/text.js';
import { type Actors, playedById } from '../core/actors.js';
import { privately, type Visit } from '../core/look.js';
import type { Answer } from '../core/request.js';

const MOST_WAYS = 8;
const LONGEST_LABEL = 80;

const words = z.string().exactOptional();

/** The file on a question's message. Those stay in Discord, so a later Edda must still read this. */
const QUESTION = z.object({
  fightId: z.int(),
  actorIds: z.tuple([z.int()], z.int()),
  progress: z.object({ actions: z.int(), holdId: z.int() }),
  say: z.string().optional(),
  choices: z.array(
    z.object({
      isSure: z.boolean(),
      action: z.object({
        verb: z.enum(['attack', 'defend', 'cast', 'spend', 'use']),
        what: words,
        how: words,
        weapon: words,
        note: words,
        targets: z.array(z.object({ id: z.int(), count: z.int().nullable() })),
      }),
    }),
  ),
});

interface Choice extends Way {
  /** It goes ahead although its target has fallen. */
  readonly isSure?: boolean;
}

interface Doubt {
  readonly why: string;
  readonly choices: readonly Choice[];
}

/** It changes when they act or hold an action, so that a second tap can be told. */
function progressOf(state: State, actors: Actors): z.output<typeof QUESTION>['progress'] {
  const actions = sum(actors.map(({ id }) => state.combatants.get(id)?.actions ?? 0));
  const held = [...state.holds.values()].find(({ actorIds }) => actorIds.includes(actors[0].id));
  return { actions, holdId: held?.id ?? 0 };
}

/** A blow at anyone who has fallen is likely a slip, and so is anything else but care for a fallen opponent. */
function fallenTargets(visit: Visit, [actor]: Actors, { verb, targets }: Action): Character[] {
  const sideOf = (id: number): string | undefined => visit.state.combatants.get(id)?.side;
  const isHarmful = (id: number): boolean =>
    verb === 'attack' || (['cast', 'spend', 'use'].includes(verb) && sideOf(id) !== sideOf(actor.id));
  const fallen = targets.filter(({ id }) => isHarmful(id) && !isStanding(visit, { id }));
  return [...new Set(fallen.map(({ id }) => characterOf(visit.state, id)))];
}

function doubtAboutFallen(visit: Visit, fight: Fight, actors: Actors, action: Action): Doubt | undefined {
  const { state, rules } = visit;
  const fallen = fallenTargets(visit, actors, action);
  if (fallen.length === 0) return undefined;
  const side = state.combatants.get(actors[0].id)?.side;
  const standing = orderOf(state, fight).filter((one) => one.side !== side && isStanding(visit, one));
  if (standing.length === 0) return undefined;
  const names = andList(fallen.map(({ name }) => name));
  const rest = action.targets.filter(({ id }) => !fallen.some((one) => one.id === id));
  const others = placesOf(standing).map(([{ id }]) => ({
    label: characterOf(state, id).name,
    action: { ...action, targets: [{ id, count: null }] },
  }));
  const instead = rest.length > 0 ? [{ label: `Leave out ${names}`, action: { ...action, targets: rest } }] : others;
  return {
    why: `${andList(fallen.map((one) => `${one.name} is ${rules.play.fallen(visit, one)}`))}. Who is the target?`,
    choices: [...instead.slice(0, MOST_WAYS), { label: `${names} all the same`, action, isSure: true }],
  };
}

/** A private message with a button for each choice that is legal. Its file keeps all that was typed. */
function ask(visit: Visit, fight: Fight, actors: Actors, doubt: Doubt, say: string | undefined): Answer | undefined {
  const choices = doubt.choices.flatMap((choice) => {
    const plan = orRefusal(() => planAction(visit, actors, choice.action));
    // What leaves the turn open is no slip that costs one, and a second tap on it could not be told.
    return plan instanceof Refusal || plan.timing === 'aside' ? [] : { ...choice, preview: plan.preview };
  });
  if (choices.length === 0) return undefined;
  const lines = [[doubt.why], ...choices.map(({ label, preview }) => text`${strong(label)}\n${preview}`)];
  const footer = `Nothing has been rolled, and the turn is not spent.${say ? ' Your narration goes with your choice.' : ''}`;
  const kept = {
    fightId: fight.id,
    actorIds: actors.map(({ id }) => id),
    progress: progressOf(visit.state, actors),
    say,
    choices: choices.map(({ action, isSure = false }) => ({ action, isSure })),
  };
  const post = {
    ...(say && { content: [{ prose: say }] }),
    cards: [{ lines, footer }],
    controls: choices.map(({ label }, at) => ({
      label: shorten(label, LONGEST_LABEL),
      route: ['answer', at] as const,
    })),
  };
  return { ...privately(visit, post), files: [{ name: 'action.json', bytes: Buffer.from(JSON.stringify(kept)) }] };
}

/** A question, if the action is aimed at someone who has fallen while other opponents stand. */
export function askAboutFallen(visit: Visit, actors: Actors, action: Action, say?: string): Answer | undefined {
  const fight = fightOf(visit.state, actors[0]);
  const doubt = fight && doubtAboutFallen(visit, fight, actors, action);
  return doubt && ask(visit, fight, actors, doubt, say);
}

/** In a fight, a question that offers the other ways. Where there is none, the refusal stands. */
export function askHowElse(visit: Visit, actors: Actors, refusal: Refusal, say?: string): Answer {
  const fight = fightOf(visit.state, actors[0]);
  const ways = refusal instanceof Undecided ? refusal.ways.slice(0, MOST_WAYS) : [];
  const question = fight && ask(visit, fight, actors, { why: refusal.message, choices: ways }, say);
  if (!question) throw refusal;
  return question;
}

/** The action that a button stands for, unless play has overtaken its question. */
export function readAnswer(
  visit: Visit,
  file: Uint8Array,
  choice: number,
): { actors: Actors; action: Action; say: string | undefined; isSure: boolean } {
  const { state } = visit;
  const { fightId, actorIds, progress, say, choices } = QUESTION.parse(JSON.parse(fileText(file)));
  const chosen = choices[choice];
  if (!chosen) throw new Refusal('That is not one of the choices.');
  if (state.fights.get(fightId)?.ended !== false) throw new Refusal('That fight is over.');
  const isHere = (id: number): boolean => state.combatants.get(id)?.fightId === fightId && !isHidden(state, { id });
  const [first, ...others] = actorIds.filter(isHere).map((id) => playedById(visit, id));
  if (!first || !chosen.action.targets.every(({ id }) => isHere(id)))
    throw new Refusal('Someone in that action has left the fight. Give the command again.');
  const actors: Actors = [first, ...others];
  if (!isSame(progressOf(state, actors), progress))
    throw new Refusal(`${first.name} has acted since that question, so its buttons do nothing more.`);
  return { actors, say, ...chosen };
}
