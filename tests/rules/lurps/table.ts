import { lurps } from '../../../src/rules/lurps/index.js';
import { correctResult, voidResult } from '../../../src/rules/results.js';
import type { Result } from '../../../src/rules/state.js';
import { cardText, RulesTable } from '../../support/rules-table.js';

interface Options {
  settings?: Record<string, string>;
  foe?: string;
  foes?: string;
  surprise?: 'heroes' | 'foes';
}

export const shown = (result: Result) => cardText(result.card);
export const labels = (result: Result) => result.offers.map(({ label }) => label);

/** Ann, from a pasted sheet, at a table of L.U.R.P.S. */
export class Table extends RulesTable {
  constructor(sheet: string, settings: Record<string, string> = {}) {
    super(lurps, settings);
    this.add('Ann', `HTP 30, MAN 30, SPE 30\n${sheet}`);
  }

  add(name: string, sheet: string) {
    const { hero, unplaced } = lurps.creation.read(this, `Name: ${name}\n${sheet}`);
    if (unplaced.length > 0) throw new Error(unplaced.join('\n'));
    return this.hero(hero);
  }

  attack(how: string, faces: number[], weapon?: string, target = 'Dummy') {
    return this.act('Ann', 'attack', { target, how, ...(weapon && { weapon }) }, faces);
  }

  cast(what: string, faces: number[], target: string | null = 'Dummy') {
    return this.act('Ann', 'cast', { what, ...(target && { target }) }, faces);
  }

  spend(what: string, faces: number[] = [], target?: string) {
    return this.act('Ann', 'spend', { what, ...(target && { target }) }, faces);
  }

  correct(result: Result, modifier: number, faces: number[] = []) {
    this.input(() => correctResult(this, result, modifier), faces);
  }

  void(result: Result) {
    this.input(() => voidResult(this, result));
  }

  lost(name = 'Dummy', pool = 'HTP') {
    const { current, max } = this.pool(name, pool);
    return max - current;
  }

  conditions(name = 'Dummy') {
    return this.get(name).conditions.map(({ name, rounds, damage }) => [name, rounds, damage?.plus]);
  }

  /** On to Ann's next turn. */
  again() {
    this.next();
    this.skipTo('Ann');
  }
}

/** Ann is up, against a Dummy and a Post of 200 HTP each. */
export function duel(sheet: string, { settings, foe = '', foes = 'Dummy, Post', surprise }: Options = {}) {
  const table = new Table(sheet, settings);
  const own = ['Dummy', 'Post'].map((name) =>
    lurps.characters.editFoe(table, { name, kind: 'foe', sheet: {} }, `HTP 200, ${foe}`),
  );
  table.dice = { roll: (sides) => (table.state.combatants.size === 0 ? 1 : sides) };
  table.fight(foes, { own, surprise });
  table.dice = table.script;
  return table;
}
