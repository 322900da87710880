import { type Client, Events, GatewayCloseCodes, type REST, RESTEvents, Routes, Status } from 'discord.js';
import { StartupError } from '../process/startup-error.js';

export const TOKEN_REFUSED = 'Discord refused DISCORD_TOKEN. Copy a new one from the Bot page of the developer portal.';

/** discord.js reconnects by itself. This resolves, to the reason, only at what it cannot come back from. */
export function turnedAway(client: Client): Promise<StartupError> {
  return new Promise((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) => {
      const closed = `Discord closed the connection for good: ${GatewayCloseCodes[code]} (${code}).`;
      resolve(new StartupError(code === GatewayCloseCodes.AuthenticationFailed ? TOKEN_REFUSED : closed));
    });
    // After one such answer the client throws its token away.
    client.rest.on(RESTEvents.Response, ({ data }, { status }) => {
      if (status === 401 && data.auth) resolve(new StartupError(TOKEN_REFUSED));
    });
  });
}

export const isListening = (client: Client): boolean => client.ws.shards.every(({ status }) => status === Status.Ready);

const ASK_AFTER = 60_000;

/**
 * Returns a test of whether people can use Edda: its gateway is connected, and Discord's API has answered lately. The
 * test asks Discord something after a quiet minute. It also fails just after the machine has slept, or its clock jumped.
 */
export function watchReach(client: Client): () => boolean {
  const ago = (moment: number): number => Math.abs(Date.now() - moment);
  let [answeredAt, askedAt] = [0, 0];
  client.rest.on(RESTEvents.Response, (_, { status }) => {
    if (status < 500) answeredAt = Date.now();
  });
  return () => {
    if (ago(answeredAt) > ASK_AFTER && ago(askedAt) > ASK_AFTER / 4) {
      askedAt = Date.now();
      client.rest.get(Routes.user()).catch(() => {});
    }
    return isListening(client) && ago(answeredAt) < 2 * ASK_AFTER;
  };
}

/** discord.js counts requests until a moment a second away. With the clock put back, it would stall until that came again. */
export function heedClockChanges(rest: REST): REST {
  return rest.on(RESTEvents.Response, () => {
    if (rest.globalRemaining > 0 && rest.globalReset > Date.now() + 1000) rest.globalReset = -1;
  });
}
