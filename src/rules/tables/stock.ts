import type { TableSource } from './table.js';

const table = (name: string, entries: string | readonly string[]): TableSource => ({
  name,
  source: (typeof entries === 'string' ? entries.split(', ') : entries).join('\n'),
});

/** A row for each face of the first die. */
export const JOB_ROWS = [
  'Apprentice, Ale-Conner, Advisor, Animal Trainer, Apothecary, Bowyer',
  '(Arcane) Armour/Weaponsmith, Assassin, Barber-Surgeon, Bodyguard, Cobbler, Demonologist',
  'Falconer, Forester, Grave Robber, Herbalist, Highwayman, Hunter',
  'Journeyman, Mason, Militia, Noble, Peasant/Serf, Sailor',
  'Scribe, Siege Engineer, Smuggler, Soldier, Squire, Tinker',
  'Footman, Page, Herald, Reeve, Witch-Doctor, Witch-Hunter',
].map((row) => row.split(', '));

const JOBS = JOB_ROWS.flatMap((row, tens) => row.map((job, units) => `${tens + 1}${units + 1} ${job}`));

const SIGNS_TO_10 = 'Sword, Wand, Horse, Shield, Stag, Deer, Oak, Unicorn, Dragon, Beehive'.split(', ');
const SIGNS_FROM_12 = 'Fountain, Hart, Hare, Hound, Lion, Vine, Pig, Whistle, Pheasant'.split(', ');

/** The list has no 11, which is rolled again. */
const signs = (name: string, spelt: (sign: string) => string): TableSource =>
  table(name, [...SIGNS_TO_10.map(spelt), `[${name}]`, ...SIGNS_FROM_12.map(spelt)]);

const FRUITS = ['Apple', 'Pear', 'Strawberry', 'Unknown exotic fruit', 'Orange'];

export const STOCK_CREDIT = 'From L.U.R.P.S.';

/** Every campaign has these. */
export const STOCK_TABLES: readonly TableSource[] = [
  table('Jobs', JOBS),
  table(
    'Drinks',
    ['soft', 'beer', 'cider', 'stout', 'wine', 'spirit'].map((kind) => `[Drinks: ${kind}]`),
  ),
  table('Tavern names', [
    'The [Tavern sign] and [Tavern sign]',
    'The King’s/Queen’s [Tavern sign]',
    'The [Tavern number]',
    '[Tavern sign]spoons',
    'The Royal [Tavern sign]',
    'The [Tavern sign] Arms',
  ]),
];

/** What the stock tables refer to. They can be rolled by name, but are not offered unasked. */
export const STOCK_PARTS: readonly TableSource[] = [
  table('Drinks: soft', 'Water from the horse trough, Juice, Tea, Fruit tea, Cordial, Tonic water'),
  table('Drinks: beer', 'Dark lager, Ruby porter, Dubious yellow liquid, Imperial stout, Keg-fresh amber, Pale ale'),
  table('Drinks: cider', [...FRUITS.map((fruit) => `${fruit} cider`), 'Mulled [Drinks: fruit] cider']),
  table('Drinks: fruit', [...FRUITS.map((fruit) => fruit.toLowerCase()), '[Drinks: fruit]']),
  table(
    'Drinks: stout',
    '“New” Guinness, Guinness, Guinness Original, Guinness Extra Smooth, Dwarven Guinness, Goblin Special Red Guinness',
  ),
  table('Drinks: wine', 'Red wine, White wine, Port, Rosé wine, Mead, Rice wine'),
  table('Drinks: spirit', 'Vodka, Whisky, Bourbon, Rum, Gin, Brandy'),
  table('Tavern number', [
    'One [Tavern sign]',
    ...['Two', 'Three', 'Four', 'Five', 'Six'].map((count) => `${count} [Tavern signs]`),
  ]),
  signs('Tavern sign', (sign) => sign),
  signs('Tavern signs', (sign) => (sign === 'Deer' ? sign : `${sign}s`)),
];
