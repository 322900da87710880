import { finder, type Named } from '../../catalogue.js';

/** The numbers that a trait or flaw can change. */
export type Changed = 'strength' | 'agility' | 'lifeblood' | 'points' | 'power' | 'protection' | 'rest';

export interface Trait extends Named {
  readonly about: string;
  /** The die that it gives when it is named on a roll. */
  readonly die: 'boon' | 'flaw' | null;
  /** The weapon families on whose attacks the die comes unasked. */
  readonly weapons?: readonly string[];
  /** The die needs this genuine weapon. */
  readonly genuine?: string;
  /** The die comes unasked in a fight against someone with this career. */
  readonly against?: string;
  readonly adds?: Readonly<Partial<Record<Changed, number>>>;
  /** What its bearer names when taking it. */
  readonly detail?: string;
}

const effect =
  (die: Trait['die']) =>
  (name: string, about: string, rest: Partial<Trait> = {}): Trait => ({ name, aliases: [], about, die, ...rest });

const boon = effect('boon');
const flaw = effect('flaw');
const other = effect(null);

const tracker = (land: string, where: string): Trait => boon(`${land} Tracker`, `Boon die to track or hunt ${where}`);
const armed = (name: string, family: string, genuine: string): Trait =>
  boon(name, `Boon die with a genuine ${genuine}`, { weapons: [family], genuine });

export const SIGNATURE_WEAPON = 'Signature Weapon';

export const TRAITS: readonly Trait[] = [
  boon('Artistic', 'Boon die to make or value art'),
  boon('Attractive', 'Boon die when your looks count'),
  boon('Beast Friend', 'Boon die to handle animals'),
  boon('Born Sailor', 'Boon die on shipboard tasks, fighting aside'),
  boon('Carouser', 'Boon die to find news, friends or goods in a tavern'),
  other('Cerulean Strength', 'Strength +1, and it can rise to 6', { adds: { strength: 1 } }),
  boon('Detect Magic', 'Boon die to sense sorcery and sorcerers'),
  boon('Etiquette', 'Boon die when manners matter'),
  boon('Fearsome Looks', 'Boon die to bully or frighten'),
  armed('Fighting Knife', 'dagger', 'Halakhi kir'),
  armed('Fighting Spear', 'spear', 'Malakut fighting spear'),
  boon('Giant-Friend', 'Boon die among Ceruleans'),
  other('Giant Weapons', 'A great weapon in one hand, or a giant one in two for +d3 damage'),
  boon('Great Wealth', 'Boon die to get what you need in your own city'),
  other('Haklaton Agility', 'Agility +1, and it can rise to 6', { adds: { agility: 1 } }),
  other('Hard-to-Kill', 'Lifeblood +2', { adds: { lifeblood: 2 } }),
  tracker('Jungle', 'in jungle'),
  boon('Keen Eyesight', 'Boon die to notice things by sight'),
  boon('Keen Hearing', 'Boon die to notice things by ear'),
  boon('Keen Scent', 'Boon die to notice things by smell'),
  boon('Learned', 'Boon die to recall your field of study', { detail: 'Field of study' }),
  boon('Magic of the Sorcerer-Kings', 'Boon die on casting, at the price of a flaw', {
    aliases: ['Magic of the Sorceror-Kings'],
  }),
  other('Magic Resistance', 'A spell on you fails when a d6 shows 6'),
  other('Marked by the Gods', 'Hero Points +1', { adds: { points: 1 } }),
  boon('Night Sight', 'Boon die to see in the dark'),
  boon('Pirate Killer', 'Boon die in a fight against pirates', { against: 'Pirate' }),
  tracker('Plains', 'on the plains'),
  boon('Poison Immunity', 'Boon die against poison, drugs and drink'),
  other('Power of the Void', 'Arcane Power +2', { adds: { power: 2 } }),
  other('Quick Recovery', 'A short rest gives back 1 more Lifeblood', { adds: { rest: 1 } }),
  tracker('Rock', 'in rocky country'),
  tracker('Sand', 'in the desert'),
  boon(SIGNATURE_WEAPON, 'Boon die with one weapon that was made for you', { detail: 'Signature weapon' }),
  boon('Sling', 'Boon die with any sling', { weapons: ['sling'] }),
  boon('Sneaky', 'Boon die to go unseen and unheard'),
  tracker('Snow', 'in snow'),
  boon('Special Item', 'Boon die when one treasured tool helps', { detail: 'Special item' }),
  other('Stamina', 'A short rest gives back 1 more Lifeblood', { adds: { rest: 1 } }),
  boon('Strength Feat', 'Boon die to lift, shove, haul or break things'),
  tracker('Swamp', 'in swamps'),
  other('Thick Skin', 'Protection +1, in armour or out of it', { adds: { protection: 1 } }),
  boon('Thieves’ Tools', 'Boon die on locks and traps'),
  armed('Tyr Longbow', 'bow', 'Tyr longbow'),
  armed('Valgardian Blade', 'sword', 'Valgardian sword'),
];

export const FLAWS: readonly Trait[] = [
  flaw('All Thumbs', 'Flaw die on locks, fine work, bows and crossbows', { weapons: ['bow', 'crossbow'] }),
  flaw('Arrogant', 'Flaw die with foreigners whom your pride may offend'),
  flaw('City Dweller', 'Flaw die to get by in the wilds'),
  other('Combat Paralysis', 'You can only defend for a fight’s first d3 rounds'),
  other('Cravings', 'There is something that you need every day', { detail: 'Craving' }),
  other('Delicate', 'Lifeblood -2', { adds: { lifeblood: -2 } }),
  flaw('Distrust of Sorcery', 'You shun magic; flaw die with magicians and alchemists'),
  other('Drunkard', 'When it matters most, a d6 of 1 finds you drunk'),
  other('Fear of Fire', 'Near flames, make a Mind roll or shrink back'),
  flaw('Feels the Cold', 'Flaw die on anything done in the cold'),
  flaw('Feels the Heat', 'Flaw die on anything done in desert heat'),
  other('Hunted by the Witch Queen', 'In each city, a d6 of 1 brings her agents'),
  other('Illiterate', 'You never read or write, which bars the lettered careers'),
  flaw('Landlubber', 'Flaw die on anything done at sea'),
  flaw('Lumbering', 'Flaw die to keep your balance'),
  flaw('Missing Eye or Ear', 'Flaw die when the GM says the loss tells', { aliases: ['Missing Eye', 'Missing Ear'] }),
  flaw('Missing Limb', 'Flaw die when the GM says the loss tells'),
  other('Morgazzon’s Curse', 'A madness, whose form you agree with the GM', { detail: 'Madness' }),
  flaw('Poor Eyesight', 'Flaw die to notice things by sight'),
  flaw('Poor Hearing', 'Flaw die to notice things by ear'),
  other('Poor Recovery', 'Rest never heals you; only treatment does'),
  flaw('Ugly and Brutish', 'Flaw die in any dealings with people'),
  flaw('Unsettling', 'Flaw die in company'),
  flaw('Untrustworthy', 'Flaw die when you need to be believed'),
];

/** It comes with being a Kalukan, and is never chosen. */
export const MUTE = flaw('Mute', 'You cannot speak; flaw die in company');

export const findTrait = finder(TRAITS);
export const findFlaw = finder([...FLAWS, MUTE]);
