import { entriesBy, type OwnEntry, ownRows, type Part, partsOf } from '../../store/data/people.js';
import type { Button, Card } from '../../text/post.js';
import { plain } from '../../text/text.js';
import type { Answer, Request } from '../core/request.js';
import { bodyOf } from '../story/format.js';
import { typedIn } from '../story/speech.js';
import { longJob, sendFiles } from './long-job.js';
import { LARGEST_PART } from './parts.js';
import { isOwnResult } from './scrub.js';
import { type Spool, withSpool } from './spool.js';

/** Where a file of someone's own data starts: in this campaign, after this log entry. */
export interface Start {
  readonly part: number;
  readonly campaignId: number;
  readonly after: number;
}

/** Room for the brackets that close a file. */
const CLOSING = 20;

const rollText = (card: Card): string => [card.title, ...bodyOf(card).map(plain)].join('\n');

/** What the person did and wrote. A secret roll is theirs if they made it, and not if their input only set it off. */
function entryJson(
  { at, channelId, summary, secret, undone, posts, results, held }: OwnEntry,
  { heroes }: Part,
): object {
  const own = results.filter((result) => isOwnResult(summary, result, heroes) && (secret || !result.secret));
  const written = [...posts.map(typedIn), ...held, ...own.flatMap(({ say }) => say ?? [])];
  return {
    at: new Date(at).toISOString(),
    channelId,
    what: summary,
    ...(secret && { secret }),
    ...(undone && { undone }),
    ...(written.length > 0 && { written }),
    ...(own.length > 0 && { rolls: own.map(({ card }) => rollText(card)) }),
  };
}

const fieldsOf = (value: object): string => JSON.stringify(value, null, 1).slice(1, -2);

/** Writes one whole JSON document, and returns where the next starts if that was not all. */
async function writePart({ store, caller }: Request, start: Start, spool: Spool): Promise<Start | null> {
  const { userId } = caller;
  const put = (piece: string): Promise<void> => spool.add(Buffer.from(piece));
  const fits = (piece: string): boolean =>
    spool.size + Buffer.byteLength(piece) + CLOSING <= Math.min(caller.fileSizeLimit, LARGEST_PART);
  const own = start.part === 1 && (await ownRows(store, userId));
  await put(`{${fieldsOf({ format: 'edda-person', version: 1, part: start.part, userId, ...own })},\n "campaigns": [`);
  const end = async (closing: string, next: Omit<Start, 'part'> | null): Promise<Start | null> => {
    await put(`${closing}]\n}\n`);
    return next && { ...next, part: start.part + 1 };
  };
  const campaigns = (await partsOf(store, userId)).filter(({ id }) => id >= start.campaignId);
  for (const [index, campaign] of campaigns.entries()) {
    const { entries: _, isOnlyGm: __, ...about } = campaign;
    const place = { campaignId: campaign.id, after: campaign.id === start.campaignId ? start.after : 0 };
    const opening = `${index > 0 ? ',' : ''}{${fieldsOf(about)},\n "log": [`;
    if (index > 0 && !fits(opening)) return end('', place);
    await put(opening);
    let comma = '';
    for await (const entry of entriesBy(store, userId, campaign.id, place.after)) {
      const line = `${comma}\n  ${JSON.stringify(entryJson(entry, campaign))}`;
      if (!fits(line)) return end('\n ]}', place);
      await put(line);
      [comma, place.after] = [',', entry.id];
    }
    await put('\n ]}');
  }
  return end('', null);
}

const nextButton = ({ part, campaignId, after }: Start): Button => ({
  label: 'Next part',
  route: ['privacy-export', part, campaignId, after],
  style: 'primary',
});

export function exportOwnData(request: Request, start: Start): Promise<Answer> {
  return longJob(request.caller.userId, () =>
    withSpool(async (spool) => {
      const next = await writePart(request, start, spool);
      const isWhole = start.part === 1 && !next;
      const which = isWhole ? '' : ` This is part ${start.part}${next ? ', and there is more' : ', the last'}.`;
      return sendFiles(request, spool.size, async () => ({
        kind: 'private',
        post: {
          content: [`All that Edda holds about you, from every server.${which}`],
          controls: next ? [nextButton(next)] : [],
        },
        files: [{ name: `my-edda-data${isWhole ? '' : `-part-${start.part}`}.json`, bytes: await spool.read() }],
      }));
    }),
  );
}
