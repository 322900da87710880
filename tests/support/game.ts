import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { HANDLERS } from '../../commands/index.js';
import type { Dice } from '../../src/dice/dice.js';
import { type Bot, startBot } from '../../src/discord/bot.js';
import { NO_RATE_LIMITS } from '../../src/discord/flood.js';
import { type Channel, type Guild, type Person, StandIn } from '../../src/practice/stand-in/stand-in.js';
import { createLogger } from '../../src/process/logger.js';
import type { Meter } from '../../src/process/meter.js';
import { PERMISSIONS, type Permission } from '../../src/service/core/permissions.js';
import type { Service } from '../../src/service/core/request.js';
import type { Database } from '../../src/store/database/open.js';
import { loadState } from '../../src/store/load.js';
import { openTestDatabase } from './database.js';
import { ScriptedDice } from './dice.js';
import { openApiInspector } from './openapi.js';

export const INVITED = Object.keys(PERMISSIONS) as Permission[];

/** The real bot, through discord.js and the stand-in, on a real database, with dice and a clock that tests control. */
export class Edda {
  discord!: StandIn;
  database!: Database;
  bot!: Bot;
  service!: Service;
  readonly script = new ScriptedDice();
  /** Replace it, with `seededDice` say, when the faces do not matter. It is reset after each test. */
  dice: Dice = this.script;
  /** What the bot logged as errors. A test that expects some empties it. */
  readonly errors: string[] = [];
  /** Takes effect at the next start. */
  rateLimits = NO_RATE_LIMITS;
  /** Takes effect at the next start. */
  meter: Meter | undefined;
  private skew = 0;

  async open() {
    this.discord = await StandIn.start({ inspect: openApiInspector() });
    this.database = await openTestDatabase();
    const dice = { roll: (sides: number) => this.dice.roll(sides) };
    this.service = { store: this.database.prisma, dice, now: () => Date.now() + this.skew };
    await this.start();
  }

  async start() {
    const log = createLogger({ logLevel: 'error' }, { write: (line) => this.errors.push(line) });
    const { token, apiUrl } = this.discord;
    const { service, rateLimits, meter } = this;
    this.bot = await startBot({ token, discordApiUrl: apiUrl, service, handlers: HANDLERS, log, rateLimits, meter });
    await this.discord.botReady();
  }

  async restart() {
    await this.bot.stop();
    await this.start();
  }

  async close() {
    await this.bot.stop();
    await this.discord.stop();
    await this.database.close();
  }

  /** Queues the next faces. */
  rolls(...faces: number[]) {
    this.script.queue(...faces);
  }

  passTime(ms: number) {
    this.skew += ms;
    this.discord.passTime(ms);
  }

  /** Waits until all that is due has reached Discord. */
  settle() {
    return this.bot.settle();
  }

  /** A new server and campaign, with one player for each sample hero named. */
  async campaign(ruleset: string, ...heroes: string[]) {
    const guild = this.discord.addGuild('Server', { botPermissions: INVITED });
    const game = new Game(this, guild, guild.addChannel('table'), guild.addPerson('GM', ['ManageChannels']));
    await game.gm.run(game.channel, 'campaign create', { name: 'The Arena', ruleset });
    for (const name of heroes) await game.addPlayer(name);
    return game;
  }
}

export class Game {
  private readonly players = new Map<string, Person>();

  constructor(
    readonly edda: Edda,
    readonly guild: Guild,
    readonly channel: Channel,
    readonly gm: Person,
  ) {}

  async addPlayer(hero: string) {
    const player = this.guild.addPerson(`${hero}’s player`);
    this.players.set(hero, player);
    await player.run(this.channel, 'character pregen', { name: hero });
    return player;
  }

  /** By the name that the hero was taken under. */
  player(hero: string) {
    const player = this.players.get(hero);
    if (!player) throw new Error(`Nobody plays ${hero}`);
    return player;
  }

  /** Starts a fight, and returns its thread once the first turn is called. */
  async fight(foes: string, options: Record<string, string> = {}) {
    const reply = await this.gm.run(this.channel, 'combat start', { name: 'Brawl', foes, ...options });
    await this.edda.settle();
    const thread = this.channel.threads.find(({ id }) => id === reply.message.id);
    if (!thread) throw new Error(`No thread was opened: ${reply.text}`);
    return thread;
  }

  /** The campaign as the database has it. */
  async state() {
    const loaded = await loadState(
      this.edda.database.prisma,
      { channelId: this.channel.id, parentId: null },
      { foes: true },
    );
    if (!loaded) throw new Error('The campaign is gone');
    return loaded.state;
  }

  /** A pool's present value, for the character whose name starts so. */
  async pool(name: string, pool = 'Lifeblood') {
    const { characters, pools } = await this.state();
    const all = [...characters.values()];
    const character = all.find((one) => one.name === name) ?? all.find((one) => one.name.startsWith(name));
    return pools.get(`${character?.id}:${pool}`)?.current;
  }
}

/** The last message that everyone in the channel can see. */
export function lastPost(channel: Channel) {
  const message = channel.messages.findLast((one) => !one.private);
  if (!message) throw new Error('The channel is empty');
  return message;
}

export function trackerOf(thread: Channel) {
  const [tracker] = thread.pins;
  if (!tracker) throw new Error('Nothing is pinned');
  return tracker;
}

/** One bot for the file. After each test: no fault seen by Discord, no error logged, and no scripted die left over. */
export function useEdda() {
  const edda = new Edda();
  beforeAll(() => edda.open());
  afterAll(() => edda.close());
  afterEach(async () => {
    await edda.settle();
    edda.dice = edda.script;
    const found = {
      faults: edda.discord.faults.splice(0),
      errors: edda.errors.splice(0),
      unrolled: edda.script.left.splice(0),
    };
    expect(found).toEqual({ faults: [], errors: [], unrolled: [] });
  });
  return edda;
}
