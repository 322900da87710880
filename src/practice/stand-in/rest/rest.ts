import { type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordError, refuse } from '../errors.js';
import { Interaction } from '../model/interaction.js';
import type { World } from '../model/world.js';
import { applicationRoutes } from './application-routes.js';
import { channelRoutes } from './channel-routes.js';
import { interactionRoutes } from './interaction-routes.js';
import { messageRoutes } from './message-routes.js';
import { readBody } from './read-body.js';
import type { Call } from './route.js';
import { webhookRoutes } from './webhook-routes.js';

export interface ApiRequest {
  method: string;
  /** Without the `/api/v10` in front or the query behind. */
  path: string;
  body: unknown;
}

export interface LoggedRequest extends ApiRequest {
  query: string;
  status: number;
  /** Discord's JSON error code, for a refusal. */
  code?: number;
}

/** A further check on each request. It returns what is wrong, if anything. */
export type Inspect = (request: ApiRequest) => string | undefined;

export interface Failure {
  method?: string;
  path: RegExp;
  /** Left out, the request succeeds, after `delayMs`. */
  status?: number;
  code?: number;
  times?: number;
  delayMs?: number;
  retryAfterMs?: number;
  /** The request takes effect at once, and only its answer is late or replaced. */
  afterApplying?: boolean;
}

export interface RestOptions {
  inspect?: Inspect;
  /** Whether to fill the request log. True unless set. */
  keepRequests?: boolean;
}

interface Outcome {
  status: number;
  json?: object;
  code?: number;
  headers?: Record<string, string>;
}

const ROUTES = [...interactionRoutes, ...messageRoutes, ...webhookRoutes, ...channelRoutes, ...applicationRoutes];
const TOO_MANY_OLD_EDITS = 30046;
const API = '/api/v10';

function staged({ code = 0, retryAfterMs = 50, ...failure }: Partial<Failure>): Outcome {
  const status = code === TOO_MANY_OLD_EDITS ? 429 : (failure.status ?? 500);
  const json = { code, message: `${status}: ${STATUS_CODES[status]}` };
  if (status !== 429) return { status, code, json };
  const seconds = retryAfterMs / 1000;
  const headers = { 'retry-after': String(seconds), 'x-ratelimit-scope': 'user' };
  return { status, code, headers, json: { ...json, retry_after: seconds, global: false } };
}

/** The HTTP side: Discord's REST API, and the files that its CDN would serve. */
export class Rest {
  readonly requests: LoggedRequest[] = [];
  readonly #failures: (Failure & { times: number })[] = [];
  readonly #world: World;
  readonly #options: RestOptions;

  constructor(world: World, options: RestOptions) {
    this.#world = world;
    this.#options = options;
  }

  failNext(failure: Failure): () => void {
    const pending = { ...failure, times: failure.times ?? 1 };
    this.#failures.push(pending);
    return () => {
      pending.times = 0;
    };
  }

  async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const [address = '', query = ''] = (incoming.url ?? '').split('?');
    if (!address.startsWith('/api/')) return this.#serveFile(address, response);
    const path = address.replace(API, '').replaceAll('%40', '@');
    const request: ApiRequest = { method: incoming.method ?? 'GET', path, body: undefined };
    let outcome: Outcome;
    try {
      const { body, files } = await readBody(incoming);
      request.body = body;
      const apply = (): Outcome => {
        const call = { world: this.#world, query: new URLSearchParams(query), body, files };
        return this.#apply(request, { ...call, receivedAt: this.#world.now() }, incoming.headers.authorization);
      };
      const failure = this.#takeFailure(request);
      outcome = failure ? await this.#fail(failure, apply) : apply();
    } catch (error) {
      // A bot that is killed in mid-request has asked for nothing.
      if (!incoming.complete) return;
      outcome = this.#refusal(request, error);
    }
    const { status, code, json, headers } = outcome;
    if (this.#options.keepRequests ?? true) this.requests.push({ ...request, query, status, code });
    response.writeHead(status, json ? { 'content-type': 'application/json', ...headers } : {});
    response.end(json && JSON.stringify(json));
    this.#world.outlet.changed();
  }

  #serveFile(address: string, response: ServerResponse): void {
    const file = this.#world.uploads.get(/^\/attachments\/(\d+)\//.exec(address)?.[1] ?? '');
    response.writeHead(file ? 200 : 404, { 'content-type': 'application/octet-stream' }).end(file?.bytes);
  }

  #takeFailure({ method, path }: ApiRequest): Failure | undefined {
    const failure = this.#failures.find(
      (each) => each.times > 0 && (each.method ?? method) === method && path.search(each.path) >= 0,
    );
    if (!failure) return undefined;
    failure.times -= 1;
    const interaction = Interaction.withToken(this.#world, path.split('/')[3] ?? '');
    if (interaction) interaction.excused = true;
    return failure;
  }

  async #fail(failure: Failure, apply: () => Outcome): Promise<Outcome> {
    const applied = failure.afterApplying ? apply() : undefined;
    if (failure.delayMs) await sleep(failure.delayMs, undefined, { ref: false });
    return (failure.status ?? 200) >= 400 ? staged(failure) : (applied ?? apply());
  }

  #apply(request: ApiRequest, call: Call, authorization: string | undefined): Outcome {
    try {
      const { method, path } = request;
      const found = ROUTES.find((each) => each.method === method && each.pattern.test(path)) ?? refuse('unknownRoute');
      if (!found.open && authorization !== `Bot ${this.#world.token}`) refuse('unauthorized');
      const problem = this.#options.inspect?.(request);
      if (problem) refuse('invalidBody', problem);
      const json = found.handle(call, ...(found.pattern.exec(path)?.slice(1) ?? []));
      return { status: json ? 200 : 204, json };
    } catch (error) {
      return this.#refusal(request, error);
    }
  }

  #refusal({ method, path }: ApiRequest, error: unknown): Outcome {
    if (!(error instanceof DiscordError)) {
      this.#world.fault(`${method} ${path} broke the stand-in: ${error instanceof Error ? error.stack : error}`);
      return staged({ status: 500 });
    }
    const { status, code, message, isFault } = error;
    if (isFault) this.#world.fault(`${method} ${path}: ${message}`);
    return { status, code, json: { code, message } };
  }
}
