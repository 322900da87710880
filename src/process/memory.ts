import { setFlagsFromString } from 'node:v8';

/** Left alone, V8 lets garbage pile up to several times the live data, which costs over 100 MB. */
export function keepMemorySmall(): void {
  setFlagsFromString('--optimize-for-size');
}
