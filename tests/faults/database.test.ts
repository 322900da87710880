import pg from 'pg';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { HANDLERS } from '../../commands/index.js';
import { startBot } from '../../src/discord/bot.js';
import { LONGEST_DOUBT } from '../../src/service/core/commit.js';
import { LONGEST_QUEUEING } from '../../src/service/core/turnstile.js';
import { lockCampaign } from '../../src/store/load.js';
import { silentLog, testServerUrl } from '../support/database.js';
import { type Game, useEdda } from '../support/game.js';
import { muchLater, wound, woundsShown } from './support.js';

const edda = useEdda();
afterEach(() => vi.restoreAllMocks());

/** The next COMMIT is not answered. `sent` is what reaches the database in its place. */
function loseCommit(sent: 'COMMIT' | 'ROLLBACK', staysDown = false) {
  const { query } = pg.Client.prototype;
  const lost = new Error('Connection terminated unexpectedly');
  const link = { hasBroken: false, isDown: false };
  vi.spyOn(pg.Client.prototype, 'query').mockImplementation(function (this: pg.Client, ...args: [{ text?: string }]) {
    if (link.isDown && args[0].text === 'BEGIN') return Promise.reject(lost);
    if (link.hasBroken || args[0].text !== 'COMMIT') return Reflect.apply(query, this, args);
    Object.assign(link, { hasBroken: true, isDown: staysDown });
    return Reflect.apply(query, this, [sent]).then(() => Promise.reject(lost));
  } as never);
  return link;
}

/** Holds the campaign's lock, and with it the embedded database's only connection. */
async function stall(game: Game) {
  const where = { channelId: game.channel.id, parentId: null };
  const release = await new Promise<() => void>((held) => {
    void edda.database.prisma.$transaction(async (queries) => {
      await lockCampaign(queries, where);
      await new Promise<void>((released) => held(released));
    });
  });
  onTestFinished(release);
  return release;
}

const deferral = (id: string) => edda.discord.until(() => edda.discord.world.interactions.get(id)?.deferred);

describe('when the answer to a commit is lost', () => {
  test('an action that counted gets its usual reply', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    const link = loseCommit('COMMIT');
    expect((await wound(game)).text).toContain('Lifeblood 10/11');
    await muchLater(edda);
    expect([link.hasBroken, await game.pool('Molina'), woundsShown(game.channel)]).toEqual([true, 10, 1]);
  });

  test('one that did not is told so', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    loseCommit('ROLLBACK');
    expect((await wound(game)).text).toContain('nothing was changed');
    expect([await game.pool('Molina'), edda.errors.splice(0).length]).toEqual([11, 1]);
  });

  test('and the database stays down, Edda says that it cannot tell, and posts the result later', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    const link = loseCommit('COMMIT', true);
    const id = edda.discord.world.newId();
    const reply = wound(game, id);
    await deferral(id);
    edda.passTime(LONGEST_DOUBT);
    expect((await reply).text).toContain('cannot tell whether that counted');
    link.isDown = false;
    await muchLater(edda);
    expect([await game.pool('Molina'), woundsShown(game.channel), edda.errors.splice(0).length]).toEqual([10, 1, 1]);
  });

  test('a change that is not logged makes no claim', async () => {
    const game = await edda.campaign('lemuria');
    loseCommit('COMMIT');
    expect((await game.gm.run(game.channel, 'character create')).text).toContain('check first whether it changed');
    expect(edda.errors.splice(0)).toHaveLength(1);
  });
});

describe('when the database is slow', () => {
  test('an answer is deferred, and its result posted once, however often it is delivered', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    const release = await stall(game);
    const id = edda.discord.world.newId();
    const replies = Promise.all([wound(game, id), wound(game, id)]);
    await deferral(id);
    release();
    expect((await replies).map(({ text }) => text)).toEqual(Array(2).fill(expect.stringMatching(/^Done/)));
    await muchLater(edda);
    expect([await game.pool('Molina'), woundsShown(game.channel)]).toEqual([10, 1]);
  });

  test('a repeat that a second process has deferred is not left spinning', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    const id = edda.discord.world.newId();
    const callOff = edda.discord.failNext({ path: /callback/, status: 503, times: 9 });
    await expect(wound(game, id)).rejects.toThrow('not answered');
    callOff();
    const { token, apiUrl } = edda.discord;
    const options = { token, discordApiUrl: apiUrl, service: edda.service, handlers: HANDLERS, log: silentLog };
    const second = await startBot(options);
    onTestFinished(() => second.stop().then(() => edda.restart()));
    const release = await stall(game);
    const reply = wound(game, id);
    await deferral(id);
    release();
    expect((await reply).text).toMatch(/^Done/);
    await muchLater(edda);
    await edda.discord.until(() => woundsShown(game.channel) === 1);
    expect(await game.pool('Molina')).toBe(10);
  });

  test('an action that Discord has shown as failed does not count', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    const release = await stall(game);
    edda.discord.failNext({ path: /callback/, status: 404, code: 10062 });
    await expect(wound(game)).rejects.toThrow('not answered');
    release();
    await muchLater(edda);
    expect([await game.pool('Molina'), woundsShown(game.channel)]).toEqual([11, 0]);
  });

  test('nor does one whose deferral went unanswered, and it is told so if it can be', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    const release = await stall(game);
    edda.discord.requests.length = 0;
    edda.discord.failNext({ path: /callback/, status: 502, afterApplying: true });
    edda.discord.failNext({ path: /callback/, status: 502, times: 3 });
    const reply = wound(game);
    await edda.discord.until(() => edda.discord.requests.length === 4);
    await edda.discord.botReady();
    release();
    expect([(await reply).text, await game.pool('Molina')]).toEqual([
      expect.stringContaining('nothing was changed'),
      11,
    ]);
  });

  test('one that has queued too long is refused', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    const release = await stall(game);
    const [first, id] = [wound(game), edda.discord.world.newId()];
    const second = wound(game, id);
    await deferral(id);
    edda.passTime(LONGEST_QUEUEING);
    release();
    expect([(await first).text, (await second).text]).toEqual([
      expect.stringMatching(/^Done/),
      expect.stringContaining('nothing was changed'),
    ]);
    expect(await game.pool('Molina')).toBe(10);
  });

  test.skipIf(testServerUrl)('autocomplete answers in time, with nothing', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    const release = await stall(game);
    expect(await game.gm.suggest(game.channel, 'gm damage', { who: '' }, 'who').finally(release)).toEqual([]);
  });

  test.skipIf(!testServerUrl)('a stuck campaign, with many threads, leaves connections for the others', async () => {
    const [stuck, other] = [await edda.campaign('lemuria', 'Molina'), await edda.campaign('lemuria', 'Molina')];
    const release = await stall(stuck);
    const replies = Array.from({ length: 12 }, (_, n) => wound(stuck, undefined, stuck.channel.addThread(`T${n}`)));
    await wound(other).finally(release);
    await Promise.all(replies);
    expect([await stuck.pool('Molina'), await other.pool('Molina')]).toEqual([-1, 10]);
  });
});
