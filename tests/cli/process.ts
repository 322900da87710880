import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { StandIn } from '../../src/practice/stand-in/stand-in.js';
import { PACKAGE_ROOT } from '../../src/process/package.js';
import { testDatabaseEnv } from '../support/database.js';

/** The built command, or an installed one. */
const EDDA = process.env.EDDA_TEST_COMMAND ?? join(PACKAGE_ROOT, 'dist/src/cli.js');

export const INVITE = /https:\/\/discord\.com\/oauth2\/[^\s"]+/;

export async function standIn() {
  const discord = await StandIn.start({ patienceMs: 120_000 });
  onTestFinished(() => discord.stop());
  return { discord, login: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl } };
}

export async function emptyDatabase() {
  const { env, remove } = await testDatabaseEnv();
  onTestFinished(remove);
  return env;
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'edda-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Listens on a free loopback port until the test ends, or `close` is called. */
export async function takePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => new Promise((resolve) => server.close(resolve));
  onTestFinished(async () => void (await close()));
  return { port: (server.address() as { port: number }).port, close };
}

/** `edda` as a process of its own, in an empty folder that is also its home, with only these settings. */
export function edda(args: string[], settings: Record<string, string> = {}, cwd = scratchFolder()) {
  const child = spawn(process.execPath, [EDDA, ...args], { cwd, env: { HOME: cwd, ...settings } });
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      printed[stream] += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...printed }));
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(async () => void (await stop('SIGKILL')));

  async function prints(pattern: RegExp) {
    for (;;) {
      const found = pattern.exec(printed.stdout);
      if (found) return found[0];
      const next = await Promise.race([once(child.stdout, 'data'), ended]);
      if ('code' in next) throw new Error(`Edda ended without printing ${pattern}:\n${next.stdout}${next.stderr}`);
    }
  }
  return { cwd, ended, stop, prints };
}
