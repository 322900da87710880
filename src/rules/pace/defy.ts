import { healthOf } from '../pools.js';
import { recordResult } from '../results.js';
import type { Scene } from '../scene.js';
import { livingCast } from '../state.js';

/** Returns a check that takes Defy Death, once for each wound since it was last made, for those whose orders say so. */
export function watchForDefiance(scene: Scene): () => void {
  const { play } = scene.rules;
  const defiant = livingCast(scene.state).filter(({ orders }) => orders?.defy);
  const seen = new Map(defiant.map((one) => [one, healthOf(scene, one).current]));
  return () => {
    for (const [character, before] of seen) {
      if (!scene.state.characters.has(character.id) || character.retired) continue;
      const isWorse = healthOf(scene, character).current < before;
      const offer = isWorse && play.lastingOffers(scene, character).find(({ kind }) => kind === 'defy');
      if (offer) {
        recordResult(scene, [character], play.takeLastingOffer(scene, character, offer), {
          unasked: 'standing orders',
        });
      }
      seen.set(character, healthOf(scene, character).current);
    }
  };
}
