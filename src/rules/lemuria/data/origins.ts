import { finder, type Named } from '../../catalogue.js';

interface Lists {
  readonly traits: readonly string[];
  readonly flaws: readonly string[];
}

export interface Race extends Named, Lists {
  readonly about: string;
  readonly language: string;
  /** Flaws that every one of them has, and that buy nothing. */
  readonly inborn?: readonly string[];
}

export interface Origin extends Named, Lists {
  readonly about: string;
  readonly language: string;
  /** Its people's race, when they are not human. */
  readonly race?: string;
  /** Any trait or flaw may be taken. */
  readonly open?: boolean;
  /** A hero's first careers, in order. */
  readonly firstCareers?: readonly string[];
  /** A hero has at least one of these. */
  readonly someCareer?: readonly string[];
  readonly barredCareers?: readonly string[];
}

const lists = (traits: string, flaws: string): Lists => ({ traits: traits.split(', '), flaws: flaws.split(', ') });

const CERULEAN = lists(
  'Beast Friend, Cerulean Strength, Fearsome Looks, Giant Weapons, Hard-to-Kill, Plains Tracker, Strength Feat, Thick Skin',
  'All Thumbs, Lumbering, Illiterate',
);
const GROOTH = lists(
  'Fearsome Looks, Hard-to-Kill, Keen Hearing, Keen Scent, Strength Feat',
  'All Thumbs, Fear of Fire, Illiterate, Poor Eyesight, Ugly and Brutish',
);
const KALUKAN = lists(
  'Fearsome Looks, Hard-to-Kill, Poison Immunity, Strength Feat, Thick Skin',
  'All Thumbs, Lumbering, Illiterate, Unsettling',
);
const SHAMBALLAH = lists(
  'Beast Friend, Jungle Tracker, Keen Eyesight, Keen Hearing, Keen Scent',
  'Distrust of Sorcery, Feels the Cold, Illiterate, Landlubber',
);

const entry = <Rest>(name: string, about: string, from: Lists, rest?: Rest): Race & Rest =>
  ({ name, aliases: [], about, language: 'Lemurian', ...from, ...rest }) as Race & Rest;

/** A hero of one of these takes traits and flaws from its lists. */
export const RACES: readonly Race[] = [
  entry('Cerulean', 'Blue-skinned giants who roam the plains', CERULEAN, {
    language: 'Cerulean',
    aliases: ['Blue Nomad'],
  }),
  entry('Grooth', 'Shaggy beast-folk of the jungles', GROOTH, { language: 'Grooth' }),
  entry(
    'Haklaton',
    'Slight winged folk of the peaks, who can fly',
    lists('Artistic, Beast Friend, Haklaton Agility, Keen Eyesight, Night Sight', 'Combat Paralysis, Delicate'),
    { language: 'Haklatii' },
  ),
  entry('Kalukan', 'The Witch Queen’s sentinels; mute, with a flaw die in company', KALUKAN, { inborn: ['Mute'] }),
  entry(
    'Morgaluth',
    'Ageless drinkers of blood',
    lists('Hard-to-Kill, Magic of the Sorcerer-Kings, Night Sight, Stamina', 'Cravings, Morgazzon’s Curse, Unsettling'),
  ),
  entry(
    'Slorth',
    'Serpent folk whose bite brings sleep',
    lists('Fearsome Looks, Keen Scent, Night Sight, Poison Immunity, Sneaky, Thick Skin', 'Unsettling, Untrustworthy'),
  ),
];

