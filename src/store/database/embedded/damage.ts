import { StartupError } from '../../../process/startup-error.js';

export const IF_DAMAGED =
  'If the database is damaged, run edda restore FILE --overwrite, with the newest file from backups in the data folder.';

/** For a database that is there, but cannot be opened or read. */
export function damaged(dataDir: string, cause: unknown): StartupError {
  if (cause instanceof StartupError) return cause;
  const { message } = StartupError.from(`Cannot read the database in ${dataDir}`, cause);
  return new StartupError(`${message.replace(/\.?$/, '.')} ${IF_DAMAGED}`, { cause });
}
