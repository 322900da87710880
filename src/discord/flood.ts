import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { RateLimits } from '../process/settings.js';
import type { Caller } from '../service/core/request.js';
import { counted } from '../text/phrases.js';

export const RATE_LIMITS = { user: 120, server: 1200 } as const;
export const NO_RATE_LIMITS: RateLimits = { user: 0, server: 0 };
/** Autocomplete asks at nearly every letter, so it has its own allowance, this many times larger. */
export const TYPING_FACTOR = 5;
const MINUTE_IN_SECONDS = 60;

const limiterOf = (points: number): RateLimiterMemory | null =>
  points > 0 ? new RateLimiterMemory({ points, duration: MINUTE_IN_SECONDS }) : null;

/** How long to wait, such as "40 seconds"; null within the limit. */
async function waitFor(limiter: RateLimiterMemory | null, key: string | null): Promise<string | null> {
  if (!limiter || !key) return null;
  const { consumedPoints, msBeforeNext } = await limiter.penalty(key);
  return consumedPoints > limiter.points ? counted(Math.ceil(msBeforeNext / 1000), 'second') : null;
}

/** Counts inputs by the minute. A server's inputs all reach one process, so memory is the place. */
export class FloodGate {
  private readonly users: RateLimiterMemory | null;
  private readonly servers: RateLimiterMemory | null;

  constructor({ user = RATE_LIMITS.user, server = RATE_LIMITS.server }: RateLimits = {}, factor = 1) {
    this.users = limiterOf(user * factor);
    this.servers = limiterOf(server * factor);
  }

  /** Why this input is turned away, if it is. What one user has refused costs their server nothing. */
  async objection({ userId, guildId }: Pick<Caller, 'userId' | 'guildId'>): Promise<string | null> {
    const userWait = await waitFor(this.users, userId);
    if (userWait) return `You are going too fast for Edda. Try again in ${userWait}.`;
    const serverWait = await waitFor(this.servers, guildId);
    return serverWait && `This server is going too fast for Edda. Try again in ${serverWait}.`;
  }
}
