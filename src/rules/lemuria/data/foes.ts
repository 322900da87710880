import type { Template } from '../../ruleset/characters.js';
import { CREATURES, creature, hit, jemadarMoves } from './creatures.js';
import { d } from './dice.js';
import { person } from './people.js';
import { SIZE_NAMES, SIZES } from './sizes.js';

const ADVENTURE_FOES: readonly Template[] = [
  person('Rabble', 'rabble', [], {}, { weapons: ['Club'] }),
  person(
    'Arena guard',
    'rabble',
    [],
    { Soldier: 0 },
    {
      armour: ['Leather coat', 'Helm'],
      penaltiesIncluded: true,
      weapons: ['Spear', { name: 'Crossbow', base: 'Crossbow', damage: d(6, 2) }],
    },
  ),
  person('Pirate', 'rabble', [0, 1, 0, -1, 0, 0, -1, 1], { Pirate: 1 }, { weapons: ['Cutlass', 'Knife'] }),
  person('Cannibal', 'rabble', [1, 0, -1], { Hunter: 0 }, { weapons: ['Spear', 'Blowpipe'], adjust: { lifeblood: 1 } }),
  person(
    'Ballik Joram',
    'npc',
    [1, 2, 0, 1, 2, 1, 0, 1],
    { Pirate: 3, Thief: 1 },
    {
      armour: ['Battle harness', 'Boots'],
      penaltiesIncluded: true,
      weapons: ['Cutlass', 'Knife'],
    },
  ),
  creature('Arena jemadar', 'Very large', [6, 1, 0, 3, 2, 35], ...jemadarMoves(2)),
  creature('Island kalathorn', 'Gigantic', [14, -1, -1, 0, 5, 70], hit('bite', 0, d(6, 0, 3))),
  creature('Temple xolth', 'Immense', [12, -3, -3, 0, 5, 65], hit('envelop', 0, d(6), 'envelop')),
];

export const FOES: readonly Template[] = [...ADVENTURE_FOES, ...CREATURES];

export const FOE_BLANKS: readonly Template[] = [
  person('Rabble', 'rabble', [], {}, { weapons: ['Club'] }),
  person('Named NPC', 'npc', [], {}, { weapons: ['Sword'] }),
  person('Villain', 'villain', [], {}, { weapons: ['Sword'] }),
  ...SIZE_NAMES.map((size) =>
    creature(`${size} creature`, size, [0, 0, 0, 0, 0, SIZES[size].lifeblood], hit('attack', 0, SIZES[size].damage)),
  ),
];
