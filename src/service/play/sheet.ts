import { type Character, isHidden } from '../../rules/state.js';
import { Refusal } from '../../text/refusal.js';
import { actorsOf, mayPlay, pickKnown } from '../core/actors.js';
import { look, privately, type Visit } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { charactersSeenBy, readersOf, seesConditionsOf, type Viewer } from '../core/sight.js';
import { flagCards } from '../heroes/join.js';
import { glimpseCard, sheetCard, sheetControls } from '../posts/sheet.js';
import { suggestKnown } from './suggest.js';

function asSeenBy(viewer: Viewer, visit: Visit, character: Character): [Visit, Character] {
  if (seesConditionsOf(viewer, character)) return [visit, character];
  const bare = { ...character, conditions: [] };
  return [
    { ...visit, state: { ...visit.state, characters: new Map(visit.state.characters).set(bare.id, bare) } },
    bare,
  ];
}

/** Who will read the sheet, or a Refusal if they may not know of the character. */
function viewerOf(visit: Visit, character: Character, share: boolean): Viewer {
  const viewer = share ? readersOf(visit) : visit;
  if (!charactersSeenBy(viewer).includes(character)) {
    throw new Refusal(
      isHidden(visit.state, character)
        ? `${character.name} is hidden. Use /gm reveal before you share them.`
        : `Not everyone here can read ${character.name}’s fight. Share them in its thread.`,
    );
  }
  return viewer;
}

export async function showSheet(request: Request, name: string | undefined, share: boolean): Promise<Answer> {
  const visit = await look(request);
  const [character] = name === undefined ? actorsOf(visit, undefined) : pickKnown(visit, name);
  const viewer = viewerOf(visit, character, share);
  const seen = asSeenBy(viewer, visit, character);
  const card = character.ownerId !== null || viewer.isGm ? sheetCard(...seen) : glimpseCard(...seen);
  if (share) return { kind: 'public', post: { cards: [card] } };
  if (!mayPlay(visit, character)) return privately(visit, { cards: [card] });
  return privately(visit, { cards: [...flagCards(visit, character), card], controls: sheetControls(...seen) });
}

export async function suggestSheets(request: Request, typed: string, share: boolean): Promise<Suggestion[]> {
  const visit = await look(request);
  return suggestKnown(visit, typed, (name) => viewerOf(visit, pickKnown(visit, name)[0], share));
}
