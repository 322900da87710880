import { heroAsJson, heroAsText } from '../../rules/sheets/transfer.js';
import type { Character } from '../../rules/state.js';
import { fold } from '../../text/names.js';
import { strong, text } from '../../text/text.js';
import { look, privately, type Visit } from '../core/look.js';
import type { Answer, Attachment, Request } from '../core/request.js';
import { pickHero } from './pick.js';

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
