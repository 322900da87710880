import { counted } from '../../../text/phrases.js';
import { type Phrase, text } from '../../../text/text.js';
import { addCondition } from '../../combat/conditions.js';
import { gain } from '../../ledger.js';
import { healthText, isHealthSecret } from '../../pools.js';
import { recordResult } from '../../results.js';
import type { Initiative, Outcome } from '../../ruleset/play.js';
import { type Scene, tell, tellGm } from '../../scene.js';
import { type Character, type Condition, fightOf } from '../../state.js';
import { houseRules } from '../settings.js';
import { figuresOf } from '../sheet/figures.js';
import { sheetOf } from '../sheet/schema.js';
import { hasTrait } from '../sheet/traits.js';
import { isRoutine, usualMeans, weaponInHand } from './attack/arms.js';
import { ASLEEP, bearing, EGGS, FROZEN, GROGGY, POISONED, RECOVERING, VENOM } from './conditions.js';
import { rollTask } from './fate.js';
import { bleed, canWorsen, fallen, harm, LEAST_LIFEBLOOD, lifebloodOf } from './lifeblood.js';
import { outcomeOf } from './results/resolve.js';
import { resistance } from './setup.js';
import { setStatus } from './status.js';

function announce(scene: Scene, character: Character, what: Phrase): void {
  if (scene.state.combatants.get(character.id)?.hidden) tellGm(scene, what);
  else tell(scene, fightOf(scene.state, character), what);
}

export function initiative(scene: Scene, character: Character): Initiative {
  const figures = figuresOf(scene, character);
  const score = figures.scores.agility + (houseRules(scene).initiative === 'rolled' ? scene.dice.roll(6) : 0);
  const [means] = usualMeans(character, figures);
  const bonuses = figures.routines.flatMap(({ strikes }) => strikes.map(({ bonus }) => bonus));
  const ability = means && !isRoutine(means) ? figures.scores[means.ability] : Math.max(0, ...bonuses);
  const career = Math.max(0, ...figures.sheet.careers.map(({ rank }) => rank));
  return { score, rank: [score, ability, career, character.kind === 'hero' ? 1 : 0] };
}

export function onJoin(scene: Scene, character: Character): void {
  if (!hasTrait(sheetOf(character), FROZEN.name)) return;
  const rounds = scene.dice.roll(3);
  addCondition(character, { ...FROZEN, rounds });
  announce(scene, character, `${character.name} freezes, and can only defend for ${counted(rounds, 'round')} (d3).`);
}

export function onTurn(scene: Scene, character: Character): void {
  const { name } = character;
  if (fallen(scene, character) === 'dying') {
    bleed(scene, character);
    // A line every round for each fallen foe would bury the fight, and count out its Lifeblood.
    if (!isHealthSecret(scene, character))
      announce(scene, character, text`${name} bleeds: ${healthText(scene, character)}.`);
  }
  const poison = bearing(character, POISONED);
  if (!poison || !canWorsen(scene, character)) return;
  const taken = scene.dice.roll(2);
  harm(scene, character, taken);
  const modifier = poison.modifier - taken;
  addCondition(character, { ...poison, modifier });
  const health = healthText(scene, character);
  announce(scene, character, text`${name} takes ${taken} from poison, and is at ${modifier} on every roll: ${health}.`);
}

function resistMist(scene: Scene, character: Character): Outcome {
  const { id, name } = character;
  return outcomeOf(scene, {
    kind: 'task',
    check: rollTask(scene, resistance(scene, character, 2), id),
    failure: { says: `the mist puts ${name} to sleep`, effects: [gain(id, ASLEEP)] },
    // This turn, which has just opened, is the first of the two.
    success: { says: 'the mist wears off in two more rounds', effects: [gain(id, { ...RECOVERING, rounds: 1 })] },
    mighty: { says: 'the mist wears off at once', effects: [] },
    notes: [],
    shownIds: [],
  });
}

export function onExpiry(scene: Scene, character: Character, { name }: Condition): void {
  if (name === GROGGY.name && !fallen(scene, character)) recordResult(scene, [character], resistMist(scene, character));
  if (name === EGGS.name) announce(scene, character, `The eggs in ${character.name} hatch. The GM says what follows.`);
  if (name !== VENOM.name || !canWorsen(scene, character)) return;
  harm(scene, character, lifebloodOf(scene, character) - LEAST_LIFEBLOOD + 1);
  announce(scene, character, text`The venom takes ${character.name}: ${healthText(scene, character)}.`);
}

/** Nobody carries a bar stool, or a borrowed sword, to the next fight. */
export function onLeave(scene: Scene, character: Character): void {
  const last = weaponInHand(character, figuresOf(scene, character));
  if (last && !last.carried) setStatus(character, { weapon: undefined });
}
