import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lurps } from '../../../src/rules/lurps/index.js';
import { livingCast } from '../../../src/rules/state.js';
import { orRefusal, Refusal } from '../../../src/text/refusal.js';
import { seededDice } from '../../support/dice.js';
import { cardText, RulesTable } from '../../support/rules-table.js';

const BOXES = { attack: ['weapon', 'how'], cast: ['what', 'how'], spend: ['what'], roll: ['what'], heal: [] } as const;
const verbs = fc.constantFrom('attack', 'attack', 'cast', 'cast', 'spend', 'roll', 'heal');
const moves = fc.array(fc.tuple(verbs, fc.nat(999), fc.nat(999), fc.nat(999)), { minLength: 30, maxLength: 40 });
const pick = <T>(items: readonly T[], index: number) => items[index % items.length];

it('whatever is suggested or offered in a fight is done whole or refused, and can be stored', () => {
  let done = 0;
  const property = fc.property(fc.nat(), moves, (seed, all) => {
    const table = new RulesTable(lurps);
    table.dice = seededDice(seed);
    for (const hero of lurps.characters.sampleHeroes) table.hero(hero);
    table.fight('hedge wizard, black knight, robber captain, 2 musketeers', { surprise: seed % 2 ? 'heroes' : null });
    for (const [verb, a, b, c] of all) {
      const name = pick(table.up(), a);
      if (!name) break;
      const typed: Record<string, string> = {};
      for (const [place, box] of BOXES[verb].entries()) {
        const { actors, action } = table.action(name, verb, typed);
        const choice = pick(lurps.play.complete(table, actors[0], action, box), place === 0 ? b : c);
        if (choice && (place === 0 || c % 3 === 0)) typed[box] = choice;
      }
      const target = pick(livingCast(table.state), c).name;
      const result = orRefusal(() => table.act(name, verb, { ...typed, target }));
      if (result instanceof Refusal) continue;
      done++;
      const offer = pick(result.offers, b);
      if (offer && a % 2) table.press(result, offer.label);
      expect(cardText(result.card)).not.toMatch(/undefined|NaN|null|Infinity|\[object/);
      if (result.data) expect(lurps.stored.record.parse(JSON.parse(JSON.stringify(result.data)))).toEqual(result.data);
      for (const { current, max } of table.state.pools.values()) expect(current >= 0 && current <= max).toBe(true);
    }
  });
  fc.assert(property, { numRuns: 25 });
  expect(done).toBeGreaterThan(250);
});
