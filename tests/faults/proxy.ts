import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** The network between Edda and a test's database, on loopback. */
export async function proxyTo(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets: Socket[] = [];
  let state: 'up' | 'refusing' | 'silent' = 'up';
  // Half open, because a dead peer does not answer a goodbye either.
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    sockets.push(socket.on('error', () => {}));
    if (state === 'refusing') socket.destroy();
    if (state !== 'up') return;
    const upstream = connect(Number(target.port), target.hostname).on('error', () => {});
    sockets.push(upstream);
    socket.pipe(upstream).pipe(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    state = 'refusing';
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    cut();
    server.close();
  });
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url: Object.assign(new URL(databaseUrl), { host }).href,
    cut,
    /** As in a failover: the open connections carry nothing ever again, and neither end is told. */
    goSilent() {
      state = 'silent';
      for (const socket of sockets) socket.unpipe().resume();
    },
    /** New connections get through. */
    mend() {
      state = 'up';
    },
  };
}
