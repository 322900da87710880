import { beforeAll, expect, test, vi } from 'vitest';
import { FloodGate, NO_RATE_LIMITS, RATE_LIMITS, TYPING_FACTOR } from '../../src/discord/flood.js';
import type { Person } from '../../src/practice/stand-in/stand-in.js';
import { readSettings } from '../../src/process/settings.js';
import { type Game, useEdda } from '../support/game.js';
import { wound } from './support.js';

const edda = useEdda();
const [USER, SERVER] = [4, 10];
const SLOW_DOWN = / going too fast for Edda\. Try again in \d+ seconds?\./;

beforeAll(() => {
  edda.rateLimits = { user: USER, server: SERVER };
  return edda.restart();
});

async function repeat<T>(times: number, work: () => Promise<T>) {
  const results: T[] = [];
  while (results.length < times) results.push(await work());
  return results;
}

const isSlowed = async (game: Game, person: Person) => SLOW_DOWN.test((await person.run(game.channel, 'help')).text);

test('one user’s flood is refused privately, changes nothing, and costs the others nothing', async () => {
  const game = await edda.campaign('lemuria', 'Molina');
  const replies = await repeat(2 * SERVER, () => wound(game));
  const refused = replies.filter((reply) => reply.private);
  expect(refused).toEqual(replies.slice(USER - 1));
  expect(refused[0].text).toMatch(
    /^You are going too fast for Edda\. Try again in \d+ seconds\. Nothing was changed\.$/,
  );
  expect(await game.pool('Molina')).toBe(11 - (USER - 1));
  expect(await isSlowed(game, game.player('Molina'))).toBe(false);
});

test('one server’s flood slows no other server', async () => {
  const [loud, calm] = [await edda.campaign('lemuria'), await edda.campaign('lemuria')];
  const slowed = await repeat(SERVER, () => isSlowed(loud, loud.guild.addPerson('Raider')));
  expect(slowed.indexOf(true)).toBe(SERVER - 1);
  expect((await loud.gm.run(loud.channel, 'help')).text).toMatch(/^This server is going too fast/);
  expect(await isSlowed(calm, calm.guild.addMember(loud.gm))).toBe(false);
});

test('autocomplete has an allowance of its own, and past it keeps what was typed', async () => {
  const game = await edda.campaign('lemuria', 'Molina');
  const type = () => game.gm.suggest(game.channel, 'gm damage', { who: 'mol' }, 'who');
  expect((await repeat(USER * TYPING_FACTOR, type)).at(-1)?.[0].value).toBe('Molina Goth');
  const [notice, ...others] = await type();
  expect([notice, others]).toEqual([{ name: expect.stringMatching(SLOW_DOWN), value: 'mol' }, []]);
  expect((await game.gm.run(game.channel, 'gm damage', { who: notice.name, amount: '1' })).text).toContain('10/11');
});

test('the limits hold by default, end with the minute, and can be set or lifted', async () => {
  const caller = { userId: '1', guildId: '2' };
  const passing = async (gate: FloodGate) =>
    (await repeat(2 * RATE_LIMITS.server, () => gate.objection(caller))).filter((why) => why === null).length;
  const gate = new FloodGate(readSettings({}).rateLimits);
  expect(await passing(gate)).toBe(RATE_LIMITS.user);
  vi.setSystemTime(Date.now() + 60_000);
  expect(await passing(gate).finally(() => vi.useRealTimers())).toBe(RATE_LIMITS.user);
  expect(await passing(new FloodGate(readSettings({ EDDA_USER_LIMIT: '0' }).rateLimits))).toBe(RATE_LIMITS.server);
  expect(await passing(new FloodGate(NO_RATE_LIMITS))).toBe(2 * RATE_LIMITS.server);
});
