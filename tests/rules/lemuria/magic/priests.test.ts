import { describe, expect, it } from 'vitest';
import { sheetOf } from '../../../../src/rules/lemuria/sheet/schema.js';
import { voidResult } from '../../../../src/rules/results.js';
import { conditions, DEMON_GOD, fightOf, hero, life, refusal, shown, tableOf } from '../play/table.js';
import { cast, priest } from './casters.js';

type Table = ReturnType<typeof tableOf>;
const channel = (table: Table, what: string, faces: number[] = [], target?: string) =>
  cast(table, what, faces, target, 'Priest');

describe('channelling', () => {
  it('allows rank + 1 spells between devotions', () => {
    const table = tableOf([priest()]);
    for (const what of ['cantrip', 'first', 'third']) channel(table, what, [1, 2]);
    expect(refusal(() => channel(table, 'first'))).toMatch(/devotions/);
    expect(shown(table.act('Priest', 'rest', { what: 'devotions' }))).toContain('Channelled Spells 3/3');
  });

  it('may heal, and takes no requirement', () => {
    const table = tableOf([priest(), hero('Ann')]);
    table.adjust('Ann', -3);
    channel(table, 'first healing', [4, 4, 5], 'Ann');
    expect(life(table, 'Ann')).toBe(10);
    expect(refusal(() => channel(table, 'first wounds'))).toMatch(/a god supplies/);
  });

  it('has a god, and so a domain, only from rank 1', () => {
    const [novice, ordained] = [tableOf([priest({}, 0)]), tableOf([priest()])];
    expect(refusal(() => channel(novice, 'first domain'))).toMatch(/rank 0/);
    expect(refusal(() => novice.act('Priest', 'choose-source', { what: 'Dyr' }))).toMatch(/rank in Priest/);
    ordained.act('Priest', 'choose-source', { what: 'dyr' });
    expect(sheetOf(ordained.get('Priest')).god).toBe('Dyr');
  });

  it('and Fate points exclude each other', () => {
    expect(refusal(() => channel(tableOf([priest()], DEMON_GOD), 'first'))).toMatch(/blesses or curses/);
    const table = tableOf([priest(), hero('Ann')]);
    expect(refusal(() => table.act('Priest', 'spend', { what: 'bless', target: 'Ann' }))).toMatch(/channel/);
  });
});

describe('a Fate point', () => {
  const spend = (table: Table, what: string, target = 'Ann') => table.act('Priest', 'spend', { what, target });
  const party = () => tableOf([priest(), hero('Ann')], DEMON_GOD);

  it('is shown in the next roll and its reroll, and in no later one', () => {
    const table = party();
    spend(table, 'fate point');
    expect(table.preview('Ann', 'roll', { what: 'mind' })).toBe('Mind 0, Fate boon die from Priest: 52%');
    const result = table.act('Ann', 'roll', { what: 'mind' }, [1, 2, 3]);
    table.press(result, 'Luck of the Gods', [1, 4, 5]);
    expect(shown(result)).toContain('Fate boon die from Priest\nTotal 9');
    expect(shown(table.act('Ann', 'roll', { what: 'mind' }, [1, 2]))).not.toContain('Fate');
  });

  it('comes on top of a boon, and cancels a flaw', () => {
    const table = party();
    spend(table, 'bless');
    expect(shown(table.act('Ann', 'roll', { what: 'mind boon' }, [1, 2, 4, 5]))).toContain('Total 9');
    spend(table, 'bless');
    expect(shown(table.act('Ann', 'roll', { what: 'mind flaw' }, [4, 5]))).toContain('cancel');
  });

  it('curses only the first of a foe’s attacks, and costs no turn', () => {
    const table = fightOf([priest()], 'andrak', DEMON_GOD);
    spend(table, 'fate', 'andrak');
    expect(table.up()).toEqual(['Priest']);
    table.skipTo('Andrak');
    const result = table.act('Andrak', 'attack', { target: 'Priest', weapon: '2 claws' }, [6, 1, 2, 1, 3]);
    expect(shown(result).match(/Fate flaw die/g)).toHaveLength(1);
  });

  it('waits again when its roll is voided', () => {
    const table = party();
    spend(table, 'curse');
    const result = table.act('Ann', 'roll', { what: 'mind' }, [1, 2, 3]);
    table.input(() => voidResult(table, result));
    expect(conditions(table, 'Ann')).toEqual(['Cursed']);
  });

  it('is for another character, once, and takes an hour to regain', () => {
    const table = party();
    expect(refusal(() => spend(table, 'bless', 'Priest'))).toMatch(/other character/);
    spend(table, 'bless');
    expect(refusal(() => spend(table, 'bless'))).toMatch(/already/);
    spend(table, 'curse');
    expect(refusal(() => spend(table, 'curse'))).toMatch(/no Fate Points left/);
    expect(shown(table.act('Priest', 'rest', { what: 'devotions 1 hour' }))).toContain(
      '1 hour at a temple\nPriest: Fate Points 1/2',
    );
  });
});
