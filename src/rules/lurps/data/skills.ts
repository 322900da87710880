import { finder, type Named } from '../../catalogue.js';

export type SkillGroup = 'Combat' | 'Physical' | 'Social' | 'Subterfuge' | 'Knowledge' | 'Spell schools';

export interface Skill extends Named {
  readonly group: SkillGroup;
  readonly about: string;
}

type Row = readonly [name: string, about: string, aliases?: string];

/** Each part of a name such as `Listen / Spot` is a name too. */
function group(name: SkillGroup, rows: readonly Row[]): Skill[] {
  return rows.map(([skill, about, others]) => {
    const parts = skill.split(/ ?[/&] ?/);
    const aliases = [...(parts.length > 1 ? parts : []), ...(others?.split(', ') ?? [])];
    const spelt = skill.includes('&') ? [skill.replace('&', 'and')] : [];
    return { name: skill, about, group: name, aliases: [...aliases, ...spelt] };
  });
}

export const ONE_HANDED = '1 Handed Weapons';
export const TWO_HANDED = '2 Handed Weapons';
export const SIMPLE = 'Simple/Thrown/Unarmed';
export const GUNPOWDER = 'Gunpowder Weapons';
export const BOWS = 'Bows & Crossbows';
export const CLIMBING = 'Climb / Balance / Parkour';
export const MEDICINE = 'Medicine & Healing';
export const FIRE = 'Fire & Light';
export const WATER = 'Water & Ice';
export const ABJURATION = 'Abjuration & Healing';
const DIRTY_FIGHTING = 'Dirty Fighting';

export const SCHOOLS = group('Spell schools', [
  [FIRE, 'Flame, heat and radiance'],
  ['Earth & Nature', 'Stone, soil and growing things'],
  [WATER, 'Waves, mist and frost'],
  ['Air & Lightning', 'Wind and storm'],
  ['Shadow & Illusion', 'Darkness and false seemings'],
  ['Metal & Transmutation', 'Working metal, and changing one thing into another'],
  ['Necromancy & Enchantment', 'Power over the dead, and over minds'],
  [ABJURATION, 'Wards and cures'],
  ['Motion & Levitation', 'Pushing, lifting and flying'],
  ['Conjuration & Scrying', 'Summoning, and seeing from afar'],
]);

/** The skills, then the schools. A name that two share, such as `Healing`, means the first. */
export const SKILLS: readonly Skill[] = [
  ...group('Combat', [
    [ONE_HANDED, 'Swords, axes and maces in one hand', '1 handed, one handed, one handed weapons, 1h, 1h weapons'],
    [TWO_HANDED, 'Great weapons and polearms', '2 handed, two handed, two handed weapons, 2h, 2h weapons'],
    [SIMPLE, 'Fists, clubs, daggers and anything thrown. It starts at 5', 'simple weapons'],
    [GUNPOWDER, 'Pistols, long guns and grenades', 'gunpowder, guns, firearms'],
    [BOWS, 'Bows, crossbows and slings', 'archery'],
    ['Combat Strategy', 'Reading a battle, and planning one', 'strategy'],
    [DIRTY_FIGHTING, 'Low blows and tricks. It is a Subterfuge skill too'],
  ]),
  ...group('Physical', [
    ['Listen / Spot', 'Noticing things', 'perception'],
    ['Search', 'Finding what is hidden'],
    [CLIMBING, 'Getting up, over and across'],
    ['Feat of Strength', 'Lifting, bending and breaking', 'strength'],
    ['Survival / Swim', 'Staying alive in the wild, and in water'],
    ['Riding & Animal Training', 'Handling mounts and beasts', 'ride'],
    ['Inventory Management', 'Packing well, and having the right thing to hand'],
  ]),
  ...group('Social', [
    ['Bluff / Fast Talk', 'Being believed'],
    ['Diplomacy', 'Winning people round', 'persuade'],
    ['Barter / Haggle', 'Getting a good price'],
    ['Intimidate', 'Frightening people into line'],
    ['Perform', 'Holding an audience'],
    ['Gather Information & Sense Motive', 'Asking around, and reading people'],
    ['Leadership', 'Being followed'],
  ]),
  ...group('Subterfuge', [
    ['Stealth', 'Going unseen and unheard', 'sneak, hide'],
    ['Disguise', 'Passing as someone else'],
    ['Pick Locks & Escape Artist', 'Getting in, and getting out', 'lockpicking'],
    ['Use Ropes & Traps', 'Knots and snares', 'ropes'],
    ['Sleight of Hand & Games', 'Quick fingers, at a purse or a card table'],
    ['Forgery', 'False papers and seals'],
  ]),
  ...group('Knowledge', [
    ['Arcane & Magical Creatures', 'The lore of magic and monsters'],
    ['History & Geography', 'What happened, and where'],
    ['Religion & Nobility', 'Temples, courts and titles'],
    ['Animals & Nature', 'Beasts, plants and weather'],
    [MEDICINE, 'Treating wounds and sickness', 'first aid'],
    ['Engineering & Architecture', 'Machines and buildings'],
    ['Alchemy & Poisons', 'Brews, powders and venoms'],
  ]),
  ...SCHOOLS,
];

export const findSkill = finder(SKILLS.toReversed());
export const findSchool = finder(SCHOOLS);

export const isSchool = (skill: Skill): boolean => skill.group === 'Spell schools';

/** A “DEX check”, on which SPE buys a reroll. */
export const isNimble = (skill: Skill): boolean =>
  skill.group === 'Physical' || skill.group === 'Subterfuge' || skill.name === DIRTY_FIGHTING;
