import { randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const WRITE_AT = 128 * 1024;

/** A file in the making, kept on disk so that its length costs no memory. */
export class Spool {
  size = 0;
  private unwritten: Buffer[] = [];
  private written = 0;

  constructor(private readonly file: FileHandle) {}

  async add(piece: Buffer): Promise<void> {
    this.unwritten.push(piece);
    this.size += piece.length;
    if (this.size - this.written >= WRITE_AT) await this.flush();
  }

  async read(from = 0, most = this.size): Promise<Buffer> {
    await this.flush();
    const bytes = Buffer.alloc(Math.min(most, this.size - from));
    await this.file.read(bytes, 0, bytes.length, from);
    return bytes;
  }

  private async flush(): Promise<void> {
    await this.file.appendFile(Buffer.concat(this.unwritten));
    [this.unwritten, this.written] = [[], this.size];
  }
}

/** The file loses its name at once, so that no secret is left on disk even if the process is killed. */
export async function withSpool<T>(work: (spool: Spool) => Promise<T>): Promise<T> {
  const path = join(tmpdir(), `edda-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  try {
    await unlink(path);
    return await work(new Spool(file));
  } finally {
    await file.close();
  }
}
