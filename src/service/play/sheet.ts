import { addHero } from '../../rules/characters.js';
import { pickName, suggestNames } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import { text } from '../../text/text.js';
import { actorsOf, mayPlay, pickKnown } from '../core/actors.js';
import { look, privately } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { suggestion } from '../core/suggest.js';
import { sayHere, write } from '../core/write.js';
import { glimpseCard, sheetCard, sheetControls } from '../posts/sheet.js';

export async function showSheet(request: Request, name: string | undefined, share: boolean): Promise<Answer> {
  const visit = await look(request);
  const [character] = name === undefined ? actorsOf(visit, undefined) : pickKnown(visit, name);
  if (share && visit.state.combatants.get(character.id)?.hidden) {
    throw new Refusal(`${character.name} is hidden. Use /gm reveal before you share them.`);
  }
  const isOpen = character.ownerId !== null || (visit.isGm && !share);
  const cards = [isOpen ? sheetCard(visit, character) : glimpseCard(visit, character)];
  if (share) return { kind: 'public', post: { cards } };
  return privately(visit, { cards, controls: mayPlay(visit, character) ? sheetControls(visit, character) : [] });
}

export function takeSampleHero(request: Request, name: string): Promise<Answer> {
  return write(request, { summary: 'A sample hero' }, (input) => {
    const { userId } = input.caller;
    const template = pickName(name, input.rules.characters.sampleHeroes, (hero) => [hero.name], 'sample hero');
    const hero = addHero(input, template, userId);
    input.entry.summary = `${hero.name} joined the campaign`;
    sayHere(input, { content: text`${{ user: userId }} plays ${hero.name}.`, cards: [sheetCard(input, hero)] });
  });
}

export async function suggestSampleHeroes(request: Request, typed: string): Promise<Suggestion[]> {
  const { characters } = (await look(request)).rules;
  return suggestNames(typed, characters.sampleHeroes, ({ name }) => [name]).map((hero) =>
    suggestion(hero.name, characters.summary(hero)),
  );
}
