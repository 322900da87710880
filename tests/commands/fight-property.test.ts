import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Channel, Person } from '../../src/practice/stand-in/stand-in.js';
import { whoIsUp } from '../../src/rules/combat/order.js';
import { RULESETS } from '../../src/rules/registry.js';
import type { Ruleset } from '../../src/rules/ruleset/ruleset.js';
import { openFights, type State } from '../../src/rules/state.js';
import { seededDice } from '../support/dice.js';
import { type Game, useEdda } from '../support/game.js';

const edda = useEdda();

const LURKER = 'Xylurker';
const KINDS = [
  'attack',
  'attack',
  'attack',
  'attack',
  'press',
  'press',
  'press',
  'defend',
  'heal',
  'roll',
  'spend',
  'gm',
  'lurk',
  'correct',
] as const;
const move = fc.record({
  kind: fc.constantFrom(...KINDS),
  a: fc.nat(99),
  b: fc.nat(99),
  c: fc.nat(99),
  undone: fc.boolean(),
});
type Move = typeof move extends fc.Arbitrary<infer T> ? T : never;

const pick = <T>(items: readonly T[], index: number) => items[index % items.length];

/** An undo restarts the clock, and hands out no id twice. */
function comparable(state: State) {
  const timeless = (key: string, value: unknown) =>
    key === 'nextId' || /(At|deadline)$/.test(key) ? undefined : value;
  const tables = Object.entries(state).map(([table, rows]) => [
    table,
    rows instanceof Map ? Object.fromEntries(rows) : rows,
  ]);
  return JSON.parse(JSON.stringify(Object.fromEntries(tables), timeless));
}

/** Plays only through what people see: autocomplete, and the buttons on recent messages. */
class RandomTable {
  constructor(
    readonly rules: Ruleset,
    readonly game: Game,
    readonly thread: Channel,
    readonly players: Person[],
  ) {}

  async someoneUp(index: number) {
    const state = await this.game.state();
    const up = openFights(state).flatMap((fight) => whoIsUp({ state, rules: this.rules, now: 0 }, fight));
    const ownerId = state.characters.get(pick(up, index)?.id)?.ownerId;
    return this.players.find(({ id }) => id === ownerId) ?? this.game.gm;
  }

  async fill(person: Person, command: string, boxes: [string, number][]) {
    const options: Record<string, string> = {};
    for (const [box, index] of boxes) {
      const choice = pick(await person.suggest(this.thread, command, { ...options, [box]: '' }, box), index);
      if (choice) options[box] = String(choice.value);
    }
    return person.run(this.thread, command, options, { forged: true });
  }

  async press({ a, b, c }: Move) {
    const { gm } = this.game;
    const message = pick(
      this.thread.messages
        .filter((one) => !one.private && one.customIds.some((id) => /^(offer|lasting):/.test(id)))
        .slice(-3),
      a,
    );
    if (!message) return;
    const asked = await gm.pressId(
      message,
      pick(
        message.customIds.filter((id) => /^(offer|lasting):/.test(id)),
        b,
      ),
    );
    const menu = asked.private && asked.message.components[0]?.components[0];
    if (menu?.options) await gm.choose(asked.message, menu.custom_id, [pick<{ value: string }>(menu.options, c).value]);
  }

  async correct({ a, b }: Move) {
    const { gm } = this.game;
    const { message } = await gm.onMessage(
      pick(this.thread.messages.filter((one) => !one.private && one.embeds.length > 0).slice(-4), a),
      'Correct',
    );
    if (!message.buttons.includes('Void')) return;
    await (b % 2
      ? gm.press(message, 'Void')
      : gm.choose(message, 'Change the modifier by', [pick(['3', '-3', '6'], a)]));
  }

