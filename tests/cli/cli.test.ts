import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { PermissionsBitField } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packageVersion } from '../../src/process/package.js';
import { PERMISSIONS } from '../../src/service/core/permissions.js';
import { edda, emptyDatabase, INVITE, scratchFolder, standIn, takePort } from './process.js';

vi.setConfig({ testTimeout: 240_000 });

async function refusal(args: string[], settings: Record<string, string> = {}) {
  const { code, stdout, stderr } = await edda(args, settings).ended;
  expect({ code, lines: stderr.trimEnd().split('\n').length }, stderr).toEqual({ code: 1, lines: 1 });
  return stdout + stderr;
}

test('--help lists every command, and --version is the package’s', async () => {
  const help = await edda(['--help']).ended;
  expect(help.code).toBe(0);
  expect(help.stdout).toMatch(/start.*practice.*doctor.*backup.*restore/s);
  expect(await edda(['--version']).ended).toEqual({ code: 0, stdout: `${packageVersion()}\n`, stderr: '' });
});

test('a mistyped command is refused with the nearest one', async () => {
  expect(await edda(['strat']).ended).toMatchObject({ code: 1, stderr: expect.stringContaining('start') });
});

test.each([
  [['start'], {}, 'DISCORD_TOKEN is not set'],
  [['start'], { LOG_LEVEL: 'loud' }, 'LOG_LEVEL must be one of'],
  [[], { DATABASE_URL: 'mysql://127.0.0.1/edda' }, 'DATABASE_URL must look like'],
  [['practice', '--port', 'high'], {}, 'whole number'],
  [['backup'], {}, 'file'],
  [['backup', 'edda.gz'], {}, 'There is no database in'],
  [['restore', 'missing.gz'], {}, 'There is no file missing.gz'],
])('edda %j with %j says one line and fails', async (args, settings, cause) => {
  expect(await refusal(args, settings)).toContain(cause);
});

test('a port that is taken is named', async () => {
  const { port } = await takePort();
  expect(await refusal(['practice', '--port', String(port)])).toContain(`on port ${port}`);
});

test('a refused token is named, and never repeated', async () => {
  const { login } = await standIn();
  const settings = { ...login, ...(await emptyDatabase()), DISCORD_TOKEN: 'not.the.right-one' };
  const printed = await refusal(['start'], settings);
  expect(printed).toContain('Discord refused DISCORD_TOKEN');
  expect(printed).not.toContain('right-one');
  expect(await edda(['doctor'], settings).ended).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/ok +Database: .*every migration\nFAIL +Token: Discord refused/),
  });
});

test('an unreachable database is named, without its password', async () => {
  const { port, close } = await takePort();
  await close();
  const { login } = await standIn();
  const settings = { ...login, LOG_LEVEL: 'trace', DATABASE_URL: `postgresql://edda:hunter2@127.0.0.1:${port}/edda` };
  for (const printed of [await refusal(['start'], settings), (await edda(['doctor'], settings).ended).stdout]) {
    expect(printed).toContain(`Cannot connect to the database server at 127.0.0.1:${port}`);
    expect(printed).not.toContain('hunter2');
  }
});

test('doctor creates nothing, and its invite link asks for exactly what Edda needs', async () => {
  const { discord, login } = await standIn();
  const { cwd, ended } = edda(['doctor'], login);
  const { code, stdout } = await ended;
  expect({ code, created: readdirSync(cwd) }).toEqual({ code: 0, created: [] });
  const query = new URL(INVITE.exec(stdout)?.[0] ?? '').searchParams;
  expect(query.get('client_id')).toBe(discord.applicationId);
  expect(query.get('scope')).toBe('bot applications.commands');
  const asked = new PermissionsBitField(BigInt(query.get('permissions') ?? '')).toArray();
  expect(asked.sort()).toEqual(Object.keys(PERMISSIONS).sort());
  expect(asked).not.toContain('Administrator');
});

