import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { type Channel, type Guild, type Person, StandIn } from '../src/practice/stand-in/stand-in.js';
import type { calls } from './host.js';
import type { Place } from './places.js';

const inProject = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

// Compiled beforehand, so that no TypeScript loader counts in its time or memory.
const HOST = inProject('node_modules/.cache/edda/bench-host.mjs');
buildSync({
  entryPoints: [inProject('bench/host.ts')],
  outfile: HOST,
  bundle: true,
  packages: 'external',
  format: 'esm',
  platform: 'node',
});

/** A campaign with four heroes, in a fight that nobody can lose. */
export interface Arena {
  guild: Guild;
  channel: Channel;
  thread: Channel;
  gm: Person;
  /** Plays Molina, who is up. */
  player: Person;
  others: Person[];
}

/** One bot and one baseline in a child process, each on a stand-in of its own in this one. */
export class Stage {
  private readonly yardstick;

  private constructor(
    readonly discord: StandIn,
    private readonly bare: StandIn,
    private readonly host: ChildProcess,
    private readonly remove: () => Promise<void>,
  ) {
    const guild = bare.addGuild('Baseline');
    this.yardstick = { guild, person: guild.addPerson('Someone'), channels: new Map<number, Channel>() };
  }

  static async open(place: Place) {
    const [discord, bare] = [
      await StandIn.start({ keepRequests: false }),
      await StandIn.start({ keepRequests: false }),
    ];
    const { env, remove } = await place.create();
    const host = fork(HOST, {
      execArgv: [],
      env: {
        ...process.env,
        ...env,
        EDDA_DIST: new URL('../dist/', import.meta.url).href,
        DISCORD_TOKEN: discord.token,
        DISCORD_API_URL: discord.apiUrl,
        BASELINE_TOKEN: bare.token,
        BASELINE_API_URL: bare.apiUrl,
        LOG_LEVEL: 'warn',
        EDDA_USER_LIMIT: '0',
        EDDA_SERVER_LIMIT: '0',
      },
    });
    await once(host, 'message');
    return new Stage(discord, bare, host, remove);
  }

  async call<Name extends keyof typeof calls>(
    name: Name,
    value = 0,
  ): Promise<Awaited<ReturnType<(typeof calls)[Name]>>> {
    this.host.send({ name, value });
    return (await once(this.host, 'message'))[0].value;
  }

  /** One baseline command, in the numbered campaign. */
  baseline(number = 0) {
    const { guild, person, channels } = this.yardstick;
    const channel = channels.get(number) ?? guild.addChannel(`table-${number}`);
    channels.set(number, channel);
    return person.run(channel, 'baseline');
  }

  async arena(foes = '5 arena guards', heroes = ['Molina', 'Pellem', 'Krongar', 'Sharangara']): Promise<Arena> {
    const guild = this.discord.addGuild('Server');
    const [channel, gm] = [guild.addChannel('table'), guild.addPerson('GM', ['ManageChannels'])];
    await gm.run(channel, 'campaign create', { name: 'The Arena', ruleset: 'lemuria' });
    const people = heroes.map((name) => guild.addPerson(name));
    for (const [index, name] of heroes.entries()) await people[index]?.run(channel, 'character pregen', { name });
    await gm.run(channel, 'foe create', { name: 'Brute', from: 'jit', figures: 'Agility 0, Defence 1, Lifeblood 999' });
    const thread = channel.addThread('Fight');
    await gm.run(thread, 'combat start', { name: 'Fight', foes: ['brute', foes].filter(Boolean).join(', ') });
    return { guild, channel, thread, gm, player: people[0] as Person, others: people.slice(1) };
  }

  async close() {
    await this.call('stop');
    await Promise.all([this.discord.stop(), this.bare.stop()]);
    await this.remove();
    const [fault] = this.discord.faults;
    if (fault) throw new Error(`Discord would have refused something: ${fault}`);
  }
}
