import type { RulesTable } from '../../../support/rules-table.js';
import { hero } from '../play/table.js';

/** Arcane Power 13, and +4 to cast. */
export const mage = (belongings = {}, scores = {}) =>
  hero('Mage', { mind: 1, agility: 3, ...scores }, belongings, { Magician: 3 });
export const priest = (belongings = {}, Priest = 2) => hero('Priest', { mind: 1, agility: 3 }, belongings, { Priest });
export const alchemist = (Alchemist: number, mind = 1, belongings = {}) =>
  hero('Al', { mind }, belongings, { Alchemist });

export const power = (table: RulesTable, name = 'Mage') => table.pool(name, 'Arcane Power').current;

export const cast = (table: RulesTable, what: string, faces: number[] = [], target?: string, by = 'Mage') =>
  table.act(by, 'cast', { what, ...(target && { target }) }, faces);

export const craft = (table: RulesTable, what: string, faces: number[] = [], note?: string) =>
  table.act('Al', 'craft', { what, ...(note && { note }) }, faces);
