import type { Case } from './timing.js';

const OUTCOME = /Hit|Miss|Mighty|Calamitous|Success|Failure/;
const undo: Case['restore'] = ({ gm, thread }) => gm.run(thread, 'undo');

export const ATTACK: Case = {
  name: '/attack',
  target: 3,
  prepare:
    ({ player, thread }) =>
    () =>
      player.run(thread, 'attack', { target: 'brute' }),
  restore: undo,
  says: OUTCOME,
};

export const SHEET: Case = {
  name: '/sheet',
  target: 2,
  prepare:
    ({ player, thread }) =>
    () =>
      player.run(thread, 'sheet'),
  says: /Lifeblood/,
};

export const MAIN_CASES: Case[] = [
  ATTACK,
  {
    name: '/roll, from the sheet',
    target: 2,
    prepare:
      ({ player, thread }) =>
      () =>
        player.run(thread, 'roll', { what: 'agility thief hard' }),
    says: OUTCOME,
  },
  {
    name: '/roll, plain dice',
    target: 2,
    prepare:
      ({ player, thread }) =>
      () =>
        player.run(thread, 'roll', { what: '4d6kh3+2' }),
    says: /4d6/,
  },
  SHEET,
  {
    name: 'autocomplete, /roll',
    target: 2,
    prepare:
      ({ player, thread }) =>
      () =>
        player.suggest(thread, 'roll', { what: 'agility th' }, 'what'),
    says: /%/,
  },
  {
    name: 'autocomplete, /attack',
    target: 2,
    prepare:
      ({ player, thread }) =>
      () =>
        player.suggest(thread, 'attack', { target: '' }, 'target'),
    says: /%/,
  },
];
