import { counted } from '../../../text/phrases.js';
import type { Offered, Picker } from '../../sheets/pickers.js';
import { ARMOURS } from '../data/armour.js';
import { FEATS, type Feat, FLAWS, findFeat } from '../data/feats.js';
import { FAITHS, JOBS, LANGUAGES, PETS, SOURCES } from '../data/people.js';
import { SCHOOLS } from '../data/skills.js';
import { BAYONET, CLAWS, isRanged, UNARMED, WEAPONS } from '../data/weapons.js';
import { readArmour, withPlus } from '../sheet/arms.js';
import { weaponText } from '../sheet/card.js';
import { FEAT_COST, freeFeats } from '../sheet/costs.js';
import { asListed, weaponsOf } from '../sheet/kit.js';
import type { Sheet } from '../sheet/schema.js';
import { talentName } from '../sheet/talents.js';
import { trainedIn } from '../sheet/write.js';
import { budgetBreaches, featBreaches, unfinishedFeats } from './breaches.js';
import { budgetLine, halves, listBox, listLine, listPickers, namesOnly, oneOf, type PageOf } from './page.js';

const MOST_CHOICES = 25;
const PLUSES = [1, 2, 3, 4, 5];

export const ARMOURY = WEAPONS.filter((weapon) => ![UNARMED, CLAWS, BAYONET].includes(weapon));

function plusPicker(sheet: Sheet): Picker<Sheet>[] {
  const item = sheet.armour.at(-1) ?? '';
  const worn = readArmour(item);
  if (!worn) return [];
  const offered = PLUSES.map((plus) => ({ name: `+${plus}`, about: `${worn.name} takes off ${plus}` }));
  const put = (plus: string): Sheet => ({ ...sheet, armour: sheet.armour.with(-1, withPlus(item, Number(plus))) });
  return [oneOf('plus', 'How good the armour is', offered, `+${worn.plus}`, put)];
}

export const armsPage: PageOf = (sheet, situation) => {
  const offered = (ranged: boolean): Offered[] =>
    ARMOURY.filter(({ uses }) => isRanged(uses[0]) === ranged).map((weapon) => ({
      name: weapon.name,
      about: weaponText(situation, sheet, asListed(weapon)).slice(weapon.name.length + 2),
    }));
  const armours = ARMOURS.map(({ name, stops }) => ({ name, about: `Stops ${stops.join(' and ') || 'nothing'}` }));
  const armourName = (item: string): string => readArmour(item)?.name ?? item;
  return {
    key: 'arms',
    title: 'Weapons, armour and gear',
    prompt: ['These cost no points. The GM says what you may have.'],
    lines: (['weapons', 'armour', 'gear'] as const).map((list) => listLine(sheet, list)),
    open: sheet.weapons.length === 0,
    pickers: [
      ...listPickers(sheet, 'weapons', { 'Melee weapons': offered(false), 'Ranged weapons': offered(true) }),
      ...listPickers(sheet, 'armour', { Armour: armours }, armourName, (name) => withPlus(name, 1)),
      ...plusPicker(sheet),
    ],
    boxes: [
      listBox(sheet, 'weapons', 'Such as: Silver dagger, 2 pistols, Grenade 3d6 fire'),
      listBox(sheet, 'armour', 'Such as: Mythrul chainmail +2'),
      listBox(sheet, 'gear', 'Anything else'),
    ],
  };
};

export const flawsPage: PageOf = (sheet) => {
  const [first, second] = halves(namesOnly(FLAWS));
  return {
    key: 'flaws',
    title: 'Flaws',
    prompt: [
      'Every two flaws give a free feat, up to two feats.',
      `Yours give ${counted(freeFeats(sheet), 'free feat')}.`,
    ],
    lines: [listLine(sheet, 'flaws')],
    pickers: listPickers(sheet, 'flaws', { 'Flaws, A to F': first, 'Flaws, F to W': second }, talentName),
    boxes: [listBox(sheet, 'flaws', 'Your own too, such as: Phobia (spiders)')],
  };
};

/** What a feat such as Skill Specialist can be for. */
export function subjectsFor(sheet: Sheet, of: NonNullable<Feat['of']>): Offered[] {
  const subjects = { skill: trainedIn(sheet), school: SCHOOLS, weapon: weaponsOf(sheet).map(({ base }) => base) };
  return namesOnly([...new Set<Offered>(subjects[of])]).slice(0, MOST_CHOICES);
}

function subjectPicker(sheet: Sheet): Picker<Sheet>[] {
  const [item] = unfinishedFeats(sheet);
  const feat = findFeat(talentName(item ?? ''));
  if (!feat?.of) return [];
  const put = (subject: string): Sheet => ({
    ...sheet,
    feats: sheet.feats.map((one) => (one === item ? `${feat.name} (${subject})` : one)),
  });
  return [oneOf('subject', `${feat.name}: which ${feat.of}?`, subjectsFor(sheet, feat.of), undefined, put)];
}

export const featsPage: PageOf = (sheet, situation) => {
  const of = (...groups: Feat['group'][]): Feat[] => FEATS.filter(({ group }) => groups.includes(group));
  const menus = {
    'General feats': of('General'),
    'Martial and magic feats': of('Martial', 'Magic'),
    'Ranged feats': of('Ranged'),
  };
  return {
    key: 'feats',
    title: 'Feats',
    prompt: [budgetLine(situation, sheet), `A feat costs ${FEAT_COST}. Your flaws give ${freeFeats(sheet)} free.`],
    lines: [listLine(sheet, 'feats')],
    breaches: [
      ...featBreaches(sheet),
      ...(sheet.feats.length > freeFeats(sheet) ? budgetBreaches(situation, sheet) : []),
    ],
    open: sheet.feats.length < freeFeats(sheet),
    pickers: [...listPickers(sheet, 'feats', menus, talentName), ...subjectPicker(sheet)],
    boxes: [listBox(sheet, 'feats', 'Your own too, such as: Skill Specialist (Stealth), Iron Stomach')],
  };
};

export const backgroundPage: PageOf = (sheet) => {
  const figures = { job: 'Job', faith: 'Faith', source: 'Source of magic' };
  const keys = ['job', 'faith', 'source'] as const;
  const menu = (key: (typeof keys)[number], offered: readonly Offered[], part = ''): Picker<Sheet> => ({
    ...oneOf(key + part, `${figures[key]}${part && `, list ${part}`}`, offered, sheet[key], (name) => ({
      ...sheet,
      [key]: name,
    })),
    between: [0, 1],
  });
  const [first, second] = halves(namesOnly(JOBS));
  return {
    key: 'past',
    title: 'Background',
    prompt: [
      'None of these costs points or changes a roll.',
      ...keys.map((key) => `${figures[key]}: ${sheet[key] || 'none'}`),
    ],
    pickers: [menu('job', first, '1'), menu('job', second, '2'), menu('faith', FAITHS), menu('source', SOURCES)],
    boxes: keys.map((key) => ({ key, label: figures[key], value: sheet[key], optional: true })),
  };
};

export const companyPage: PageOf = (sheet) => ({
  key: 'pets',
  title: 'Languages and pets',
  prompt: [listLine(sheet, 'languages'), listLine(sheet, 'pets')],
  holds: sheet.languages,
  pickers: [
    ...listPickers(sheet, 'languages', { Languages: LANGUAGES }),
    ...listPickers(sheet, 'pets', { 'Pets and familiars': namesOnly(PETS) }),
  ],
  boxes: [listBox(sheet, 'languages', 'Your own too'), listBox(sheet, 'pets', 'Such as: Raven (Quill)')],
});
