import { fold } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import { addCharacter } from '../characters.js';
import { handBack, withoutHolds } from '../pace/withdraw.js';
import { closeOffers } from '../results.js';
import type { Scene } from '../scene.js';
import { type Character, type Combatant, characterOf, type Fight, fightOf, type Side, type State } from '../state.js';
import type { Band } from './foe-list.js';
import { byPlace, everyoneIn, isStanding, orderOf } from './order.js';

export const MOST_COMBATANTS = 100;
const HIDDEN = ' (hidden)';

/** Whether a hidden foe goes by a name that the GM gave them, which they keep when revealed. */
export const hasOwnName = ({ name }: Character): boolean => !name.endsWith(HIDDEN);

function requireRoom(state: State, fight: Fight, newcomers: number): void {
  const total = everyoneIn(state, fight).length + newcomers;
  if (total > MOST_COMBATANTS) throw new Refusal(`A fight holds at most ${MOST_COMBATANTS} combatants.`);
}

/** Someone whose place has already gone by acts from the next round. */
function enterOrder(state: State, fight: Fight, newcomer: Combatant): void {
  const passed = orderOf(state, fight).some(
    (other) => other.reachedRound >= fight.round && (other.seat === newcomer.seat || byPlace(newcomer, other) < 0),
  );
  newcomer.reachedRound = passed ? fight.round : fight.round - 1;
}

type Arrival = Pick<Combatant, 'side' | 'group' | 'hidden'>;

function seat(scene: Scene, fight: Fight, character: Character, arrival: Arrival): void {
  const { state, rules } = scene;
  const isFellow = (other: Combatant): boolean =>
    other.group === arrival.group &&
    other.side === arrival.side &&
    other.hidden === arrival.hidden &&
    rules.characters.actsAsGroup(characterOf(state, other.id));
  const fellow = rules.characters.actsAsGroup(character) ? everyoneIn(state, fight).find(isFellow) : undefined;
  const { score, rank } = fellow
    ? { score: fellow.initiative, rank: fellow.rank }
    : rules.play.initiative(scene, character);
  const combatant: Combatant = {
    id: character.id,
    fightId: fight.id,
    ...arrival,
    initiative: score,
    rank,
    seat: fellow?.seat ?? Math.max(0, ...everyoneIn(state, fight).map((other) => other.seat)) + 1,
    reachedRound: fight.round - 1,
    actedRound: fight.round - 1,
    owedActions: 0,
    rolledRound: null,
    missedAt: null,
    actions: 0,
    targetIds: [],
  };
  enterOrder(state, fight, combatant);
  state.combatants.set(character.id, combatant);
  rules.play.onJoin?.(scene, character);
}

export function seatHero(scene: Scene, fight: Fight, hero: Character): void {
  const busy = fightOf(scene.state, hero);
  if (busy) throw new Refusal(`${hero.name} is already in ${busy === fight ? 'this fight' : busy.name}.`);
  requireRoom(scene.state, fight, 1);
  seat(scene, fight, hero, { side: 'heroes', group: hero.name, hidden: false });
}

/** The hidden are numbered apart, so that no gap in the numbers gives them away. */
function nameNewcomers(state: State, fight: Fight, newcomers: readonly Character[], { group, hidden }: Arrival): void {
  const suffix = hidden ? HIDDEN : '';
  const others = everyoneIn(state, fight)
    .filter((other) => other.hidden === hidden)
    .map(({ id }) => characterOf(state, id))
    .filter((other) => !newcomers.includes(other));
  const taken = new Set(others.map(({ name }) => fold(name)));
  const namesake = others.find(({ name }) => fold(name) === fold(group + suffix));
  const kin = others.filter((other) => other.ownerId === null && state.combatants.get(other.id)?.group === group);
  const unnumbered = [...(namesake && kin.includes(namesake) ? [namesake] : []), ...newcomers];
  const alone = unnumbered.length === 1 && !namesake && kin.length === 0;
  let number = 0;
  for (const character of unnumbered) {
    do character.name = alone ? group + suffix : `${group} ${++number}${suffix}`;
    while (taken.has(fold(character.name)));
  }
}

export function addFoes(scene: Scene, fight: Fight, bands: readonly Band[], side: Side, hidden: boolean): Character[] {
  requireRoom(
    scene.state,
    fight,
    bands.reduce((sum, { count }) => sum + count, 0),
  );
  return bands.flatMap(({ template, count }) => {
    const arrival = { side, group: template.name, hidden };
    const foes = Array.from({ length: count }, () => addCharacter(scene, template, null));
    nameNewcomers(scene.state, fight, foes, arrival);
    for (const foe of foes) seat(scene, fight, foe, arrival);
    return foes;
  });
}

export function reveal(scene: Scene, fight: Fight, hidden: readonly Combatant[]): void {
  const { state, rules } = scene;
  for (const combatant of hidden) {
    const character = characterOf(state, combatant.id);
    const fellow = orderOf(state, fight).find(
      ({ group, side }) => group === combatant.group && side === combatant.side,
    );
    if (fellow && rules.characters.actsAsGroup(character)) {
      Object.assign(combatant, { initiative: fellow.initiative, rank: fellow.rank, seat: fellow.seat });
    }
    enterOrder(state, fight, combatant);
    combatant.hidden = false;
    if (!hasOwnName(character)) nameNewcomers(state, fight, [character], combatant);
  }
}

/** A foe who leaves is retired. A hero keeps their wounds, and the conditions that outlast a fight. */
export function leaveFight(scene: Scene, character: Character): void {
  scene.rules.play.onLeave(scene, character);
  const fight = fightOf(scene.state, character);
  if (fight) fight.blockIds = fight.blockIds.filter((id) => id !== character.id);
  const { side, hidden } = scene.state.combatants.get(character.id) ?? {};
  if (fight && !fight.ended && side === 'foes' && !hidden)
    fight.gone = [...(fight.gone ?? []), { name: character.name, fallen: !isStanding(scene, character) }];
  scene.state.combatants.delete(character.id);
  handBack(scene, withoutHolds(scene.state, [character.id]));
  character.conditions = character.conditions.filter(({ lingers, untilHour }) => lingers || untilHour !== undefined);
  if (character.ownerId === null) character.retired = true;
  closeOffers(scene.state, [character.id]);
}
