import type { Dice } from '../../src/dice/dice.js';
import type { Option, SlashCommand } from '../../src/discord/handlers.js';
import type { Values } from '../../src/practice/stand-in/client/command-input.js';
import type { Choice } from '../../src/practice/stand-in/model/reply.js';
import type { Channel, Person } from '../../src/practice/stand-in/stand-in.js';
import type { Ruleset } from '../../src/rules/ruleset/ruleset.js';
import { heroesOf, openFights } from '../../src/rules/state.js';
import { isObjection } from '../../src/service/core/suggest.js';
import type { Edda, Game } from '../support/game.js';

export const pick = <T>(dice: Dice, items: readonly T[]) => items[dice.roll(items.length) - 1];

export const shuffled = <T>(dice: Dice, items: readonly T[]) =>
  items
    .map((item) => ({ item, place: dice.roll(1_000_000) }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);

const HEROES = 3;

/** A campaign with something of everything that a list can offer: wounds, points, a macro, a table, a foe of its own. */
export class SuggestedTable {
  private constructor(
    readonly game: Game,
    readonly players: Person[],
    readonly thread: Channel | undefined,
  ) {}

  static async lay(edda: Edda, rules: Ruleset, dice: Dice, inFight: boolean) {
    const heroes = shuffled(dice, rules.characters.sampleHeroes)
      .slice(0, HEROES)
      .map(({ name }) => name);
    const game = await edda.campaign(rules.id, ...heroes);
    const { gm, channel } = game;
    const players = heroes.map((name) => game.player(name));
    const [band, leader, lurker] = shuffled(dice, rules.characters.foes).map(({ name }) => name);
    await gm.run(channel, 'gm award', { points: '5' });
    await gm.run(channel, 'foe create', { name: 'Old Tom', from: leader });
    await gm.submit((await gm.run(channel, 'table', { name: 'Road', action: 'write' })).modal, {
      entries: 'Mud\nDust',
    });
    await players[0].run(channel, 'macro save', { name: 'gamble', what: '2d6+1' });
    await gm.run(channel, 'gm damage', { who: heroes[1], amount: '2' });
    await gm.run(channel, 'gm damage', { who: heroes[2], amount: String(pick(dice, [1, 1, 13, 40])) });
    const thread = inFight ? await game.fight(`3 ${band}, ${leader}`) : undefined;
    if (thread) await gm.run(thread, 'combat add', { foes: lurker, hidden: true });
    await edda.settle();
    return new SuggestedTable(game, players, thread);
  }

  /** Whether play has left it as it was laid, near enough. */
  async isWhole() {
    const state = await this.game.state().catch(() => null);
    const fights = state ? openFights(state).filter(({ paused }) => !paused) : [];
    const isInPlace = fights.map(({ threadId }) => threadId).join() === (this.thread?.id ?? '');
    return !!state && isInPlace && heroesOf(state).length >= HEROES;
  }
}

/** A command that is filled in only by choosing from its lists. */
export class Filling {
  private static named = 0;
  readonly values: Values = {};
  readonly labels: Record<string, string> = {};

  constructor(
    private readonly dice: Dice,
    readonly command: SlashCommand,
    readonly person: Person,
    readonly where: Channel,
  ) {}

  /** Returns whether every box that must be filled could be. */
  async fill() {
    const { dice, command } = this;
    const wanted = Object.entries(command.options).filter(
      ([name, { required, suggest, choices }]) =>
        required || name === 'rename' || ((suggest || choices) && dice.roll(2) === 1),
    );
    const lists = wanted.filter(([, { suggest }]) => suggest).map(([name]) => name);
    for (const [name, option] of wanted) if (!option.suggest) this.values[name] = this.unlisted(name, option);
    for (const name of dice.roll(2) === 1 ? lists : shuffled(dice, lists)) await this.choose(name);
    // A box that had nothing to offer may have something, now that the others are filled.
    for (const name of lists) if (command.options[name].required && !this.labels[name]) await this.choose(name);
    for (const _ of Object.keys(command.options)) {
      const asked = Object.values(this.labels).flatMap((label) => /then fill in “(\w+)”/.exec(label)?.[1] ?? []);
      for (const name of asked) if (!this.labels[name]) await this.choose(name);
    }
    return wanted.every(([name, { required }]) => !required || this.values[name] !== undefined);
  }

  /** For a box with no autocomplete. Undefined where only the typist could know what fits. */
  private unlisted(name: string, { type, choices }: Option) {
    if (choices) return pick(this.dice, choices).value;
    if (type === 'user') return this.where.guild?.addPerson('Newcomer');
    if (name === 'name' || name === 'rename') return `Fresh ${Filling.named++}`;
    return name === 'amount' ? '1' : undefined;
  }

  private async offered(name: string, typed: string) {
    const lines = await this.person.suggest(this.where, this.command.name, { ...this.values, [name]: typed }, name);
    return lines.filter(({ name: label }) => !isObjection({ label }));
  }

  /** From the list for an empty box, for a few letters, or for what may follow a first choice. */
  private async choose(name: string) {
    const { dice } = this;
    const among = (lines: Choice[]) => (lines.length > 0 ? pick(dice, lines) : undefined);
    const first = among(await this.offered(name, ''));
    const value = String(first?.value ?? pick(dice, [...'aeors']));
    const typed = pick(dice, [undefined, undefined, value.slice(0, 2), `${value} `, `${value}, `]);
    const line = (typed === undefined ? undefined : among(await this.offered(name, typed))) ?? first;
    if (!line) return;
    this.values[name] = line.value;
    this.labels[name] = line.name;
  }
}
