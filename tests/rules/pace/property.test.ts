import fc from 'fast-check';
import { expect, test } from 'vitest';
import { passByChoice } from '../../../src/rules/act.js';
import { hear } from '../../../src/rules/combat/fight.js';
import { isAble, isUnderWay, orderOf, whoIsUp } from '../../../src/rules/combat/order.js';
import { opponentsOf } from '../../../src/rules/combat/targets.js';
import { markAway, welcomeBack } from '../../../src/rules/pace/absence.js';
import { actOrHold } from '../../../src/rules/pace/holds.js';
import { actsAtOnce, possibleOrders } from '../../../src/rules/pace/orders.js';
import { missDeadline } from '../../../src/rules/pace/unasked.js';
import { withoutHolds } from '../../../src/rules/pace/withdraw.js';
import { RULESETS } from '../../../src/rules/registry.js';
import type { Action, Plan } from '../../../src/rules/ruleset/play.js';
import type { Ruleset } from '../../../src/rules/ruleset/ruleset.js';
import { characterOf, type Fight, fightOf } from '../../../src/rules/state.js';
import { orRefusal } from '../../../src/text/refusal.js';
import { seededDice } from '../../support/dice.js';
import { RulesTable } from '../../support/rules-table.js';

const RUNS = 30 * Number(process.env.EDDA_TEST_RUNS ?? 5);
const KINDS = ['attack', 'attack', 'attack', 'defend', 'pass', 'withdraw', 'orders', 'away', 'fight on', 'deadline'];
const move = fc.record({ kind: fc.constantFrom(...KINDS), who: fc.nat(99), which: fc.nat(99) });
const opening = fc.record({
  rules: fc.constantFrom(...RULESETS.map(({ id }) => id)),
  turns: fc.constantFrom('blocks', 'strict', 'sides'),
  surprise: fc.constantFrom(null, 'heroes' as const, 'foes' as const),
  foes: fc.array(fc.tuple(fc.nat(99), fc.integer({ min: 1, max: 4 })), { minLength: 1, maxLength: 3 }),
  seed: fc.nat(),
});
type Sample<A> = A extends fc.Arbitrary<infer T> ? T : never;

const pick = <T>(items: readonly T[], index: number) => items[index % items.length] as T;

/** Watches the rules from inside: each time the order reaches someone, and each action that uses a turn up. */
class Watched {
  readonly reached: string[] = [];
  readonly spent: string[] = [];
  /** Each round in which someone was at any time unable to act. */
  private readonly excused = new Set<string>();
  readonly table: RulesTable;
  readonly fight: Fight;

  constructor({ rules: id, turns, surprise, foes, seed }: Sample<typeof opening>) {
    const rules = RULESETS.find((one) => one.id === id) as Ruleset;
    const moment = (who: number) => `${who} in round ${fightOf(this.table.state, { id: who })?.round}`;
    const watched = (plan: Plan): Plan => ({
      ...plan,
      perform: (scene) => {
        const performed = plan.perform(scene);
        this.noteTheUnable();
        this.spent.push(...performed.spentIds.map(moment));
        return performed;
      },
    });
    const play: Ruleset['play'] = {
      ...rules.play,
      plan: (...given) => watched(rules.play.plan(...given)),
      onTurn: (scene, character) => {
        this.reached.push(moment(character.id));
        // Nobody is skipped: the order moves on only when the block before has nobody left to act.
        expect(whoIsUp(scene, fightOf(scene.state, character) as Fight)).toEqual([]);
        // Nor is anyone passed over who could have acted in the round before.
        this.noteTheUnable();
        const last = (fightOf(scene.state, character) as Fight).round - 1;
        if (last > 0 && !this.excused.has(`${character.id} in round ${last}`))
          expect(scene.state.combatants.get(character.id)?.actedRound).toBeGreaterThanOrEqual(last);
        rules.play.onTurn(scene, character);
      },
    };
    this.table = new RulesTable({ ...rules, play }, { turns });
    this.table.dice = seededDice(seed);
    for (const hero of rules.characters.sampleHeroes.slice(0, 3)) this.table.hero(hero);
    const list = foes.map(([index, count]) => `${count} ${pick(rules.characters.foes, index).name}`);
    this.fight = this.table.fight(list.join(', '), { surprise });
  }

  private noteTheUnable() {
    const { table, excused } = this;
    for (const one of table.state.combatants.values()) {
      const round = fightOf(table.state, one)?.round ?? 0;
      if (!isAble(table, one)) excused.add(`${one.id} in round ${round}`).add(`${one.id} in round ${round - 1}`);
    }
  }

