import { once } from 'node:events';
import { request } from 'node:http';
import { beforeEach, describe, expect, test } from 'vitest';
import type { Completions, Input, Seat, View } from '../../src/practice/protocol.js';
import { RULESETS } from '../../src/rules/registry.js';
import { usePracticeTable } from './served.js';

const address = usePracticeTable();
const NOWHERE = { personId: '', channelId: '' };

async function post<T>(path: string, body: unknown) {
  const response = await fetch(`${address()}api/${path}`, { method: 'POST', body: JSON.stringify(body) });
  return (await response.json()) as T & { error?: string };
}

const look = (seat: Seat = NOWHERE) => post<View>('view', seat);
const send = (seat: Seat, input: Input) => post('input', { seat, input });
const afresh = (ruleset: string) => send(NOWHERE, { kind: 'afresh', ruleset });

async function seatOf(name: string, channel?: string) {
  const { people, channels, seat } = await look();
  const channelId = channels.find((one) => one.name === channel)?.id ?? seat.channelId;
  return { personId: people.find((one) => one.name === name)?.id ?? '', channelId };
}

async function statusOf(path: string, headers: Record<string, string>, body = JSON.stringify(NOWHERE)) {
  const [response] = await once(request(address(), { path, headers, method: 'POST' }).end(body), 'response');
  return response.resume().statusCode;
}

beforeEach(() => afresh('lemuria'));

describe.each(RULESETS.map(({ id }) => id))('in %s', (ruleset) => {
  test('it opens in a fight, as someone who has been called to act', async () => {
    expect(await afresh(ruleset)).toEqual({});
    const view = await look();
    expect(view).toMatchObject({ ruleset, pins: [{}] });
    expect(view.messages.at(-1)?.pingsReader).toBe(true);
  });

  test.each(['GM', 'Alex', 'Robin'])('each command suggested to %s is understood', async (name) => {
    await afresh(ruleset);
    const seat = await seatOf(name);
    for (let turns = 0; turns < 5 && name !== 'Robin' && !(await look(seat)).tips[0]?.startsWith('/attack'); turns++) {
      await send(await seatOf('GM'), { kind: 'type', line: '/combat next' });
    }
    const { tips } = await look(seat);
    expect(tips).not.toEqual([]);
    for (const line of tips) {
      expect((await send(seat, { kind: 'type', line })).error).toBeUndefined();
      // A refusal is private words with no card or controls.
      const refusals = (await look(seat)).messages.filter(
        (one) => one.private && one.embeds.length + one.rows.length === 0,
      );
      expect(refusals.map(({ content }) => `${line}: ${content}`)).toEqual([]);
    }
  });
});

test('a private reply is seen and dismissed by its reader alone', async () => {
  const [alex, sam] = [await seatOf('Alex'), await seatOf('Sam')];
  await send(alex, { kind: 'type', line: '/sheet' });
  const sheet = (await look(alex)).messages.at(-1);
  expect(sheet).toMatchObject({ private: true, used: { by: 'Alex', command: '/sheet' } });
  const dismiss = { kind: 'dismiss', messageId: sheet?.id ?? '' } as const;
  expect((await look(sam)).messages).not.toContainEqual(sheet);
  expect(await send(sam, dismiss)).toEqual({ error: 'That message is gone.' });
  await send(alex, dismiss);
  expect((await look(alex)).messages).not.toContainEqual(sheet);
});

test.each([
  ['/comb', '/combat start '],
  ['/ATT', '/attack '],
  ['/start', '/combat start '],
  ['/attack jem', '/attack target:Arena jemadar'],
  ['/campaign create name:Two words ruleset:demon', '/campaign create name:Two words ruleset:demon-god'],
  ['/campaign gm user:sa', '/campaign gm user:Sam'],
  ['/roll 2d6 secret:t', '/roll what:2d6 secret:True'],
])('%s completes to %s', async (line, completed) => {
  const { choices } = await post<Completions>('complete', { seat: await seatOf('Alex'), line });
  expect(choices.map((choice) => choice.line)).toContain(completed);
});

test.each([
  [{ kind: 'type', line: '/atack' }, '/atack is not a registered command.'],
  [{ kind: 'type', line: '/attack' }, '"target" is required.'],
  [{ kind: 'submit', answers: {} }, 'The bot opened no form.'],
  [{ kind: 'wait', hours: 1e6 }, 'input.hours'],
  [{ kind: 'afresh', ruleset: 'chess' }, 'chess'],
] as const)('%j is refused, and changes nothing', async (input, why) => {
  const { messages, seat } = await look();
  expect((await send(seat, input)).error).toContain(why);
  expect((await look()).messages).toEqual(messages);
});

test('it answers only its own page, with only its own files', async () => {
  const { host, origin, port } = new URL(address());
  expect(await statusOf('/api/view', { origin })).toBe(200);
  expect(await statusOf('/api/view', { host: `localhost:${port}` })).toBe(200);
  expect(await statusOf('/api/view', { host: `127.0.0.1.example.com:${port}` })).toBe(403);
  for (const other of ['http://example.com', 'null', 'http://127.0.0.1:1']) {
    expect(await statusOf('/api/view', { host, origin: other })).toBe(403);
  }
  expect(await statusOf('/api/input', { 'content-length': '50000000', connection: 'close' })).toBe(413);
  expect((await fetch(`${address()}..%2f..%2fpackage.json`)).status).toBe(404);
  expect((await fetch(address())).headers.get('content-security-policy')).toContain("default-src 'self'");
});
