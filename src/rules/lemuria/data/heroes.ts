import type { Template } from '../../ruleset/characters.js';
import { person } from './people.js';

export const SAMPLE_HEROES: readonly Template[] = [
  person(
    'Krongar',
    'hero',
    [3, 1, 0, 0, 1, 2, 0, 1],
    { Barbarian: 2, Thief: 1, Soldier: 1, Gladiator: 0 },
    {
      origin: 'Valgard',
      armour: ['Battle harness', 'Boots'],
      weapons: [{ name: 'Valgardian sword', base: 'Sword', genuine: true }, 'Spear'],
      traits: ['Marked by the Gods', 'Valgardian Blade'],
      flaws: ['Distrust of Sorcery'],
      languages: ['Valgardish', 'Lemurian'],
      description:
        'A young northerner who avenged his family with his father’s sword, and has been in trouble ever since.',
    },
  ),
  person(
    'Argol Arran',
    'hero',
    [1, 1, 1, 1, 1, 1, 1, 1],
    { Thief: 1, Alchemist: 1, Blacksmith: 1, Mercenary: 1 },
    {
      origin: 'Malakut',
      armour: ['Battle harness', 'Bracers'],
      weapons: ['Sword', 'Knife'],
      traits: ['Thieves’ Tools'],
      languages: ['Lemurian', 'Ygddari', 'Sorceric'],
      literate: true,
      description: 'A thief turned alchemist’s apprentice, quick to learn any trade and quicker to tire of it.',
    },
  ),
  person(
    'Molina Goth',
    'hero',
    [1, 2, 0, 1, 1, 2, 0, 1],
    { Farmer: 0, Thief: 2, Pirate: 1, Merchant: 1 },
    {
      origin: 'Parsool',
      armour: ['Leather coat', 'Boots', 'Bracers'],
      weapons: ['Sword', 'Knife'],
      traits: ['Great Wealth'],
      languages: ['Lemurian', 'Sea Tongue'],
      description:
        'A farmer’s son who found that theft and piracy paid better, and betrayed his captain for the bounty.',
    },
  ),
  person(
    'Pellem Pharn',
    'hero',
    [1, 2, 0, 1, 1, 2, 1, 0],
    { Noble: 1, Slave: 0, Soldier: 1, Gladiator: 2 },
    {
      origin: 'Urceb',
      armour: ['Mail shirt', 'Helm'],
      weapons: [{ name: 'Mace', base: 'Mace', genuine: true }, 'Dagger'],
      traits: [{ name: 'Mace Fighter', weapon: 'Mace' }],
      flaws: ['Hunted by the Witch Queen'],
      languages: ['Lemurian'],
      literate: true,
      description:
        'A ruined lord who won his freedom in the arena, then killed the Witch Queen’s agent who ruined him.',
    },
  ),
  person(
    'Sharangara',
    'hero',
    [0, 1, 1, 2, -1, 0, 2, 3],
    { Merchant: 1, Scribe: 1, Physician: 1, Magician: 1 },
    {
      origin: 'Oomis',
      armour: ['Chainmail bikini', 'Bracers'],
      weapons: ['Knife', 'Bow'],
      traits: ['Giant-Friend'],
      languages: ['Lemurian', 'Cerulean', 'Beshaari', 'Sorceric'],
      literate: true,
      description: 'A trader’s daughter with a gift for sorcery, on the run from the noble who murdered her teacher.',
    },
  ),
  person(
    'Jandar Joth',
    'hero',
    [1, 2, 2, -1, 0, 0, 2, 2],
    { Beggar: 0, Thief: 1, Slave: 0, Hunter: 3 },
    {
      origin: 'Shamballah',
      weapons: ['Knife', 'Spear', 'Bow'],
      traits: ['Beast Friend', 'Jungle Tracker', 'Keen Scent'],
      flaws: ['Feels the Cold', 'Illiterate'],
      languages: ['Lemurian', 'Grooth', 'Valgardish'],
      description: 'A runaway slave who found his true home in the jungle.',
    },
  ),
  // Cerulean Strength makes his 3 a 4.
  person(
    'Rork Kozaar',
    'hero',
    [3, -1, 1, 1, 2, 2, 0, 0],
    { Barbarian: 1, Noble: 0, Merchant: 3, Hunter: 0 },
    {
      origin: 'Klaar Plains',
      armour: ['Bracers'],
      weapons: ['Great sword', 'Knife'],
      traits: ['Cerulean Strength', 'Strength Feat', 'Thick Skin'],
      flaws: ['All Thumbs', 'Lumbering'],
      languages: ['Cerulean', 'Lemurian', 'Haklatii'],
      literate: true,
      description: 'A chieftain’s younger son, huge even among giants, who would rather trade than hunt.',
    },
  ),
];