test('doctor names each setting of the developer portal that would stop Edda', async () => {
  const application = {
    id: '1',
    name: 'Edda',
    interactions_endpoint_url: 'https://example.com',
    bot_require_code_grant: true,
    integration_types_config: { 1: {} },
  };
  const portal = createServer((_, response) =>
    response.setHeader('content-type', 'application/json').end(JSON.stringify(application)),
  );
  await once(portal.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void portal.close());
  const DISCORD_API_URL = `http://127.0.0.1:${(portal.address() as AddressInfo).port}/api`;
  expect(await edda(['doctor'], { DISCORD_TOKEN: 'any', DISCORD_API_URL }).ended).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      /FAIL +Developer portal: .*Endpoint URL.*Code Grant.*\nFAIL +Installation: Tick Guild Install/,
    ),
  });
});

test('doctor passes a portal without User Install, and says what ticking it would add', async () => {
  const { discord, login } = await standIn();
  discord.world.installs = [0];
  expect(await edda(['doctor'], login).ended).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/ok +Installation: .*tick User Install/),
  });
});

test('with a token in .env, plain edda is the bot, and keeps its data folder to itself', async () => {
  const { discord, login } = await standIn();
  const home = scratchFolder();
  writeFileSync(join(home, '.env'), `DISCORD_TOKEN=${discord.token}\nDISCORD_API_URL=${discord.apiUrl}\n`);
  const bot = edda([], {}, home);
  expect(await bot.prints(INVITE)).toContain(discord.applicationId);

  const dataDir = join(home, process.platform === 'darwin' ? 'Library/Application Support/edda' : '.local/share/edda');
  expect(existsSync(join(dataDir, 'postgres'))).toBe(true);
  for (const args of [['start'], ['backup', 'edda.gz']]) {
    expect(await refusal(args, { ...login, EDDA_DATA_DIR: dataDir })).toContain('is in use by another Edda');
  }

  Object.assign(discord.world, { token: 'reset.in.the-portal' });
  discord.dropGateway();
  expect(await bot.ended).toMatchObject({ code: 1, stderr: expect.stringContaining('Discord refused DISCORD_TOKEN') });
});

test('SIGTERM finishes the work in hand, the log holds no secret, and a backup moves the campaign', async () => {
  const { discord, login } = await standIn();
  const guild = discord.addGuild('Server');
  const [channel, gm] = [guild.addChannel('table'), guild.addPerson('GM', ['ManageChannels'])];
  const [first, second] = [await emptyDatabase(), await emptyDatabase()];
  const bot = edda(['start'], { ...login, ...first, LOG_LEVEL: 'trace' });
  await bot.prints(INVITE);
  await gm.type(channel, '/campaign create name:Moved ruleset:lemuria');
  await gm.type(channel, '/character pregen krongar');

  discord.failNext({ method: 'POST', path: /\/threads$/, delayMs: 1000 });
  await gm.type(channel, '/combat start name:Brawl foes:jemadar');
  expect(channel.threads).toEqual([]);
  const { code, stdout, stderr } = await bot.stop();
  expect(code).toBe(0);
  expect(channel.threads[0]?.pins).toHaveLength(1);
  const secrets = [...discord.token.split('.').slice(2), first.DATABASE_URL && new URL(first.DATABASE_URL).password];
  for (const secret of secrets.filter(Boolean)) expect(stdout + stderr).not.toContain(secret);

  const file = join(scratchFolder(), 'edda.gz');
  expect((await edda(['backup', file], first).ended).code).toBe(0);
  expect((await edda(['restore', file], second).ended).code).toBe(0);
  expect(await refusal(['restore', file], second)).toContain('--overwrite');
  expect((await edda(['restore', file, '--overwrite'], second).ended).code).toBe(0);
  await edda(['start'], { ...login, ...second }).prints(INVITE);
  expect((await gm.type(channel, '/sheet')).text).toContain('Krongar');
});
