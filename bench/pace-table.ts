import { isAble, isUnderWay, orderOf, placesOf, whoIsUp } from '../src/rules/combat/order.js';
import { opponentsOf } from '../src/rules/combat/targets.js';
import { HOUR } from '../src/rules/pace/settings.js';
import { type Combatant, characterOf, type Fight, openFights } from '../src/rules/state.js';
import { createCampaign } from '../src/service/campaign/create.js';
import { changeSettings } from '../src/service/campaign/settings.js';
import { look, type Visit } from '../src/service/core/look.js';
import type { Request, Service } from '../src/service/core/request.js';
import { startCombat } from '../src/service/fight/start.js';
import { pressFightOn } from '../src/service/pace/fight-on.js';
import { fireTimers } from '../src/service/pace/timers.js';
import { takeAction } from '../src/service/play/act.js';
import { takeSampleHero } from '../src/service/play/sheet.js';
import { deleteCampaign } from '../src/store/data/purges.js';
import type { Store } from '../src/store/store.js';
import { seededDice } from '../tests/support/dice.js';

export interface Manner {
  readonly settings: Readonly<Record<string, string>>;
  readonly actsEarly: boolean;
  readonly foesFightOn?: boolean;
}

const GM = '0';
const PEOPLE = [GM, '1', '2', '3', '4'];
const FOES = '6 arena guards, 6 pirates';
const BETWEEN_LOOKS = 8 * HOUR;
const FINE = 1_000_000;

/** Five people and one fight, played through the real service on a simulated clock. */
export class Table {
  now = Date.UTC(2030, 0, 1);
  private visit!: Visit;
  private inputs = 0;
  private readonly service: Service;
  private readonly chance;
  private readonly looks: Map<string, number>;

  private constructor(
    store: Store,
    seed: number,
    private readonly manner: Manner,
  ) {
    this.service = { store, dice: seededDice(Math.imul(seed, 0x9e3779b1)), now: () => this.now };
    this.chance = seededDice(Math.imul(seed, 0x85ebca6b));
    this.looks = new Map(PEOPLE.map((person) => [person, this.nextLook()]));
  }

  /** The preset rolls initiative, which makes the order random. */
  static async open(store: Store, seed: number, manner: Manner): Promise<Table> {
    const table = new Table(store, seed, manner);
    await createCampaign(table.by(GM), { name: 'Bench', ruleset: 'demon-god' });
    for (const [setting, value] of Object.entries(manner.settings))
      await changeSettings(table.by(GM), { setting, value });
    const { sampleHeroes } = (await look(table.by(GM))).rules.characters;
    for (const [seat, player] of PEOPLE.slice(1).entries()) {
      await takeSampleHero(table.by(player), sampleHeroes[(seed + seat) % sampleHeroes.length]?.name ?? '');
    }
    await startCombat(table.by(GM), { name: 'Brawl', foes: FOES });
    await table.refresh();
    if (manner.foesFightOn) await pressFightOn(table.by(GM), table.fight.id, true);
    await table.refresh();
    return table;
  }

  get fight(): Fight {
    return openFights(this.visit.state)[0] as Fight;
  }

  /** Moves the clock on to the next timer or look, and plays it. */
  async next(): Promise<void> {
    const [person, at] = [...this.looks].reduce((a, b) => (b[1] < a[1] ? b : a));
    const { dueAt } = this.fight;
    this.now = Math.min(at, dueAt ?? at);
    if (this.now < at) return this.fireTimers();
    this.looks.set(person, this.nextLook());
    for (let place = this.placeToPlay(person); place; place = this.placeToPlay(person))
      await this.attack(person, place);
  }

  close(): Promise<void> {
    return deleteCampaign(this.service.store, this.visit.state.campaign.id, this.service.now());
  }

  private nextLook(): number {
    return this.now + Math.round(-Math.log(this.chance.roll(FINE) / FINE) * BETWEEN_LOOKS);
  }

  private by(userId: string): Request {
    const where = { guildId: 'server', channelId: 'thread', parentId: 'channel', canHoldThreads: false, control: null };
    const rights = { managesChannel: true, managesServer: false, lacking: [], fileSizeLimit: 0 };
    return {
      ...this.service,
      caller: { interactionId: String(++this.inputs), replyToken: '', userId, ...where, ...rights },
    };
  }

  private async refresh(): Promise<void> {
    this.visit = await look(this.by(GM));
  }

  private async fireTimers(): Promise<void> {
    // There is no Discord here, so each post counts as out when it was written.
    await this.service.store
      .$executeRaw`UPDATE "Message" SET "dueAt" = NULL, "postedAt" = at WHERE "dueAt" IS NOT NULL`;
    for await (const { error } of fireTimers(this.service)) if (error) throw error;
    await this.refresh();
  }

  /** One of theirs whose turn it is or, if they act early, who holds no action. */
  private placeToPlay(person: string): [Combatant, ...Combatant[]] | undefined {
    const { visit, fight, manner } = this;
    if (!(isUnderWay(fight) || fight.paused) || (person === GM && manner.foesFightOn)) return undefined;
    const holding = [...visit.state.holds.values()].flatMap(({ actorIds }) => actorIds);
    const early = orderOf(visit.state, fight).filter((one) => isAble(visit, one) && !holding.includes(one.id));
    const isTheirs = ({ id }: Combatant): boolean => (characterOf(visit.state, id).ownerId ?? GM) === person;
    const up = whoIsUp(visit, fight).filter(isTheirs);
    return placesOf(up.length > 0 || !manner.actsEarly ? up : early.filter(isTheirs))[0];
  }

  private async attack(person: string, [first, ...others]: [Combatant, ...Combatant[]]): Promise<void> {
    const opponents = opponentsOf(this.visit, this.fight, first.side);
    const isGroup = others.length > 0;
    const as = isGroup ? first.group : characterOf(this.visit.state, first.id).name;
    const target = isGroup ? 'all' : opponents[this.chance.roll(opponents.length) - 1]?.name;
    await takeAction(this.by(person), 'attack', { as, target });
    await this.refresh();
  }
}
