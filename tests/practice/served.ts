import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { openPracticeTable, type PracticeTable } from '../../src/practice/server/server.js';
import { createLogger } from '../../src/process/logger.js';

/** One practice table for the file, whose bot must log no error. */
export function usePracticeTable() {
  const errors: string[] = [];
  let table: PracticeTable;
  beforeAll(async () => {
    table = await openPracticeTable(0, createLogger({ logLevel: 'error' }, { write: (line) => errors.push(line) }));
  });
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(() => table.close());
  return () => table.address;
}
