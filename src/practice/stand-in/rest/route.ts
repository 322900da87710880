import type { Upload } from '../model/message.js';
import type { World } from '../model/world.js';

export interface Call {
  readonly world: World;
  readonly query: URLSearchParams;
  readonly body: unknown;
  readonly files: Upload[];
  readonly receivedAt: number;
}

/** Takes the path's parameters in order. Returning nothing is a 204. */
type Handler = (call: Call, ...parameters: string[]) => object | undefined;

export interface Route {
  readonly method: string;
  readonly pattern: RegExp;
  /** A path that holds a token of its own needs no bot token. */
  readonly open: boolean;
  readonly handle: Handler;
}

export function route(method: string, path: string, handle: Handler): Route {
  const pattern = new RegExp(`^${path.replace(/:\w+/g, '([^/]+)')}$`);
  return { method, pattern, open: path.includes(':token'), handle };
}
