import { open } from 'node:fs/promises';

/** Waits until a file's contents, or a folder's list of names, are on the disk. */
export async function flush(path: string, kind: 'file' | 'folder'): Promise<void> {
  // Windows cannot flush a folder, and journals its changes anyway.
  if (kind === 'folder' && process.platform === 'win32') return;
  const handle = await open(path, kind === 'file' ? 'r+' : 'r');
  await handle.sync().finally(() => handle.close());
}
