import { cleanName } from '../../rules/characters.js';
import type { Template } from '../../rules/ruleset/characters.js';
import { isSame } from '../../rules/same.js';
import { readHero } from '../../rules/sheets/transfer.js';
import {
  deleteDraft,
  findOpenDraft,
  type HeroDraft,
  NEW_HERO,
  putDraft,
  WAITING_IMPORT,
} from '../../store/hero-drafts.js';
import type { Queries } from '../../store/store.js';
import { fileText } from '../../text/file-text.js';
import type { Post } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { type Span, strong, text } from '../../text/text.js';
import { look, type Visit } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { asForm, createHero, keepDraft, keyOf, newDraft, withDrafts } from './drafts.js';
import { withFiles } from './transfer.js';

export const LARGEST_FILE = 200_000;
/** As many as one message shows beside the sheet. */
const MOST_UNPLACED = 25;

export interface SheetFile {
  readonly size: number;
  read(): Promise<Uint8Array>;
}

/** The import waits, whichever button is pressed, until it is used or another takes its place. */
function replacePost(open: HeroDraft, incoming: HeroDraft): Post {
  const called = ({ hero }: HeroDraft): Span => (hero.name ? strong(hero.name) : 'a hero with no name yet');
  return {
    content: text`You have an unsaved draft of ${called(open)}. Replace it with ${called(incoming)}?\nTo keep both, open the draft and save it, then come back to this message.`,
    controls: [
      { label: 'Open my draft', route: ['hero-resume'], style: 'primary' },
      { label: 'Replace it', route: ['hero-replace', incoming.token, open.token], style: 'danger' },
    ],
  };
}

/** Makes an import the player's draft, unless that would cost them work that they have not given up. */
async function takeImport(queries: Queries, visit: Visit, incoming: HeroDraft, givenUp?: string): Promise<Post> {
  const open = await findOpenDraft(queries, { ...keyOf(visit), heroId: NEW_HERO });
  const isSpare = (hero: Template): boolean =>
    isSame(hero, visit.rules.creation.blank(visit)) || isSame(hero, incoming.hero);
  const waiting = { ...incoming, heroId: WAITING_IMPORT };
  if (open && open.token !== givenUp && !isSpare(open.hero)) {
    await putDraft(queries, waiting);
    return replacePost(open, incoming);
  }
  await deleteDraft(queries, waiting);
  return keepDraft(queries, visit, { ...incoming, heroId: NEW_HERO });
}

export async function replaceDraft(request: Request, token: string, givenUp: string): Promise<Answer> {
  const visit = await look(request);
  return withDrafts(request, visit, async (queries) => {
    const incoming = await findOpenDraft(queries, { ...keyOf(visit), heroId: WAITING_IMPORT, token });
    if (!incoming)
      throw new Refusal('That import has been used, or a later one waits. /character create opens your draft.');
    return takeImport(queries, visit, incoming, givenUp);
  });
}

/** In a message of its own, so that the question stays to be answered. */
export async function resumeDraft(request: Request): Promise<Answer> {
  const answer = await createHero(request);
  return 'post' in answer ? { ...answer, kind: 'private' } : answer;
}

async function startDraft(request: Request, visit: Visit, pasted: string): Promise<Answer> {
  const { hero, unplaced, notes } = readHero(visit, pasted);
  const name = hero.name.trim() === '' ? '' : cleanName(hero.name);
  const isLong = unplaced.length > MOST_UNPLACED;
  const shown = isLong
    ? [...unplaced.slice(0, MOST_UNPLACED), `…and ${unplaced.length - MOST_UNPLACED} more, in the attached list.`]
    : unplaced;
  const incoming = newDraft(visit, { ...hero, name }, { remarks: { unplaced: shown, notes } });
  const answer = await withDrafts(request, visit, (queries) => takeImport(queries, visit, incoming));
  return isLong ? withFiles(answer, { name: 'not-placed.txt', bytes: Buffer.from(unplaced.join('\n')) }) : answer;
}

export const importPasted = async (request: Request, pasted: string): Promise<Answer> =>
  startDraft(request, await look(request), pasted);

export async function importHero(request: Request, file: SheetFile | undefined): Promise<Answer> {
  const visit = await look(request);
  if (!file) {
    const about = 'A stat block as you would post it, or Edda’s own export. You see it before it is saved.';
    return asForm(visit, {
      title: 'Import a hero',
      route: ['hero-import'],
      fields: [{ key: 'sheet', label: 'The sheet', about, long: true }],
    });
  }
  if (file.size > LARGEST_FILE)
    throw new Refusal(`That file is too large for a sheet. The most is ${LARGEST_FILE / 1000} KB.`);
  return startDraft(request, visit, fileText(await file.read()));
}
