import fs from 'node:fs';
import { type Extension, PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { IF_DAMAGED } from './damage.js';

const SETTINGS = [
  'wal_sync_method=fsync',
  'shared_buffers=32MB',
  'min_wal_size=32MB',
  // Lesser messages can quote users' text, which must never be taken for a panic.
  'log_min_messages=panic',
  // A smaller sample keeps ANALYZE, which holds up the whole process, brief.
  'default_statistics_target=20',
];
const WASI_IO_ERROR = 29;

interface NodeFileSystem {
  stream_ops: { fsync?(stream: { nfd?: number; node: { isFolder: boolean } }): number };
}

/** PGlite's file system ignores fsync. As an extension, this is in place before crash recovery runs. */
const realFsync: Extension = {
  name: 'real-fsync',
  setup: async (_pglite, options) => {
    const install = (module: { NODEFS: NodeFileSystem }): void => {
      module.NODEFS.stream_ops.fsync = ({ nfd, node }) => {
        if (nfd === undefined || (node.isFolder && process.platform === 'win32')) return 0;
        try {
          fs.fsyncSync(nfd);
          return 0;
        } catch {
          return WASI_IO_ERROR;
        }
      };
    };
    return { emscriptenOpts: { ...options, preRun: [...options.preRun, install] } };
  },
};

/**
 * Postgres panics when it cannot write its log, as on a full disk, and recovers at its next start. PGlite would swallow
 * any error thrown here and spin for ever, so the only way out is to end the process.
 */
function exitOnPanic(line: string): boolean {
  const reason = /PANIC: +(.*)/.exec(line)?.[1];
  if (reason === undefined) return true;
  fs.writeSync(
    process.stderr.fd,
    `The embedded database stopped: ${reason}. Check the disk, then start Edda again. ${IF_DAMAGED}\n`,
  );
  process.exit(1);
}

/** Starts Postgres in this process: in memory, or durably in `dataDir`, which the caller must have locked. */
export function startPglite(options: Pick<PGliteOptions, 'dataDir' | 'loadDataDir'>): Promise<PGlite> {
  return PGlite.create({
    ...options,
    extensions: { realFsync },
    onStderr: exitOnPanic,
    startParams: [
      // -F turns fsync off.
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...SETTINGS.flatMap((setting) => ['-c', setting]),
    ],
  });
}
