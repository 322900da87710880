import { heroesOf, openFights } from '../../rules/state.js';
import { insertCampaign } from '../../store/campaigns.js';
import { cancelPurges, purge, schedulePurges } from '../../store/data/purges.js';
import { breaksKey, refreshStatistics, updateRows } from '../../store/data/rows.js';
import { loadState } from '../../store/load.js';
import type { Queries } from '../../store/store.js';
import { andList } from '../../text/phrases.js';
import type { Form } from '../../text/post.js';
import { code, type Text, text } from '../../text/text.js';
import { lackingLines } from '../campaign/check.js';
import { claimHome, requireManager, requireVacancy } from '../campaign/create.js';
import { draftOf } from '../core/draft.js';
import type { Answer, Request } from '../core/request.js';
import { type Input, sayHere, write } from '../core/write.js';
import { badFile, unpack, unsound } from './file.js';
import { readLine, rulesIn } from './inspect.js';
import { longJob } from './long-job.js';
import { bodiesOf, type GivenFile, MOST_PARTS } from './parts.js';
import { rehearse } from './rehearse.js';
import { Staging } from './staging.js';
import { EXPORTED } from './tables.js';

/** What an import has left after this long, its process has died. */
export const ABANDONED_AFTER = 6 * 60 * 60 * 1000;

const LONG_HISTORY = 2000;

function welcome(input: Input): void {
  const { state, rules, caller } = input;
  const fights = openFights(state).map(({ name }) => name);
  const lines: Text[] = [
    text`${rules.name}, imported by ${{ user: caller.userId }}, who is its GM. ${code('/campaign gm')} adds others.`,
    ...heroesOf(state).map(({ name, ownerId }) => text`${name}: ${{ user: ownerId ?? '' }}`),
    ...(fights.length > 0 ? [text`Paused: ${andList(fights)}. GM: go on with ${code('/combat resume')}.`] : []),
    ...lackingLines(caller),
  ];
  input.entry.undoable = false;
  const footer = '/recap and /transcript have the story so far. Direct messages are off until asked for again.';
  sayHere(input, { cards: [{ title: state.campaign.name, lines, footer }] });
}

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
  const staging = new Staging(campaignId, campaign, rules, caller.channelId);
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
    await claimHome(queries, campaignId, caller);
    const loaded = await loadState(queries, { campaignId }, { foes: true });
    if (loaded) rehearse(draftOf(queries, loaded.state, rules, now(), dice));
    return { campaignId };
  };
  return write(request, { summary: 'The campaign was imported', where }, welcome);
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
