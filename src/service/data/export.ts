import { Refusal } from '../../text/refusal.js';
import { code, strong, text } from '../../text/text.js';
import { look, privately, requireGm, words } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { fileStem, withFiles } from '../heroes/transfer.js';
import { LARGEST_EXPORT, pack } from './file.js';
import { longJob } from './long-job.js';
import { type Scope, snapshot } from './snapshot.js';

/** A file that would be too large for Discord is made again with less of the past. */
const SCOPES: readonly Scope[] = [
  { changes: true, share: 1 },
  ...[1, 0.5, 0.2, 0].map((share) => ({ changes: false, share })),
];

function leftOut({ changes, share }: Scope): string {
  if (changes) return '';
  const what =
    share === 1
      ? 'only the figures that /undo works from. Every post and roll is there'
      : `the oldest ${(1 - share) * 100}% of the posts and rolls. /transcript has those`;
  return `\nTo fit Discord’s limit, it leaves out ${what}.`;
}

export async function exportCampaign(request: Request): Promise<Answer> {
  const visit = await look(request);
  requireGm(visit, 'export it');
  const { id, guildId, name } = visit.state.campaign;
  const limit = Math.min(request.caller.fileSizeLimit, LARGEST_EXPORT);
  return longJob(request, guildId, async () => {
    for (const scope of SCOPES) {
      const bytes = await pack(snapshot(request.store, id, scope), limit);
      if (!bytes) continue;
      const said = text`${strong(name)}, with its secrets: keep it from your players. ${code('/campaign import')} opens it in any channel that has no campaign.${leftOut(scope)}`;
      const day = new Date(visit.now).toISOString().slice(0, 10);
      return withFiles(privately(visit, words(said)), { name: `${fileStem(name, 'campaign')}-${day}.edda`, bytes });
    }
    throw new Refusal('Even without its history, the campaign is too large for a file on Discord.');
  });
}
