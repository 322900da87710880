import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { streamSSE } from 'hono/streaming';
import { ZodError } from 'zod';
import type { Logger } from '../../process/logger.js';
import { PACKAGE_ROOT } from '../../process/package.js';
import { StartupError } from '../../process/startup-error.js';
import { completionRequest, inputRequest, seat } from '../protocol.js';
import { complete } from './complete.js';
import { guards } from './guards.js';
import { perform } from './perform.js';
import { Table } from './table.js';
import { viewOf } from './view.js';

export interface PracticeTable {
  readonly address: string;
  close(): Promise<void>;
}

/** Changes come in bursts, and the page hears of each burst once. */
const GATHER_MS = 50;

function routesOf(table: Table): Hono {
  const { discord } = table;
  return new Hono()
    .use(guards)
    .post('/api/view', async (context) => context.json(viewOf(table, table.sit(seat.parse(await context.req.json())))))
    .post('/api/input', async (context) => {
      const { seat, input } = inputRequest.parse(await context.req.json());
      return context.json(await table.inTurn(() => perform(table, table.sit(seat), input)));
    })
    .post('/api/complete', async (context) => {
      const { seat, line } = completionRequest.parse(await context.req.json());
      return context.json(await table.inTurn(() => complete(discord.world, table.sit(seat), line)));
    })
    .get('/api/changes', (context) =>
      streamSSE(context, async (stream) => {
        while (!stream.aborted) {
          const changed = once(discord, 'change');
          await stream.writeSSE({ data: 'changed' });
          await changed;
          await stream.sleep(GATHER_MS);
        }
      }),
    )
    .get('/files/:id/:name', (context) => {
      const file = discord.world.uploads.get(context.req.param('id'));
      const headers = { 'content-type': 'application/octet-stream', 'content-disposition': 'attachment' };
      return file ? context.body(new Uint8Array(file.bytes), 200, headers) : context.notFound();
    })
    .use(serveStatic({ root: join(PACKAGE_ROOT, 'dist/page') }))
    .onError((error, context) => {
      const [issue] = error instanceof ZodError ? error.issues : [];
      return context.json({ error: issue ? `${issue.path.join('.')}: ${issue.message}` : error.message }, 400);
    });
}

/** Serves the page on loopback. Port 0 takes any free one. */
export async function openPracticeTable(port: number, log: Logger): Promise<PracticeTable> {
  const server = createServer();
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error) => {
    throw StartupError.from(`Cannot open the practice table on port ${port}`, error);
  });
  const opening = Table.open(log);
  const routes = opening.then(routesOf);
  // The bot shares this process, and needs Node's own Request and Response.
  const options = { overrideGlobalObjects: false };
  server.on(
    'request',
    getRequestListener(async (request, env) => (await routes).fetch(request, env), options),
  );
  const [table] = await Promise.all([opening, routes]);
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => {
      server.close().closeAllConnections();
      return table.close();
    },
  };
}
