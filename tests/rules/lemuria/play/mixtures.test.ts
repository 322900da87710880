import { describe, expect, it } from 'vitest';
import { takeLastingOffer, voidResult } from '../../../../src/rules/results.js';
import { flagsOf } from '../../../../src/rules/sheets/flags.js';
import { heroAsJson, heroAsText, readHero } from '../../../../src/rules/sheets/transfer.js';
import { cardText } from '../../../support/rules-table.js';
import { linesOf, set } from '../characters/support.js';
import { DEMON_GOD, fightOf, hero, life, points, refusal, shown, tableOf, villain } from './table.js';

describe('words as people type them', () => {
  const table = tableOf([
    hero('Ann', { agility: 1, ranged: 1 }, { weapons: ['Sword', 'Spear'], traits: ['Attractive'] }, { Thief: 1 }),
  ]);

  it('“at” is no start of Attractive, and other linking words mean nothing', () => {
    expect(table.preview('Ann', 'attack', { how: 'throw my spear at 45 feet' })).toBe(
      'Thrown spear: Agility 1 + Ranged 1, Long range (45 ft) -2: 28%',
    );
    expect(table.preview('Ann', 'roll', { what: 'a hard agility roll with thief' })).toBe(
      'Agility 1 + Thief 1, Hard -2: 28%',
    );
  });

  it('a word like no other gets advice, not a wild guess', () => {
    const answer = (what: string) => refusal(() => table.preview('Ann', 'roll', { what }));
    expect(answer('agility climbing')).toMatch(/^“climbing” is not understood\. For example.*“reason”\.$/);
    expect(answer('agilty')).toContain('Did you mean Agility?');
  });

  it('a difficulty copied with its figure does not count twice', () => {
    expect(refusal(() => table.preview('Ann', 'roll', { what: 'agility hard task (-2)' }))).toContain('Leave out (-2)');
  });

  it('a routine goes by its parts', () => {
    const fight = fightOf(['Rork'], 'arena jemadar');
    expect(fight.preview('jemadar', 'attack', { target: 'Rork', weapon: 'bite and tail' })).toContain(
      '2 attacks, first Bite',
    );
  });
});

describe('the weapon in hand', () => {
  it('is the one picked up in the arena, while the hero’s own are stowed', () => {
    const table = tableOf(['Krongar']);
    const usual = () => table.preview('Krongar', 'attack');
    table.act('Krongar', 'attack', { weapon: 'spear' }, [1, 2]);
    set(table, 'Krongar', 'gear', 'stowed');
    expect(usual()).toMatch(/^Fist/);
    expect(table.preview('Krongar', 'attack', { weapon: 'Valgardian sword' })).toBe(
      'Sword (borrowed): Agility 1 + Melee 2: 72%',
    );
    expect(shown(table.act('Krongar', 'attack', { weapon: 'flail' }, [1, 2]))).toContain('Flail is borrowed');
    expect(usual()).toMatch(/^Flail/);
    set(table, 'Krongar', 'gear', 'restored');
    expect(usual()).toMatch(/^Valgardian sword/);
  });

  it('may be a chair, until the fight is left', () => {
    const table = fightOf(['Molina'], 'rabble', DEMON_GOD);
    table.act('Molina', 'attack', { target: 'rabble', weapon: 'a chair' }, [1, 2]);
    expect(table.preview('Molina', 'attack')).toMatch(/^Improvised weapon/);
    table.rules.play.onLeave(table, table.get('Molina'));
    expect(table.preview('Molina', 'attack')).toMatch(/^Sword/);
  });

  it('is giant only if it takes two hands', () => {
    const weapons = [{ name: 'Pin', base: 'Dagger', giant: true as const }];
    const table = tableOf([hero('Ann', {}, { weapons, traits: ['Giant Weapons'] })]);
    expect(shown(table.act('Ann', 'attack', {}, [5, 5, 2]))).toContain('Damage: d3 (2) = 2');
  });
});

