import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Person } from '../../src/practice/stand-in/stand-in.js';
import { isUnderWay } from '../../src/rules/combat/order.js';
import { RULESETS } from '../../src/rules/registry.js';
import { heroesOf, openFights, type State } from '../../src/rules/state.js';
import { fileOf } from '../story/table.js';
import { seededDice } from '../support/dice.js';
import { useEdda } from '../support/game.js';
import { LURKER, type Move, move, RandomTable } from './random-table.js';

const edda = useEdda();

const isFoe = ({ characters }: State, id: number) => characters.get(id)?.ownerId === null;
const heroesOrders = (state: State) => heroesOf(state).map(({ orders }) => orders);

/**
 * An undo restarts the clock and hands out no id twice, whoever has looked in since is still back, and the players'
 * plans stand.
 */
function comparable(whole: State) {
  const { absences: _, ...state } = {
    ...whole,
    holds: [...whole.holds.values()].filter(({ actorIds }) => isFoe(whole, actorIds[0])),
    characters: [...whole.characters.values()].map((one) => (one.ownerId ? { ...one, orders: null } : one)),
  };
  const timeless = (key: string, value: unknown) =>
    /^(nextId|reminderId|fallId|heardRound|gmThreadId)$|At$/.test(key) ? undefined : value;
  const tables = Object.entries(state).map(([table, rows]) => [
    table,
    rows instanceof Map ? Object.fromEntries(rows) : rows,
  ]);
  return JSON.parse(JSON.stringify(Object.fromEntries(tables), timeless));
}

class Referee {
  /** The state before each input that still stands. */
  private readonly past: State[] = [];
  undos = 0;

  constructor(private readonly table: RandomTable) {}

  async check(next: Move) {
    const before = await this.table.game.state();
    const where = { campaignId: before.campaign.id, id: { gte: before.campaign.nextId }, undoable: true };
    await this.table.make(next);
    const made = await edda.database.prisma.entry.count({ where });
    expect(made).toBeLessThanOrEqual(1);
    if (made > 0) this.past.push(before);
    await this.checkPresent();
    for (const earlier of this.past.splice(Math.max(0, this.past.length - next.undos)).reverse())
      await this.undoTo(earlier);
  }

  private async undoTo(earlier: State) {
    const { game, thread } = this.table;
    const { dice } = edda;
    edda.dice = edda.script;
    const later = await game.state();
    const undone = await game.gm.run(thread, 'undo');
    expect(undone.text).toMatch(/^Undone/);
    if (this.undos % 4 === 0) {
      expect((await game.gm.press(undone.message, 'Redo')).text).toMatch(/^Redone/);
      expect(comparable(await game.state())).toEqual(comparable(later));
      expect((await game.gm.run(thread, 'undo')).text).toBe(undone.text);
    }
    await edda.settle();
    edda.dice = dice;
    const state = await game.state();
    expect(comparable(state)).toEqual(comparable(earlier));
    expect(heroesOrders(state)).toEqual(heroesOrders(later));
    expect([...earlier.absences.values()]).toEqual(expect.arrayContaining([...state.absences.values()]));
    await this.checkPresent();
    this.undos += 1;
  }

  private async checkPresent() {
    const { game, thread, rules } = this.table;
    const state = await game.state();
    for (const { name, current, max } of state.pools.values()) {
      expect(current, name).toBeLessThanOrEqual(max);
      if (name !== rules.characters.healthPool) expect(current, name).toBeGreaterThanOrEqual(0);
    }
    for (const { id, round, block } of openFights(state).filter(isUnderWay)) {
      const awaited = this.table.awaited(state).map((person) => person.id);
      const calls = thread.messages.filter(
        (one) => !one.private && one.customIds.some((own) => own.includes(`:${id}:${round}:${block}:attack`)),
      );
      expect(awaited).not.toEqual([]);
      expect(calls.flatMap(({ pinged }) => pinged)).toEqual(expect.arrayContaining(awaited));
    }
  }
}

/** All that Edda has shown a player, or will if they ask. */
async function seenBy(player: Person, { game, thread }: RandomTable) {
  await player.run(thread, 'combat show');
  let { message } = await player.run(thread, 'recap');
  const pages = [];
  while (message.buttons.includes('Earlier')) {
    pages.push(message.text);
    ({ message } = await player.press(message, 'Earlier'));
  }
  const transcript = fileOf((await player.run(thread, 'transcript')).message);
  const messages = [game.channel, ...game.channel.threads].flatMap((channel) =>
    channel.admits(player) ? channel.visibleTo(player) : [],
  );
  return [...messages.map(({ text }) => text), ...pages, transcript].join('\n');
}

describe.each(RULESETS)('random fights in $id', (rules) => {
  const title =
    'undo and redo are exact, points stay in bounds, the awaited are called, and nothing hidden reaches a player';
  test(title, { timeout: 1_800_000 }, async () => {
    const { sampleHeroes, foes } = rules.characters;
    const fight = fc.record({
      seed: fc.nat(),
      heroes: fc.subarray(
        sampleHeroes.map(({ name }) => name),
        { minLength: 2, maxLength: 3 },
      ),
      bands: fc.array(fc.tuple(fc.integer({ min: 1, max: 3 }), fc.constantFrom(...foes.map(({ name }) => name))), {
        minLength: 1,
        maxLength: 3,
      }),
      options: fc.constantFrom({}, { surprise: 'heroes' }, { surprise: 'foes' }),
      moves: fc.array(move, { minLength: 35, maxLength: 45 }),
    });
    let undos = 0;
    const property = fc.asyncProperty(fight, async ({ seed, heroes, bands, options, moves }) => {
      edda.dice = seededDice(seed);
      const game = await edda.campaign(rules.id, ...heroes);
      await game.gm.run(game.channel, 'foe create', { name: LURKER, from: foes[0]?.name });
      const thread = await game.fight(bands.map((band) => band.join(' ')).join(', '), options);
      expect((await game.gm.run(thread, 'combat add', { foes: LURKER, hidden: true })).text).toContain('Hidden until');
      const players = heroes.map((hero) => game.player(hero));
      const table = new RandomTable(rules, game, thread, players);
      const referee = new Referee(table);
      for (const next of moves) await referee.check(next);
      undos += referee.undos;

      await game.gm.run(thread, 'combat end');
      await game.gm.run(thread, 'undo');
      await edda.settle();
      for (const player of players) {
        const seen = await seenBy(player, table);
        const isAboutFoes = (line: string) =>
          !heroes.some((hero) => line.includes(hero)) && foes.some(({ name }) => line.includes(name));
        const lines = seen.replace(/\(https:\S+\)/g, '').split(/\n| · /);
        expect(lines.filter((line) => line.includes(LURKER) || line.includes('(hidden)'))).toEqual([]);
        expect(lines.filter((line) => isAboutFoes(line) && /\d\/\d/.test(line))).toEqual([]);
      }
      await game.gm.run(thread, 'combat end');
      expect(edda.errors).toEqual([]);
    });
    await fc.assert(property, { numRuns: Number(process.env.EDDA_TEST_RUNS ?? 5), endOnFailure: true });
    expect(undos).toBeGreaterThan(20);
  });
});
