import { capitalised, shorten } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import { findArmour } from '../data/armour.js';
import { findWeapon } from '../data/weapons.js';
import { attackName } from './arms.js';
import { SHEET, type Sheet, type StoredSheet, toStored } from './schema.js';

const UNITS: Readonly<Record<string, string>> = { string: ' characters', array: ' items' };

function parse(sheet: unknown): Sheet {
  const { data, error } = SHEET.safeParse(sheet);
  const issue = error?.issues[0];
  if (data || !issue) return data as Sheet;
  const path = issue.path.filter((part) => typeof part === 'string' && part !== 'scores' && part !== 'adjust');
  const where = capitalised(path.join(' ')) || 'The sheet';
  if (issue.code === 'too_big')
    throw new Refusal(`${where}: the most is ${issue.maximum}${UNITS[issue.origin] ?? ''}.`);
  if (issue.code === 'too_small')
    throw new Refusal(`${where}: the least is ${issue.minimum}${UNITS[issue.origin] ?? ''}.`);
  throw new Refusal(`${where} cannot be read: ${shorten(issue.message, 200)}.`);
}

/** Every sheet that a person has had a hand in passes through here on its way to being stored. */
export function checkSheet(unchecked: unknown): StoredSheet {
  const sheet = parse(unchecked);
  const unknown =
    sheet.weapons.find(({ base }) => !findWeapon(base)) ?? sheet.armour.find(({ base }) => !findArmour(base));
  if (unknown) throw new Refusal(`${unknown.name} counts as “${unknown.base}”, which is not in the rulebook.`);
  const attacks = sheet.attacks.map(attackName);
  const stray = sheet.routines.find(({ of }) => of.some((name) => !attacks.includes(name)));
  if (stray) throw new Refusal(`“${stray.name}” must combine attacks that the creature has, named as they are listed.`);
  return toStored(sheet);
}
