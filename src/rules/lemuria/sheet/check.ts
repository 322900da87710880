import { Refusal } from '../../../text/refusal.js';
import { parseSheet } from '../../sheets/typed.js';
import { findArmour } from '../data/armour.js';
import { findWeapon } from '../data/weapons.js';
import { attackName } from './arms.js';
import { SHEET, type StoredSheet, toStored } from './schema.js';

/** Every sheet that a person has had a hand in passes through here on its way to being stored. */
export function checkSheet(unchecked: unknown): StoredSheet {
  const sheet = parseSheet(SHEET, unchecked, ['scores', 'adjust']);
  const unknown =
    sheet.weapons.find(({ base }) => !findWeapon(base)) ?? sheet.armour.find(({ base }) => !findArmour(base));
  if (unknown) throw new Refusal(`${unknown.name} counts as “${unknown.base}”, which is not in the rulebook.`);
  const attacks = sheet.attacks.map(attackName);
  const stray = sheet.routines.find(({ of }) => of.some((name) => !attacks.includes(name)));
  if (stray) throw new Refusal(`“${stray.name}” must combine attacks that the creature has, named as they are listed.`);
  return toStored(sheet);
}
