import { findCondition, plainCondition } from '../../combat/conditions.js';
import type { ConditionKind } from '../../ruleset/play.js';
import type { Character, Condition } from '../../state.js';
import { INFERNO_IRON, SALAMANDER_SKIN } from '../data/spells.js';

export const BURNING = plainCondition('Burning', { damage: { count: 0, sides: 0, plus: 1 } });
export const SLOWED = plainCondition('Half speed', { rounds: 1 });
export const HELD = plainCondition('Held in place');
export const DRENCHED = plainCondition('Drenched', { lingers: true });
export const MOUNTED = plainCondition('Mounted', { lingers: true });
export const BLEEDING = plainCondition('Bleeding', { damage: BURNING.damage });
export const POISONED = plainCondition('Poisoned', { lingers: true });
export const FIREPROOF = plainCondition(SALAMANDER_SKIN.name, { rounds: 10 });
export const FLAMING = plainCondition(INFERNO_IRON.name, { rounds: 10 });
const HELPLESS = [plainCondition('Asleep'), plainCondition('Incapacitated')];

export const CONDITIONS: readonly ConditionKind[] = [
  { ...BURNING, about: 'Takes damage as each turn opens, whatever the armour' },
  { ...SLOWED, about: 'Moves half as far' },
  { ...HELD, about: 'Can act, but cannot move or charge' },
  { ...DRENCHED, about: 'Soaked until the next rest' },
  { ...MOUNTED, about: 'A sabre deals full damage, and a braced pike deals triple to them' },
  { ...BLEEDING, about: '1 HTP a round, until treated or cauterized' },
  { ...POISONED, about: 'As the GM says, until cauterized' },
  { ...FIREPROOF, about: 'Fire spells up to rank 3 do nothing' },
  { ...FLAMING, about: 'Weapons deal a further d6 fire' },
  ...HELPLESS.map((condition) => ({ ...condition, about: 'Cannot act' })),
];

export const bears = (character: Character, { name }: Pick<Condition, 'name'>): boolean =>
  findCondition(character, name) !== undefined;

export const helpless = (character: Character): string | null =>
  HELPLESS.find((kind) => bears(character, kind))?.name.toLowerCase() ?? null;
