import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import { GatewayCloseCodes as Close, GatewayIntentBits as Intent, GatewayOpcodes as Op } from 'discord.js';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { joinedGuildPayload, userPayload } from './model/payloads.js';
import type { StillConnected, World } from './model/world.js';

const PRIVILEGED = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const EVENTS_KEPT_FOR_RESUME = 1000;
const GOODBYE_CODES = [1000, 1001];

const identify = z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) });
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const packet = z.discriminatedUnion('op', [
  z.object({ op: z.literal(Op.Identify), d: identify }),
  z.object({ op: z.literal(Op.Resume), d: resume }),
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
]);

class Session {
  readonly id = randomUUID();
  readonly #sent = new Map<number, string>();
  #sequence = 0;

  constructor(
    public socket: WebSocket,
    readonly intents: number,
  ) {}

  get connected(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(event: string, data: object): void {
    this.#sequence += 1;
    const text = JSON.stringify({ op: Op.Dispatch, t: event, s: this.#sequence, d: data });
    this.#sent.set(this.#sequence, text);
    this.#sent.delete(this.#sequence - EVENTS_KEPT_FOR_RESUME);
    if (this.connected) this.socket.send(text);
  }

  resume(socket: WebSocket, lastSeen: number): void {
    this.socket = socket;
    for (const [sequence, text] of this.#sent) if (sequence > lastSeen) socket.send(text);
    this.send('RESUMED', {});
  }
}

/** The WebSocket side. Each shard's events go to the session that identified for it last. */
export class Gateway {
  readonly #server: WebSocketServer;
  readonly #sessions = new Map<number, Session>();
  readonly #world: World;
  #shardCount = 1;

  constructor(world: World, server: Server) {
    this.#world = world;
    this.#server = new WebSocketServer({ server, maxPayload: 4096 });
    this.#server.on('connection', (socket) => this.#greet(socket));
  }

  get connected(): boolean {
    return [...this.#sessions.values()].filter((session) => session.connected).length === this.#shardCount;
  }

  dispatch(event: string, data: object, guildId?: string): StillConnected {
    const session = this.#sessions.get(this.#shardOf(guildId));
    if (event === 'INTERACTION_CREATE' || (session?.intents ?? 0) & Intent.Guilds) session?.send(event, data);
    const socket = session?.socket;
    return () => socket !== undefined && socket.readyState === socket.OPEN;
  }

  /** Resolves when each bot has read all that was sent to it, or has turned out to be gone. */
  async flush(): Promise<void> {
    const open = [...this.#sessions.values()].filter((session) => session.connected);
    await Promise.all(open.map(({ socket }) => roundTrip(socket)));
  }

  drop(resumable: boolean): void {
    if (!resumable) this.#sessions.clear();
    for (const socket of this.#server.clients) socket.terminate();
  }

  #shardOf(guildId = '0'): number {
    return this.#shardCount === 1 ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(this.#shardCount));
  }

  #greet(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    if (!this.#world.gatewayIsUp) return void socket.close(Close.UnknownError);
    socket.on('message', (text) => {
      try {
        this.#receive(socket, packet.parse(JSON.parse(String(text))));
      } catch (error) {
        this.#world.fault(`The gateway could not take a packet: ${error}`);
        socket.close(Close.DecodeError);
      }
      this.#world.outlet.changed();
    });
    socket.on('close', (code) => {
      for (const [shard, session] of this.#sessions) {
        if (session.socket === socket && GOODBYE_CODES.includes(code)) this.#sessions.delete(shard);
      }
      this.#world.outlet.changed();
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
  }

  #receive(socket: WebSocket, received: z.output<typeof packet>): void {
    if (received.op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    if (!('d' in received)) return;
    if (received.d.token !== this.#world.token) socket.close(Close.AuthenticationFailed, 'Authentication failed.');
    else if (received.op === Op.Identify) this.#identify(socket, received.d);
    else this.#resume(socket, received.d);
  }

  #identify(socket: WebSocket, { intents, shard: [shard, count] }: z.output<typeof identify>): void {
    if (intents & PRIVILEGED) socket.close(Close.DisallowedIntents, 'Disallowed intent(s).');
    else if (shard < 0 || shard >= count) socket.close(Close.InvalidShard, 'Invalid shard.');
    else this.#begin(new Session(socket, intents), shard, count);
  }

  #begin(session: Session, shard: number, count: number): void {
    const world = this.#world;
    world.logins += 1;
    if (count !== this.#shardCount) this.#sessions.clear();
    this.#shardCount = count;
    this.#sessions.set(shard, session);
    const guilds = [...world.guilds.values()].filter((guild) => guild.hasBot && this.#shardOf(guild.id) === shard);
    session.send('READY', {
      v: 10,
      user: userPayload(world.bot),
      application: { id: world.bot.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: world.origin.replace('http', 'ws'),
      shard: [shard, count],
    });
    for (const guild of guilds) this.dispatch('GUILD_CREATE', joinedGuildPayload(world, guild), guild.id);
  }

  #resume(socket: WebSocket, { session_id, seq }: z.output<typeof resume>): void {
    const session = [...this.#sessions.values()].find(({ id }) => id === session_id);
    if (session) session.resume(socket, seq);
    else socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
  }
}

function roundTrip(socket: WebSocket): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      socket.off('pong', done).off('close', done);
      resolve();
    };
    socket.on('pong', done).on('close', done).ping();
  });
}