  play({ kind, who, which }: Sample<typeof move>) {
    const { table, fight } = this;
    const { state } = table;
    if (kind === 'deadline') {
      if (fight.dueAt !== null) table.input(() => missDeadline(table, fight));
      return;
    }
    const combatant = pick(orderOf(state, fight), who);
    const character = characterOf(state, combatant.id);
    const userId = character.ownerId ?? 'gm';
    const place = orderOf(state, fight).filter((one) => one.seat === combatant.seat && isAble(table, one));
    const take = (action: Action) => {
      const actors = place.map(({ id }) => characterOf(state, id));
      if (actors.length > 0) orRefusal(() => actOrHold(table, actors, action, undefined));
    };
    const foe = pick(opponentsOf(table, fight, combatant.side), which);
    table.input(() => {
      welcomeBack(table, userId, false);
      if (kind === 'attack' && foe) take({ verb: 'attack', targets: [{ id: foe.id, count: null }] });
      if (kind === 'defend') take({ verb: 'defend', how: pick(table.rules.play.defences, which), targets: [] });
      if (kind === 'pass') passByChoice(table, whoIsUp(table, fight).slice(0, 1));
      if (kind === 'withdraw') withoutHolds(state, [character.id]);
      if (kind === 'away') markAway(state, { userId, chosen: true, until: null });
      if (kind === 'fight on') fight.fightOn = !fight.fightOn;
      if (kind === 'orders')
        character.orders = { does: pick(possibleOrders(table), which), atOnce: who % 2 === 0, defy: which % 2 === 0 };
      hear(table, fight);
    });
  }
}

const waitingOn = ({ table, fight }: Watched) =>
  isUnderWay(fight) ? whoIsUp(table, fight).map(({ id }) => `${id} in block ${fight.block}`) : [];

test('nobody acts twice in a round or is skipped, and whoever is awaited has been called', () => {
  fc.assert(
    fc.property(opening, fc.array(move, { minLength: 10, maxLength: 50 }), (start, moves) => {
      const watched = new Watched(start);
      const { table, fight, reached, spent } = watched;
      let called = waitingOn(watched);
      for (const one of moves) {
        // Once it is decided, anyone may act at will.
        if (fight.decided) break;
        watched.play(one);
        if (table.facts.some(({ kind }) => kind === 'call')) called = waitingOn(watched);
        if (!isUnderWay(fight)) continue;
        const up = whoIsUp(table, fight);
        expect(up).not.toEqual([]);
        expect(called).toEqual(expect.arrayContaining(waitingOn(watched)));
        expect(fight.deadlineAt).not.toBeNull();
        expect(up.filter(({ id }) => actsAtOnce(table, characterOf(table.state, id)))).toEqual([]);
        const due = [...table.state.holds.values()].filter(({ round, lapsed }) => round <= fight.round && !lapsed);
        expect(up.filter(({ id }) => due.some(({ actorIds }) => actorIds.includes(id)))).toEqual([]);
      }
      expect(new Set(spent).size).toBe(spent.length);
      expect(new Set(reached).size).toBe(reached.length);
      for (let round = 1; round < fight.round; round++) {
        expect(reached).toEqual(
          expect.arrayContaining(orderOf(table.state, fight).map(({ id }) => `${id} in round ${round}`)),
        );
      }
    }),
    { numRuns: RUNS },
  );
});

test('a fight with orders that act at once on both sides stops within the input that gave them', () => {
  fc.assert(
    fc.property(opening, fc.nat(99), (start, which) => {
      const { table, fight, spent } = new Watched(start);
      table.input(() => {
        for (const character of table.state.characters.values())
          character.orders = { does: pick(possibleOrders(table), which + character.id), atOnce: true, defy: true };
      });
      expect([isUnderWay(fight), fight.dueAt]).toEqual([false, null]);
      expect(spent.filter((one) => Number(one.split(' ').at(-1)) > 2)).toEqual([]);
    }),
    { numRuns: RUNS },
  );
});

test('a fight that is left to orders and deadlines stops by itself', () => {
  fc.assert(
    fc.property(opening, fc.array(move, { maxLength: 20 }), (start, moves) => {
      const watched = new Watched(start);
      const { table, fight } = watched;
      for (const one of moves) if (!fight.decided) watched.play(one);
      const lastHeard = fight.round;
      table.input(() => Object.assign(fight, { fightOn: true }));
      for (let deadlines = 0; isUnderWay(fight) && deadlines < 10; deadlines++) {
        watched.play({ kind: 'deadline', who: 0, which: 0 });
      }
      expect([isUnderWay(fight), fight.dueAt]).toEqual([false, null]);
      // Held actions may carry it one round on, and the stunned may sit some out.
      expect(fight.heardRound).toBeLessThanOrEqual(lastHeard + 2);
      expect(watched.spent.filter((one) => Number(one.split(' ').at(-1)) > fight.heardRound + 1)).toEqual([]);
    }),
    { numRuns: RUNS },
  );
});
