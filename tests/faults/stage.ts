import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { startEdda } from '../../src/app.js';
import { NO_RATE_LIMITS } from '../../src/discord/flood.js';
import { StandIn } from '../../src/practice/stand-in/stand-in.js';
import { readSettings } from '../../src/process/settings.js';
import { REPLY_GRACE } from '../../src/service/core/write.js';
import { openDatabase } from '../../src/store/database/open.js';
import { silentLog, testDatabaseEnv } from '../support/database.js';
import { EddaProcess } from '../support/edda-process.js';
import { Brawl } from './brawl.js';

const PATIENCE = 150_000;
const UNTIL_REMINDER = 20 * 3_600_000;

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function eventually(what: string, condition: () => Promise<boolean> | boolean) {
  for (const giveUpAt = Date.now() + PATIENCE; !(await condition()); await sleep(100)) {
    if (Date.now() > giveUpAt) throw new Error(`Gave up waiting for ${what}.`);
  }
}

export class Host {
  constructor(
    readonly edda: EddaProcess,
    readonly port: number,
  ) {}

  get(path: string) {
    return fetch(`http://127.0.0.1:${this.port}${path}`);
  }

  async health() {
    const response = await this.get('/health');
    return { status: response.status, ...((await response.json()) as object) };
  }

  async metric(name: string) {
    const lines = (await (await this.get('/metrics')).text()).split('\n');
    return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length) ?? 0);
  }
}

/** Real `edda start` processes over one database, and the fights that are played through them. */
export class Stage {
  readonly brawls: Brawl[] = [];
  private readonly hosts: Host[] = [];

  private constructor(
    readonly discord: StandIn,
    private readonly database: Awaited<ReturnType<typeof testDatabaseEnv>>,
  ) {}

  static async open(database = testDatabaseEnv()) {
    return new Stage(await StandIn.start({ patienceMs: PATIENCE, keepRequests: false }), await database);
  }

  private get where() {
    return readSettings(this.database.env).database;
  }

  /** Starts a fight for each time given, so long ago that its reminder falls due that many milliseconds from now. */
  async prepare(remindersIn: number[]) {
    const { discord } = this;
    let shift = 0;
    const login = { token: discord.token, discordApiUrl: discord.apiUrl, rateLimits: NO_RATE_LIMITS };
    const edda = await startEdda({ ...login, database: this.where }, silentLog, () => Date.now() + shift);
    const brawls: Brawl[] = [];
    // The oldest come first, since a clock that goes back starts every deadline afresh.
    for (const [index, wait] of [...remindersIn.entries()].sort(([, a], [, b]) => a - b)) {
      shift = Math.min(wait - UNTIL_REMINDER, 0);
      brawls[index] = await Brawl.begin(discord, () => edda.bot.settle());
    }
    await edda.stop();
    this.brawls.push(...brawls);
    return brawls;
  }

  async start(env: Record<string, string> = {}) {
    const port = await freePort();
    const settings = { ...this.database.env, EDDA_METRICS_PORT: String(port), ...env };
    const host = new Host(await EddaProcess.start(this.discord, settings), port);
    this.hosts.push(host);
    return host;
  }

  startShards() {
    return Promise.all(['0', '1'].map((shard) => this.start({ EDDA_SHARDS: shard, EDDA_SHARD_COUNT: '2' })));
  }

  /** Lets the outbox empty, stops Edda, and lists each way in which the database, Discord and the answers disagree. */
  async audit(host: Host) {
    const lastAction = Math.max(...this.brawls.map((brawl) => brawl.lastAnsweredAt));
    await sleep(Math.max(lastAction + REPLY_GRACE - Date.now(), 0));
    await eventually('the outbox to empty', async () => (await host.metric('edda_outbox_due')) === 0);
    await Promise.all(this.hosts.map(({ edda }) => edda.stop()));
    const database = await openDatabase(this.where, silentLog);
    const found = await Promise.all(this.brawls.map((brawl) => brawl.audit(database.prisma))).finally(database.close);
    return found.flat();
  }

  async close() {
    await Promise.all(this.hosts.map(({ edda }) => edda.stop('SIGKILL')));
    await this.discord.stop();
    await this.database.remove();
  }
}

/** For a fight whose reminder is not to fall due. */
export const NO_REMINDER = UNTIL_REMINDER;
