import { embeddedDatabaseEnv, testDatabaseEnv, testServerUrl } from '../tests/support/database.js';

export interface Place {
  name: string;
  create: typeof testDatabaseEnv;
}

/** The embedded database, on disk and with fsync, and the server if there is one. */
export const PLACES: Place[] = [
  { name: 'embedded', create: embeddedDatabaseEnv },
  ...(testServerUrl ? [{ name: 'server', create: testDatabaseEnv }] : []),
];
