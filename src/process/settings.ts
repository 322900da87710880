import { resolve } from 'node:path';
import dotenv from 'dotenv';
import envPaths from 'env-paths';
import { z } from 'zod';
import { StartupError } from './startup-error.js';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

/** Inputs a minute. 0 lifts a limit, and one left out has its default. */
export interface RateLimits {
  readonly user?: number;
  readonly server?: number;
}

export interface Settings {
  discordToken: string | undefined;
  /** Without a closing slash. */
  discordApiUrl: string | undefined;
  databaseUrl: string | undefined;
  dataDir: string;
  /** What `openDatabase` takes: the server if one is set, and otherwise the data folder. */
  database: { url: string } | { dataDir: string };
  logLevel: (typeof LOG_LEVELS)[number];
  /** The shards that this process runs, out of `count`. */
  shards: { ids: number[]; count: number } | undefined;
  metrics: { host: string; port: number } | undefined;
  rateLimits: RateLimits | undefined;
}

type Environment = Record<string, string | undefined>;

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number(error).min(min, error).max(max, error));
}

// No message repeats its value, which may be a secret put under the wrong name.
const variables = z
  .object({
    DISCORD_TOKEN: z
      .string()
      .transform((token) => unquote(token.replace(/^Bot\s+/i, '')))
      .pipe(
        z.string().regex(/^[!-~]+$/, 'must be the token alone, as copied from the Bot page of the developer portal'),
      ),
    DISCORD_API_URL: z
      .url({ protocol: /^https?$/, error: 'must be an address such as http://127.0.0.1:8080/api' })
      .transform((url) => url.replace(/\/+$/, '')),
    DATABASE_URL: z
      .url({
        protocol: /^postgres(ql)?$/,
        error: 'must look like postgresql://user:password@host:5432/database, with any / ? # in the password %-encoded',
      })
      .refine(
        (url) => /^[\w-]{0,63}$/.test(URL.parse(url)?.searchParams.get('schema') ?? ''),
        'must name one schema, in up to 63 letters, digits, _ and -',
      ),
    EDDA_DATA_DIR: z.string(),
    LOG_LEVEL: z
      .string()
      .toLowerCase()
      .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`)),
    EDDA_SHARDS: z
      .string()
      .regex(/^\d+([\s,]+\d+)*,?$/, 'must be shard numbers such as 0,1')
      .transform((list) => [...new Set(list.match(/\d+/g)?.map(Number))]),
    EDDA_SHARD_COUNT: wholeNumber(1, 65_535),
    EDDA_METRICS_PORT: wholeNumber(1, 65_535),
    EDDA_METRICS_HOST: z.string(),
    EDDA_USER_LIMIT: wholeNumber(0, 1_000_000),
    EDDA_SERVER_LIMIT: wholeNumber(0, 1_000_000),
  })
  .partial();

export const SETTING_NAMES = Object.keys(variables.shape);

export function readSettings(env: Environment): Settings {
  const given = SETTING_NAMES.map((name) => [name, unquote(env[name] ?? '') || undefined]);
  const { data, error } = variables.safeParse(Object.fromEntries(given));
  if (error)
    throw new StartupError(error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join(' '));

  const dataDir = resolve(data.EDDA_DATA_DIR ?? envPaths('edda', { suffix: '' }).data);
  const { EDDA_METRICS_PORT: port, EDDA_USER_LIMIT: user, EDDA_SERVER_LIMIT: server } = data;
  return {
    discordToken: data.DISCORD_TOKEN,
    discordApiUrl: data.DISCORD_API_URL,
    databaseUrl: data.DATABASE_URL,
    dataDir,
    database: data.DATABASE_URL ? { url: data.DATABASE_URL } : { dataDir },
    logLevel: data.LOG_LEVEL ?? 'info',
    shards: chooseShards(data.EDDA_SHARDS, data.EDDA_SHARD_COUNT),
    metrics: port ? { host: data.EDDA_METRICS_HOST ?? '127.0.0.1', port } : undefined,
    rateLimits: (user ?? server) === undefined ? undefined : { user, server },
  };
}

/** The settings in the environment, over those in the working folder's `.env`. */
export function loadSettings(env: Environment = process.env, file = '.env'): Settings {
  const merged = { ...env };
  const { error } = dotenv.config({ path: file, processEnv: merged, quiet: true });
  if (error && error.code !== 'ENOENT') throw StartupError.from(`Cannot read ${file}`, error);
  return readSettings(merged);
}

function unquote(value: string): string {
  return value
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/s, '$1')
    .trim();
}

function chooseShards(ids: number[] | undefined, count: number | undefined): Settings['shards'] {
  if (count === undefined) {
    if (ids) throw new StartupError('EDDA_SHARDS needs EDDA_SHARD_COUNT, the number of shards across all processes.');
    return undefined;
  }
  if (ids?.some((id) => id >= count)) {
    throw new StartupError(`EDDA_SHARDS must be from 0 to ${count - 1}, since EDDA_SHARD_COUNT is ${count}.`);
  }
  return { ids: ids ?? Array.from({ length: count }, (_, id) => id), count };
}
