import { Refusal } from '../../../../text/refusal.js';
import { whicheverWork } from '../../../attempts.js';
import type { Plan } from '../../../ruleset/play.js';
import type { Situation } from '../../../scene.js';
import type { Character } from '../../../state.js';
import { sheetOf } from '../../sheet/schema.js';
import { performed } from '../results/resolve.js';
import { together, turnUse } from '../turns.js';
import { pickWeapon, usualWeapons } from './choice.js';
import { type Chore, choreFor } from './guns.js';

function nextChore({ state }: Situation, actor: Character, weapon: string | undefined): Chore {
  const usual = usualWeapons(actor);
  const weapons = weapon ? [usual.find(({ name }) => name === weapon) ?? pickWeapon(sheetOf(actor), weapon)] : usual;
  const chores = weapons.flatMap((carried) => choreFor(actor, carried) ?? []);
  const chore = chores.find(({ isLong }) => !isLong || !state.combatants.has(actor.id));
  if (chore) return chore;
  throw new Refusal(
    chores.length > 0
      ? 'Cleaning a barrel takes ten minutes. It must wait until the fight is over.'
      : `${actor.name} has nothing that needs reloading.`,
  );
}

/** One action's work on a weapon: clearing a misfire, a round of reloading, a new flint, or cleaning. */
export function planReload(
  situation: Situation,
  actors: readonly Character[],
  weapon: string | undefined,
  notes: readonly string[] = [],
): Plan {
  const jobs = whicheverWork(actors, (actor) => ({ actor, chore: nextChore(situation, actor, weapon) }));
  const [title = '', ...others] = new Set(jobs.map(({ chore }) => chore.title));
  const effects = jobs.flatMap(({ chore }) => chore.effects);
  return {
    preview: `${title}${situation.state.combatants.has(actors[0]?.id ?? -1) ? ' (takes the turn)' : ''}`,
    timing: 'turn',
    perform: (scene) => {
      const turn = together(jobs.map(({ actor }) => turnUse(scene, actor)));
      return performed(scene, { kind: 'plain', title, lines: [...others, ...notes], effects }, turn);
    },
  };
}
