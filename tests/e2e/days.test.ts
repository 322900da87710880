import { expect, test } from 'vitest';
import { HOUR } from '../../src/rules/pace/settings.js';
import { brawl, countIn, fightIn, seenIn, wait, withButton } from '../commands/pace/support.js';
import { lastPost, trackerOf, useEdda } from '../support/game.js';

const edda = useEdda();

test('a fight lasts through a vanished player, an outage across a deadline and an archived thread', async () => {
  const { game, thread, gm, krongar, jandar } = await brawl(edda, 'arena jemadar');
  const called = () => lastPost(thread).pinged;

  // Day 1: Krongar acts, and holds his next action. Jandar's player is never seen again.
  await wait(edda, 3);
  await krongar.press(lastPost(thread), 'Attack');
  await krongar.run(thread, 'attack', { target: 'jem', say: 'Again!' });
  await wait(edda, 17);
  expect(called()).toEqual([jandar.id]);
  await wait(edda, 4);
  expect(countIn(thread, 'Jandar Joth (standing orders, round 1)\nDodge')).toBe(1);
  expect(called()).toEqual([gm.id]);

  // Day 2: one input from the GM plays the whole of the heroes' second round.
  await wait(edda, 6);
  await gm.run(thread, 'attack', { target: 'Krongar' });
  await edda.settle();
  expect(seenIn(thread).slice(-3).join()).toMatch(/Again!.*Jandar Joth \(standing orders, round 2\).*Round 2: Arena/s);
  await gm.press(withButton(game.channel, 'Foes fight on'), 'Foes fight on');
  await edda.settle();
  expect(called()).toEqual([krongar.id]);
  const call = lastPost(thread);

  // Days 3 and 4: Edda is down from before Krongar's reminder until long after his deadline.
  await wait(edda, 10);
  await edda.bot.stop();
  edda.passTime(40 * HOUR);
  thread.archive();
  await edda.start();
  await wait(edda, 0, 3.9);
  expect(countIn(thread, 'Reminder: Krongar')).toBe(1);
  expect(countIn(thread, 'Krongar (standing orders')).toBe(0);
  expect((await krongar.press(call, 'Parry')).text).toContain('Parry');

  // Days 5 and 6: Krongar's player vanishes too, the thread is archived again, and the fight pauses itself.
  await wait(edda, 20);
  thread.archive();
  await wait(edda, 4, 48);
  expect(await fightIn(game)).toMatchObject({ paused: 'idle', round: 5 });
  expect(trackerOf(thread).shown).toContain('Round 5, paused');
  expect(called()).toEqual([gm.id]);

  // Day 8: he comes back, and ends it.
  await krongar.run(thread, 'roll', { what: 'mind' });
  await gm.run(thread, 'gm set', { who: 'jemadar', what: 'Lifeblood', value: '1' });
  edda.dice = { roll: (sides) => sides - 1 };
  await krongar.run(thread, 'attack', { target: 'jem' });
  await wait(edda, 48);
  expect(lastPost(thread).shown).toContain('The last foe has fallen');
  for (const round of [1, 2, 3, 4, 5]) expect(countIn(thread, `Jandar Joth (standing orders, round ${round})`)).toBe(1);
});
