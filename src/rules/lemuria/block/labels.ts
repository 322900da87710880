import { namesOf } from '../../catalogue.js';
import { EntryReader, label } from '../../sheets/entries.js';
import { SCORES } from '../data/scores.js';

export const LABELS = [
  ...SCORES.map((score) => label(score.key, 'number', namesOf(score).join(', '))),
  label('lifeblood', 'number', 'Lifeblood, life blood, LB'),
  label('points', 'number', 'Hero Points, Villain Points, hero point, hero pts, HP, VP'),
  label('power', 'number', 'Arcane Power, arcane points, arcane, AP'),
  label('divine', 'number', 'Fate Points, Channelled Spells, FP'),
  label('advancementPoints', 'number', 'Advancement Points, advance points, advancement, XP'),
  label('protection', 'number', 'Natural protection, natural armour, natural armor'),
  label('name', 'value', 'Name, character name'),
  label('kind', 'value', 'Kind'),
  label('origin', 'value', 'Origin, homeland, birthplace'),
  label('race', 'value', 'Race'),
  label('god', 'value', 'God, deity'),
  label('powerHour', 'value', 'Power returns'),
  label('powerMoon', 'value', 'Moon phase'),
  label('size', 'value', 'Size'),
  label('portrait', 'value', 'Portrait, image, picture'),
  label('careers', 'list', 'Careers, career, heroic careers'),
  label('traits', 'explained', 'Traits, Boons, trait, boon'),
  label('flaws', 'explained', 'Flaws, flaw'),
  label(
    'quirks',
    'explained',
    'Boons and flaws, traits and flaws, boons & flaws, traits & flaws, boons/flaws, traits/flaws',
  ),
  label('languages', 'list', 'Languages, language, languages spoken, spoken'),
  label('written', 'list', 'Written, languages written'),
  label('weapons', 'list', 'Weapons, weapon, melee weapons, ranged weapons, missile weapons'),
  label('attacks', 'list', 'Attacks'),
  label('armour', 'list', 'Armour, armor, Protection, prot'),
  label('spells', 'list', 'Spells'),
  label('works', 'list', 'Unfinished work'),
  label('gear', 'free', 'Gear'),
  label(
    'equipment',
    'free',
    'Equipment, possessions, trappings, inventory, items, weapons and armour, weapons & armour',
  ),
  label('description', 'prose', 'Description, background, appearance, history, backstory, bio, notes, personality'),
  label('heading', 'heading', 'Attributes, combat abilities, combat, abilities, stats, derived stats'),
];

export type Key = (typeof LABELS)[number]['key'];

const LOOKALIKES =
  /(?:cerulean strength|haklaton agility|giant weapons|(?:signature|improvised) weapon|combat paralysis|(?:light|medium|heavy|leather|no) armou?r)/gi;

export const BLOCK_READER = new EntryReader<Key>(LABELS, LOOKALIKES);
