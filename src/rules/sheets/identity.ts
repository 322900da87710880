import { Refusal } from '../../text/refusal.js';

export const LONGEST_PORTRAIT = 500;
export const LONGEST_DESCRIPTION = 1000;

/** Null for an empty box. */
export function checkPortrait(typed: string | null | undefined): string | null {
  const address = typed?.trim().replace(/^<(.*)>$/, '$1') ?? '';
  if (address === '') return null;
  const url = URL.canParse(address) ? new URL(address) : null;
  if (url && /^https?:$/.test(url.protocol) && url.hostname.includes('.') && url.href.length <= LONGEST_PORTRAIT)
    return url.href;
  throw new Refusal(
    `A portrait is the address of a picture, starting with https:// and at most ${LONGEST_PORTRAIT} characters long.`,
  );
}
