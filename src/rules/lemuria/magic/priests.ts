import { capitalised, counted, shorten } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import { requireAble } from '../../act.js';
import { gain } from '../../ledger.js';
import type { Action, Plan } from '../../ruleset/play.js';
import type { Situation } from '../../scene.js';
import { type Character, characterOf } from '../../state.js';
import { says } from '../../words/said.js';
import { bearing } from '../play/conditions.js';
import { fateCondition } from '../play/fate.js';
import { isAwake } from '../play/guard.js';
import { canWorsen } from '../play/lifeblood.js';
import { count } from '../play/results/effects.js';
import { performed } from '../play/results/resolve.js';
import { plainDeed } from '../play/results/task.js';
import { keyword, type Said } from '../play/words.js';
import { houseRules } from '../settings.js';
import { sheetOf } from '../sheet/schema.js';
import { magicPool } from './power.js';
import { areOpposed } from './targets.js';

const BLESS = keyword(['Bless', 'fate boon', 'aid', 'boon', 'boon die'], { slot: 'spend' });
const CURSE = keyword(['Curse', 'fate flaw', 'hinder', 'flaw', 'flaw die'], { slot: 'spend' });
const FATE = keyword(['Fate point', 'fate points', 'fate'], { unlikely: true });
export const FATE_TERMS = [BLESS, CURSE, FATE];

/** With neither word, it blesses a friend and curses a foe. */
export function planFate(situation: Situation, priest: Character, action: Action, said: Said): Plan {
  if (houseRules(situation).priests !== 'fate')
    throw new Refusal('Priests in this campaign channel spells: use /cast.');
  const pool = magicPool(situation, priest, 'divine');
  if (!pool?.max) throw new Refusal(`Fate Points take a rank in Priest, and ${priest.name} has none.`);
  if (pool.current < 1) throw new Refusal(`${priest.name} has no Fate Points left. /rest devotions restores them.`);
  if (!isAwake(situation, priest)) throw new Refusal(`${priest.name} is in no state to pray.`);
  // The tracker would show what the hidden priest had done.
  if (situation.state.combatants.get(priest.id)?.hidden) requireAble(situation, priest);
  const [target, ...others] = action.targets.map(({ id }) => characterOf(situation.state, id));
  const name = target?.name ?? action.targetName;
  if (name === undefined || others.length > 0 || target === priest)
    throw new Refusal('Name one other character as the target.');
  if (!target && !says(said, BLESS) && !says(said, CURSE)) throw new Refusal('Say which: “bless” or “curse”.');
  if (target && !canWorsen(situation, target)) throw new Refusal(`${name} will make no more rolls.`);
  const isCurse = says(said, CURSE) || (!says(said, BLESS) && !!target && areOpposed(situation.state, priest, target));
  // The die may be rolled where nobody knows of this fight, so it names no foe.
  const fate = fateCondition(isCurse ? -1 : 1, priest.ownerId === null ? undefined : priest.name);
  const state = fate.name.toLowerCase();
  if (target && bearing(target, fate)) throw new Refusal(`${name} is ${state} already, until their next roll.`);
  const about = `A ${isCurse ? 'flaw' : 'boon'} die on ${name}’s next roll`;
  const { god } = sheetOf(priest);
  const lines = [
    shorten(action.note?.trim() ?? '', 1000),
    `${about}, if the GM agrees that it suits ${god ?? 'the god'}`,
    target ? '' : 'No sheet changes, so the GM adds that die',
  ];
  const deed = plainDeed(`${capitalised(name)} is ${state}`, {
    lines: lines.filter(Boolean).map((line) => [line]),
    effects: [count(priest.id, 'divine', -1), ...(target ? [gain(target.id, fate)] : [])],
  });
  return { preview: about, timing: 'aside', perform: (scene) => performed(scene, deed, []) };
}

/** `hours` cuts a Fate priest's devotions short. Of a party, only the priests take part. */
export function planDevotions(situation: Situation, actors: readonly Character[], hours: number | null): Plan {
  const isFate = houseRules(situation).priests === 'fate';
  if (hours !== null && !isFate) throw new Refusal('Devotions restore every spell at once here. Leave the hours out.');
  if (hours === 0) throw new Refusal('Devotions take an hour for each Fate Point.');
  const priests = actors.flatMap((priest) => {
    const pool = magicPool(situation, priest, 'divine');
    return pool ? [{ priest, amount: Math.min(pool.max - pool.current, hours ?? pool.max) }] : [];
  });
  if (priests.length === 0) throw new Refusal('Devotions are for a Priest.');
  const devout = priests.filter(({ priest, amount }) => amount > 0 && isAwake(situation, priest));
  if (devout.length === 0) throw new Refusal('Devotions are for a Priest who is up, and has something to regain.');
  const longest = Math.max(...devout.map(({ amount }) => amount));
  const about = isFate ? `${counted(longest, 'hour')} at a temple` : 'Rites at a temple';
  const deed = plainDeed('Devotions', {
    lines: [[about]],
    effects: devout.map(({ priest, amount }) => count(priest.id, 'divine', amount)),
  });
  return { preview: about, timing: 'roll', perform: (scene) => performed(scene, deed, []) };
}
