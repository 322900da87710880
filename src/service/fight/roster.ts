import { readFoeList } from '../../rules/combat/foe-list.js';
import { namesAmong, namesOfAll, namesOfPlaces } from '../../rules/combat/names.js';
import { everyoneIn } from '../../rules/combat/order.js';
import { addFoes, hasOwnName, leaveFight, reveal, seatHero } from '../../rules/combat/roster.js';
import { type Character, type Combatant, characterOf, type Fight, fightOf, heroesOf } from '../../rules/state.js';
import { fold, matchNames, pickName, suggestNames } from '../../text/names.js';
import { andList } from '../../text/phrases.js';
import { Refusal } from '../../text/refusal.js';
import { strong, type Text, text } from '../../text/text.js';
import { actorsOf, fightHere, mayPlay, ownHero } from '../core/actors.js';
import { look, requireGm, type Visit, words } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { busy } from '../core/sight.js';
import { suggestion, suggestNamed } from '../core/suggest.js';
import { sayHere, write } from '../core/write.js';
import { report, subjectsOf } from '../gm/subjects.js';
import { suggestKnown } from '../play/suggest.js';
import { bestiaryOf, suggestFoeList } from './bestiary.js';

function arrival({ state }: Visit, fight: Fight, newcomers: readonly Pick<Character, 'id'>[], verb: string): Text {
  const seated = everyoneIn(state, fight).filter(({ id }) => newcomers.some((one) => one.id === id));
  const late = seated.every(({ reachedRound }) => reachedRound >= fight.round);
  return text`${verb}: ${strong(andList(namesOfPlaces(state, seated)))}${late ? ', acting from the next round' : ''}.`;
}

/** `Arena guard ×4`, for foes who have no number until they are revealed. */
function tallied({ state }: Visit, hidden: readonly Character[]): string[] {
  const groups = hidden.map(({ id, name }) => state.combatants.get(id)?.group ?? name);
  return [...new Set(groups)].map((group) => {
    const { length } = groups.filter((one) => one === group);
    return length > 1 ? `${group} ×${length}` : group;
  });
}

export interface TypedFoes {
  readonly foes: string;
  readonly hidden?: boolean | undefined;
  readonly allies?: boolean | undefined;
}

export function addToCombat(request: Request, { foes, hidden = false, allies }: TypedFoes): Promise<Answer> {
  return write(request, { summary: 'Foes were added', extras: { foes: true } }, (input) => {
    requireGm(input, 'add to a fight');
    const fight = fightHere(input);
    const added = addFoes(input, fight, readFoeList(foes, bestiaryOf(input)), allies ? 'heroes' : 'foes', hidden);
    Object.assign(input.entry, { summary: `Added ${namesOfAll(input, added)}`, secret: hidden });
    if (hidden) return { private: words(`Hidden until /gm reveal: ${andList(tallied(input, added))}.`) };
    sayHere(input, words(arrival(input, fight, added, allies ? 'Joining the heroes' : 'Joining the fight')));
    return undefined;
  });
}

export async function suggestReinforcements(request: Request, typed: string): Promise<Suggestion[]> {
  const visit = await look(request, { foes: true });
  requireGm(visit, 'add to a fight');
  fightHere(visit);
  return suggestFoeList(visit, typed);
}

export async function suggestJoiners(request: Request, typed: string): Promise<Suggestion[]> {
  const visit = await look(request);
  fightHere(visit);
  const free = heroesOf(visit.state).filter((hero) => mayPlay(visit, hero) && !fightOf(visit.state, hero));
  return suggestNamed(typed, namesAmong(visit.state, free));
}

