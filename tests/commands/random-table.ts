import fc from 'fast-check';
import type { Channel, Person, Reply } from '../../src/practice/stand-in/stand-in.js';
import { whoIsUp } from '../../src/rules/combat/order.js';
import { possibleOrders } from '../../src/rules/pace/orders.js';
import type { Ruleset } from '../../src/rules/ruleset/ruleset.js';
import { openFights, type State } from '../../src/rules/state.js';
import type { Game } from '../support/game.js';
import { wait } from './pace/support.js';

/** A foe of the GM's own, who is never revealed. */
export const LURKER = 'Xylurker';

const OFTEN = ['attack', 'press', 'gm'] as const;
const SELDOM = ['defend', 'heal', 'roll', 'spend', 'lurk', 'correct', 'early', 'tap', 'plan', 'wait', 'run'] as const;

export const move = fc.record({
  kind: fc.constantFrom(...OFTEN, ...OFTEN, 'attack', 'early', ...SELDOM),
  a: fc.nat(99),
  b: fc.nat(99),
  c: fc.nat(99),
  /** How many inputs the GM then takes back. */
  undos: fc.constantFrom(0, 0, 0, 0, 1, 1, 3),
});
export type Move = typeof move extends fc.Arbitrary<infer T> ? T : never;

const pick = <T>(items: readonly T[], index: number) => items[index % items.length];

/** Plays only through what people see: autocomplete, and the buttons on recent messages. */
export class RandomTable {
  constructor(
    readonly rules: Ruleset,
    readonly game: Game,
    readonly thread: Channel,
    readonly players: Person[],
  ) {}

  awaited(state: State) {
    const up = openFights(state).flatMap((fight) => whoIsUp({ state, rules: this.rules, now: 0 }, fight));
    const ownerIds = up.map(({ id }) => state.characters.get(id)?.ownerId);
    return ownerIds.map((ownerId) => this.players.find(({ id }) => id === ownerId) ?? this.game.gm);
  }

  /** Makes at most one input that can be undone. */
  async make(next: Move) {
    const { kind, a, b, c } = next;
    const up = pick(this.awaited(await this.game.state()), a) ?? this.game.gm;
    const box = { defend: 'how', heal: 'target', roll: 'what', spend: 'what' }[kind];
    if (box) await this.fill(up, kind, { [box]: b % 4 });
    else if (kind === 'attack') await this.fill(up, kind, { target: b % 3, weapon: c % 3 });
    else if (kind === 'early')
      await this.fill(pick([...this.players, this.game.gm], a), 'attack', { as: c, target: b % 3 });
    else if (kind === 'tap') await this.tap(up, /^(turn|end-turn|ask|withdraw):/, next);
    else if (kind === 'press') await this.tap(this.game.gm, /^(offer|lasting):/, next);
    else if (kind === 'wait') await wait(this.game.edda, 20, 4);
    else await this[kind](next);
    await this.game.edda.settle();
  }

  private async fill(person: Person, command: string, boxes: Record<string, number>) {
    const options: Record<string, string> = {};
    for (const [box, index] of Object.entries(boxes)) {
      const choice = pick(await person.suggest(this.thread, command, { ...options, [box]: '' }, box), index);
      if (choice) options[box] = String(choice.value);
    }
    return person.run(this.thread, command, options, { forged: true });
  }

  private async tap(person: Person, wanted: RegExp, { a, b, c }: Move) {
    const idsOn = ({ customIds }: Reply['message']) => customIds.filter((id) => wanted.test(id));
    const recent = this.thread.visibleTo(person).filter((one) => idsOn(one).length > 0);
    const message = pick(recent.slice(-2), a);
    if (!message) return;
    const asked = await person.pressId(message, pick(idsOn(message), b));
    if (!asked.private || !/which one|whom\?|who\?|for them\?/.test(asked.text)) return;
    const menu = asked.message.components[0]?.components[0];
    if (menu.options)
      await person.choose(asked.message, menu.custom_id, [pick<{ value: string }>(menu.options, c).value]);
    else await person.pressId(asked.message, pick(asked.message.customIds, c));
  }

  private async correct({ a, b }: Move) {
    const { gm } = this.game;
    const cards = this.thread.messages.filter((one) => !one.private && one.embeds.length > 0);
    const { message } = await gm.onMessage(pick(cards.slice(-4), a), 'Correct');
    if (!message.buttons.includes('Void')) return;
    await (b % 2
      ? gm.press(message, 'Void')
      : gm.choose(message, 'Change the modifier by', [pick(['3', '-3', '6'], a)]));
  }

  private async gm({ a, b, c }: Move) {
    const who = pick(
      await pick(this.players, 0).suggest(this.thread, 'sheet', { character: '' }, 'character'),
      b,
    ).value;
    const lines = [
      `/gm damage who:${who} amount:${1 + (c % 14)}`,
      `/gm heal who:${who} amount:${1 + (c % 8)}`,
      `/gm condition who:${who} name:Burning up rounds:2 modifier:-1 damage:d3`,
      `/gm condition who:${who} name:${pick(this.rules.play.conditions, c)?.name ?? 'Dazed'} rounds:1`,
      `/gm set who:${who} what:Initiative value:${c % 9}`,
      `/combat remove who:${who}`,
      `/combat join as:${who}`,
      '/combat next',
    ];
    await this.game.gm.type(this.thread, pick(lines, a));
  }

  private async run({ a, c }: Move) {
    const foe = pick(this.rules.characters.foes, c % 2).name;
    const lines = [
      `/combat add foes:${pick(this.rules.characters.foes, c).name}`,
      `/combat add foes:2 ${foe} hidden:true`,
      `/gm reveal who:${foe}`,
      '/gm ask what:2d6',
      '/gm time pass:1 day',
      `/campaign settings setting:turns value:${pick(['strict', 'sides', 'blocks'], c)}`,
      `/combat ${pick(['pause', 'resume', 'resume', 'resume'], c)}`,
      '/combat resume',
    ];
    await this.game.gm.type(this.thread, pick(lines, a));
  }

  private async plan({ a, b, c }: Move) {
    const { gm, channel } = this.game;
    const what = pick(possibleOrders({ rules: this.rules, state: await this.game.state(), now: 0 }), b);
    const player = pick(this.players, c);
    const opening = channel.messages.findLast(({ buttons }) => buttons.includes('Foes fight on'));
    const plans = [
      () => player.run(this.thread, 'orders', { what, when: pick(['now', 'late'], c >> 2), defy: b > 50 }),
      () => player.run(this.thread, 'away'),
      () =>
        player.run(this.thread, 'say', {
          text: `Ha! ${pick(['[[2d6]]', `[[${this.rules.play.defences[0]}]]`, ''], b)}`,
        }),
      () => gm.press(opening, 'Foes fight on'),
    ];
    await pick(plans, a)();
  }

  private async lurk({ a }: Move) {
    const lines = [
      `/gm damage who:${LURKER} amount:1`,
      `/gm condition who:${LURKER} name:Burning up rounds:1 hours:1 damage:1`,
      `/gm set who:${LURKER} what:Initiative value:3`,
      `/roll what:2d6 as:${LURKER}`,
      `/say text:Boo as:${LURKER}`,
      `/orders what:attack as:${LURKER}`,
      `/combat add foes:${LURKER} hidden:true`,
      `/combat remove who:${LURKER} 2`,
    ];
    await this.game.gm.type(this.thread, pick(lines, a));
  }
}
