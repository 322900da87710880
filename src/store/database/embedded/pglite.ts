import fs from 'node:fs';
import { type Extension, PGlite, type PGliteOptions } from '@electric-sql/pglite';

const SETTINGS = [
  'wal_sync_method=fsync',
  'shared_buffers=32MB',
  'min_wal_size=32MB',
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

/** Starts Postgres in this process: in memory, or durably in `dataDir`, which the caller must have locked. */
export function startPglite(options: Pick<PGliteOptions, 'dataDir' | 'loadDataDir'>): Promise<PGlite> {
  return PGlite.create({
    ...options,
    extensions: { realFsync },
    startParams: [
      // -F turns fsync off.
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...SETTINGS.flatMap((setting) => ['-c', setting]),
    ],
  });
}
