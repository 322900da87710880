import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { StandIn } from '../../src/practice/stand-in/stand-in.js';

const CLI = fileURLToPath(new URL('../../dist/src/cli.js', import.meta.url));
const UNLIMITED = { EDDA_USER_LIMIT: '0', EDDA_SERVER_LIMIT: '0' };

/** The built `edda start`, as a process of its own, logged in to a stand-in. */
export class EddaProcess {
  output = '';
  readonly exited: Promise<unknown[]>;

  private constructor(readonly child: ChildProcess) {
    this.exited = once(child, 'close');
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on('data', (chunk) => {
        this.output += chunk;
      });
    }
  }

  static async start(discord: StandIn, env: Record<string, string>) {
    const settings = {
      ...process.env,
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      ...UNLIMITED,
      ...env,
    };
    const edda = new EddaProcess(spawn(process.execPath, [CLI, 'start'], { cwd: tmpdir(), env: settings }));
    await new Promise<void>((ready, failed) => {
      edda.child.stdout?.on('data', () => edda.output.includes('Edda is ready') && ready());
      edda.exited.then(() => failed(new Error(`Edda did not start: ${edda.output}`)));
    });
    return edda;
  }

  /** Resolves to its exit code. */
  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    this.child.kill(signal);
    return (await this.exited)[0];
  }
}