  async overrule({ a, b, c }: Move) {
    const { gm } = this.game;
    const known = await pick(this.players, 0).suggest(this.thread, 'sheet', { character: '' }, 'character');
    const who = pick(known, b).value;
    const lines = [
      `/gm damage who:${who} amount:${1 + (c % 14)}`,
      `/gm heal who:${who} amount:${1 + (c % 8)}`,
      `/gm condition who:${who} name:Burning up rounds:2 modifier:-1 damage:d3`,
      `/gm condition who:${who} name:${pick(this.rules.play.conditions, c)?.name ?? 'Dazed'} rounds:1`,
      '/combat next',
      `/combat add foes:${pick(this.rules.characters.foes, c).name}`,
      `/combat remove who:${who}`,
    ];
    await gm.type(this.thread, pick(lines, a));
  }

  async make(next: Move) {
    const { kind, a, b, c } = next;
    const lurking = [
      `/gm damage who:${LURKER} amount:1`,
      `/roll what:2d6 as:${LURKER}`,
      `/combat add foes:${LURKER} hidden:true`,
    ];
    if (kind === 'press') await this.press(next);
    else if (kind === 'correct') await this.correct(next);
    else if (kind === 'gm') await this.overrule(next);
    else if (kind === 'lurk') await this.game.gm.type(this.thread, pick(lurking, a));
    else if (kind === 'attack')
      await this.fill(await this.someoneUp(a), kind, [
        ['target', b % 3],
        ['weapon', c % 3],
      ]);
    else
      await this.fill(await this.someoneUp(a), kind, [
        [{ defend: 'how', heal: 'target', roll: 'what', spend: 'what' }[kind], b % 4],
      ]);
    await edda.settle();
  }

  async standingEntries() {
    const campaignId = (await this.game.state()).campaign.id;
    return edda.database.prisma.entry.count({ where: { campaignId, undoable: true, undone: false } });
  }

  async check(next: Move) {
    const [before, entries] = [await this.game.state(), await this.standingEntries()];
    await this.make(next);
    const after = await this.game.state();
    for (const { name, current, max } of after.pools.values()) {
      expect(current, name).toBeLessThanOrEqual(max);
      if (name !== this.rules.characters.healthPool) expect(current, name).toBeGreaterThanOrEqual(0);
    }
    if (!next.undone || (await this.standingEntries()) === entries) return 0;
    await this.game.gm.run(this.thread, 'undo');
    await edda.settle();
    expect(comparable(await this.game.state())).toEqual(comparable(before));
    return 1;
  }
}

describe.each(RULESETS)('random fights in $id', (rules) => {
  test('undo is exact, points stay in bounds, and nothing hidden reaches a player', { timeout: 600_000 }, async () => {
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
      moves: fc.array(move, { minLength: 30, maxLength: 40 }),
    });
    let undos = 0;
    const property = fc.asyncProperty(fight, async ({ seed, heroes, bands, moves }) => {
      edda.dice = seededDice(seed);
      const game = await edda.campaign(rules.id, ...heroes);
      await game.gm.run(game.channel, 'foe create', { name: LURKER, from: foes[0]?.name });
      const thread = await game.fight(bands.map((band) => band.join(' ')).join(', '));
      await game.gm.run(thread, 'combat add', { foes: LURKER, hidden: true });
      const table = new RandomTable(
        rules,
        game,
        thread,
        heroes.map((hero) => game.player(hero)),
      );
      for (const next of moves) undos += await table.check(next);
      for (const player of table.players) {
        await player.run(thread, 'combat show');
        const seen = [...game.channel.visibleTo(player), ...thread.visibleTo(player)]
          .map(({ text }) => text)
          .join('\n');
        expect(seen).not.toContain(LURKER);
        const foeLines = seen
          .split('\n')
          .filter(
            (line) => !heroes.some((hero) => line.includes(hero)) && foes.some(({ name }) => line.includes(name)),
          );
        expect(foeLines.filter((line) => /\d\/\d/.test(line))).toEqual([]);
      }
      expect(edda.errors).toEqual([]);
    });
    await fc.assert(property, { numRuns: Number(process.env.EDDA_TEST_RUNS ?? 6), endOnFailure: true });
    expect(undos).toBeGreaterThan(20);
  });
});
