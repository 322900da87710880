import { simpleDiceText } from '../../../dice/simple.js';
import { counted } from '../../../text/phrases.js';
import { choicesOf, type Offered, several } from '../../sheets/pickers.js';
import { ITEMS, traitText } from '../block/write.js';
import { ARMOUR, type Armour } from '../data/armour.js';
import { LANGUAGES } from '../data/languages.js';
import { FLAWS, SIGNATURE_WEAPON, TRAITS, type Trait } from '../data/traits.js';
import { FIST, GAUNTLETS, IMPROVISED, WEAPONS, type Weapon } from '../data/weapons.js';
import type { HouseRules } from '../settings.js';
import { armourOf } from '../sheet/armour.js';
import { protectionText } from '../sheet/card.js';
import { poolSize } from '../sheet/pools.js';
import { BLANK_SHEET, type Sheet, type SheetTrait } from '../sheet/schema.js';
import { flawEffect, traitEffect } from '../sheet/traits.js';
import { gearBreaches, languageBreaches, traitBreaches } from './breaches.js';
import { flawsOwed, languagePicksLeft, letteredCareer, nativeLanguage, nativeLists } from './budget.js';
import type { PageOf, Picker } from './page.js';

const MENU_SIZE = 25;

const PRICES = {
  rulebook: 'The first is free. A second and a third each cost 2 Hero Points, or a flaw of your origin.',
  legendary: 'The first is free. One more comes with a flaw of your origin, and up to two more for 2 Hero Points each.',
};

const isSignature = ({ name, weapon }: SheetTrait): boolean => name === SIGNATURE_WEAPON || weapon !== undefined;

function quirkPicker(
  sheet: Sheet,
  list: 'traits' | 'flaws',
  key: string,
  placeholder: string,
  offered: readonly Offered[],
): Picker[] {
  return several<SheetTrait, Sheet>({
    key,
    placeholder,
    offered,
    held: sheet[list],
    most: list === 'traits' ? 4 : 6,
    nameOf: (held) => (isSignature(held) ? SIGNATURE_WEAPON : held.name),
    make: (name) => ({ name }),
    put: (items) => ({ ...sheet, [list]: items }),
  });
}

export const traitsPage: PageOf = (house, sheet, created) => {
  const word = `${house.traitWord}s`;
  const native = nativeLists(sheet);
  const own = native.traits.length > MENU_SIZE ? [] : TRAITS.filter(({ name }) => native.traits.includes(name));
  const others = TRAITS.filter((trait) => !own.includes(trait));
  const halves = [others.filter(({ name }) => name < 'M'), others.filter(({ name }) => name >= 'M')];
  const elsewhere = own.length > 0 ? `${word} from elsewhere` : word;
  const isNative = ({ name }: Trait): boolean => native.flaws.includes(name);
  const foreignFlaws = FLAWS.filter((flaw) => !isNative(flaw)).map(({ name, about }) => ({
    name,
    about: `Buys nothing. ${about}`,
  }));
  const owed = flawsOwed(created);
  const details = [...sheet.traits.map(traitEffect), ...sheet.flaws.map(flawEffect)].filter(
    ({ name, detail }) => detail && name !== SIGNATURE_WEAPON,
  );
  return {
    key: 'traits',
    title: `${word} and flaws`,
    prompt: [
      `Hero Points: ${poolSize('hero', sheet, 'points')}`,
      PRICES[sheet.madeUnder ?? house.extraTraits],
      ...(owed > 0 ? [`Sorcery and alchemy cost you ${counted(owed, 'flaw')} besides, of any kind.`] : []),
    ],
    lines: [
      ...sheet.traits.map((held) => `${traitText(held)}: ${traitEffect(held).about}`),
      ...sheet.flaws.map((held) => `${traitText(held)}: ${flawEffect(held).about}`),
      ...details.map(({ name, detail }) => `You can type its detail in brackets: ${name} (${detail?.toLowerCase()}).`),
    ],
    breaches: traitBreaches(house, created),
    pickers: [
      ...quirkPicker(sheet, 'traits', 'own', `${word} of your origin`, own),
      ...quirkPicker(sheet, 'flaws', 'flaws', 'Flaws', [...FLAWS.filter(isNative), ...foreignFlaws]),
      ...halves.flatMap((half, index) =>
        quirkPicker(sheet, 'traits', `other${index}`, `${elsewhere}, ${index ? 'M to Z' : 'A to L'}`, half),
      ),
    ],
    boxes: [
      {
        key: 'traits',
        label: word,
        value: ITEMS.traits(sheet).join(', '),
        about: 'Such as: Learned (old maps), Iron Gut (against bad food)',
      },
      {
        key: 'flaws',
        label: 'Flaws',
        value: ITEMS.flaws(sheet).join(', '),
        about: 'One of your own needs the GM’s approval',
      },
    ],
  };
};

const LITERACY = { name: 'Literacy', about: 'Read and write every language that you speak' };

