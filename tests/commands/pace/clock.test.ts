import { describe, expect, test } from 'vitest';
import { HOUR } from '../../../src/rules/pace/settings.js';
import { fireTimers, RETRY_AFTER } from '../../../src/service/pace/timers.js';
import { lastPost, trackerOf, useEdda } from '../../support/game.js';
import { brawl, countIn, fightIn, MISSES, seenIn, wait, withButton } from './support.js';

const edda = useEdda();

async function fireAll() {
  const errors = [];
  for await (const { error } of fireTimers(edda.service)) if (error) errors.push(error);
  return errors;
}

describe('the clock', () => {
  test('fires each timer once, though several processes find it', async () => {
    const { thread } = await brawl(edda);
    for (const hours of [20, 4]) {
      edda.passTime(hours * HOUR);
      await Promise.all([fireAll(), fireAll(), fireAll()]);
      await edda.settle();
    }
    expect([countIn(thread, 'Reminder'), countIn(thread, 'Krongar (standing orders')]).toEqual([1, 1]);
  });

  test('sets a failing timer aside, fires the others, and tries it again later', async () => {
    const [broken, sound] = [await brawl(edda), await brawl(edda)];
    const where = { id: (await broken.game.state()).campaign.id };
    await edda.database.prisma.campaign.update({ where, data: { ruleset: 'unheard-of' } });
    await wait(edda, 20, 0);
    expect(edda.errors.splice(0)).toHaveLength(1);
    expect([countIn(broken.thread, 'Reminder'), countIn(sound.thread, 'Reminder')]).toEqual([0, 1]);
    await edda.database.prisma.campaign.update({ where, data: { ruleset: 'lemuria' } });
    await wait(edda, RETRY_AFTER / HOUR);
    expect(countIn(broken.thread, 'Reminder')).toBe(1);
  });

  test('reminds only the late, then acts for them and marks them away', async () => {
    const { thread, krongar, jandar } = await brawl(edda);
    expect(lastPost(thread).content).toMatch(/Deadline: <t:\d+:f>/);
    await jandar.press(lastPost(thread), 'Pass');
    await wait(edda, 19.9);
    expect(countIn(thread, 'Reminder')).toBe(0);
    await wait(edda, 0.1, 3.9);
    expect(lastPost(thread).pinged).toEqual([krongar.id]);
    await wait(edda, 0.1);
    const [why, dodge, call] = seenIn(thread).slice(-3);
    expect(why).toContain('The deadline has passed');
    expect(dodge).toContain('Krongar (standing orders, round 1)\nDodge');
    expect(call).toContain('Arena jemadar');
    expect(trackerOf(thread).shown).toMatch(/Krongar 13\/13.* · away/);
  });

  test('counts the warning from when Discord took the reminder', async () => {
    const { thread } = await brawl(edda);
    const mend = edda.discord.failNext({
      method: 'POST',
      path: new RegExp(`${thread.id}/messages`),
      status: 503,
      times: 99,
    });
    await wait(edda, 20, 3);
    mend();
    await wait(edda, 1, 3.9);
    const shownAt = Number(/<t:(\d+)/.exec(lastPost(thread).content)?.[1]) * 1000;
    expect((shownAt - edda.service.now()) / HOUR).toBeCloseTo(0.1, 1);
    expect([countIn(thread, 'Reminder'), countIn(thread, 'standing orders, round')]).toEqual([1, 0]);
    await wait(edda, 0.1);
    expect(countIn(thread, 'standing orders, round')).toBe(2);
  });

  test('reminds the GM once, and never overrules them', async () => {
    const { game, thread, gm } = await brawl(edda);
    await gm.run(thread, 'combat next');
    await wait(edda, 20, 4, 100);
    expect(lastPost(thread).shown).toMatch(/^Reminder: Arena jemadar and Arena guard ×2 still to act\. \S+$/);
    expect([countIn(thread, 'Reminder'), (await fightIn(game)).dueAt]).toEqual([1, null]);
  });

  test('stands still in a pause, and starts afresh after it', async () => {
    const { thread, gm } = await brawl(edda);
    await gm.run(thread, 'combat pause');
    await wait(edda, 100);
    await gm.run(thread, 'combat resume');
    await wait(edda, 19);
    expect(countIn(thread, 'Reminder')).toBe(0);
    await wait(edda, 1);
    expect(countIn(thread, 'Reminder')).toBe(1);
  });

  test('follows the GM’s settings from the moment they change', async () => {
    const { thread, gm } = await brawl(edda);
    const set = async (setting: string, value: string) =>
      (await gm.run(thread, 'campaign settings', { setting, value })).text;
    expect(await set('deadline', '5 minutes')).toContain('takes whole hours');
    await set('deadline', 'Off');
    await wait(edda, 100, 100);
    expect(countIn(thread, 'Reminder')).toBe(0);
    expect(await set('deadline', '36h')).toContain('36 hours');
    await set('reminder', 'never');
    await wait(edda, 35);
    expect(countIn(thread, 'standing orders')).toBe(0);
    await wait(edda, 1);
    expect([countIn(thread, 'still to act'), countIn(thread, '(standing orders')]).toEqual([0, 2]);
  });

  test('can be undone, even after a late player has looked in elsewhere, which restarts the deadline', async () => {
    const { game, thread, gm, krongar, jandar } = await brawl(edda);
    await wait(edda, 20, 4);
    await krongar.run(game.channel, 'orders', { what: 'parry' });
    expect((await gm.run(thread, 'undo')).text).toBe('Undone: The deadline passed.');
    await wait(edda, 19);
    expect(lastPost(thread).pinged).toEqual([jandar.id, krongar.id]);
    expect([countIn(thread, 'Reminder'), (await game.state()).absences.size]).toEqual([1, 0]);
  });
});

