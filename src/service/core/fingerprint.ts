import { createHash } from 'node:crypto';

/** A few letters for a control to carry, by which its press can tell that what was shown still holds. */
export const fingerprint = (shown: string): string => createHash('sha256').update(shown).digest('hex').slice(0, 12);
