import { Refusal } from '../../text/refusal.js';
import type { Caller } from './request.js';

export const LET_EDDA_IN =
  'Edda is not in this private thread, so it can answer commands here but post nothing else. To let it in, mention it in a message here: type @ and choose Edda.';

/** For whatever needs more of Edda, here, than one direct reply. */
export function requireLetIn({ needsLettingIn }: Caller): void {
  if (needsLettingIn) throw new Refusal(`${LET_EDDA_IN} Then try again.`);
}
