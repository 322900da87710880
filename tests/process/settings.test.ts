import { readFileSync, writeFileSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import dotenv from 'dotenv';
import { expect, test, vi } from 'vitest';
import { loadSettings, readSettings } from '../../src/process/settings.js';
import { StartupError } from '../../src/process/startup-error.js';
import { scratchFolder } from '../store/scratch.js';

test('with nothing set, the database is embedded and nothing listens', () => {
  const settings = readSettings({});
  expect(settings).toEqual({ dataDir: settings.dataDir, database: { dataDir: settings.dataDir }, logLevel: 'info' });
  expect(isAbsolute(settings.dataDir)).toBe(true);
  expect(settings.dataDir).toContain('edda');
});

test('empty values, and so .env.example as it stands, mean unset', () => {
  expect(readSettings(dotenv.parse(readFileSync('.env.example')))).toEqual(readSettings({}));
  expect(readSettings({ DISCORD_TOKEN: '""', DATABASE_URL: '  ' })).toEqual(readSettings({}));
});

test.each(['a.b-c.d', ' a.b-c.d\r\n', '"a.b-c.d"', '“a.b-c.d”', 'Bot a.b-c.d', "' bot  a.b-c.d '", 'Bot "a.b-c.d"'])(
  'the token may be pasted as %j',
  (pasted) => expect(readSettings({ DISCORD_TOKEN: pasted }).discordToken).toBe('a.b-c.d'),
);

test('every setting is read', () => {
  const url = 'postgres://edda:pw@localhost:5432/edda';
  expect(
    readSettings({
      DATABASE_URL: url,
      EDDA_DATA_DIR: 'data',
      DISCORD_API_URL: 'http://127.0.0.1:8080/api/',
      LOG_LEVEL: 'DEBUG',
      EDDA_SHARDS: '0, 3',
      EDDA_SHARD_COUNT: '4',
      EDDA_METRICS_PORT: '9464',
    }),
  ).toEqual({
    databaseUrl: url,
    database: { url },
    dataDir: resolve('data'),
    discordApiUrl: 'http://127.0.0.1:8080/api',
    logLevel: 'debug',
    shards: { ids: [0, 3], count: 4 },
    metrics: { host: '127.0.0.1', port: 9464 },
  });
});

test('a shard count alone runs every shard', () => {
  expect(readSettings({ EDDA_SHARD_COUNT: '2' }).shards).toEqual({ ids: [0, 1], count: 2 });
});

test.each([
  [{ DISCORD_TOKEN: 'hunter2 hunter2' }, /^DISCORD_TOKEN must be the token alone/],
  [{ DATABASE_URL: 'mysql://me:hunter2@localhost/db' }, /^DATABASE_URL must look like/],
  [{ DATABASE_URL: 'postgres://me:hunter2#x@localhost/db' }, /^DATABASE_URL .*%-encoded/],
  [{ DATABASE_URL: 'postgres://me:hunter2@localhost/db?schema=a,b' }, /^DATABASE_URL must name one schema/],
  [{ DISCORD_API_URL: 'localhost:8080' }, /^DISCORD_API_URL must be an address/],
  [{ LOG_LEVEL: 'loud' }, /^LOG_LEVEL must be one of trace/],
  [{ EDDA_METRICS_PORT: '70000' }, /^EDDA_METRICS_PORT must be a whole number from 1 to 65535\.$/],
  [{ EDDA_SHARD_COUNT: '1.5' }, /^EDDA_SHARD_COUNT must be a whole number/],
  [{ EDDA_SHARDS: '0-3', EDDA_SHARD_COUNT: '4' }, /^EDDA_SHARDS must be shard numbers/],
  [{ EDDA_SHARDS: '0' }, /^EDDA_SHARDS needs EDDA_SHARD_COUNT/],
  [{ EDDA_SHARDS: '2', EDDA_SHARD_COUNT: '2' }, /^EDDA_SHARDS must be from 0 to 1/],
])('%j is refused in one line that holds no secret', (env, message) => {
  expect(() => readSettings(env)).toThrow(StartupError);
  expect(() => readSettings(env)).toThrow(message);
  expect(() => readSettings(env)).not.toThrow(/hunter2|\n/);
});

test('.env is optional, is read quietly, even as Notepad saves it, and yields to the environment', () => {
  const file = join(scratchFolder(), '.env');
  expect(loadSettings({}, file)).toEqual(readSettings({}));

  writeFileSync(file, '\uFEFFDISCORD_TOKEN = from.the.file\r\nLOG_LEVEL=warn\r\n');
  const printed = [vi.spyOn(console, 'log'), vi.spyOn(console, 'error')];
  expect(loadSettings({ LOG_LEVEL: 'error' }, file)).toMatchObject({
    discordToken: 'from.the.file',
    logLevel: 'error',
  });
  for (const spy of printed) expect(spy).not.toHaveBeenCalled();
});
