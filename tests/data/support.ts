import { brotliCompressSync } from 'node:zlib';
import type { Person } from '../../src/practice/stand-in/stand-in.js';
import { unpack } from '../../src/service/data/file.js';
import { bodiesOf, sealed } from '../../src/service/data/parts.js';
import { Prisma } from '../../src/store/generated/client.js';
import { type Edda, Game } from '../support/game.js';

// biome-ignore lint/suspicious/noExplicitAny: tests put any value anywhere in a file
export type AnyRow = Record<string, any>;
export type AnyLine = [string, AnyRow];

export const MODELS = Object.values(Prisma.ModelName);

export async function exported(game: Game) {
  const reply = await game.gm.run(game.channel, 'campaign export');
  const [file] = reply.message.files;
  if (!file) throw new Error(reply.text);
  return Buffer.from(file.bytes);
}

export async function linesIn(...parts: Uint8Array[]) {
  const files = parts.map((bytes) => ({ name: 'part', size: bytes.length, read: async () => bytes }));
  const lines: AnyLine[] = [];
  for await (const { value } of unpack(await bodiesOf(files))) lines.push(value as AnyLine);
  return lines;
}

export const packed = (text: string | Buffer) => sealed(brotliCompressSync(text, { params: { 1: 5 } }));

export const fileFrom = (lines: unknown[]) => packed(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));

/** Imports into a new channel of the same server, as a new GM unless one is given. */
export async function importBeside(game: Game, bytes: Uint8Array, gm?: Person) {
  const { edda, guild } = game;
  const copy = new Game(edda, guild, guild.addChannel('copy'), gm ?? guild.addPerson('New GM', ['ManageThreads']));
  const reply = await copy.gm.run(copy.channel, 'campaign import', { file: { name: 'campaign.edda', bytes } });
  await edda.settle();
  return { copy, reply };
}

/** Every row of the database, or of one campaign, in a steady order. Uptime moves by itself, and is left out. */
export async function dump(edda: Edda, campaignId?: number) {
  const tables: Record<string, AnyRow[]> = {};
  for (const model of MODELS.filter((one) => one !== 'Uptime')) {
    const { rows } = await edda.database.pool.query(
      `SELECT to_jsonb(one) AS row FROM "${model}" one ORDER BY one::text`,
    );
    const isOurs = (row: AnyRow) => !campaignId || row[model === 'Campaign' ? 'id' : 'campaignId'] === campaignId;
    tables[model] = rows.map(({ row }) => row).filter(isOurs);
  }
  return tables;
}

export const idOf = async (game: Game) => (await game.state()).campaign.id;
