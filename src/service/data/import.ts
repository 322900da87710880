import { insertCampaign } from '../../store/campaigns.js';
import { cancelPurges, purge, schedulePurges } from '../../store/data/purges.js';
import { breaksKey, refreshStatistics, updateRows } from '../../store/data/rows.js';
import { loadState } from '../../store/load.js';
import type { Queries } from '../../store/store.js';
import type { Form } from '../../text/post.js';
import { claimHome, requireManager, requireVacancy } from '../campaign/create.js';
import { draftOf } from '../core/draft.js';
import type { Answer, Request } from '../core/request.js';
import { audienceOf } from '../core/sight.js';
import { write } from '../core/write.js';
import { Audiences } from './audiences.js';
import { badFile, unpack, unsound } from './file.js';
import { readLine, rulesIn } from './inspect.js';
import { longJob } from './long-job.js';
import { bodiesOf, type GivenFile, MOST_PARTS } from './parts.js';
import { rehearse } from './rehearse.js';
import { Staging } from './staging.js';
import { EXPORTED } from './tables.js';
import { welcome } from './welcome.js';

/** What an import has left after this long, its process has died. */
export const ABANDONED_AFTER = 6 * 60 * 60 * 1000;

const LONG_HISTORY = 2000;

/** `aside` is the campaign's `guildId` until one short transaction puts it in play. */
async function bringIn(request: Request, bodies: AsyncIterable<Buffer>, aside: string): Promise<Answer> {
  const { store, caller, now, dice } = request;
  const lines = unpack(bodies);
  const first = await lines.next();
  if (first.done) throw unsound('it is empty');
  const line = readLine(first.value.value);
  const [rules, [, campaign]] = [rulesIn(line), line];
  const founding = { name: String(campaign.name), ruleset: rules.id, homeChannelId: caller.channelId };
  const campaignId = await store.$transaction(async (queries) => {
    const id = await insertCampaign(queries, { ...founding, guildId: aside, gmId: aside });
    await schedulePurges(queries, [aside], now() + ABANDONED_AFTER);
    return id;
  });
  const audiences = new Audiences(campaign, { channelId: caller.channelId, audienceId: audienceOf(caller) });
  const staging = new Staging(campaignId, campaign, rules, audiences);
  for await (const { value, size } of lines) await staging.add(store, readLine(value), size);
  await staging.insertPast(store);
  if (Number(campaign.nextId) > LONG_HISTORY) await refreshStatistics(store);

  const where = async (queries: Queries): Promise<{ campaignId: number }> => {
    const repeated = await requireVacancy(queries, caller);
    if (repeated !== null) return { campaignId: repeated };
    if ((await cancelPurges(queries, [aside])) === 0) throw badFile('The import took too long.');
    const own = { id: campaignId, guildId: caller.guildId, gmIds: [caller.userId], undoFloor: campaign.nextId };
    await updateRows(queries, campaignId, 'Campaign', [
      { ...campaign, ...EXPORTED.Campaign.reset, ...founding, ...own },
    ]);
    await staging.insertInPlay(queries);
    await updateRows(queries, campaignId, 'Fight', audiences.ofOlderFights());
    await claimHome(queries, campaignId, caller);
    const loaded = await loadState(queries, { campaignId }, { foes: true });
    if (loaded) rehearse(draftOf(queries, loaded.state, rules, now(), dice));
    return { campaignId };
  };
  return write(request, { summary: 'The campaign was imported', where }, (input) =>
    welcome(input, audiences.privateAskIds),
  );
}

const FORM: Form = {
  title: 'Import a campaign',
  route: ['campaign-import'],
  fields: [
    { key: 'files', label: 'The files from /campaign export', about: 'Every part, in any order.', files: MOST_PARTS },
  ],
};

/** With no file, it opens the form that takes several. */
export async function importCampaign(request: Request, files: readonly GivenFile[]): Promise<Answer> {
  const { store, caller, now } = request;
  requireManager(caller, 'import a campaign');
  if ((await requireVacancy(store, caller)) !== null) return { kind: 'repeat' };
  if (files.length === 0) return { kind: 'form', form: FORM };
  return longJob(caller.guildId ?? '', async () => {
    const aside = `import:${caller.interactionId}`;
    try {
      return await bringIn(request, await bodiesOf(files), aside);
    } catch (error) {
      await purge(store, aside, now());
      throw breaksKey(error) ? unsound('a record is there twice, or names one that is missing') : error;
    }
  });
}
