import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// This file lies one folder deeper once it is built.
function rootAbove(folder: string): string {
  const isRoot = existsSync(join(folder, 'package.json')) || folder === dirname(folder);
  return isRoot ? folder : rootAbove(dirname(folder));
}

export const PACKAGE_ROOT = rootAbove(dirname(fileURLToPath(import.meta.url)));

export const packageVersion = (): string =>
  JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')).version;
