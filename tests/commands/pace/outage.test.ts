import { describe, expect, test } from 'vitest';
import { HOUR } from '../../../src/rules/pace/settings.js';
import { lastPost, useEdda } from '../../support/game.js';
import { brawl, countIn, wait } from './support.js';

const edda = useEdda();

describe('with the reminder off, nobody loses a turn', () => {
  async function unreminded() {
    const table = await brawl(edda);
    await table.gm.run(table.thread, 'campaign settings', { setting: 'reminder', value: 'off' });
    await edda.settle();
    const counts = () => [countIn(table.thread, 'Reminder: Jandar'), countIn(table.thread, 'Krongar (standing orders')];
    return { ...table, counts };
  }

  test('when Edda is down across the deadline', async () => {
    const { thread, counts } = await unreminded();
    await edda.bot.stop();
    edda.passTime(30 * HOUR);
    await edda.start();
    await wait(edda, 0, 3.9);
    expect(counts()).toEqual([1, 0]);
    expect(lastPost(thread).shown).toContain('Standing orders act at');
    await wait(edda, 0.1);
    expect(counts()).toEqual([1, 1]);
  });

  test('when their call has not reached Discord by the deadline', async () => {
    const { thread, gm, counts } = await unreminded();
    await gm.run(thread, 'combat next');
    await edda.settle();
    const path = new RegExp(`${thread.id}/messages`);
    const mend = edda.discord.failNext({ method: 'POST', path, status: 503, times: 99 });
    await gm.run(thread, 'combat next');
    await wait(edda, 24, 6);
    mend();
    await wait(edda, 1, 3.9);
    expect(counts()).toEqual([1, 0]);
    await wait(edda, 0.1);
    expect(counts()).toEqual([1, 1]);
  });
});
