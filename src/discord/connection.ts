import { type Client, Events, GatewayCloseCodes, RESTEvents, Status } from 'discord.js';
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
