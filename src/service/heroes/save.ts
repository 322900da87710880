import { addHero } from '../../rules/characters.js';
import type { Template } from '../../rules/ruleset/characters.js';
import type { SheetLine } from '../../rules/ruleset/creation.js';
import { changesBetween } from '../../rules/sheets/changes.js';
import { flagLines } from '../../rules/sheets/flags.js';
import { revise, templateOf, withChange } from '../../rules/sheets/revise.js';
import type { Character } from '../../rules/state.js';
import { changesIn, type HeroDraft, putDraft } from '../../store/hero-drafts.js';
import { counted } from '../../text/phrases.js';
import { Refusal } from '../../text/refusal.js';
import { strong, text, toText } from '../../text/text.js';
import { look, requireGm, words } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { type Input, sayHere, write } from '../core/write.js';
import { requireAboveFloor } from '../gm/undo.js';
import { sheetCard } from '../posts/sheet.js';
import { draftForm, REVIEW } from './draft-post.js';
import { asForm, draftByToken } from './drafts.js';
import { heroById } from './pick.js';

function join(input: Input, template: Template): Character {
  const { userId } = input.caller;
  const hero = addHero(input, template, userId);
  const earned = input.rules.advancement.history(hero).length;
  const past =
    earned > 0 ? ` They bring ${counted(earned, 'award or advance', 'awards and advances')} from elsewhere.` : '';
  input.entry.summary = `${hero.name} joined the campaign`;
  sayHere(input, { content: text`${{ user: userId }} plays ${hero.name}.${past}`, cards: [sheetCard(input, hero)] });
  return hero;
}

/** Makes a change, and says which figures it moved. */
function revised(input: Input, hero: Character, from: Template, to: Template, clash: string): string[] {
  const figures = (): SheetLine[] => [['Name', hero.name], ...input.rules.creation.lines(input, hero)];
  const before = figures();
  revise(input, hero, withChange(input, hero, from, to, clash), input.isGm);
  return changesBetween(before, figures());
}

function change(input: Input, { heroId, base, hero: next }: HeroDraft): Character {
  const hero = heroById(input, heroId);
  const clash = `The same part of ${hero.name}’s sheet has changed since you began. Discard this draft, and use /character edit again.`;
  const changes = revised(input, hero, base, next, clash);
  const flags = flagLines(input, hero);
  input.entry.summary = `Edited ${hero.name}`;
  const isNews = hero.hasRolled || flags.length > 0 || hero.ownerId !== input.caller.userId;
  if (changes.length > 0 && isNews) {
    sayHere(input, {
      content: text`${{ user: input.caller.userId }} changed ${strong(hero.name)}.`,
      cards: [{ lines: [...changes.map(toText), ...flags] }],
      controls: [{ label: 'Revert', route: ['hero-revert', hero.id, input.entry.id] }],
    });
  }
  return hero;
}

export async function saveHero(request: Request, token: string): Promise<Answer> {
  const visit = await look(request);
  const open = await draftByToken(request.store, visit, token);
  if (open.hero.name === '') return asForm(visit, draftForm(visit, open, REVIEW));
  return write(request, { summary: 'Saved a hero' }, async (input) => {
    const draft = await draftByToken(input.queries, input, token);
    const hero = draft.heroId === 0 ? join(input, draft.hero) : change(input, draft);
    await putDraft(input.queries, { ...draft, savedIn: input.entry.id });
    return { private: words(text`${strong(hero.name)} is saved. /sheet shows them.`), replace: true };
  });
}

/** Takes back a player's edit, and leaves whatever else has happened to the hero since. */
export function revertEdit(request: Request, heroId: number, entryId: number): Promise<Answer> {
  return write(request, { summary: 'Reverted an edit' }, async (input) => {
    requireGm(input, 'revert a change');
    const hero = heroById(input, heroId);
    requireAboveFloor(input, entryId);
    const made = await changesIn(input.queries, input.state.campaign.id, entryId);
    const edit = made.find(({ table, key }) => table === 'characters' && key === hero.id);
    if (!edit?.before) throw new Refusal('That change has already been taken back.');
    const [from, to] = [edit.after, edit.before].map((fields) => templateOf({ ...hero, ...fields })) as [
      Template,
      Template,
    ];
    const changes = revised(
      input,
      hero,
      from,
      to,
      `The same part of ${hero.name}’s sheet has changed again since. Use /gm set.`,
    );
    if (changes.length === 0) throw new Refusal('That change has already been taken back.');
    if (edit.before.approved === true) hero.approved = true;
    input.entry.summary = `Reverted an edit of ${hero.name}`;
    sayHere(input, {
      content: text`The GM reverted the change to ${strong(hero.name)}.`,
      cards: [{ lines: changes.map(toText) }],
    });
  });
}