export function joinCombat(request: Request, as: string | undefined): Promise<Answer> {
  return write(request, { summary: 'A hero joined the fight' }, (input) => {
    const fight = fightHere(input);
    const free = heroesOf(input.state).find(
      (one) => one.ownerId === input.caller.userId && one.active && !input.rules.play.isDead(input, one),
    );
    if (as === undefined && input.isGm && !ownHero(input)) throw new Refusal('Name the hero in the “as” option.');
    const hero = (as === undefined && (free ?? ownHero(input))) || actorsOf(input, as)[0];
    if ((fightOf(input.state, hero) ?? fight) !== fight) throw busy(input, hero, 'A hero is in one fight at a time.');
    seatHero(input, fight, hero);
    input.entry.summary = `${hero.name} joined the fight`;
    sayHere(input, words(arrival(input, fight, [hero], 'Joining the fight')));
  });
}

function whoLeaves(visit: Visit, who: string): Character[] {
  const fight = fightHere(visit);
  const leaving = subjectsOf(visit, who);
  const stranger = leaving.find((one) => fightOf(visit.state, one) !== fight);
  if (stranger) throw new Refusal(`${stranger.name} is not in this fight.`);
  return leaving;
}

export async function suggestLeavers(request: Request, typed: string): Promise<Suggestion[]> {
  const visit = await look(request);
  requireGm(visit, 'remove someone from a fight');
  return suggestKnown(visit, typed, (list) => whoLeaves(visit, list));
}

export function removeFromCombat(request: Request, who: string): Promise<Answer> {
  return write(request, { summary: 'Someone left the fight' }, (input) => {
    requireGm(input, 'remove someone from a fight');
    const leaving = whoLeaves(input, who);
    input.entry.summary = `Removed ${namesOfAll(input, leaving)}`;
    const reply = report(
      input,
      leaving.map((about) => ({ about, ruled: ['out of the fight.'] })),
    );
    for (const character of leaving) leaveFight(input, character);
    return reply;
  });
}

interface Hiding {
  readonly name: string;
  readonly combatants: readonly Combatant[];
}

/** Each hidden group as one, then each of their members. */
function inHiding(visit: Visit, fight: Fight): Hiding[] {
  const hidden = everyoneIn(visit.state, fight).filter((combatant) => combatant.hidden);
  const groups = [...new Set(hidden.map(({ group }) => group))].map((name) => ({
    name,
    combatants: hidden.filter(({ group }) => group === name),
  }));
  const members = groups.flatMap(({ combatants }) =>
    combatants.filter(({ id }) => combatants.length > 1 || hasOwnName(characterOf(visit.state, id))),
  );
  return [...groups, ...members.map((one) => ({ name: characterOf(visit.state, one.id).name, combatants: [one] }))];
}

const namesInHiding = ({ name }: Hiding): string[] => [name, `${name}s`, `${name} (hidden)`];

function whoToReveal(hiding: readonly Hiding[], who: string | undefined): Combatant[] {
  if (hiding.length === 0) throw new Refusal('Nobody in this fight is hidden.');
  if (who === undefined || fold(who) === 'all') return [...new Set(hiding.flatMap(({ combatants }) => combatants))];
  const [first, ...others] = matchNames(who, hiding, namesInHiding);
  const isWhole = first && others.every(({ combatants }) => combatants.every((one) => first.combatants.includes(one)));
  return [...(isWhole ? first : pickName(who, hiding, namesInHiding, 'hidden foe')).combatants];
}

export function revealHidden(request: Request, who: string | undefined): Promise<Answer> {
  return write(request, { summary: 'Foes were revealed' }, (input) => {
    requireGm(input, 'reveal foes');
    const fight = fightHere(input);
    const revealed = whoToReveal(inHiding(input, fight), who);
    reveal(input, fight, revealed);
    sayHere(input, words(arrival(input, fight, revealed, 'Revealed')));
  });
}

export async function suggestHidden(request: Request, typed: string): Promise<Suggestion[]> {
  const visit = await look(request);
  if (!visit.isGm || !visit.fight) return [];
  return suggestNames(typed, inHiding(visit, visit.fight), namesInHiding).map(({ name }) => suggestion(name));
}
