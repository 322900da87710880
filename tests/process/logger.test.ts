import { DiscordAPIError } from 'discord.js';
import { expect, test } from 'vitest';
import { createLogger, type Logger } from '../../src/process/logger.js';

const discordToken = 'first-part.second.third-part';
const password = 'p@ss"w\\rd/1';
const databaseUrl = `postgresql://edda:${encodeURIComponent(password)}@localhost/edda`;

function logged(write: (log: Logger) => void, url = databaseUrl) {
  let text = '';
  write(createLogger({ logLevel: 'info', discordToken, databaseUrl: url }, { write: (line) => (text += line) }));
  return text;
}

test('a line is JSON, and the level is kept to', () => {
  const text = logged((log) => {
    log.debug('quiet');
    log.info({ campaign: 7 }, 'Ready');
  });
  expect(JSON.parse(text)).toMatchObject({ level: 30, campaign: 7, msg: 'Ready' });
});

const interactionToken = Buffer.from('interaction:123:sesame').toString('base64url');

test.each([
  [`Bot ${discordToken}`, 'Bot [hidden]'],
  ['Provided token: first-part.second.***', 'Provided token: [hidden].***'],
  [`wrong ${password}`, 'wrong [hidden]'],
  [databaseUrl, 'postgresql://edda:[hidden]@localhost/edda'],
  ['postgres://other:sesame@localhost/db', 'postgres://other:[hidden]@localhost/db'],
  ['/api/v10/interactions/12/sesame/callback', '/api/v10/interactions/12/[hidden]/callback'],
  ['/webhooks/12/sesame?wait=true', '/webhooks/12/[hidden]?wait=true'],
  [`Failing row contains (1, ${interactionToken})`, 'Failing row contains (1, [hidden])'],
])('%s is cleaned wherever it appears', (secret, cleaned) => {
  const everywhere = (text: string) => (log: Logger) => {
    const err = new Error(text, { cause: new Error(text) });
    log.child({ bound: text }).error({ err, deep: [{ text }] }, 'Failed: %s', text);
  };
  const line = JSON.parse(logged(everywhere(secret)));
  expect(line).toMatchObject({ bound: cleaned, deep: [{ text: cleaned }], msg: `Failed: ${cleaned}` });
  expect(line.err.message).toBe(`${cleaned}: ${cleaned}`);
  expect(line.err.stack).toContain(cleaned);
  expect(line.err.stack).not.toContain(secret);
});

test("a discord.js error keeps its code, but not its request's body or token", () => {
  const url = 'http://127.0.0.1/api/v10/webhooks/12/sesame/messages/@original';
  const body = { body: { content: 'a secret roll' } };
  const err = new DiscordAPIError({ code: 10015, message: 'Unknown Webhook' }, 10015, 404, 'PATCH', url, body);
  for (const fields of [err, { err }, { error: err }, { nested: [err] }, { err: new AggregateError([err]) }]) {
    const text = logged((log) => log.error(fields));
    expect(text).toContain('10015');
    expect(text).not.toMatch(/sesame|secret roll/);
  }
});

test('fields named as secrets are hidden', () => {
  const fields = { token: 'sesame', row: { replyToken: 'sesame' }, headers: { Authorization: 'sesame' } };
  expect(logged((log) => log.info(fields))).not.toContain('sesame');
});

test('a password that looks like part of the JSON does not break the line', () => {
  const text = logged((log) => log.info('Ready'), 'postgres://edda:30@localhost/edda');
  expect(JSON.parse(text)).toMatchObject({ level: 30, msg: 'Ready' });
});
