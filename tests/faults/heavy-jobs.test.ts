import { expect, onTestFinished, test, vi } from 'vitest';
import { Responder } from '../../src/discord/respond.js';
import { LONGEST_WAIT, longJob, MOST_LONG_JOBS } from '../../src/service/data/long-job.js';
import { Scribe } from '../../src/service/story/scribe.js';
import { addHistory, upTo, versesIn } from '../story/history.js';
import { fileOf } from '../story/table.js';
import { useEdda } from '../support/game.js';

const edda = useEdda();
const POSTS = 80;

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  onTestFinished(open);
  return { opened, open };
}

/** Discord takes no large file until the gate opens. */
function stallLargeUploads() {
  const { opened, open } = gate();
  const stalled: number[] = [];
  const { send } = Responder.prototype;
  vi.spyOn(Responder.prototype, 'send').mockImplementation(async function (this: Responder, answer) {
    const size = ('files' in answer && answer.files?.[0]?.bytes.length) || 0;
    if (size > 100_000) await (stalled.push(size) && opened);
    return send.call(this, answer);
  });
  onTestFinished(() => void vi.restoreAllMocks());
  return { stalled, open };
}

test('40 transcripts at once are made one by one, while other servers are answered', async () => {
  const [busy, alsoBusy] = [await edda.campaign('lemuria'), await edda.campaign('lemuria')];
  const calm = await edda.campaign('lemuria', 'Krongar');
  for (const game of [busy, alsoBusy]) await addHistory(game, POSTS, 'Rain. '.repeat(650));
  const { stalled, open } = stallLargeUploads();
  const [begun, read] = [vi.spyOn(Scribe.prototype, 'open'), vi.spyOn(Scribe.prototype, 'finish')];
  const asked = [...upTo(40).map(() => busy), alsoBusy].map(({ gm, channel }) => gm.run(channel, 'transcript'));
  await vi.waitFor(() => expect([begun.mock.calls.length, stalled.length]).toEqual([2, 1]), { timeout: 20_000 });

  const player = calm.player('Krongar');
  expect((await player.run(calm.channel, 'say')).kind).toBe('modal');
  expect(await player.suggest(calm.channel, 'roll', { what: 'agil' }, 'what')).not.toEqual([]);
  // One is on disk for each busy server, and only one of those is in memory.
  expect([begun.mock.calls.length, read.mock.calls.length]).toEqual([2, 1]);
  expect(fileOf((await player.run(calm.channel, 'transcript')).message)).toContain('Krongar');

  open();
  for (const { message } of await Promise.all(asked)) expect(versesIn(fileOf(message))).toEqual(upTo(POSTS));
});

test('a job that would wait too long for its answer to be taken is refused, and never run', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { opened, open } = gate();
  const slow = upTo(MOST_LONG_JOBS).map((server) => longJob(`${server}`, () => opened.then(() => ({ kind: 'sent' }))));
  const job = vi.fn();
  const refused = expect(longJob('late', job)).rejects.toThrow('Edda is busy with other files');
  await vi.advanceTimersByTimeAsync(LONGEST_WAIT);
  vi.useRealTimers();
  await refused;
  open();
  await Promise.all([...slow, longJob('late', async () => ({ kind: 'sent' }))]);
  expect(job).not.toHaveBeenCalled();
});
