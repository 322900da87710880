import { type Edda, startEdda } from '../../app.js';
import { NO_RATE_LIMITS } from '../../discord/flood.js';
import type { Logger } from '../../process/logger.js';
import { RULESETS } from '../../rules/registry.js';
import { pickName } from '../../text/names.js';
import type { Seat } from '../protocol.js';
import { type Channel, type Modal, StandIn } from '../stand-in/stand-in.js';
import { type Arena, buildArena, type Member } from './arena.js';

const HOUR = 3_600_000;

export interface Sitting {
  readonly member: Member;
  readonly channel: Channel;
}

/** The real bot behind a stand-in for Discord, on a database in memory. */
export class Table {
  arena!: Arena;
  /** The form that each person was last shown. */
  readonly forms = new WeakMap<Member, Modal>();
  #queue: Promise<unknown> = Promise.resolve();

  static async open(log: Logger): Promise<Table> {
    // A slow computer is no reason to refuse someone's command.
    const discord = await StandIn.start({ keepRequests: false, firstAnswerMs: 60_000 });
    const connection = {
      token: discord.token,
      discordApiUrl: discord.apiUrl,
      database: { memory: true },
      rateLimits: NO_RATE_LIMITS,
    } as const;
    const table = new Table(discord, await startEdda(connection, log, () => discord.world.now()));
    await table.startAfresh(RULESETS[0]?.id ?? '');
    return table;
  }

  private constructor(
    readonly discord: StandIn,
    private readonly edda: Edda,
  ) {}

  /** Runs one thing at a time, to its last message, so that the clock never jumps in the middle of an input. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work).finally(() => this.edda.bot.settle());
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async startAfresh(ruleset: string): Promise<void> {
    const rules = pickName(ruleset, RULESETS, ({ id }) => [id], 'ruleset');
    await this.edda.database.prisma.campaign.deleteMany();
    this.arena = await buildArena(this.discord, rules, () => this.edda.bot.settle());
  }

  /** An hour at a time, so that each reminder and deadline falls when it would have. */
  async passHours(hours: number): Promise<void> {
    for (let passed = 0; passed < hours; passed++) {
      this.discord.passTime(HOUR);
      await this.edda.bot.settle();
    }
  }

  channelsOf({ person }: Member): Channel[] {
    const inServer = this.arena.guild.channels.flatMap((channel) => [channel, ...channel.threads]);
    return [...inServer.filter((channel) => channel.admits(person)), person.dms];
  }

  /** The seat asked for, as far as it still exists. Otherwise it is in the latest fight, as whoever was last called. */
  sit({ personId, channelId }: Seat): Sitting {
    const { home, members } = this.arena;
    const usual = home.threads.findLast((thread) => !thread.isPrivate) ?? home;
    const wanted = [personId, usual.messages.at(-1)?.pinged[0]].flatMap((id) =>
      members.filter(({ person }) => person.id === id),
    );
    const member = (wanted[0] ?? members[0]) as Member;
    return { member, channel: this.channelsOf(member).find(({ id }) => id === channelId) ?? usual };
  }

  async close(): Promise<void> {
    await this.#queue;
    await this.edda.stop();
    await this.discord.stop();
  }
}
