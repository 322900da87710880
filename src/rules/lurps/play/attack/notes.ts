import type { Character } from '../../../state.js';
import { numberOf, says } from '../../../words/said.js';
import { COLD_IRON, SILVER } from '../../data/armour.js';
import { hasQuirk } from '../../data/weapons.js';
import type { Carried } from '../../sheet/arms.js';
import { weaponsOf } from '../../sheet/kit.js';
import { sheetOf } from '../../sheet/schema.js';
import { hasSwiftAction } from '../turns.js';
import { feetIn } from '../words.js';
import type { Attempt } from './attempt.js';
import type { Volley } from './volley.js';
import * as WORD from './words.js';

export const owns = (attacker: Character, { name }: Carried): boolean =>
  weaponsOf(sheetOf(attacker)).some((one) => one.name === name);

/** Says why each word that changed nothing did not. */
function idleWordNotes(attempt: Attempt, { arm, rangePenalty, spare }: Volley): (string | false)[] {
  const { situation, attacker, carried, said } = attempt;
  const feet = feetIn(said);
  const isBraced = says(said, WORD.BRACED);
  return [
    feet !== null && rangePenalty === 0 && `No range penalty at ${feet} feet`,
    !arm.pierces &&
      (says(said, WORD.FLANK) || says(said, WORD.SURPRISE)) &&
      'Flank and surprise matter only to an estoc or an Orc',
    says(said, WORD.IN_SADDLE) &&
      !isBraced &&
      !hasQuirk(carried.base, 'cavalry') &&
      'Being mounted matters only to a sabre',
    says(said, WORD.EVIL) && carried.material !== SILVER && 'Evil matters only to a silver weapon',
    says(said, WORD.FEY) && carried.material !== COLD_IRON && 'The fey matter only to a weapon of cold iron',
    says(said, WORD.RIDER) && !isBraced && 'A rider matters only to a braced pike or halberd',
    says(said, WORD.SWIFT) && !hasSwiftAction(situation, attacker) && 'No swift action was left to use',
    says(said, WORD.THEN_RELOAD) && spare === 'none' && 'Outside a fight, reloading takes no time',
  ];
}

export function notesOf(attempt: Attempt, volley: Volley): string[] {
  const { attacker, carried, use, said } = attempt;
  const { name, base } = carried;
  return [
    !owns(attacker, carried) && `${name} is not on the sheet`,
    use.increment && feetIn(said) === null && attacker.ownerId !== null && 'No distance was given, so no range penalty',
    ...idleWordNotes(attempt, volley),
    numberOf(said, WORD.OWN_DICE) !== null &&
      use.damage !== null &&
      'The damage dice are as typed, not the weapon’s own',
    base.note && `${name}: ${base.note.charAt(0).toLowerCase()}${base.note.slice(1)}`,
  ].filter((note) => typeof note === 'string');
}
