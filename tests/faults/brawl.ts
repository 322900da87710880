import type { Channel, Person, Reply, StandIn } from '../../src/practice/stand-in/stand-in.js';
import { PERMISSIONS, type Permission } from '../../src/service/core/permissions.js';
import type { Store } from '../../src/store/store.js';

const LIFEBLOOD = 999;

export const MOVES = {
  wound: ['gm damage', { who: 'kalathorn', amount: '1' }],
  roll: ['roll', { what: '2d6' }],
  next: ['combat next', {}],
  say: ['say', { text: 'To arms!', as: 'kalathorn' }],
} as const;

export type Move = keyof typeof MOVES;
type Told = 'counted' | 'not counted' | 'nothing';

function toldBy(reply: Reply): Told {
  if (!reply.private || /^(Done|Posted)/.test(reply.text)) return 'counted';
  return /cannot tell|check first/.test(reply.text) ? 'nothing' : 'not counted';
}

/** One fight in a server of its own, which remembers what each action was told. */
export class Brawl {
  readonly actions = new Map<string, { move: Move; told: Told }>();
  lastAnsweredAt = 0;

  private constructor(
    private readonly discord: StandIn,
    readonly gm: Person,
    readonly channel: Channel,
    readonly thread: Channel,
  ) {}

  static async begin(discord: StandIn, settle: () => Promise<void>) {
    const guild = discord.addGuild('Server', { botPermissions: Object.keys(PERMISSIONS) as Permission[] });
    const channel = guild.addChannel('table');
    const gm = guild.addPerson('GM', ['ManageChannels']);
    await gm.run(channel, 'campaign create', { name: 'The Arena', ruleset: 'lemuria' });
    await guild.addPerson('Player').run(channel, 'character pregen', { name: 'Molina' });
    await gm.run(channel, 'combat start', { name: 'Brawl', foes: 'kalathorn' });
    await settle();
    const [thread] = channel.threads;
    await gm.run(thread, 'gm set', { who: 'kalathorn', what: 'Maximum Lifeblood', value: String(LIFEBLOOD) });
    await settle();
    return new Brawl(discord, gm, channel, thread);
  }

  /** Resolves to null if no answer comes. An id that was used before is delivered again. */
  async act(move: Move, id = this.discord.world.newId()) {
    const action = this.actions.get(id) ?? { move, told: 'nothing' };
    this.actions.set(id, action);
    const [command, values] = MOVES[move];
    const reply = await this.gm.run(this.thread, command, values, { id }).catch(() => null);
    if (reply) action.told = toldBy(reply);
    this.lastAnsweredAt = Date.now();
    return reply;
  }

  count(told: Told) {
    return [...this.actions.values()].filter((action) => action.told === told).length;
  }

  get reminders() {
    return this.thread.messages.filter(({ shown }) => shown.startsWith('Reminder')).length;
  }

  async audit(store: Store) {
    const { campaignId } = await store.channel.findUniqueOrThrow({ where: { id: this.channel.id } });
    const where = { campaignId };
    const entries = await store.entry.findMany({ where, select: { interactionId: true, messageIds: true } });
    const rows = await store.message.findMany({ where, select: { id: true, discordId: true, dueAt: true } });
    const pool = await store.pool.findFirstOrThrow({ where: { campaignId, max: LIFEBLOOD } });
    const logged = new Set(entries.map(({ interactionId }) => interactionId));
    const problems: string[] = [];

    for (const [id, { move, told }] of this.actions) {
      if (told === (logged.has(id) ? 'not counted' : 'counted'))
        problems.push(`${move} ${id} was wrongly told: ${told}`);
    }
    const wounds = [...this.actions].filter(([id, { move }]) => move === 'wound' && logged.has(id)).length;
    if (pool.current !== LIFEBLOOD - wounds) problems.push(`${wounds} wounds left ${pool.current} of ${LIFEBLOOD}`);
    if (entries.flatMap(({ messageIds }) => messageIds).length !== rows.length)
      problems.push('The log and the outbox disagree');

    const posted = rows.toSorted((a, b) => a.id - b.id).map(({ discordId }) => discordId);
    for (const { id, discordId, dueAt } of rows) {
      if (dueAt !== null || !this.discord.world.messages.has(discordId ?? '')) problems.push(`Post ${id} is missing`);
    }
    for (const message of this.thread.messages) {
      if (!message.private && !posted.includes(message.id)) problems.push(`Posted twice: ${message.shown}`);
    }
    return problems;
  }
}
