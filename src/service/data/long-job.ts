import pLimit from 'p-limit';
import { Refusal } from '../../text/refusal.js';
import { Queues } from '../core/queues.js';
import type { Answer, Request } from '../core/request.js';

export const MOST_LONG_JOBS = 4;
/** Discord takes an answer for 15 minutes, and the job itself needs some of them. */
export const LONGEST_WAIT = 10 * 60 * 1000;
/** Files that are larger may not reach Discord in the three seconds that a direct reply has. */
const SMALL_FILES = 2 ** 19;

// Only the first job of each owner joins the common queue, so a server with many waits behind itself.
const owners = new Queues(1);
const jobs = pLimit(MOST_LONG_JOBS);
const uploads = pLimit(1);

/** Runs an export, import, transcript or erasure in its turn: one at a time for each `owner`, and a few in all. */
export function longJob(owner: string, job: () => Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    let isWanted = true;
    const timer = setTimeout(() => {
      isWanted = false;
      reject(new Refusal('Edda is busy with other files, and did not get to that. Try again in a few minutes.'));
    }, LONGEST_WAIT);
    const start = async (): Promise<void> => {
      clearTimeout(timer);
      if (isWanted) resolve(await job());
    };
    owners.run(owner, () => jobs(start)).catch(reject);
  });
}

/** Sends a job's files, of `size` bytes. Large ones are read and sent one message at a time, which bounds the memory. */
export async function sendFiles({ asker }: Request, size: number, read: () => Promise<Answer>): Promise<Answer> {
  const send = async (): Promise<void> => asker?.send(await read());
  if (size > SMALL_FILES) asker?.expectDelay();
  await (size > SMALL_FILES ? uploads(send) : send());
  return { kind: 'sent' };
}
