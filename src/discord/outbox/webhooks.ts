import { type APIMessage, type APIWebhook, type Client, RESTJSONErrorCodes as Code, REST, Routes } from 'discord.js';
import { heedClockChanges } from '../connection.js';
import { failedWith } from './failures.js';

export interface Hook {
  readonly id: string;
  readonly token: string;
}

/** `via` is the channel or forum that has the webhook, and `channelId` is that or one of its threads. */
export interface Place {
  readonly via: string;
  readonly channelId: string;
}

const MOST_REMEMBERED = 5000;

export const isHookGone = (error: unknown): boolean =>
  failedWith(error, Code.UnknownWebhook) || failedWith(error, Code.InvalidWebhookToken);

export const threadQuery = ({ via, channelId }: Place): URLSearchParams =>
  new URLSearchParams(via === channelId ? {} : { thread_id: channelId });

/** Edda's webhooks. Their tokens are asked of Discord, and kept only in memory. */
export class Webhooks {
  private readonly known = new Map<string, Promise<Hook>>();
  /** Executing a webhook takes no nonce, so the client's own retries could post twice. */
  private readonly once: REST;

  constructor(private readonly client: Client) {
    this.once = heedClockChanges(new REST({ api: client.rest.options.api, retries: 0 }));
  }

  /** The channel's webhook, which is made when it is first needed. */
  of(via: string): Promise<Hook> {
    if (this.known.size > MOST_REMEMBERED) this.known.clear();
    const hook = this.known.get(via) ?? this.findOrMake(via);
    this.known.set(via, hook);
    hook.catch(() => this.forget(via));
    return hook;
  }

  /** The one that posted an earlier message, if it still exists. */
  async named(via: string, id: string): Promise<Hook | undefined> {
    const usual = await this.known.get(via);
    return usual?.id === id ? usual : (await this.listed(via)).find((hook) => hook.id === id);
  }

  forget(via: string): void {
    this.known.delete(via);
  }

  async execute({ id, token }: Hook, place: Place, body: object): Promise<APIMessage> {
    const query = threadQuery(place);
    query.set('wait', 'true');
    return (await this.once.post(Routes.webhook(id, token), { auth: false, query, body })) as APIMessage;
  }

  private async listed(via: string): Promise<Hook[]> {
    const all = (await this.client.rest.get(Routes.channelWebhooks(via))) as APIWebhook[];
    return all.flatMap(({ id, token, application_id }) =>
      token && application_id === this.client.application?.id ? [{ id, token }] : [],
    );
  }

  private async findOrMake(via: string): Promise<Hook> {
    const [found] = await this.listed(via);
    return found ?? ((await this.client.rest.post(Routes.channelWebhooks(via), { body: { name: 'Edda' } })) as Hook);
  }
}
