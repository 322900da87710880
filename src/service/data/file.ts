import { pipeline } from 'node:stream';
import { constants, createBrotliCompress, createBrotliDecompress } from 'node:zlib';
import { Refusal } from '../../text/refusal.js';

// A campaign is written as lines of JSON, and packed with Brotli, which makes half the size that gzip does.

/** In characters. A campaign of nothing but rolls unpacks to about fifty times its file. */
export const MOST_UNPACKED = 2 * 2 ** 30;
export const LONGEST_LINE = 2 * 2 ** 20;

const CHUNK = 64 * 1024;
const DEEPEST = 32;
const UNSTORABLE = /[\0\p{Cs}]/u;

export const badFile = (why: string): Refusal => new Refusal(`${why} Nothing was imported.`);

export const unsound = (what: string): Refusal => badFile(`That file is not as Edda exported it: ${what}.`);

/** Whatever `text` throws comes out of the packed bytes, as a failure anywhere in a pipeline does from its last stream. */
export function pack(text: AsyncIterable<string>): AsyncIterable<Buffer> {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 22 };
  return pipeline(text, createBrotliCompress({ params }), () => {});
}

export function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw unsound('a line is not JSON');
  }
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

async function* textOf(bodies: AsyncIterable<Buffer>): AsyncGenerator<string> {
  try {
    yield* pipeline(bodies, createBrotliDecompress({ chunkSize: CHUNK }), () => {}).setEncoding('utf8');
  } catch (error) {
    throw error instanceof Refusal ? error : unsound('it cannot be unpacked');
  }
}

/** The lines of a packed campaign, each with its length. */
export async function* unpack(bodies: AsyncIterable<Buffer>): AsyncGenerator<{ value: unknown; size: number }> {
  let room = MOST_UNPACKED;
  let unfinished = '';
  for await (const chunk of textOf(bodies)) {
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
