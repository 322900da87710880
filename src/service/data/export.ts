import { randomUUID } from 'node:crypto';
import { Refusal } from '../../text/refusal.js';
import { code, strong, type Text, text } from '../../text/text.js';
import { look, privately, requireGm, type Visit, words } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { seesAudience } from '../core/sight.js';
import { fileStem } from '../heroes/transfer.js';
import { tableOf } from '../story/passages.js';
import { MOST_UNPACKED, pack } from './file.js';
import { longJob, sendFiles } from './long-job.js';
import { HEADER_ROOM, LARGEST_PART, MOST_PARTS, type Place, sealed } from './parts.js';
import { snapshot } from './snapshot.js';
import { type Spool, withSpool } from './spool.js';

/** Of the 15 minutes in which Discord takes an answer, this leaves three to send the parts. */
export const LONGEST_EXPORT = 12 * 60 * 1000;

const noExport = (why: string): Refusal =>
  new Refusal(
    `${why} Nothing was exported, and nothing is lost. Whoever runs this Edda can copy it with “edda backup”.`,
  );

const tooLarge = (most: string): Refusal => noExport(`The campaign is too large to export: the most is ${most}.`);

/** `visit.now` is when it was asked for. */
async function* campaignText({ store, now }: Request, visit: Visit): AsyncGenerator<string> {
  let room = MOST_UNPACKED;
  const table = await tableOf(store, visit);
  for await (const batch of snapshot(store, visit.state.campaign.id, (id) => seesAudience(table, id))) {
    const lines = batch.map((line) => `${JSON.stringify(line)}\n`).join('');
    room -= lines.length;
    if (room < 0) throw tooLarge(`${MOST_UNPACKED / 2 ** 30} GB before it is packed`);
    if (now() - visit.now > LONGEST_EXPORT)
      throw noExport('The export would take longer than the 15 minutes that Discord waits. Try at a quieter time.');
    yield lines;
  }
}

function wordsFor(name: string, { part, parts }: Place): Text {
  const command = code('/campaign import');
  if (parts === 1)
    return text`${strong(name)}, with its secrets: keep it from your players. ${command} opens it in any channel that has no campaign.`;
  if (part > 1) return text`${strong(name)}, part ${part} of ${parts}.`;
  return text`${strong(name)}, part 1 of ${parts}. Save all ${parts}, and keep them from your players: they hold its secrets. In a channel that has no campaign, ${command} with no file opens a form that takes them together.`;
}

function fileName({ state, now }: Visit, { part, parts }: Place): string {
  const day = new Date(now).toISOString().slice(0, 10);
  return `${fileStem(state.campaign.name, 'campaign')}-${day}${parts > 1 ? `-part-${part}-of-${parts}` : ''}.edda`;
}

/** A message for each part, since Discord takes only 25 MB in one request. */
async function sendParts(request: Request, visit: Visit, spool: Spool, share: number): Promise<Answer> {
  const [exportId, parts] = [randomUUID(), Math.ceil(spool.size / share)];
  for (let part = 1; part <= parts; part++) {
    const place = { exportId, part, parts };
    await sendFiles(request, spool.size, async () => ({
      ...privately(visit, words(wordsFor(visit.state.campaign.name, place))),
      files: [{ name: fileName(visit, place), bytes: sealed(await spool.read((part - 1) * share, share), place) }],
    }));
  }
  return { kind: 'sent' };
}

export async function exportCampaign(request: Request): Promise<Answer> {
  const visit = await look(request);
  requireGm(visit, 'export it');
  const largest = Math.min(request.caller.fileSizeLimit, LARGEST_PART);
  const share = largest - HEADER_ROOM;
  return longJob(visit.state.campaign.guildId, () =>
    withSpool(async (spool) => {
      for await (const bytes of pack(campaignText(request, visit))) {
        await spool.add(bytes);
        if (spool.size > MOST_PARTS * share) throw tooLarge(`${MOST_PARTS} files of ${largest / 2 ** 20} MB`);
      }
      return sendParts(request, visit, spool, share);
    }),
  );
}
