import { Refusal } from '../text/refusal.js';
import { isStanding } from './combat/order.js';
import { calledIn, isAtRest, keepCalled, playOn } from './combat/turns.js';
import { refreshAsks } from './pace/asks.js';
import { restartClock } from './pace/clock.js';
import { watchForDefiance } from './pace/defy.js';
import { DEADLINE, periodOf, reminderLead } from './pace/settings.js';
import { awaitedAllTheSame } from './pace/unasked.js';
import { healthOf } from './pools.js';
import { refreshOffers } from './results.js';
import { type Scene, tellOf } from './scene.js';
import { type Character, type Fight, heroesOf, openFights } from './state.js';

/** Returns a check that reports each hero who has fallen, or fallen further, since it was last made. */
function watchForFalls(scene: Scene, undoing: boolean): () => void {
  const look = (hero: Character): { fallen: string | null; health: number; fallId: Character['fallId'] } => ({
    fallId: hero.fallId,
    fallen: scene.rules.play.fallen(scene, hero),
    health: healthOf(scene, hero).current,
  });
  const seen = new Map(heroesOf(scene.state).map((hero) => [hero, look(hero)]));
  return () => {
    for (const [hero, before] of seen) {
      if (!scene.state.characters.has(hero.id)) continue;
      const now = look(hero);
      seen.set(hero, now);
      const worse = now.fallen !== null && now.fallen !== before.fallen && now.health < before.health;
      if (hero.fallId && now.fallen === null) hero.fallId = null;
      // An undo or a redo brings back the message of the fall with it.
      const isTold = !!hero.fallId && (undoing || hero.fallId !== before.fallId);
      if (worse && !isTold) scene.facts.push({ kind: 'fall', characterId: hero.id });
    }
  };
}

function releaseTheHeld(scene: Scene): void {
  const { state } = scene;
  for (const character of state.characters.values()) {
    const ended = character.conditions.filter(
      ({ heldBy }) => heldBy !== undefined && !(state.combatants.has(heldBy) && isStanding(scene, { id: heldBy })),
    );
    if (ended.length === 0) continue;
    character.conditions = character.conditions.filter((condition) => !ended.includes(condition));
    for (const { name } of ended) tellOf(scene, character, `${name} ends.`);
  }
}

const clockSettings = ({ state }: Scene): string => `${periodOf(state, DEADLINE)} ${reminderLead(state)}`;

function requireAtRest(scene: Scene, fight: Fight): void {
  if (isAtRest(scene, fight)) return;
  throw new Refusal(
    `That cannot be undone now, because ${fight.name} has gone on since and its turn would change. Use /undo in its thread first, or use /gm set.`,
  );
}

/**
 * Call before an input's change. What it returns plays out all that the change set off: falls, held actions, orders,
 * turns and offers. With `undoing`, nothing is rolled and no turn moves on.
 */
export function beginInput(scene: Scene, { undoing = false } = {}): () => void {
  const { state } = scene;
  const reportFalls = watchForFalls(scene, undoing);
  const called = new Map(openFights(state).map((fight) => [fight, calledIn(scene, fight)]));
  const spared = openFights(state).flatMap((fight) => awaitedAllTheSame(scene, fight));
  const timesBefore = clockSettings(scene);
  const defy = watchForDefiance(scene);
  const aftermath = (): void => {
    defy();
    releaseTheHeld(scene);
    reportFalls();
  };
  return () => {
    (undoing ? reportFalls : aftermath)();
    for (const fight of state.fights.values()) {
      if (clockSettings(scene) !== timesBefore) restartClock(scene, fight);
      if (undoing) requireAtRest(scene, fight);
      else playOn(scene, fight, spared, aftermath);
      keepCalled(scene, fight, called.get(fight) ?? []);
    }
    refreshOffers(scene);
    refreshAsks(state);
  };
}
