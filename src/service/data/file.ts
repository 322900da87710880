import { createHash } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import { constants, createBrotliCompress, createBrotliDecompress } from 'node:zlib';
import { z } from 'zod';
import { orRefusal, Refusal } from '../../text/refusal.js';

/*
 * An export is one line of JSON, then lines of JSON packed with Brotli, which makes half the size that gzip does.
 * Brotli has no checksum of its own, so the first line holds one.
 */
const FORMAT = { format: 'edda-campaign', version: 1 } as const;

export const LARGEST_EXPORT = 50 * 2 ** 20;
/** Real campaigns unpack to about fifty times their file. */
export const MOST_EXPANSION = 300;
export const MOST_UNPACKED = 2 ** 30;
export const LONGEST_LINE = 2 * 2 ** 20;

const HEADER_ROOM = 200;
const CHUNK = 64 * 1024;
const DEEPEST = 32;
const UNSTORABLE = /[\0\p{Cs}]/u;

const header = z.object({ format: z.string(), version: z.number(), sha256: z.unknown().optional() });

export const badFile = (why: string): Refusal => new Refusal(`${why} Nothing was imported.`);

export const unsound = (what: string): Refusal => badFile(`That file is not as Edda exported it: ${what}.`);

const digestOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

export function sealed(body: Buffer): Buffer {
  return Buffer.concat([Buffer.from(`${JSON.stringify({ ...FORMAT, sha256: digestOf(body) })}\n`), body]);
}

/** Null as soon as it is clear that the file would pass `limit`. */
export async function pack(batches: AsyncIterable<readonly unknown[]>, limit: number): Promise<Buffer | null> {
  const chunks: Buffer[] = [];
  let size = HEADER_ROOM;
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 22 };
  const packer = createBrotliCompress({ params }).on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  await pipeline(async function* () {
    for await (const batch of batches) {
      if (size > limit) return;
      yield batch.map((line) => `${JSON.stringify(line)}\n`).join('');
    }
  }, packer);
  // The pipeline ends once all is written, which may be before all is read.
  if (!packer.readableEnded) await new Promise((resolve) => packer.once('end', resolve));
  return size > limit ? null : sealed(Buffer.concat(chunks));
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw unsound('a line is not JSON');
  }
}

function bodyOf(file: Buffer): Buffer {
  const start = file.subarray(0, HEADER_ROOM).toString();
  if (start.includes('"edda-hero"')) throw badFile('That is one hero. Bring them in with /character import.');
  const first = start.split('\n')[0] ?? '';
  const found = header.safeParse(orRefusal(() => parseLine(first.trim()))).data;
  if (found?.format !== FORMAT.format) throw badFile('That is not a file from /campaign export.');
  if (found.version > FORMAT.version)
    throw badFile('That file comes from a newer Edda than this one. Ask whoever runs this Edda to upgrade it.');
  const body = file.subarray(Buffer.byteLength(first) + 1);
  if (digestOf(body) === found.sha256) return body;
  throw badFile('That file is cut short or damaged. Send it just as Edda gave it, without saving it from an editor.');
}

/** JSON can spell what the database cannot hold. */
function requireStorable(value: unknown, depth: number): void {
  if (typeof value === 'string' && UNSTORABLE.test(value)) throw unsound('it holds a character that no text has');
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER)
    throw unsound('a number is far too large');
  if (typeof value !== 'object' || value === null) return;
  if (depth > DEEPEST) throw unsound('its values are nested too deeply');
  if (!Array.isArray(value)) for (const key of Object.keys(value)) requireStorable(key, depth);
  for (const inner of Object.values(value)) requireStorable(inner, depth + 1);
}

async function* textOf(body: Buffer): AsyncGenerator<string> {
  try {
    yield* createBrotliDecompress({ chunkSize: CHUNK }).end(body).setEncoding('utf8');
  } catch {
    throw unsound('it cannot be unpacked');
  }
}

async function* linesIn(body: Buffer): AsyncGenerator<{ value: unknown; size: number }> {
  let room = Math.min(body.length * MOST_EXPANSION + LONGEST_LINE, MOST_UNPACKED);
  let unfinished = '';
  for await (const chunk of textOf(body)) {
    const lines = chunk.split('\n');
    lines[0] = unfinished + lines[0];
    room -= chunk.length;
    if (room < 0 || lines[0].length > LONGEST_LINE)
      throw badFile('That file unpacks to far more than a campaign does.');
    unfinished = lines.pop() ?? '';
    for (const line of lines) {
      const value = parseLine(line);
      requireStorable(value, 0);
      yield { value, size: line.length };
    }
  }
  if (unfinished !== '') throw unsound('its last line is unfinished');
}

/** The lines of an export, each with its length. Its header and checksum are judged at once. */
export const unpack = (file: Uint8Array): ReturnType<typeof linesIn> =>
  linesIn(bodyOf(Buffer.from(file.buffer, file.byteOffset, file.length)));
