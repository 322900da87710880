import type { Prisma, PrismaClient } from './generated/client.js';

export type Store = PrismaClient;

/** The store, or one transaction on it. */
export type Queries = Prisma.TransactionClient;

/** Runs a statement whose one column, `json`, is JSON as text. One parse is far cheaper than mapping many rows. */
export async function queryJson<T>(queries: Queries, sql: string, ...values: unknown[]): Promise<T[]> {
  const rows = await queries.$queryRawUnsafe<{ json: string }[]>(sql, ...values);
  return rows.map(({ json }) => JSON.parse(json) as T);
}
