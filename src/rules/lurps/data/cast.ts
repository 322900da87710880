import type { Template } from '../../ruleset/characters.js';
import type { StoredSheet } from '../sheet/schema.js';
import { BOWS, CLIMBING, FIRE, GUNPOWDER, MEDICINE, ONE_HANDED, SIMPLE, TWO_HANDED, WATER } from './skills.js';

type Figures = Omit<StoredSheet, 'skills'>;

const someone =
  (kind: string) =>
  (name: string, ranks: Record<string, number>, figures: Figures): Template => {
    const skills = Object.entries(ranks).map(([skill, rank]) => ({ name: skill, rank }));
    return { name, kind, sheet: { ...figures, skills } satisfies StoredSheet };
  };
const [hero, foe, minion] = [someone('hero'), someone('foe'), someone('minion')];

export const SAMPLE_HEROES: readonly Template[] = [
  hero(
    'Maud Harrow',
    { [ONE_HANDED]: 12, [GUNPOWDER]: 11, 'Listen / Spot': 7, Intimidate: 6, Leadership: 5 },
    {
      race: 'Human',
      gift: ONE_HANDED,
      htp: 18,
      spe: 18,
      job: 'Soldier',
      faith: 'Pantheon of Winter',
      feats: ['No Misfires'],
      flaws: ['Gambler', 'Code of Honour'],
      languages: ['Mercian'],
      weapons: ['Shortsword', 'Pistol'],
      armour: ['Coat of Plates +2'],
      gear: ['Powder and shot', 'Spare flints', 'Dice'],
      description: 'A sergeant whose regiment was disbanded while it still owed her money.',
    },
  ),
  hero(
    'Tamsin Vetch',
    { [FIRE]: 13, [WATER]: 10, 'Abjuration & Healing': 8, 'Arcane & Magical Creatures': 6 },
    {
      race: 'Satyr',
      htp: 13,
      man: 26,
      job: 'Apprentice',
      faith: 'Minders of Magic',
      source: 'Study',
      feats: [`School Specialist (${FIRE})`, 'Literate'],
      flaws: ['Fascinated By (flames)', 'Deep Sleeper', 'Cannot Swim', 'Weak'],
      languages: ['Vas-A-Vas', 'Mercian'],
      pets: ['Magpie'],
      weapons: ['Staff'],
      armour: ['Animal Hide +1'],
      gear: ['Scorched spellbook'],
      description: 'She is adventuring to pay for a new roof on the college library.',
    },
  ),
  hero(
    'Brokk Ninefingers',
    { [TWO_HANDED]: 13, 'Feat of Strength': 10, 'Combat Strategy': 6, [MEDICINE]: 6, 'Survival / Swim': 4 },
    {
      race: 'Orc',
      htp: 22,
      spe: 18,
      job: 'Bodyguard',
      faith: 'The Worshipful Cult of Ironmongers',
      feats: ['Power Attack'],
      flaws: ['Honest', 'Pride'],
      languages: ['Giantspiel', 'Mercian'],
      weapons: ['Greataxe', 'Hand Axe'],
      armour: ['Half-Plate +2'],
      gear: ['Whetstone', 'Bandages'],
      description: 'He forged his own axe, says little, and has never lost a client.',
    },
  ),
  hero(
    'Pim Sootwhistle',
    { [BOWS]: 11, [SIMPLE]: 9, Stealth: 10, 'Pick Locks & Escape Artist': 8, [CLIMBING]: 7 },
    {
      race: 'Goblin',
      htp: 14,
      spe: 20,
      job: 'Tinker',
      faith: 'Followers of the Twin Stags',
      feats: ['Skill Specialist (Stealth)', 'Weapon Specialist (Dagger)'],
      flaws: ['Glutton', 'Coward', 'Cannot Ride', 'Odd Coloured Eyes'],
      languages: ['Giantspiel', 'Mercian'],
      pets: ['Ferret'],
      weapons: ['Repeating Crossbow', 'Dagger'],
      armour: ['Leather Tunic +1'],
      gear: ['Lockpicks', 'Rope'],
      description: 'An assistant clockmaker who found that locks are only clocks that pay better.',
    },
  ),
];

export const FOES: readonly Template[] = [
  minion('Bandit', { [ONE_HANDED]: 8, Stealth: 6 }, { htp: 8, weapons: ['Hand Axe'], armour: ['Leather Tunic +1'] }),
  minion('Musketeer', { [GUNPOWDER]: 9, [TWO_HANDED]: 6 }, { weapons: ['Musket'] }),
  minion('Wolf', { [SIMPLE]: 9, 'Listen / Spot': 12 }, { htp: 7, weapons: ['Bite d6 piercing'] }),
  minion('Skeleton', { [ONE_HANDED]: 7 }, { htp: 6, weapons: ['Spear'], armour: ['Bare bones +3 (piercing)'] }),
  foe(
    'Robber captain',
    { [ONE_HANDED]: 12, [GUNPOWDER]: 10, Leadership: 9 },
    { htp: 22, spe: 16, weapons: ['Rapier', 'Pistol'], armour: ['Coat of Plates +2'] },
  ),
  foe(
    'Hedge wizard',
    { [FIRE]: 11, [WATER]: 11, 'Shadow & Illusion': 8 },
    { htp: 14, man: 24, weapons: ['Staff'], armour: ['Warding charm +2 (magic)'] },
  ),
  foe(
    'Black knight',
    { [TWO_HANDED]: 13, [ONE_HANDED]: 11, 'Riding & Animal Training': 11 },
    { htp: 28, spe: 15, weapons: ['Longsword', 'Sabre'], armour: ['Full Plate +3'] },
  ),
  foe(
    'Ogre',
    { [SIMPLE]: 10, 'Feat of Strength': 16 },
    { htp: 40, weapons: ['Tree trunk 3d6 crushing'], armour: ['Animal Hide +2'], languages: ['Giantspiel'] },
  ),
];

export const FOE_BLANKS: readonly Template[] = [foe('Foe', {}, {}), minion('Minion', {}, {})];
