import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HANDLERS } from '../../commands/index.js';
import type { SlashCommand } from '../../src/discord/handlers.js';
import type { Channel, Message, Person, Reply } from '../../src/practice/stand-in/stand-in.js';
import { RULESETS } from '../../src/rules/registry.js';
import type { Ruleset } from '../../src/rules/ruleset/ruleset.js';
import { seededDice } from '../support/dice.js';
import { type Game, useEdda } from '../support/game.js';
import { hiddenPlace } from './secret-places.js';

const edda = useEdda();

const [LURKER, SPY, AMBUSH, HEIST] = ['Xylurker', 'Qorspy', 'Vexambush', 'Wyrheist'];
const GUESSES = [LURKER, SPY, AMBUSH, HEIST, 'Xy', 'Qor', 'Vex', `${SPY} 1`, `${LURKER} (hidden)`];

const COMMANDS = HANDLERS.filter((one): one is SlashCommand => one.type === 'slash').filter(({ options }) =>
  Object.values(options).every(({ type, required }) => !required || type === 'text'),
);
/** Each command bare, and with each of its text boxes filled in. */
const PROBES = COMMANDS.flatMap((command) => [
  { command, box: null },
  ...Object.entries(command.options).flatMap(([box, { type, choices }]) =>
    type === 'text' && !choices ? { command, box } : [],
  ),
]);

const pick = <T>(items: readonly T[], index: number) => items[index % items.length];

