import { findOrigin } from '../data/origins.js';
import { findGenuineWeapon } from '../data/weapons.js';
import type { HouseRules } from '../settings.js';
import { keepPastedTotals } from '../sheet/bonuses.js';
import type { Sheet, SheetWeapon } from '../sheet/schema.js';
import { careerRank, hasTrait, traitEffect } from '../sheet/traits.js';
import { asCreated, letteredCareer, nativeLanguage, traitPrice } from './budget.js';
import { namesGod, namesHour } from './calling-page.js';

/** The origin's first careers lead, and are added while there is room. */
export function withFirstCareers(sheet: Sheet, room: number): Sheet {
  const first = findOrigin(sheet.origin ?? '')?.firstCareers ?? [];
  const missing = first.filter((name) => careerRank(sheet, name) === null).slice(0, Math.max(0, room));
  const careers = [...sheet.careers, ...missing.map((name) => ({ name, rank: 0 }))];
  const place = (name: string): number => (first.includes(name) ? first.indexOf(name) : first.length);
  return { ...sheet, careers: careers.toSorted((a, b) => place(a.name) - place(b.name)) };
}

/** The new home's language takes the place of the old one's. Traits and flaws stay, whether or not it offers them. */
export function movedHome(before: Sheet, after: Sheet): Sheet {
  const learnt = after.languages.filter((name) => name !== nativeLanguage(before));
  return { ...after, languages: [...new Set([nativeLanguage(after), ...learnt])] };
}

const famousWeapons = ({ traits }: Sheet): NonNullable<ReturnType<typeof findGenuineWeapon>>[] =>
  traits.flatMap((trait) => findGenuineWeapon(traitEffect(trait).genuine ?? '') ?? []);

/** The hero's own weapon of that kind becomes the genuine one, and keeps any name that they gave it. */
function withGenuine(weapons: SheetWeapon[], { name, base }: Pick<SheetWeapon, 'name' | 'base'>): SheetWeapon[] {
  const own = weapons.find((weapon) => weapon.name === name) ?? weapons.find((weapon) => weapon.base === base);
  if (!own) return [...weapons, { name, base, genuine: true }];
  return weapons.with(weapons.indexOf(own), { ...own, name: own.name === base ? name : own.name, genuine: true });
}

/** A weapon boon comes with its weapon, and takes it away again. */
export function withGenuineWeapons(before: Sheet, after: Sheet): SheetWeapon[] {
  const [had, has] = [famousWeapons(before), famousWeapons(after)];
  const lost = had.filter((weapon) => !has.includes(weapon)).map(({ name }): string => name);
  const kept = after.weapons.filter(({ name }) => !lost.includes(name));
  return has.filter((weapon) => !had.includes(weapon)).reduce(withGenuine, kept);
}

/** Makes what follows from a choice: the price of traits, a career's literacy, a boon's weapon. */
export function settle(house: HouseRules, before: Sheet, after: Sheet): Sheet {
  const price = (sheet: Sheet): number => traitPrice(house, asCreated(sheet)).heroPoints;
  // Only points that were paid come back: an imported hero may never have paid.
  const { points } = after.adjust;
  const repriced = Math.min(points + price(before) - price(after), Math.max(points, 0 - price(after)));
  const wasTaught = letteredCareer(before) !== undefined && letteredCareer(after) === undefined;
  return keepPastedTotals(house, before, {
    ...after,
    ...(namesGod(before) && !namesGod(after) && { god: undefined }),
    ...(namesHour(before) && !namesHour(after) && { powerHour: undefined, powerMoon: undefined }),
    weapons: withGenuineWeapons(before, after),
    literate: !hasTrait(after, 'Illiterate') && (letteredCareer(after) !== undefined || (after.literate && !wasTaught)),
    adjust: { ...after.adjust, points: repriced },
  });
}
