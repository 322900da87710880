import { finder, type Named } from '../../catalogue.js';
import { splitAside } from '../../sheets/entries.js';
import { JOB_ROWS } from '../../tables/stock.js';

export interface Described extends Named {
  readonly about: string;
}

export const described = (name: string, about: string, ...aliases: string[]): Described => ({ name, about, aliases });

export interface Race extends Described {
  readonly language: string;
}

const race = (name: string, language: string, about: string, ...aliases: string[]): Race => ({
  ...described(name, about, ...aliases),
  language,
});

export const RACES: readonly Race[] = [
  race('Human', 'Mercian', 'Advantage on one chosen skill or school'),
  race('Erlkin', 'Feywhisper', 'Antlered and fleet: advantage on initiative and movement'),
  race('Dwarf', 'Odinglish', 'Resists knockdowns, charms and magical sleep', 'Dwarven'),
  race('Orc', 'Giantspiel', 'Ignores armour from the flank or by surprise, and has an extra action on surprise'),
  race('Goblin', 'Giantspiel', 'Sees in the dark, and detects poison, traps and secret doors'),
  race('Rooskald', 'Mercian', 'Half bear: claws deal d6 slashing, and the elements often do half damage or none'),
  race('Satyr', 'Vas-A-Vas', 'No range penalties, and learns more when investigating'),
  race('Kobold', 'Dracoglib', 'Lives off the land, and has darkvision or detects poison'),
];

export const findRace = finder(RACES);

export const SENSES: readonly Described[] = [
  described('Darkvision', 'Sees in the dark', 'dark vision'),
  described('Poison detection', 'Can tell what is poisoned', 'poison', 'detect poison'),
];

export const LANGUAGES: readonly Described[] = [
  described('Mercian', 'Spoken by Humans and Rooskald, and widely known'),
  described('Feywhisper', 'Spoken by elves and the fey courts, and in a dialect by Erlkin'),
  described('Giantspiel', 'Spoken by giants, ogres, Orcs and most Goblins'),
  described('Dracoglib', 'Spoken by dragonkind, and taken up by Kobolds'),
  described('Odinglish', 'Spoken by Dwarves, and written in runes'),
  described('Vas-A-Vas', 'Spoken by Satyrs, who also write music in it'),
];

const faith = (name: string, spheres: string, symbol: string, ...aliases: string[]): Described =>
  described(name, `${spheres}. Symbol: ${symbol}`, ...aliases);

export const FAITHS: readonly Described[] = [
  faith('The Worshipful Cult of Ironmongers', 'Earth, Metal, Law', 'crossed hammers', 'Ironmongers', 'The Mongers'),
  faith('The Church of Circular Reasoning', 'Logic, Time, Rebirth', 'a ring', 'Circular Reasoning', 'The Wheelers'),
  faith('The Circle of Sannairrie', 'Nature, Animals, Druidism', 'a leaf', 'Sannairrie'),
  faith('Followers of the Twin Stags', 'Life, Death, Cunning', 'a stag, half white and half black', 'Twin Stags'),
  faith('Minders of Magic', 'Magic, Thought, Balance', 'a star of ten points', 'Minders', 'Thaumocosmologists'),
  faith('The Ideal of the Self', 'Selfishness, Self-Growth, Perfection', 'one’s own likeness', 'Selfer'),
  faith('Pantheon of Winter', 'Winter, Harvest, Pragmatism', 'a snowflake or diamond', 'The Winter Court'),
  faith('Pantheon of Summer', 'Summer, Family, Instinct', 'a blazing sun', 'The Summer Court'),
  faith('Fellsworn', 'Dark Magic, Undeath, Subjugation', 'a broken triquetra', 'The Fellsworn'),
];

export const SOURCES: readonly Described[] = [
  described('Magical Lineage', 'It runs in the family, and sometimes runs wild', 'lineage'),
  described('Study', 'Learnt from books, and kept fresh with a spellbook'),
  described('Pact', 'Lent by a patron, for as long as you obey'),
  described('Gods', 'Granted for daily prayer and holy work', 'god'),
  described('Place or Object of Power', 'Drawn from a thing you must keep, or a place you must revisit'),
];

const listed = (about: string, names: string): Described[] => names.split(', ').map((name) => described(name, about));

export const PETS = listed(
  'A pet, follower or familiar. It has no figures',
  'Owl, Raven, Magpie, Bat, Cat, Dog, Ferret, Horse, Large Spider, Imp, Snake, Rat, Fish, Fire Spirit, Water Spirit',
);

/** A sheet has no brackets in a job, so `(Arcane) Armour/Weaponsmith` loses its first word. */
export const JOBS = JOB_ROWS.flat().map((job) =>
  described(splitAside(job).head, 'A trade from before the adventuring life. It changes no roll'),
);
