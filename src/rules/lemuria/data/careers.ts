import { finder, type Named } from '../../catalogue.js';

export interface Career extends Named {
  readonly about: string;
  readonly needsLiteracy: boolean;
  /** Each rank brings a language. */
  readonly linguist: boolean;
}

const LETTERED = ['Alchemist', 'Physician', 'Priest', 'Scribe'];
const LINGUISTS = [...LETTERED, 'Magician', 'Mariner', 'Merchant', 'Minstrel', 'Noble', 'Pirate', 'Sky Pilot'];

const career = (name: string, about: string, ...aliases: string[]): Career => ({
  name,
  aliases,
  about,
  needsLiteracy: LETTERED.includes(name),
  linguist: LINGUISTS.includes(name),
});

export const CAREERS: readonly Career[] = [
  career('Alchemist', 'Brews potions and builds devices; a flaw for each rank above 2', 'Artificer'),
  career('Assassin', 'Stalks, poisons and kills for pay', 'Slayer'),
  career('Barbarian', 'Lives off the wilds, rides and endures', 'Savage'),
  career('Beggar', 'Scrounges, goes unnoticed and knows the streets', 'Vagabond'),
  career('Blacksmith', 'Forges, mends and judges metalwork', 'Metalsmith'),
  career('Dancer', 'Leaps, balances and holds a crowd', 'Tumbler'),
  career('Farmer', 'Knows crops, beasts and weather', 'Peasant'),
  career('Gladiator', 'Fights for show, with any odd weapon', 'Champion'),
  career('Hunter', 'Tracks, traps and moves quietly outdoors', 'Tracker'),
  career('Magician', 'Casts spells with Arcane Power; a flaw for each rank', 'Sorcerer', 'Sorceress', 'Sorceror'),
  career('Mariner', 'Sails, steers and knows far ports', 'Seaman', 'Sailor'),
  career('Mercenary', 'Sells a sword arm, and knows camps and campaigns', 'Warrior'),
  career('Merchant', 'Haggles, values goods and travels widely', 'Trader'),
  career('Minstrel', 'Sings, plays and carries news and legends', 'Bard'),
  career('Noble', 'Commands, intrigues and opens high doors', 'Courtier'),
  career('Physician', 'Treats wounds, poison and disease', 'Healer'),
  career('Pirate', 'Boards ships, climbs rigging and knows hidden coves', 'Buccaneer'),
  career('Priest', 'Serves a god, and calls on that god’s favour', 'Druid', 'Priestess'),
  career('Scribe', 'Reads old tongues, maps and records', 'Scholar'),
  career('Serving Wench', 'Charms, listens and works a taproom', 'Courtesan', 'Wench'),
  career('Sky Pilot', 'Flies the sky-boats of Satarla', 'Airman'),
  career('Slave', 'Bears hardship and is overlooked', 'Thrall'),
  career('Soldier', 'Drills, stands watch and knows the ranks', 'Guard'),
  career('Thief', 'Climbs, sneaks and opens what is locked', 'Rogue'),
  career('Torturer', 'Frightens the truth out of people, and knows dungeons', 'Gaoler', 'Jailer'),
];

export const findCareer = finder(CAREERS);