it('Defence is shown as an attack would meet it', () => {
  const table = fightOf([hero('Ann', { defence: 2 })], villain('Zor', { agility: 3 }), DEMON_GOD);
  const { characters } = table.rules;
  table.act('Ann', 'defend', { how: 'dodge' });
  expect(characters.publicFigures(table, table.get('Ann'))).toBe('Defence 4 while dodging, protection 0');
  table.act('Zor', 'attack', { target: 'Ann', weapon: 'whip' }, [6, 5]);
  expect(characters.publicFigures(table, table.get('Ann'))).toBe('Defence -1 while entangled, protection 0');
  expect(cardText(characters.sheet(table, table.get('Ann')))).toContain('Defence 2 (-1 while entangled)');
});

it.each(['rerolled', 'parried', 'voided'])('Defy Death from the sheet is refunded when the blow is %s', (how) => {
  const table = fightOf([hero('Ann'), hero('Bo')], villain('Zor', { agility: 3, strength: 6 }));
  const blow = table.act('Zor', 'attack', { target: 'Ann' }, [4, 4, 6]);
  const [offer] = table.rules.play.lastingOffers(table, table.get('Ann'));
  table.input(() => takeLastingOffer(table, table.get('Ann'), offer));
  expect([life(table, 'Ann'), points(table, 'Ann')]).toEqual([0, 4]);
  if (how === 'rerolled') table.press(blow, 'Luck of the Gods', [1, 2]);
  else if (how === 'parried') table.press(blow, 'Parry', [5, 5]);
  else table.input(() => voidResult(table, blow));
  expect([life(table, 'Ann'), points(table, 'Ann')]).toEqual([10, 5]);
});

it('a bite and its poison are one wound to shake off, and resting says that the poison stays', () => {
  const table = fightOf([hero('Ann', { agility: -2 })], 'zathog', DEMON_GOD);
  const bite = table.act('Zathog', 'attack', { target: 'Ann' }, [5, 5, 1, 1, 2, 2, 2, 1]);
  expect(life(table, 'Ann')).toBe(10 - 1 - 2 - 1);
  table.press(bite, 'Shake Off Wounds', [6]);
  expect(life(table, 'Ann')).toBe(9);
  table.state.combatants.clear();
  expect(shown(table.act('Ann', 'rest', { what: 'short' }))).toContain('Still poisoned');
});

it('a short rest lists only the hurt', () => {
  const table = tableOf(['Krongar']);
  expect(shown(table.act('Krongar', 'rest', { what: 'short' }))).toBe('Krongar\nShort rest\nNo wounds to heal');
});

it('hot armour stops hindering once it has come off', () => {
  const table = tableOf(['Pellem'], { 'armour-heat': 'on' });
  table.act('Pellem', 'roll', { what: 'hot armour' }, [1, 2]);
  expect(table.preview('Pellem', 'roll', { what: 'agility' })).toMatch(/^Agility 0/);
  for (const _ of ['off', 'on']) table.act('Pellem', 'use', { what: 'mail shirt' });
  expect(table.preview('Pellem', 'roll', { what: 'agility' })).toMatch(/^Agility 1/);
});

describe('an alchemist’s work', () => {
  it('flags neither its maker nor whoever is given it', () => {
    const table = tableOf(['Argol', 'Molina']);
    table.act('Argol', 'craft', { what: 'common axe' }, [5, 5]);
    expect(flagsOf(table, table.get('Argol'))).toEqual([]);
    table.act('Argol', 'give', { what: 'common axe', target: 'Molina' });
    expect(flagsOf(table, table.get('Molina'))).toEqual([]);
  });

  it('stays flagged when it was only typed on a sheet, whoever holds it', () => {
    const table = tableOf([hero('Ann', {}, { gear: ['Elixir (unique, cures)'] }), 'Molina']);
    table.act('Ann', 'give', { what: 'elixir', target: 'Molina' });
    expect(flagsOf(table, table.get('Molina'))).toEqual(['Elixir is an alchemist’s work.']);
  });

  it.each([heroAsJson, heroAsText])('goes with an exported hero while it is unfinished', (exported) => {
    const table = tableOf(['Argol']);
    table.act('Argol', 'craft', { what: 'rare sword', note: 'Moonfang' }, [6, 6]);
    const { hero: moved } = readHero(table, exported(table, table.get('Argol')));
    expect(linesOf(table, moved)['Unfinished work']).toBe('Moonfang (rare sword, 1 stage done)');
    expect(shown(tableOf([moved]).act('Argol', 'craft', { what: 'continue' }, [6, 6]))).toContain('Stage 2 of 4');
  });
});
