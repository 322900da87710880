import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { useEdda } from '../support/game.js';
import { muchLater, wound, woundsShown } from './support.js';

const edda = useEdda();

describe('a reply counts once and is shown once when Discord', () => {
  test.each([
    ['answers 429', { status: 429 }],
    ['answers 500 once', { status: 500 }],
    ['answers 503 throughout', { status: 503, times: 4 }],
    ['takes it but answers 502', { status: 502, afterApplying: true }],
    ['takes it but answers late', { delayMs: 1000, afterApplying: true }],
    ['gets it too late', { delayMs: 3200 }],
  ])('%s', async (_, failure) => {
    const game = await edda.campaign('lemuria', 'Molina');
    edda.discord.failNext({ path: /callback/, ...failure });
    wound(game).catch(() => {});
    await edda.discord.botReady();
    await muchLater(edda);
    expect([await game.pool('Molina'), woundsShown(game.channel)]).toEqual([10, 1]);
  });
});

test('a reply that Discord refuses is replaced by the news that the action counted', async () => {
  const game = await edda.campaign('lemuria', 'Molina');
  edda.discord.failNext({ path: /callback/, status: 400, code: 200000 });
  expect((await wound(game)).text).toMatch(/^That counted/);
  await edda.settle();
  expect([await game.pool('Molina'), woundsShown(game.channel)]).toEqual([10, 1]);
});

test('a refused action that is delivered again stays refused', async () => {
  const game = await edda.campaign('lemuria');
  const refusal = await wound(game);
  await game.addPlayer('Molina');
  void wound(game, refusal.interactionId);
  await edda.discord.botReady();
  await edda.settle();
  expect([refusal.private, await game.pool('Molina')]).toEqual([true, 11]);
});

describe('when the gateway drops', () => {
  test('an action sent meanwhile is answered once Edda has resumed', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    edda.discord.dropGateway();
    await wound(game);
    await edda.settle();
    expect([await game.pool('Molina'), woundsShown(game.channel)]).toEqual([10, 1]);
  });

  test('one that arrives after Discord has shown it as failed does not count', async () => {
    const game = await edda.campaign('lemuria', 'Molina');
    const { outlet } = edda.discord.world;
    const { dispatch } = outlet;
    const held = vi.spyOn(outlet, 'dispatch').mockReturnValueOnce(() => false);
    await expect(wound(game)).rejects.toThrow('not answered');
    dispatch(...held.mock.calls[0]);
    held.mockRestore();
    await edda.discord.botReady();
    await muchLater(edda);
    expect([await game.pool('Molina'), woundsShown(game.channel)]).toEqual([11, 0]);
  });
});

test('a clock that is ahead of Discord’s costs one deferral', async () => {
  const game = await edda.campaign('lemuria', 'Molina');
  await edda.restart();
  const behind = () => String(BigInt(Date.now() - 60_000 - 1_420_070_400_000) << 22n);
  const first = await wound(game, behind());
  await sleep(2);
  expect([first.deferred, (await wound(game, behind())).deferred, await game.pool('Molina')]).toEqual([true, false, 9]);
});