export const ORIGINS: readonly Origin[] = [
  entry(
    'Axos Mountains',
    'Hardy highland clans',
    lists('Hard-to-Kill, Quick Recovery, Rock Tracker, Sling', 'Distrust of Sorcery, Illiterate, Landlubber'),
    { firstCareers: ['Barbarian'], aliases: ['Axos'] },
  ),
  entry(
    'Beshaar Desert',
    'Wary nomads of the sands',
    lists('Beast Friend, Keen Eyesight, Sand Tracker', 'Delicate, Feels the Cold, Landlubber'),
    { firstCareers: ['Barbarian'], language: 'Beshaari', aliases: ['Beshaar'] },
  ),
  entry(
    'Empty Lands',
    'Unmapped country: any trait or flaw that the GM agrees to',
    { traits: [], flaws: [] },
    { open: true },
  ),
  entry('Fire Coast', 'The Witch Queen’s realm, and home of the Kalukan', KALUKAN, {
    firstCareers: ['Slave', 'Soldier'],
    race: 'Kalukan',
  }),
  entry(
    'Halakh',
    'A desert city of hired knives',
    lists(
      'Fighting Knife, Poison Immunity, Rock Tracker, Sneaky, Quick Recovery',
      'Cravings, Landlubber, Untrustworthy',
    ),
  ),
  entry('Klaar Plains', 'Grassland of the Cerulean giants', CERULEAN, {
    firstCareers: ['Barbarian'],
    barredCareers: ['Alchemist', 'Physician', 'Scribe', 'Magician'],
    race: 'Cerulean',
    language: 'Cerulean',
    aliases: ['Klaar', 'Plains of Klaar'],
  }),
  entry(
    'Lysor',
    'A city of healers, touched by madness',
    lists('Attractive, Great Wealth, Learned', 'City Dweller, Combat Paralysis, Delicate, Morgazzon’s Curse'),
  ),
  entry(
    'Malakut',
    'A city of thieves and spear-fighters',
    lists('Fighting Spear, Sneaky, Thieves’ Tools', 'Delicate, Untrustworthy, Landlubber'),
  ),
  entry(
    'Oomis',
    'A market city that trades with the giants',
    lists('Giant-Friend, Great Wealth, Hard-to-Kill, Swamp Tracker', 'Morgazzon’s Curse, Poor Hearing'),
  ),
  entry(
    'Parsool',
    'A great port, at war with pirates',
    lists(
      'Born Sailor, Carouser, Pirate Killer, Swamp Tracker',
      'City Dweller, Drunkard, Missing Eye or Ear, Missing Limb',
    ),
  ),
  entry(
    'Port of the Sea Lords',
    'The pirates’ hidden harbour',
    lists(
      'Born Sailor, Carouser, Quick Recovery',
      'Drunkard, Illiterate, Missing Eye or Ear, Missing Limb, Untrustworthy',
    ),
    { language: 'Sea Tongue', aliases: ['Pirate Isles'] },
  ),
  entry('Qo and Qush Jungles', 'Deep forest, shared by hunters and the Grooth', SHAMBALLAH, {
    aliases: ['Qo', 'Qush', 'Qo Jungle', 'Qush Jungle', 'Jungles of Qush'],
  }),
  entry(
    'Satarla',
    'The richest and proudest of cities',
    lists('Artistic, Etiquette, Learned, Great Wealth, Marked by the Gods', 'Arrogant, City Dweller'),
    { barredCareers: ['Beggar'] },
  ),
  entry('Shamballah', 'A city of hunters above the jungle', SHAMBALLAH),
  entry(
    'Tyrus',
    'A city of archers who hate sorcery',
    lists('Detect Magic, Jungle Tracker, Magic Resistance, Tyr Longbow', 'Distrust of Sorcery, Illiterate'),
  ),
  entry('Urceb', 'A half-forgotten city on older ruins', lists('Signature Weapon, Special Item', 'City Dweller')),
  entry(
    'Valgard',
    'The frozen north, where steel is trusted',
    lists(
      'Keen Scent, Marked by the Gods, Snow Tracker, Quick Recovery, Valgardian Blade',
      'Distrust of Sorcery, Feels the Heat, Illiterate, Landlubber',
    ),
    { someCareer: ['Barbarian'], language: 'Valgardish' },
  ),
  entry(
    'Zalut',
    'The island city of magicians',
    lists(
      'Learned, Magic Resistance, Magic of the Sorcerer-Kings, Night Sight, Poison Immunity, Power of the Void',
      'Combat Paralysis, Delicate, Cravings, Morgazzon’s Curse, Poor Recovery, Unsettling, Untrustworthy',
    ),
    { someCareer: ['Magician', 'Priest', 'Alchemist', 'Slave'] },
  ),
];

/** Someone from Urceb may take a trait of one of these cities instead. */
export const NEAR_URCEB = ['Oomis', 'Parsool', 'Lysor', 'Satarla'];

export const findOrigin = finder(ORIGINS);
export const findRace = finder(RACES);