export const languagesPage: PageOf = (_, sheet, created) => {
  const [left, lettered] = [languagePicksLeft(created), letteredCareer(sheet)];
  const offered = [...LANGUAGES.filter(({ name }) => name !== nativeLanguage(sheet)), ...(lettered ? [] : [LITERACY])];
  return {
    key: 'languages',
    title: 'Languages',
    prompt: [`Picks left: ${left}`],
    holds: [...sheet.languages, ...(sheet.literate ? ['literacy'] : [])],
    lines: [
      `${nativeLanguage(sheet)} is your own. Each point of Mind gives a pick, as does each rank of a learned or travelled career.`,
      ...(lettered ? [`The career ${lettered} teaches you to read and write.`] : []),
    ],
    breaches: languageBreaches(created),
    open: left > 0,
    pickers: several({
      key: 'languages',
      placeholder: 'Languages',
      offered,
      held: [...sheet.languages, ...(sheet.literate ? [LITERACY.name] : [])],
      most: offered.length,
      nameOf: String,
      make: String,
      put: (names) => ({
        ...sheet,
        languages: [...new Set([nativeLanguage(sheet), ...names.filter((name) => name !== LITERACY.name)])],
        literate: names.includes(LITERACY.name),
      }),
    }),
    boxes: [
      {
        key: 'languages',
        label: 'Languages',
        value: ITEMS.languages(sheet).join(', '),
        about: 'Add “literate” to read and write them',
      },
    ],
  };
};

const CARRIED = WEAPONS.filter((weapon) => ![FIST, GAUNTLETS, IMPROVISED].includes(weapon));

function weaponOffer({ name, damage, entangles, twoHanded, toHit, increment, thrown, loadRounds }: Weapon): Offered {
  const facts = [
    entangles ? 'Entangles' : `${simpleDiceText(damage)} damage`,
    toHit && `${toHit} to hit`,
    twoHanded && 'two hands',
    increment && `${increment} ft`,
    thrown && !thrown.ceruleansOnly && 'can be thrown',
    loadRounds && `loads in ${loadRounds} rounds`,
  ];
  return { name, about: facts.filter(Boolean).join(', ') };
}

function wornText(house: HouseRules, sheet: Sheet): string {
  const { protection, agility, defenceCap, tasks, hindrances } = armourOf(house, { ...sheet, stowed: false });
  const facts = [
    `Protection ${protectionText(protection)}`,
    agility && `Agility ${agility}`,
    defenceCap !== null && `Defence at most ${defenceCap}`,
    tasks && `${tasks} outside combat`,
    ...hindrances.map(({ task }) => `-1 on ${task}`),
  ];
  return facts.filter(Boolean).join(', ');
}

function armourOffers(house: HouseRules, sheet: Sheet): Offered[] {
  const fits = ({ place, name }: Armour): boolean =>
    house.armour === 'pieces'
      ? place !== 'suit'
      : place === 'shield' || (place === 'suit' && !(house.armour === 'flat' && name.startsWith('Very')));
  return ARMOUR.filter((piece) => fits(piece) || sheet.armour.some(({ base }) => base === piece.name)).map(
    ({ name }) => ({
      name,
      about: wornText(house, { ...BLANK_SHEET, armour: [{ name, base: name }] }),
    }),
  );
}

export function withSignature(sheet: Sheet, base: string): Sheet {
  const earlier = sheet.traits.find(isSignature);
  const others = sheet.weapons.filter(
    (weapon) => !(weapon.genuine && weapon.base === earlier?.weapon) && weapon.name !== base,
  );
  return {
    ...sheet,
    traits: sheet.traits.map((held) => (held === earlier ? { ...held, weapon: base } : held)),
    weapons: [{ name: base, base, genuine: true }, ...others],
  };
}

export const armsPage: PageOf = (house, sheet) => {
  const item = {
    nameOf: ({ base }: { name: string; base: string }) => base,
    make: (name: string) => ({ name, base: name }),
    most: 6,
  };
  const weapons = (key: string, placeholder: string, ranged: boolean): Picker[] =>
    several({
      ...item,
      key,
      placeholder,
      offered: CARRIED.filter(
        ({ ability, entangles }) => (ability === 'ranged') === ranged && (house.improvised || !entangles),
      ).map(weaponOffer),
      held: sheet.weapons,
      put: (held) => ({ ...sheet, weapons: held }),
    });
  const signature = sheet.traits.find(isSignature);
  const signable = CARRIED.filter(({ entangles }) => !entangles).map(weaponOffer);
  const typed = (list: 'weapons' | 'armour' | 'gear'): string => ITEMS[list](sheet).join(', ');
  return {
    key: 'arms',
    title: 'Weapons, armour and gear',
    prompt: ['Take whatever suits your hero: nothing has a price.', wornText(house, sheet)],
    holds: sheet.weapons.map(({ name }) => name),
    lines: [
      `Weapons: ${typed('weapons') || 'none'}`,
      `Armour: ${typed('armour') || 'none'}`,
      `Gear: ${typed('gear') || 'none yet; type it in'}`,
    ],
    breaches: gearBreaches(sheet),
    open: sheet.weapons.length === 0,
    pickers: [
      ...weapons('hand', 'Hand weapons', false),
      ...weapons('missile', 'Missile weapons', true),
      ...several({
        ...item,
        key: 'armour',
        placeholder: 'Armour',
        offered: armourOffers(house, sheet),
        held: sheet.armour,
        put: (armour) => ({ ...sheet, armour, overheated: false }),
      }),
      ...(signature
        ? [
            {
              key: 'signature',
              placeholder: 'Signature weapon',
              choices: choicesOf(signable, [signature.weapon]),
              take: ([base = '']: readonly string[]) => withSignature(sheet, base),
            },
          ]
        : []),
    ],
    boxes: [
      {
        key: 'weapons',
        label: 'Weapons',
        value: typed('weapons'),
        about: 'Such as: Bow, Moonfang (sword), Great axe (giant), Chain d6+1',
      },
      { key: 'armour', label: 'Armour', value: typed('armour'), about: 'Such as: Helm, Bear pelt (leather coat)' },
      { key: 'gear', label: 'Gear', value: typed('gear'), about: 'Such as: rope, lantern, a stolen map' },
    ],
  };
};
