import type { Dice } from '../../src/dice/dice.js';
import { perform, planAction } from '../../src/rules/act.js';
import { addHero } from '../../src/rules/characters.js';
import { skipBlock, startFight } from '../../src/rules/combat/fight.js';
import { readFoeList } from '../../src/rules/combat/foe-list.js';
import { namesAmong, pickNamed } from '../../src/rules/combat/names.js';
import { whoIsUp } from '../../src/rules/combat/order.js';
import { readTargets } from '../../src/rules/combat/targets.js';
import { beginInput } from '../../src/rules/play.js';
import { findPool } from '../../src/rules/pools.js';
import { recordResult, takeOffer } from '../../src/rules/results.js';
import type { Template } from '../../src/rules/ruleset/characters.js';
import type { Action } from '../../src/rules/ruleset/play.js';
import type { Ruleset } from '../../src/rules/ruleset/ruleset.js';
import type { Fact, Scene } from '../../src/rules/scene.js';
import { fightOf, heroesOf, livingCast, openFights, type Result, type Side, stateOf } from '../../src/rules/state.js';
import { pickName } from '../../src/text/names.js';
import type { Card } from '../../src/text/post.js';
import { plain } from '../../src/text/text.js';
import { ScriptedDice } from './dice.js';

/** A card as a player reads it. */
export function cardText(card: Card) {
  const fields = (card.fields ?? []).flatMap((field) => [field.name, ...field.lines.map(plain)]);
  return [card.author, card.title, ...card.lines.map(plain), ...fields, card.footer].filter(Boolean).join('\n');
}

type Typed = Partial<Omit<Action, 'verb' | 'targets'>> & { target?: string };

/** A campaign in memory, for testing rules with no database. It is itself a Scene. Names may be abbreviated. */
export class RulesTable implements Scene {
  readonly script = new ScriptedDice();
  dice: Dice = this.script;
  readonly state;
  facts: Fact[] = [];
  now = 0;

  constructor(
    readonly rules: Ruleset,
    settings: Record<string, string> = {},
  ) {
    const where = { guildId: 'guild', homeChannelId: 'home', gmThreadId: null, gmIds: ['gm'] };
    const campaign = { id: 1, name: 'Test', ruleset: rules.id, settings, hour: 0, adventure: 1, nextId: 1, ...where };
    this.state = stateOf(campaign, {});
  }

  /** One input, with all that it sets off. It must use exactly the faces given. */
  input<T>(change: () => T, faces: number[] = []) {
    this.facts = [];
    this.script.left.splice(0, Number.POSITIVE_INFINITY, ...faces);
    const playOut = beginInput(this);
    const value = change();
    playOut();
    if (this.script.left.length > 0) throw new Error(`Dice were left unrolled: ${this.script.left}`);
    return value;
  }

  hero(which: string | Template) {
    const { sampleHeroes } = this.rules.characters;
    const template = typeof which === 'string' ? pickName(which, sampleHeroes, ({ name }) => [name], 'hero') : which;
    return addHero(this, template, `owner of ${template.name}`);
  }

  /** Seats every hero. `own` adds to the foes that can be named. */
  fight(foes: string, { faces = [] as number[], surprise = null as Side | null, own = [] as Template[] } = {}) {
    const bands = readFoeList(foes, [...own, ...this.rules.characters.foes]);
    const opening = {
      name: 'Fight',
      channelId: 'home',
      threadId: 'thread',
      audienceId: 'home',
      heroes: heroesOf(this.state),
      surprise,
    };
    return this.input(() => startFight(this, { ...opening, foes: bands }), faces);
  }

  all(name: string) {
    return pickNamed(name, namesAmong(this.state, livingCast(this.state)), 'character').members;
  }

  get(name: string) {
    return this.all(name)[0];
  }

  pool(name: string, pool = this.rules.characters.healthPool) {
    const found = findPool(this.state, this.get(name), pool);
    if (!found) throw new Error(`${name} has no ${pool}`);
    return found;
  }

  up() {
    const up = openFights(this.state).flatMap((fight) => whoIsUp(this, fight));
    return up.map(({ id }) => this.state.characters.get(id)?.name);
  }

  next(faces: number[] = []) {
    this.input(() => openFights(this.state).map((fight) => skipBlock(this, fight)), faces);
  }

  /** Skips turns until this character is up. */
  skipTo(name: string) {
    for (let tries = 0; !this.up().includes(this.get(name).name); tries++) {
      if (tries > 200) throw new Error(`${name} never gets a turn`);
      this.next();
    }
  }

  action(name: string, verb: Action['verb'], { target, ...words }: Typed = {}) {
    const members = this.all(name);
    const actors = members.length > 1 ? members.filter((one) => !this.rules.play.fallen(this, one)) : members;
    const fight = fightOf(this.state, members[0]);
    const outside = () => (verb === 'attack' ? [] : [{ id: this.get(target ?? '').id, count: null }]);
    const targets = target === undefined ? [] : fight ? readTargets(this, fight, actors, target) : outside();
    const named = target !== undefined && targets.length === 0 ? { targetName: target } : {};
    return { actors, action: { verb, targets, ...named, ...words } };
  }

  preview(name: string, verb: Action['verb'], typed: Typed = {}) {
    const { actors, action } = this.action(name, verb, typed);
    return this.rules.play.plan(this, actors, action).preview;
  }

  act(name: string, verb: Action['verb'], typed: Typed = {}, faces: number[] = []) {
    const { actors, action } = this.action(name, verb, typed);
    return this.take(actors, action, faces);
  }

  take(actors, action: Action, faces: number[]) {
    return this.input(() => perform(this, actors, action, planAction(this, actors, action), {}), faces);
  }

  /** As `/gm damage` (below 0) and `/gm heal` do. */
  adjust(name: string, amount: number) {
    return this.input(() => recordResult(this, [], this.rules.play.adjustHealth(this, this.get(name), amount)));
  }

  press(result: Result, label: string, faces: number[] = [], by?: string) {
    const offer = result.offers.find((one) => one.label === label && (!by || one.characterId === this.get(by).id));
    if (!offer) throw new Error(`${label} is not on offer, only: ${result.offers.map((one) => one.label)}`);
    this.input(() => takeOffer(this, result, offer), faces);
  }

  /** What the last input told the table, besides results. */
  told() {
    return this.facts.flatMap((fact) => (fact.kind === 'note' ? [plain(fact.text)] : []));
  }
}
