import { createHash, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { andList, shorten } from '../../text/phrases.js';
import { orRefusal } from '../../text/refusal.js';
import { badFile, parseLine } from './file.js';

/*
 * A part is one line of JSON, then its share of the packed campaign. The line says where the part belongs, and holds
 * a checksum, since Brotli has none. A file of version 1 is the only part of its export.
 */
const FORMAT = { format: 'edda-campaign', version: 2 } as const;

export const HEADER_ROOM = 256;
/** What every server takes, so that an export can be imported on any. */
export const LARGEST_PART = 10 * 2 ** 20;
/** As many as one form can carry. */
export const MOST_PARTS = 10;
/** Version 1 made larger files on boosted servers. */
const LARGEST_FILE = 50 * 2 ** 20;

const anyHeader = z.looseObject({ format: z.literal(FORMAT.format), version: z.number() });
const number = z.int().min(1).max(MOST_PARTS).default(1);
const header = z
  .object({ exportId: z.string().optional(), part: number, parts: number, sha256: z.string() })
  .refine(({ part, parts }) => part <= parts);

export interface Place {
  /** The same in every part of one export. */
  readonly exportId: string;
  readonly part: number;
  readonly parts: number;
}

export interface GivenFile {
  readonly name: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

const digestOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

export function sealed(body: Buffer, place: Place = { exportId: randomUUID(), part: 1, parts: 1 }): Buffer {
  return Buffer.concat([Buffer.from(`${JSON.stringify({ ...FORMAT, ...place, sha256: digestOf(body) })}\n`), body]);
}

const quoted = ({ name }: GivenFile): string => `“${shorten(name, 80)}”`;

async function unsealed(file: GivenFile): Promise<Place & { readonly body: Buffer }> {
  if (file.size > LARGEST_FILE) throw badFile(`${quoted(file)} is too large to be a file from /campaign export.`);
  const read = await file.read();
  const bytes = Buffer.from(read.buffer, read.byteOffset, read.length);
  const start = bytes.subarray(0, HEADER_ROOM).toString();
  if (start.includes('"edda-hero"'))
    throw badFile(`${quoted(file)} is one hero. Bring them in with /character import.`);
  const first = start.split('\n')[0] ?? '';
  const known = anyHeader.safeParse(orRefusal(() => parseLine(first.trim()))).data;
  if (!known) throw badFile(`${quoted(file)} is not a file from /campaign export.`);
  if (known.version > FORMAT.version)
    throw badFile(`${quoted(file)} comes from a newer Edda than this one. Ask whoever runs this Edda to upgrade it.`);
  const found = header.safeParse(known).data;
  const body = bytes.subarray(Buffer.byteLength(first) + 1);
  if (found?.sha256 === digestOf(body)) return { ...found, exportId: found.exportId ?? found.sha256, body };
  throw badFile(
    `${quoted(file)} is cut short or damaged. Send it just as Edda gave it, without saving it from an editor.`,
  );
}

/** The files in the order of their parts, once it is certain that they are one whole export. */
async function inOrder(files: readonly GivenFile[]): Promise<GivenFile[]> {
  const byPart = new Map<number, GivenFile>();
  let first: (Place & { readonly file: GivenFile }) | undefined;
  for (const file of files) {
    const { exportId, part, parts } = await unsealed(file);
    first ??= { exportId, part, parts, file };
    if (exportId !== first.exportId)
      throw badFile(`${quoted(first.file)} and ${quoted(file)} are from different exports. Give the parts of one.`);
    const twin = byPart.get(part);
    if (twin) throw badFile(`Part ${part} is there twice, as ${quoted(twin)} and ${quoted(file)}.`);
    byPart.set(part, file);
  }
  const all = Array.from({ length: first?.parts ?? 1 }, (_, index) => index + 1);
  const missing = all.filter((part) => !byPart.has(part)).map(String);
  if (missing.length === 0) return all.flatMap((part) => byPart.get(part) ?? []);
  const [noun, verb] = missing.length > 1 ? ['Parts', 'are'] : ['Part', 'is'];
  throw badFile(
    `${noun} ${andList(missing)} of ${all.length} ${verb} missing. Use /campaign import with no file, and give its form every part at once.`,
  );
}

/** The packed campaign, a part at a time. Each file is fetched once to check it and again for use, so that none is held. */
export async function bodiesOf(files: readonly GivenFile[]): Promise<AsyncIterable<Buffer>> {
  const ordered = await inOrder(files);
  return (async function* () {
    for (const file of ordered) yield (await unsealed(file)).body;
  })();
}
