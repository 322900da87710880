import { findOrigin } from '../data/origins.js';
import { findGenuineWeapon } from '../data/weapons.js';
import type { HouseRules } from '../settings.js';
import type { Sheet, SheetTrait } from '../sheet/schema.js';
import { careerRank, hasTrait, traitEffect } from '../sheet/traits.js';
import { asCreated, letteredCareer, nativeLanguage, nativeLists, traitPrice } from './budget.js';
import { namesGod, namesHour } from './calling-page.js';

/** The origin's first careers lead, and are added while there is room. */
export function withFirstCareers(sheet: Sheet, room: number): Sheet {
  const first = findOrigin(sheet.origin ?? '')?.firstCareers ?? [];
  const missing = first.filter((name) => careerRank(sheet, name) === null).slice(0, Math.max(0, room));
  const careers = [...sheet.careers, ...missing.map((name) => ({ name, rank: 0 }))];
  const place = (name: string): number => (first.includes(name) ? first.indexOf(name) : first.length);
  return { ...sheet, careers: careers.toSorted((a, b) => place(a.name) - place(b.name)) };
}

/** What the old home offered and the new one does not is given up. */
export function movedHome(before: Sheet, after: Sheet): Sheet {
  const kept = (list: 'traits' | 'flaws'): SheetTrait[] =>
    after[list].filter(
      ({ name }) => nativeLists(after)[list].includes(name) || !nativeLists(before)[list].includes(name),
    );
  const learnt = after.languages.filter((name) => name !== nativeLanguage(before));
  const languages = [...new Set([nativeLanguage(after), ...learnt])];
  return { ...after, languages, ...(after.history.length === 0 && { traits: kept('traits'), flaws: kept('flaws') }) };
}

const famousWeapons = ({ traits }: Sheet): NonNullable<ReturnType<typeof findGenuineWeapon>>[] =>
  traits.flatMap((trait) => findGenuineWeapon(traitEffect(trait).genuine ?? '') ?? []);

/** A weapon boon comes with its weapon, and takes it away again. */
function withGenuineWeapons(before: Sheet, after: Sheet): Sheet['weapons'] {
  const [had, has] = [famousWeapons(before), famousWeapons(after)];
  const lost = had.filter((weapon) => !has.includes(weapon)).map(({ name }): string => name);
  const gained = has.filter(
    (weapon) => !had.includes(weapon) && !after.weapons.some(({ name }) => name === weapon.name),
  );
  return [
    ...gained.map(({ name, base }) => ({ name, base, genuine: true as const })),
    ...after.weapons.filter(({ name }) => !lost.includes(name)),
  ];
}

/** Makes what follows from a choice: the price of traits, a career's literacy, a boon's weapon. */
export function settle(house: HouseRules, before: Sheet, after: Sheet): Sheet {
  const price = (sheet: Sheet): number => traitPrice(house, asCreated(sheet)).heroPoints;
  // Only points that were paid come back: an imported hero may never have paid.
  const { points } = after.adjust;
  const repriced = Math.min(points + price(before) - price(after), Math.max(points, 0 - price(after)));
  const wasTaught = letteredCareer(before) !== undefined && letteredCareer(after) === undefined;
  return {
    ...after,
    ...(namesGod(before) && !namesGod(after) && { god: undefined }),
    ...(namesHour(before) && !namesHour(after) && { powerHour: undefined, powerMoon: undefined }),
    weapons: withGenuineWeapons(before, after),
    literate: !hasTrait(after, 'Illiterate') && (letteredCareer(after) !== undefined || (after.literate && !wasTaught)),
    adjust: { ...after.adjust, points: repriced },
  };
}