describe('direct messages', () => {
  test('go only to those who asked, and a closed door bothers nobody', async () => {
    const { game, thread, gm, krongar, jandar } = await brawl(edda);
    for (const person of [krongar, gm]) await person.run(thread, 'orders', { dm: true });
    gm.dms.closed = true;
    await wait(edda, 20, 4, 1);
    expect(krongar.dms.messages[0]?.content).toContain(`<#${thread.id}>\n**Reminder`);
    expect([krongar.dms.messages.length, jandar.dms.messages.length]).toEqual([2, 0]);
    expect(edda.discord.requests.filter(({ path }) => path.includes(gm.dms.id))).toHaveLength(1);
    expect(game.channel.threads).toEqual([thread]);
    await krongar.run(thread, 'orders', { dm: false });
    await gm.run(thread, 'combat next');
    await edda.settle();
    expect([lastPost(thread).pinged, krongar.dms.messages.length]).toEqual([[krongar.id], 2]);
  });
});

describe('the nudge', () => {
  test('is off unless set, and then comes once for each silence', async () => {
    const game = await edda.campaign('lemuria', 'Krongar');
    await wait(edda, 1000);
    await game.gm.run(game.channel, 'campaign settings', { setting: 'nudge', value: '3' });
    await wait(edda, 70);
    edda.dice = MISSES;
    await game.player('Krongar').run(game.channel, 'roll', { what: 'd6' });
    await wait(edda, 70);
    expect(game.channel.threads).toEqual([]);
    await wait(edda, 2, 1000);
    const notices = game.channel.threads.flatMap(({ messages }) => messages);
    expect(notices.map(({ shown, pinged }) => [shown.includes('for 3 days'), pinged])).toEqual([[true, [game.gm.id]]]);
  });
});

describe('/gm ask', () => {
  async function asked(options: Record<string, string> = {}) {
    const game = await edda.campaign('lemuria', 'Krongar', 'Jandar');
    const reply = await game.gm.run(game.channel, 'gm ask', { what: 'mind', reason: 'ambush', ...options });
    return { game, reply, krongar: game.player('Krongar'), jandar: game.player('Jandar') };
  }

  test('tallies the rolls, reminds the late once, and pings the GM when all have rolled', async () => {
    const { game, reply, krongar, jandar } = await asked();
    const { message } = reply;
    expect(message.pinged).toEqual([krongar.id, jandar.id]);
    edda.rolls(2, 3);
    const roll = await krongar.press(message, 'Roll');
    expect((await krongar.press(message, 'Roll')).text).toContain('made already');
    await wait(edda, 1);
    expect(message.shown).toContain('Krongar: Failure\nJandar Joth: waiting\n1 of 2 rolled');
    edda.rolls(5, 5);
    await krongar.press(roll.message, 'Luck of the Gods');
    await wait(edda, 19, 100);
    expect([countIn(game.channel, 'Reminder'), lastPost(game.channel).pinged]).toEqual([1, [jandar.id]]);
    edda.rolls(2, 3);
    await jandar.press(lastPost(game.channel), 'Roll');
    await edda.settle();
    expect(lastPost(game.channel).shown).toContain(
      'All have rolled mind (ambush).\nKrongar: Success\nJandar Joth: Failure',
    );
    expect([lastPost(game.channel).pinged, message.buttons]).toEqual([[game.gm.id], []]);

    await game.gm.run(game.channel, 'undo');
    await edda.settle();
    expect([message.shown.includes('Jandar Joth: waiting'), message.buttons]).toEqual([true, ['Roll']]);
  });

  test('is for the chosen heroes, and the GM can roll for them or stop waiting', async () => {
    const { game, reply, krongar, jandar } = await asked({ what: '2d6', who: 'jandar' });
    expect((await krongar.press(reply.message, 'Roll')).text).toContain('not asked of your hero');
    const { message: whom } = await game.gm.press(reply.message, 'Roll');
    for (const id of whom.customIds)
      expect((await krongar.pressId(reply.message, id)).text).toMatch(/not asked|Only a GM/);
    await game.gm.press(whom, 'Stop waiting');
    await wait(edda, 30);
    expect(reply.message.shown).toContain('Jandar Joth: did not roll');
    expect(countIn(game.channel, 'Reminder')).toBe(0);
    const again = await game.gm.run(game.channel, 'gm ask', { what: '2d6', who: 'jandar' });
    edda.rolls(6, 1);
    expect((await jandar.press(withButton(game.channel, 'Roll'), 'Roll')).text).toContain('Jandar Joth');
    await edda.settle();
    expect(again.message.shown).toContain('Jandar Joth: 7');
  });

  test('refuses a player, and words that could not be rolled', async () => {
    const { game, reply, krongar } = await asked({ what: 'mind hrad' });
    expect([reply.private, reply.text.includes('hrad')]).toEqual([true, true]);
    expect((await krongar.run(game.channel, 'gm ask', { what: 'mind' })).text).toContain('Only a GM');
    expect((await game.state()).asks.size).toBe(0);
  });
});
