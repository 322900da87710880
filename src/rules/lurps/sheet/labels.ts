import { nameKey, namesOf } from '../../catalogue.js';
import { type Entry, EntryReader, label } from '../../sheets/entries.js';
import { plainLines } from '../../sheets/pasted.js';
import { FEATS, FLAWS } from '../data/feats.js';
import { findSkill, SKILLS } from '../data/skills.js';

export const LABELS = [
  label('htp', 'number', 'HTP, Hit Points, HP, health'),
  label('man', 'number', 'MAN, Mana, MP'),
  label('spe', 'number', 'SPE, Speed'),
  label('points', 'number', 'Unspent points, points unspent, points left, XP'),
  label('spent', 'number', 'Awarded points spent'),
  label('boughtFeats', 'number', 'Feats bought'),
  label('name', 'value', 'Name, character name'),
  label('kind', 'value', 'Kind'),
  label('portrait', 'value', 'Portrait, image, picture'),
  label('race', 'value', 'Race'),
  label('gift', 'value', 'Chosen skill, advantage, Keen sense, sense'),
  label('job', 'value', 'Job, occupation, profession'),
  label('faith', 'value', 'Faith, religion, belief'),
  label('source', 'value', 'Source of magic, magic source'),
  label('skills', 'list', 'Skills, combat, physical, social, subterfuge, knowledge, combat skills'),
  label('schools', 'list', 'Schools, spell schools, magic, spells'),
  label('feats', 'explained', 'Feats, feat'),
  label('flaws', 'explained', 'Flaws, flaw'),
  label('languages', 'list', 'Languages, language'),
  label('pets', 'list', 'Pets, pet, familiar'),
  label('weapons', 'list', 'Weapons, weapon, attacks'),
  label('armour', 'list', 'Armour, armor'),
  label('gear', 'free', 'Gear'),
  label('equipment', 'free', 'Equipment, inventory, items, possessions'),
  label('description', 'prose', 'Description, background, appearance, backstory, notes'),
  label('heading', 'heading', 'Stats, pools'),
];

export type Key = (typeof LABELS)[number]['key'];

/** Names with a label inside them, such as `Combat Strategy`, and `Religion 5`, which is no faith. */
const LOOKALIKES = new RegExp(
  [
    ...[...SKILLS, ...FEATS, ...FLAWS]
      .flatMap(namesOf)
      .filter((name) => name.includes(' '))
      .sort((a, b) => b.length - a.length)
      .map((name) => name.replace(/ ?\/ ?/g, ' ?/ ?')),
    'handed weapons',
    '(?:magic|combat|physical|social|knowledge|sense|pet|weapon)(?= [a-z])(?! skills| source)',
    String.raw`(?:religion|inventory)(?=[ :|]{1,3}\d{1,2}(?:$|[,;]))`,
  ].join('|'),
  'gi',
);

const READER = new EntryReader<Key>(LABELS, LOOKALIKES);

const POOL_NAMES = new Set(LABELS.slice(0, 3).flatMap(({ names }) => names.map(nameKey)));
const isFigure = (name: string): boolean => POOL_NAMES.has(nameKey(name)) || findSkill(name) !== undefined;

/** `14 HTP, 20 MAN` becomes `HTP 14, MAN 20`, if every item of the line is written so. */
function numbersLast(line: string): string {
  const from = line.indexOf(':') + 1;
  const items = line
    .slice(from)
    .split(/[,;|]/)
    .map((item) => /^(\d{1,3}) (.+)$/.exec(item.trim()));
  if (!items.every((item) => item && isFigure(item[2] ?? ''))) return line;
  return `${line.slice(0, from)} ${items.map((item) => `${item?.[2]} ${item?.[1]}`).join(', ')}`.trim();
}

export const entriesIn = (pasted: string): Entry<Key>[] => READER.readLines(plainLines(pasted).map(numbersLast));
