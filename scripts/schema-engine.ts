import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PrismaPg } from '@prisma/adapter-pg';
import {
  bindMigrationAwareSqlAdapterFactory,
  ColumnTypeEnum,
  type SqlDriverAdapter,
  type SqlQuery,
} from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import type pg from 'pg';

// Node's types leave WebAssembly out.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: { __wbindgen_start(): void } };
};

export const filters = { externalTables: [], externalEnums: [] };
/** The adapter cannot read the catalogue's "char", name and name[] types, so it is told they are text and text[]. */
const CATALOGUE_TYPES: Record<number, number> = { 18: 25, 19: 25, 1003: 1009 };

const folder = dirname(createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm'));
const wasm = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(join(folder, 'schema_engine_bg.wasm'))), {
  './schema_engine_bg.js': bindings,
});
bindings.__wbg_set_wasm(wasm.exports);
wasm.exports.__wbindgen_start();

/** The SQL that would bring the client's database to the schema, or undefined when it is there already. */
export async function differenceFrom(client: pg.ClientBase, schema: string): Promise<string | undefined> {
  const files = [{ path: 'schema.prisma', content: schema }];
  const { exitCode, stdout } = await withEngine(client, schema, (engine) =>
    engine.diff({
      filters,
      script: true,
      exitCode: true,
      from: { tag: 'schemaDatasource', files, configDir: '.' },
      to: { tag: 'schemaDatamodel', files },
    }),
  );
  return exitCode === 0 ? undefined : (stdout ?? undefined);
}

export async function withEngine<T>(
  client: pg.ClientBase,
  schema: string,
  work: (engine: bindings.SchemaEngine) => Promise<T>,
): Promise<T> {
  let firstFailure: unknown;
  const adapter = await adapterOver(client, (error) => {
    firstFailure ??= error;
    throw error;
  });
  const factory = bindMigrationAwareSqlAdapterFactory(
    Object.assign(new PrismaPg({}), { connect: async () => adapter }),
  );
  try {
    return await work(await bindings.SchemaEngine.new({ datamodels: [['schema.prisma', schema]] }, () => {}, factory));
  } catch (error) {
    // The engine's own account of a database error is only its number in a list.
    throw firstFailure ?? error;
  }
}

/** Prisma's adapter, working on one connection instead of a pool, and corrected for the engine. */
async function adapterOver(client: pg.ClientBase, fail: (error: unknown) => never): Promise<SqlDriverAdapter> {
  const adapter = await new PrismaPg({}).connect();
  const queryRaw = adapter.queryRaw.bind(adapter);
  return Object.assign(adapter, {
    client: {
      query: async (query: pg.QueryConfig) => {
        const result = await client.query(query).catch(fail);
        for (const field of result.fields ?? [])
          field.dataTypeID = CATALOGUE_TYPES[field.dataTypeID] ?? field.dataTypeID;
        return result;
      },
    },
    // The adapter's own splits a script at every semicolon, even in a comment or a string.
    executeScript: async (sql: string) => {
      await client.query(sql).catch(fail);
    },
    queryRaw: async (query: SqlQuery) => {
      const result = await queryRaw(query);
      const column = result.columnNames.indexOf('constraint_type');
      if (column >= 0) result.columnTypes[column] = ColumnTypeEnum.Character;
      return result;
    },
  });
}
