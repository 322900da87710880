import { counted } from '../../../../text/phrases.js';
import type { Action } from '../../../ruleset/play.js';
import type { Situation } from '../../../scene.js';
import type { Character } from '../../../state.js';
import { Undecided } from '../../../undecided.js';
import { hasQuirk } from '../../data/weapons.js';
import type { Carried } from '../../sheet/arms.js';
import { reloadTime, weaponsOf } from '../../sheet/kit.js';
import { sheetOf } from '../../sheet/schema.js';
import { cleared, count, type Effect } from '../results/effects.js';
import { tallyOf } from '../status.js';

export const FLINT_LIFE = 20;
const SHOTS_TO_FOUL = 5;

/** What stands between a weapon and its next shot, and what one action does about it. */
export interface Chore {
  /** Follows the weapon's name. */
  readonly trouble: string;
  /** For a button. */
  readonly task: string;
  readonly title: string;
  readonly effects: readonly Effect[];
  /** Too long a job for a fight. */
  readonly isLong?: boolean;
}

export function choreFor(character: Character, { name }: Carried): Chore | null {
  const mend = (trouble: string, task: string, title: string, tally: 'misfire' | 'flint' | 'soot'): Chore => ({
    trouble,
    task,
    title: `${name}: ${title}`,
    effects: [cleared(character, `${tally}:${name}`)],
  });
  const left = tallyOf(character, `empty:${name}`);
  if (tallyOf(character, `soot:${name}`) >= SHOTS_TO_FOUL)
    return { ...mend('is fouled', 'Clean it', 'cleaned', 'soot'), isLong: true };
  if (tallyOf(character, `misfire:${name}`) > 0)
    return mend('has misfired', 'Clear the misfire', 'the misfire is cleared', 'misfire');
  if (left > 0) {
    return {
      trouble: `is empty, with ${counted(left, 'round')} of reloading to go`,
      task: 'Reload',
      title: `${name}: ${left === 1 ? 'reloaded' : `reloading, ${counted(left - 1, 'more round')}`}`,
      effects: [count(character.id, `empty:${name}`, -1)],
    };
  }
  return tallyOf(character, `flint:${name}`) >= FLINT_LIFE
    ? mend('has a blunt flint', 'Fit a new flint', 'a new flint', 'flint')
    : null;
}

export function requireReady(character: Character, carried: Carried, action: Action): void {
  const chore = choreFor(character, carried);
  if (!chore) return;
  const advice = chore.isLong ? 'Clean it after the fight with /spend reload' : 'See to it with /spend reload';
  const others = weaponsOf(sheetOf(character)).filter(({ name }) => name !== carried.name);
  throw new Undecided(`${character.name}’s ${carried.name} ${chore.trouble}. ${advice}, or name another weapon.`, [
    { label: chore.task, action: { verb: 'spend', what: 'reload', weapon: carried.name, targets: [] } },
    ...others.map(({ name }) => ({ label: name, action: { ...action, weapon: name } })),
  ]);
}

/** For the sheet. */
export function gunState(character: Character, carried: Carried): string[] {
  const chore = choreFor(character, carried);
  if (chore) return [`it ${chore.trouble}`];
  const left = FLINT_LIFE - tallyOf(character, `flint:${carried.name}`);
  return hasQuirk(carried.base, 'flintlock') ? [`loaded, ${counted(left, 'shot')} on the flint`] : [];
}

export const needsRefinedPowder = (character: Character, { base }: Carried): boolean =>
  hasQuirk(base, 'fouls') && !sheetOf(character).gear.some((item) => /refined.*powder/i.test(item));

/** Water ruins the charge of each gun that they carry. Outside a fight, they simply load again. */
export function soakedPowder(situation: Situation, character: Character): Effect[] {
  if (!situation.state.combatants.has(character.id)) return [];
  return weaponsOf(sheetOf(character))
    .filter(({ base }) => hasQuirk(base, 'flintlock'))
    .flatMap(({ name, base }) => [
      cleared(character, `empty:${name}`),
      cleared(character, `misfire:${name}`),
      count(character.id, `empty:${name}`, reloadTime(situation, base)),
    ]);
}
