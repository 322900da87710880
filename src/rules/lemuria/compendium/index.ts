import type { Compendium } from '../../ruleset/compendium.js';
import { CAREERS } from '../data/careers.js';

export const compendium: Compendium = () =>
  CAREERS.map(({ name, about }) => ({ names: [name], kind: 'Career', about }));