/** Ids and times differ between any two campaigns. */
const bare = (words: string) =>
  words.replace(
    /\d{10,}|\d{4}-\d\d-\d\d[ T\d:.Z]*|\b\d\d:\d\d\b|(?<=id="|href="#)[\w-]+|(?<=(?:id|Id|In|Ids)": ?\[?)\d+/g,
    '#',
  );

function looksOf(message: Message) {
  const menus = message.controls.flatMap((part) => part.options?.map(({ label }) => label) ?? []);
  const files = message.files.map(({ name, bytes }) => `${name} ${Buffer.from(bytes)}`);
  return bare([message.text, ...message.buttonRow, ...menus, ...files].join('\n'));
}

const answerIn = (reply: Reply) => (reply.modal ? reply.text : `${reply.private} ${looksOf(reply.message)}`);

/** One of two campaigns that are played alike. The outsider's hero fights in the open, two may be in secret fights, and one is free. */
class Twin {
  game!: Game;
  outsider!: Person;
  thread!: Channel;
  secretPlaces: Channel[] = [];
  readonly heroes: string[];

  constructor(readonly rules: Ruleset) {
    this.heroes = rules.characters.sampleHeroes.slice(0, 4).map(({ name }) => name);
  }

  async open(seed: number) {
    edda.dice = seededDice(seed);
    this.game = await edda.campaign(this.rules.id, ...this.heroes);
    this.outsider = this.game.player(this.heroes[0]);
    const [one, other] = this.rules.characters.foes;
    this.thread = await this.game.fight(`2 ${one.name}, ${other.name}`, { heroes: this.heroes[0] });
    for (const kind of ['private thread', 'hidden channel'])
      this.secretPlaces.push(await hiddenPlace(this.game, kind, this.outsider));
    return this;
  }

  async plantSecrets() {
    const { gm, channel } = this.game;
    const [thread, backstage] = this.secretPlaces;
    const { foes, foeBlanks } = this.rules.characters;
    const from = (foeBlanks.find(({ kind }) => kind === 'villain') ?? foes[0]).name;
    for (const name of [LURKER, SPY]) await gm.run(channel, 'foe create', { name, from });
    const planted = [
      await gm.run(this.thread, 'combat add', { foes: `${LURKER}, 2 ${foes[0].name}`, hidden: true }),
      await gm.run(thread, 'combat start', { name: AMBUSH, foes: `2 ${SPY}`, heroes: this.heroes[1] }),
      await gm.run(backstage, 'combat start', { name: HEIST, foes: foes[0].name, heroes: this.heroes[2] }),
    ];
    expect(planted.map(({ text }) => text).join()).toMatch(/Hidden until[\s\S]*fight begins[\s\S]*fight begins/);
    const who = this.heroes.slice(1, 3).join(', ');
    expect((await gm.run(thread, 'gm condition', { who, name: 'Zogbane', hours: 999 })).text).toContain('Zogbane');
    await edda.settle();
    this.secretPlaces = [thread, backstage.threads[0]];
  }

  /** Whatever the GM does here, the outsider should learn nothing of. */
  async playInSecret(a: number, b: number) {
    const { gm, channel } = this.game;
    const [open, away, hero] = [pick([channel, this.thread], b), pick(this.secretPlaces, b), this.heroes[0]];
    const roll = pick(await gm.suggest(channel, 'roll', { what: '', as: hero }, 'what'), b >> 1)?.value;
    const moves: [Channel, string][][] = [
      [[open, `/roll what:${roll} as:${hero} secret:true`]],
      [[open, '/roll what:2d6 secret:true']],
      [[open, `/roll what:2d6 as:${LURKER}`]],
      [[open, `/gm damage who:${LURKER} amount:1`]],
      [[open, `/gm condition who:${LURKER} name:Burning rounds:1 hours:1`]],
      [[channel, `/gm condition who:${SPY} name:Burning hours:1`]],
      [[channel, `/gm damage who:${SPY} 1 amount:1`]],
      [[away, '/combat next']],
      [[away, `/say text:Hush as:${SPY}`]],
      [[away, '/gm ask what:2d6']],
      [[away, '/roll what:d20']],
      [[this.thread, `/orders what:attack as:${LURKER}`]],
      [[this.thread, `/spend what:timely escape as:${LURKER}`]],
      [
        [this.thread, `/combat add foes:${LURKER} hidden:true`],
        [this.thread, '/undo'],
      ],
    ];
    for (const [where, line] of pick(moves, a)) await gm.type(where, line);
  }

  async playInTheOpen(a: number, b: number) {
    const [{ name }] = this.rules.characters.foes;
    const lines = [
      '/combat next',
      `/attack target:${this.heroes[0]}`,
      `/gm heal who:${this.heroes[0]} amount:9`,
      `/gm damage who:${name} 1 amount:1`,
      '/gm ask what:2d6',
      '/gm time pass:1 hour resting:nobody',
      `/combat add foes:${name}`,
    ];
    const line = pick(lines, a);
    await this.game.gm.type(line.includes('time') && b % 2 ? this.game.channel : this.thread, line);
  }

  /** Whether those two heroes are free is no secret. */
  private async suggested(where: Channel, command: string, values: Record<string, string>, box: string) {
    const choices = await this.outsider.suggest(where, command, values, box);
    return choices.filter(({ name }) => !this.heroes.slice(1, 3).some((hero) => name.includes(hero)));
  }

  /** All that the outsider learns from one command: its suggestions, its answer, and the answer to one of its buttons. */
  async probe({ command, box }: (typeof PROBES)[number], a: number, b: number) {
    const where = pick([this.game.channel, this.thread], a);
    const [seen, values] = [[] as unknown[], {} as Record<string, string>];
    for (const [name, { required, suggest, choices }] of Object.entries(command.options)) {
      if (!required && name !== box) continue;
      const guess = pick(GUESSES, b >> 1);
      const asked = suggest ? await this.suggested(where, command.name, { ...values, [name]: '' }, name) : [];
      seen.push(asked);
      if (suggest && name === box)
        seen.push(await this.suggested(where, command.name, { ...values, [name]: guess }, name));
      const usual = String(pick(choices ?? asked, a >> 1)?.value ?? 'Word');
      values[name] = name === box && b % 2 ? guess : usual;
    }
    const reply = await this.outsider.run(where, command.name, values, { forged: true });
    seen.push(values, answerIn(reply));
    await edda.settle();
    const harmless = reply.modal ? [] : reply.message.controls.filter((one) => one.style <= 2 && !one.disabled);
    const button = pick(harmless, b);
    if (button) seen.push(answerIn(await this.outsider.pressId(reply.message, button.custom_id)));
    return seen;
  }

  /** Every message that the outsider can scroll back to, and how often it was edited. */
  scrollback() {
    const places = this.game.guild.channels.flatMap((channel) => [channel, ...channel.threads]);
    return places
      .filter((place) => place.admits(this.outsider))
      .flatMap((place) => place.visibleTo(this.outsider))
      .map((message) => `${looksOf(message)} ${message.edits}`);
  }
}

describe.each(RULESETS)('two campaigns of $id that differ only in their secrets', (rules) => {
  test('look the same to a player through every command, suggestion and refusal', { timeout: 1_800_000 }, async () => {
    const step = fc.record({ seed: fc.nat(), a: fc.nat(99), b: fc.nat(99), c: fc.nat(99) });
    const order = fc.shuffledSubarray(PROBES, { minLength: PROBES.length });
    const steps = fc.array(step, { minLength: PROBES.length, maxLength: PROBES.length });
    const property = fc.asyncProperty(fc.noBias(fc.nat()), async (run) => {
      const [[probes, numbers]] = fc.sample(fc.noBias(fc.tuple(order, steps)), { seed: run, numRuns: 1 });
      const twins = [await new Twin(rules).open(numbers[0].seed), await new Twin(rules).open(numbers[0].seed)];
      await twins[1].plantSecrets();
      for (const [at, probe] of probes.entries()) {
        const { seed, a, b, c } = numbers[at];
        if (c % 2 === 0) await twins[1].playInSecret(a, b);
        const seen = [];
        for (const twin of twins) {
          edda.dice = seededDice(seed);
          if (c % 5 === 0) await twin.playInTheOpen(b, a);
          await edda.settle();
          seen.push(await twin.probe(probe, a, b));
          await edda.settle();
        }
        expect(seen[1], `/${probe.command.name} ${probe.box}`).toEqual(seen[0]);
      }
      expect(twins[1].scrollback()).toEqual(twins[0].scrollback());
    });
    await fc.assert(property, { numRuns: Number(process.env.EDDA_TEST_RUNS ?? 1), endOnFailure: true });
  });
});
