import type { SimpleDice } from '../../../dice/simple.js';
import type { Template } from '../../ruleset/characters.js';
import type { Sheet, SheetAttack, StoredSheet } from '../sheet/schema.js';
import { d, flat } from './dice.js';
import { scoresFrom } from './people.js';
import { SIZES, type Size } from './sizes.js';
import type { Special } from './weapons.js';

type Row = readonly [
  strength: number,
  agility: number,
  mind: number,
  defence: number,
  protection: number,
  lifeblood: number,
];
type Move = SheetAttack | Sheet['routines'][number];

export function hit(label: string, bonus: number, damage: SimpleDice | null, special?: Special): SheetAttack {
  const [, count = '1', name = label] = /^(\d+) (.+)$/.exec(label) ?? [];
  return { name, count: Number(count), bonus, damage, ...(special && { special }) };
}

export const together = (name: string, bonus: number, ...of: string[]): Move => ({ name, bonus, of });

export function creature(name: string, size: Size, row: Row, ...moves: Move[]): Template {
  const [strength, agility, mind, defence, protection, lifeblood] = row;
  const routines = moves.filter((move) => 'of' in move);
  const extra = lifeblood - SIZES[size].lifeblood;
  const sheet: StoredSheet = {
    size,
    scores: scoresFrom([strength, agility, mind, 0, 0, 0, 0, defence]),
    protection,
    attacks: moves.filter((move) => 'count' in move),
    ...(routines.length > 0 && { routines }),
    ...(extra !== 0 && { adjust: { lifeblood: extra } }),
  };
  return { name, kind: 'creature', sheet };
}

export const jemadarMoves = (bonus: number): Move[] => [
  hit('bite', bonus, d(6, 2)),
  hit('tail', bonus, d(6, 2)),
  hit('2 claws', bonus - 1, d(6, 1)),
  hit('4 claws', bonus - 3, d(6, 1)),
  together('both', 0, 'bite', 'tail'),
];

const biteAndClaws = (damage: SimpleDice, atOnce: number): Move[] => [
  hit('bite', 4, damage),
  hit('2 claws', 2, damage),
  together('all three', atOnce, 'bite', '2 claws'),
];

export const CREATURES: readonly Template[] = [
  creature('Andrak', 'Large', [4, 2, 0, 3, 1, 20], ...biteAndClaws(d(6), 1)),
  creature('Banth', 'Huge', [9, -3, -2, 0, 4, 40], hit('horn', 2, d(6, 0, 2)), hit('2 hooves', 0, d(6, -1, 2))),
  creature('Behemathon', 'Colossal', [18, -4, -2, 0, 6, 100], hit('2 tentacles', 0, d(6, 0, 4), 'swallow')),
  creature('Bouphon', 'Large', [5, -1, -2, 0, 1, 20], hit('horns', 2, d(6)), hit('2 hooves', 0, d(6))),
  creature('Cathgan', 'Very small', [-2, 4, -4, 4, 0, 2], hit('bite', 4, d(2), 'venom')),
  creature('Chark', 'Massive', [10, 0, 0, 0, 4, 50], hit('bite', 3, d(6, 0, 2)), hit('2 claws', 1, d(6, 0, 2))),
  creature('Deodarg', 'Very large', [6, 2, 1, 4, 5, 60], ...biteAndClaws(d(6, 2), 0)),
  creature(
    'Drakk',
    'Huge',
    [8, 0, -1, 2, 2, 35],
    hit('bite', 3, d(6, -1, 2)),
    hit('2 claws', 1, d(6, -1, 2), 'carry-off'),
  ),
  creature('Eldaphon', 'Massive', [11, -2, -1, 0, 4, 50], hit('tusk', 1, d(6, 0, 2)), hit('2 hooves', 0, d(6, 0, 2))),
  creature('Jemadar', 'Very large', [6, 1, 0, 3, 2, 30], ...jemadarMoves(3)),
  creature('Jit', 'Tiny', [-4, 4, -4, 5, 0, 1], hit('bite', 5, flat(1), 'eggs')),
  creature('Jondelle', 'Medium', [2, 2, -2, 2, 0, 10], hit('butt', 2, d(6, -1)), hit('2 hooves', 0, d(3))),
  creature('Kalathorn', 'Gigantic', [14, -1, -1, 0, 5, 70], hit('bite', 1, d(6, 0, 3))),
  creature('Kroark', 'Large', [3, 1, -2, 2, 1, 20], hit('bite', 1, d(6))),
  creature('Phong', 'Small', [0, 3, -2, 3, 0, 5], hit('bite', 3, d(3))),
  creature('Poad', 'Enormous', [12, 0, -1, 0, 2, 60], hit('bite', 2, d(6, 2, 2))),
  creature('Sand-runner', 'Medium', [2, 2, -2, 2, 0, 10], hit('bite', 2, d(6, -1))),
  creature('Snow ape', 'Large', [5, 0, -1, 1, 1, 15], hit('bite', 0, d(6)), hit('2 claws', 1, d(6, -1))),
  creature(
    'Snow worm',
    'Medium',
    [3, 0, -1, 0, 0, 10],
    hit('mist', 4, null, 'mist'),
    hit('bite', 2, d(6, -1)),
    hit('constrict', 2, d(6, -1)),
  ),
  creature('Uzeg', 'Small', [-1, 2, -1, 3, 0, 5], hit('bite', 3, d(3))),
  creature('Xolag', 'Medium', [2, -1, -2, 0, 0, 8], hit('2 fronds', 0, d(6, -1))),
  creature('Xolth', 'Immense', [16, -3, -3, 0, 6, 85], hit('envelop', 0, d(6), 'envelop')),
  creature('Yorth', 'Medium', [4, 2, -1, 2, 3, 20], hit('bite', 3, d(6))),
  creature('Zathog', 'Huge', [8, -1, -2, 0, 3, 40], hit('bite', 2, d(6, -1, 2), 'poison')),
  creature('Zula', 'Very small', [-2, 6, -2, 6, 0, 1]),
];
