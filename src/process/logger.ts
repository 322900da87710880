import { unescape as percentDecode } from 'node:querystring';
import { type DestinationStream, type Logger, pino, stdSerializers } from 'pino';
import type { Settings } from './settings.js';

export type { Logger };

type LogSettings = Pick<Settings, 'logLevel'> & Partial<Pick<Settings, 'discordToken' | 'databaseUrl'>>;

const HIDDEN = '[hidden]';
const SECRET_KEY = /^(requestBody|authorization|secretKey)$|(token|password)$/i;
const SECRET_SHAPES = [
  /(?<=\/(?:interactions|webhooks)\/\d{1,20}\/)[^\s/?"']+/g,
  // An interaction's token is base64, and starts with "interaction:".
  /aW50ZXJhY3Rpb246[\w-]*/g,
  /(?<=:\/\/[^\s:/@]{0,100}:)[^\s/]+(?=@)/g,
];

/** JSON lines on standard output. Each finished line is cleaned, so no way of logging a secret gets round it. */
export function createLogger(settings: LogSettings, destination?: DestinationStream): Logger {
  const secrets = secretsIn(settings);
  const hide = (key: string, value: unknown): unknown => {
    if (SECRET_KEY.test(key)) return HIDDEN;
    if (typeof value !== 'string') return value;
    const cleaned = SECRET_SHAPES.reduce((text, shape) => text.replace(shape, HIDDEN), value);
    return secrets.reduce((text, secret) => text.replaceAll(secret, HIDDEN), cleaned);
  };
  return pino(
    {
      level: settings.logLevel,
      serializers: { err: stdSerializers.err, error: stdSerializers.err },
      hooks: { streamWrite: (line) => `${JSON.stringify(JSON.parse(line, hide))}\n` },
    },
    destination,
  );
}

function secretsIn({ discordToken, databaseUrl }: LogSettings): string[] {
  const url = databaseUrl ? new URL(databaseUrl) : undefined;
  const passwords = [percentDecode(url?.password ?? ''), url?.searchParams.get('password') ?? ''];
  // discord.js's debug line shows all of the token but its last part.
  const tokenStart = discordToken?.split('.').slice(0, 2).join('.');
  return [discordToken, tokenStart, url?.password, ...passwords, ...passwords.map(encodeURIComponent)].filter(
    (secret): secret is string => Boolean(secret),
  );
}
