import { capitalised } from '../../../text/phrases.js';
import { finder } from '../../catalogue.js';
import { splitAside } from '../../sheets/entries.js';
import { findArmour } from '../data/armour.js';
import { findFeat, findFlaw } from '../data/feats.js';
import { type Described, LANGUAGES, PETS } from '../data/people.js';
import { findSchool, findSkill } from '../data/skills.js';
import { findWeapon } from '../data/weapons.js';
import { hasPlus, readArmour, readWeapon, withPlus } from './arms.js';
import type { List } from './schema.js';

const MOST_COPIES = 6;
/** `Crossbow bolts` and `Dagger sheath` name a weapon without being one. */
const ACCESSORY =
  /\b(?:arrows?|bolts?|shots?|balls?|bullets?|ammo|ammunition|powder|flints?|strings?|sheath|scabbard|holster|oil)[ x×\d]*$/i;
const SUBJECTS = { skill: findSkill, school: findSchool, weapon: findWeapon };

/** `skill specialist: stealth` becomes `Skill Specialist (Stealth)`. Of an explanation, only one's own is kept. */
function talent(item: string, find: (name: string) => Described | undefined): string {
  const [, before = item, after = ''] = /^([^:()]+?)(?::| - )(.+)$/.exec(item) ?? [];
  const { head, aside } = splitAside(before);
  const known = find(head);
  if (!known) return capitalised(item);
  const of = findFeat(known.name)?.of;
  const named = of && [aside, after].map((words) => SUBJECTS[of](words)).find(Boolean)?.name;
  // `Fat` says more than the rulebook's `Fat/Thin`.
  const name = known.name.includes('/') && !head.includes('/') ? capitalised(head) : known.name;
  const subject = named ?? (aside || (after.trim().split(' ').length <= 2 ? after.trim() : ''));
  return subject ? `${name} (${subject})` : name;
}

const spelt = (among: readonly Described[]): ((item: string) => string[]) => {
  const find = finder(among);
  return (item) => [find(item)?.name ?? capitalised(item)];
};

/** `2 pistols` are `Pistol` and `Pistol 2`, since each is loaded by itself. */
function weapons(item: string): string[] | null {
  const counted = /^(?<count>\d) ?x? (?<name>\D+)$/i.exec(item) ?? /^(?<name>\D+?) ?[x×] ?(?<count>\d)$/i.exec(item);
  const { name = item, count = '1' } = counted?.groups ?? {};
  const listed = findWeapon(name) ?? findWeapon(name.replace(/s$/i, ''));
  const written = listed?.name ?? capitalised(name);
  if (!readWeapon(written) || ACCESSORY.test(splitAside(name).head)) return null;
  return Array<string>(listed?.reload ? Math.min(MOST_COPIES, Number(count)) : 1).fill(written);
}

function armour(item: string): string[] | null {
  const worn = readArmour(item);
  if (!worn) return null;
  const listed = findArmour(worn.name);
  if (listed?.stops === worn.stops && !item.includes('(')) return [`${listed.name} +${worn.plus}`];
  return [capitalised(hasPlus(item) ? item : withPlus(item, worn.plus))];
}

/** What one typed item adds to each list; null if it cannot go there. */
export const READ_ITEM: Readonly<Record<List, (item: string) => string[] | null>> = {
  feats: (item) => [talent(item, findFeat)],
  flaws: (item) => [talent(item, findFlaw)],
  languages: spelt(LANGUAGES),
  pets: spelt(PETS),
  weapons,
  armour,
  gear: (item) => [item],
};

/** Where an item goes when a sheet lists everything together. Leather boots and a length of chain are no armour. */
export function listFor(item: string): List {
  if (weapons(item)) return 'weapons';
  const worn = readArmour(item);
  const isPlain =
    /\barmou?r\b|mail\b|plates?\b|tunic|brigandine|animal hide|shield$|buckler$|^(?:leather|hide|cloth|robes?)$/i.test(
      item,
    );
  return worn && (item.includes('+') || isPlain) ? 'armour' : 'gear';
}

/** A repeated item is kept once, but a repeated gun is numbered. */
export function distinct(list: List, items: readonly string[]): string[] {
  const numbered = items.map((item, place) => {
    const earlier = items.slice(0, place).filter((one) => one === item).length;
    return list === 'weapons' && earlier > 0 && findWeapon(item)?.reload ? `${item} ${earlier + 1}` : item;
  });
  return [...new Set(numbered)];
}
