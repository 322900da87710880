import { cleanName } from '../../rules/characters.js';
import { heroAsJson, heroAsText, readHero } from '../../rules/sheets/transfer.js';
import type { Character } from '../../rules/state.js';
import { fileText } from '../../text/file-text.js';
import { fold } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import { strong, text } from '../../text/text.js';
import { look, privately, type Visit } from '../core/look.js';
import type { Answer, Attachment, Request } from '../core/request.js';
import { asForm, keepDraft, newDraft } from './drafts.js';
import { pickHero } from './pick.js';

export const LARGEST_FILE = 200_000;
/** As many as one message shows beside the sheet. */
const MOST_UNPLACED = 25;

export interface SheetFile {
  readonly size: number;
  read(): Promise<Uint8Array>;
}

async function startDraft(request: Request, visit: Visit, pasted: string): Promise<Answer> {
  const { hero, unplaced, notes } = readHero(visit, pasted);
  const name = hero.name.trim() === '' ? '' : cleanName(hero.name);
  const isLong = unplaced.length > MOST_UNPLACED;
  const shown = isLong
    ? [...unplaced.slice(0, MOST_UNPLACED), `…and ${unplaced.length - MOST_UNPLACED} more, in the attached list.`]
    : unplaced;
  const answer = await keepDraft(request, visit, async () =>
    newDraft(visit, { ...hero, name }, { remarks: { unplaced: shown, notes } }),
  );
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

export const withFiles = (answer: Answer, ...files: Attachment[]): Answer =>
  'post' in answer ? { ...answer, files } : answer;

export const fileStem = (name: string, otherwise: string): string =>
  fold(name)
    .match(/[a-z0-9]+/g)
    ?.join('-') ?? otherwise;

function fileOf(hero: Character, ending: string, contents: string): Attachment {
  return { name: `${fileStem(hero.name, 'hero')}.${ending}`, bytes: Buffer.from(contents) };
}

export const jsonFile = (visit: Visit, hero: Character): Attachment => fileOf(hero, 'json', heroAsJson(visit, hero));

export async function exportHero(request: Request, name: string | undefined): Promise<Answer> {
  const visit = await look(request);
  const hero = pickHero(visit, name);
  const block = heroAsText(visit, hero);
  const post = {
    content: text`${strong(hero.name)}: the JSON file imports as an equal hero, and the text is for a forum.`,
    cards: [
      {
        lines: block
          .trimEnd()
          .split('\n')
          .map((line) => [line]),
      },
    ],
  };
  return withFiles(privately(visit, post), jsonFile(visit, hero), fileOf(hero, 'txt', block));
}
