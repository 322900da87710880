import { type FightOnRecord, fightsOnRecord, type Passage, passagesIn } from '../../store/history.js';
import type { Queries } from '../../store/store.js';
import { fold, pickName } from '../../text/names.js';
import { counted } from '../../text/phrases.js';
import type { Button } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { strong, text } from '../../text/text.js';
import { GM_LANE, laneOf } from '../core/lanes.js';
import { look, privately, type Visit } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { seesFight, type Viewer } from '../core/sight.js';
import { suggestWords } from '../core/suggest.js';
import { longJob, sendFiles } from '../data/long-job.js';
import { mayRead, tableOf } from './passages.js';
import { type Scribe, withScribe } from './scribe.js';

/** Both files together stay well inside what Discord takes in one request. */
export const LARGEST_FILE = 8 * 1024 * 1024;

/** Each statement is short, so that other people's inputs get their turn on the database between two of them. */
const BATCH = 100;
const IDS_AT_ONCE = 2000;

/** `after` is the last message of the part before. */
export interface Wanted {
  readonly fight: string | number | undefined;
  readonly forPlayers: boolean;
  readonly part: number;
  readonly after: number;
}

/** Newest first. A name that was used before gets a number. */
async function fightsKnownTo(queries: Queries, viewer: Viewer): Promise<FightOnRecord[]> {
  const uses = new Map<string, number>();
  return (await fightsOnRecord(queries, viewer.state.campaign.id))
    .filter((fight) => seesFight(viewer, fight))
    .map((fight) => {
      const use = (uses.get(fold(fight.name)) ?? 0) + 1;
      uses.set(fold(fight.name), use);
      return use > 1 ? { ...fight, name: `${fight.name} (${use})` } : fight;
    })
    .reverse();
}

export async function suggestFightsOnRecord(request: Request, typed: string): Promise<Suggestion[]> {
  const visit = await look(request);
  const names = (await fightsKnownTo(request.store, visit)).map(({ name }) => name);
  return suggestWords(typed, names);
}

function fightMeant(fights: readonly FightOnRecord[], which: Wanted['fight']): FightOnRecord | undefined {
  if (typeof which === 'string') return pickName(which, fights, ({ name }) => [name], 'fight');
  const fight = fights.find(({ id }) => id === which);
  if (which && !fight) throw new Refusal('That fight is not on the record here.');
  return fight;
}

async function* passagesAfter(
  queries: Queries,
  { state }: Visit,
  start: number,
  fight: FightOnRecord | undefined,
): AsyncGenerator<Passage> {
  const { id, nextId } = state.campaign;
  const lanes = fight && [laneOf(fight), GM_LANE];
  for (let after = Math.max(start, fight?.id ?? 0); after < nextId - 1; ) {
    const before = Math.min(after + IDS_AT_ONCE, nextId);
    const batch = await passagesIn(queries, id, { after, before, most: BATCH, lanes });
    yield* batch.filter(({ lane, result }) => !fight || lane !== GM_LANE || result?.fightId === fight.id);
    after = batch[BATCH - 1]?.id ?? before - 1;
  }
}

const fileName = (title: string): string =>
  fold(title)
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join('-') ?? 'transcript';

export async function transcript(request: Request, wanted: Wanted): Promise<Answer> {
  const visit = await look(request);
  const { state, caller } = visit;
  const viewer = visit.isGm && wanted.forPlayers ? await tableOf(request.store, visit) : visit;
  const fights = await fightsKnownTo(request.store, viewer);
  const fight = fightMeant(fights, wanted.fight);
  const subject = fight?.name ?? state.campaign.name;
  const title = wanted.part > 1 ? `${subject}, part ${wanted.part}` : subject;
  const copy = viewer.isGm ? 'The GM’s copy, with secrets.' : 'The players’ copy.';
  const commission = {
    title,
    about: `${fight ? `${state.campaign.name}. ` : ''}${visit.rules.name}. ${copy} Times are in UTC.`,
    forGm: viewer.isGm,
    fights,
    onlyFightId: fight?.id,
    room: Math.min(caller.fileSizeLimit, LARGEST_FILE),
  };
  const write = async (scribe: Scribe): Promise<Answer> => {
    const route = ['transcript', fight?.id ?? 0] as const;
    const controls: Button[] = [];
    for await (const passage of passagesAfter(request.store, visit, wanted.after, fight)) {
      if (!mayRead(viewer, passage) || (await scribe.add(passage))) continue;
      const next = [viewer.isGm ? 'gm' : 'players', wanted.part + 1, passage.id - 1];
      controls.push({ label: 'Next part', route: [...route, ...next], style: 'primary' });
      break;
    }
    const more = controls.length > 0 ? ' The rest does not fit in one file.' : '';
    if (viewer.isGm && wanted.part === 1) controls.push({ label: 'Players’ copy', route: [...route, 'players'] });
    const content = text`${strong(title)}: ${counted(scribe.count, 'message')}. ${copy}${more}`;
    return sendFiles(request, scribe.size, async () => ({
      ...privately(visit, { content, controls }),
      files: await scribe.finish(fileName(viewer.isGm ? `${title} gm` : title)),
    }));
  };
  return longJob(state.campaign.guildId, () => withScribe(state, commission, write));
}
