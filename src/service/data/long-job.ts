import { Refusal } from '../../text/refusal.js';
import type { Answer, Request } from '../core/request.js';

export const MOST_LONG_JOBS = 4;

/** The interaction that is being worked on, by whose job it is. */
const running = new Map<string, string>();

/** Runs an export, import or erasure: one at a time for each `owner`, and only a few in one process. */
export async function longJob({ caller }: Request, owner: string, job: () => Promise<Answer>): Promise<Answer> {
  if (running.get(owner) === caller.interactionId) return { kind: 'repeat' };
  if (running.has(owner))
    throw new Refusal('An export, import or erasure is still running. Try again when it is done.');
  if (running.size >= MOST_LONG_JOBS) throw new Refusal('Edda is busy with other exports. Try again in a few minutes.');
  running.set(owner, caller.interactionId);
  return job().finally(() => running.delete(owner));
}
