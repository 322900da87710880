import { describe, expect, test } from 'vitest';
import { lemuria } from '../../../src/rules/lemuria/index.js';
import { RulesTable } from '../../support/rules-table.js';

/** The order is Jandar, Molina, the jemadar, the guards, then Rork. */
function arena(settings = {}) {
  const table = new RulesTable(lemuria, settings);
  for (const hero of ['Jandar', 'Molina', 'Rork']) table.hero(hero);
  const fight = table.fight('arena jemadar, 2 arena guards');
  return { table, fight };
}

function oneRound(settings: Record<string, string>) {
  const { table, fight } = arena(settings);
  const blocks = [];
  for (; fight.round === 1; table.next())
    blocks.push(
      table
        .up()
        .map((name) => name?.split(' ').at(-1))
        .join(' '),
    );
  return blocks;
}

describe('turns', () => {
  test('go by blocks, strictly or by sides', () => {
    expect(oneRound({})).toEqual(['Joth Goth', 'jemadar 1 2', 'Kozaar']);
    expect(oneRound({ turns: 'strict' })).toEqual(['Joth', 'Goth', 'jemadar', '1 2', 'Kozaar']);
    expect(oneRound({ turns: 'sides' })).toEqual(['Joth Goth Kozaar', 'jemadar 1 2']);
  });

  test('the fallen split no block', () => {
    const table = new RulesTable(lemuria);
    for (const hero of ['Molina', 'Rork']) table.hero(hero);
    table.fight('arena guard, behemathon');
    table.adjust('guard', -3);
    table.skipTo('behemathon');
    table.next();
    expect(table.up()).toEqual(['Molina Goth', 'Rork Kozaar']);
  });

  test('the dying bleed once a round, as the order reaches their place', () => {
    const { table } = arena();
    table.adjust('Rork', -15);
    table.next();
    expect(table.pool('Rork').current).toBe(-1);
    table.next();
    expect([table.pool('Rork').current, table.up()]).toEqual([-2, ['Jandar Joth', 'Molina Goth']]);
  });

  test('someone revived acts at their next place', () => {
    const { table } = arena();
    table.adjust('Rork', -14);
    table.next();
    table.adjust('Rork', 5);
    table.next();
    expect(table.up()).toEqual(['Rork Kozaar']);
  });

  test('a decided fight stops, and goes on when a foe gets up', () => {
    const { table, fight } = arena();
    for (const foe of ['jemadar', 'guard 1', 'guard 2']) table.adjust(foe, -table.pool(foe).current);
    expect([fight.decided, table.facts.at(-1)?.kind]).toEqual(['heroes', 'decided']);
    table.adjust('jemadar', 5);
    expect([fight.decided, fight.round, table.facts.at(-1)?.kind]).toEqual([null, 1, 'call']);
  });
});
