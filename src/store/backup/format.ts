import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { StartupError } from '../../process/startup-error.js';

/*
 * A backup is gzipped lines of JSON: a header; for each table its name and columns, then its rows in batches; each
 * sequence; and an end mark. Values are in Postgres's text form, which is exact and the same in every version.
 */
export const FORMAT = { format: 'edda-backup', version: 1 } as const;

const LONGEST_LINE = 128 * 1024 * 1024;

const anyVersion = z.object({ format: z.literal(FORMAT.format), version: z.number() });
const header = anyVersion.extend({
  takenAt: z.string(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
});
const part = z.union([
  z.object({ rows: z.array(z.array(z.string().nullable())) }),
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ sequence: z.string(), value: z.string() }),
  z.object({ end: z.literal(true) }),
]);

export type Header = z.infer<typeof header>;
export type Part = z.infer<typeof part>;

export async function readHeader(file: string): Promise<Header> {
  try {
    for await (const line of readLines(file)) {
      if (anyVersion.parse(line).version <= FORMAT.version) return header.parse(line);
      throw new StartupError(`${file} is from a newer release of Edda. Upgrade Edda.`);
    }
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  throw new StartupError(`${file} is not a backup made by Edda, or is damaged. Nothing was changed.`);
}

/** All that follows the header. It ends without an error only if the file is whole. */
export async function* readParts(file: string): AsyncGenerator<Part> {
  let last: Part | undefined;
  let isHeader = true;
  try {
    for await (const line of readLines(file)) {
      if (!isHeader) {
        last = part.parse(line);
        yield last;
      }
      isHeader = false;
    }
    if (last && 'end' in last) return;
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  throw damaged(file);
}

export function damaged(file: string): StartupError {
  return new StartupError(`${file} is damaged or cut short. Nothing was changed.`);
}

function isDamage(error: unknown): boolean {
  const isGzipError = (error as NodeJS.ErrnoException).code?.startsWith('Z_') ?? false;
  return isGzipError || error instanceof SyntaxError || error instanceof z.ZodError;
}

async function* readLines(file: string): AsyncGenerator<unknown> {
  // A failure to read the file reaches the loop below, as an error of the last stream.
  const text = pipeline(createReadStream(file), createGunzip(), () => {}).setEncoding('utf8');
  let line = '';
  for await (const chunk of text as AsyncIterable<string>) {
    const [first, ...later] = chunk.split('\n');
    line += first;
    if (line.length > LONGEST_LINE) throw new SyntaxError('The line is too long');
    for (const next of later) {
      yield JSON.parse(line);
      line = next;
    }
  }
}
