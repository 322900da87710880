import { setFlagsFromString } from 'node:v8';

/** Left alone, V8 lets garbage pile up to several times the live data, which nearly doubles the process's size. */
export function keepMemorySmall(): void {
  setFlagsFromString('--optimize-for-size');
}
