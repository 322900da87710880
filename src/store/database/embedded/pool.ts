import { Duplex } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type PGlite, protocol } from '@electric-sql/pglite';
import { Pool } from '../pool.js';

/** PGlite is one session, so a second connection would run its statements inside the first one's transaction. */
export function embeddedPool(pglite: PGlite): Pool {
  return new Pool({
    max: 1,
    idleTimeoutMillis: 0,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    stream: () => new PgliteStream(pglite),
  });
}

/** What pg takes for a socket. It leads straight to PGlite, so there is nothing for another process to connect to. */
class PgliteStream extends Duplex {
  constructor(private readonly pglite: PGlite) {
    super();
  }

  connect(): void {
    // The session outlives its connections: end whatever the last one left behind.
    this.exchange(Buffer.concat(['ROLLBACK', 'DISCARD ALL'].map(protocol.serialize.query))).then(
      () => this.emit('connect'),
      (error) => this.destroy(error),
    );
  }

  setNoDelay(): void {}

  /** PGlite is in this process, so it cannot go silent. */
  setTimeout(): void {}

  ref(): void {}

  unref(): void {}

  override _read(): void {}

  /** pg corks the messages of one statement, so they arrive together. */
  override _writev(writes: { chunk: Buffer }[], done: (error?: Error) => void): void {
    this.exchange(Buffer.concat(writes.map(({ chunk }) => chunk))).then((reply) => {
      done();
      if (reply.length > 0) this.push(reply);
    }, done);
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }

  private async exchange(request: Buffer): Promise<Buffer> {
    // PGlite answers synchronously: without this pause, a queue of queries would starve timers and sockets.
    await nextTurn();
    const parts: Buffer[] = [];
    if (!this.destroyed) {
      await this.pglite.execProtocolRawStream(request, {
        syncToFs: false,
        onRawData: (bytes) => parts.push(Buffer.from(bytes)),
      });
    }
    return Buffer.concat(parts);
  }
}
