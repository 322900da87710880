import { freeName } from '../../rules/characters.js';
import type { Template } from '../../rules/ruleset/characters.js';
import type { SheetLine } from '../../rules/ruleset/creation.js';
import { canonical, isSame } from '../../rules/same.js';
import { changesBetween } from '../../rules/sheets/changes.js';
import { flagLines, flagsOf } from '../../rules/sheets/flags.js';
import type { Winner } from '../../rules/sheets/merge.js';
import { revise, templateOf, withChange } from '../../rules/sheets/revise.js';
import { allLines } from '../../rules/sheets/transfer.js';
import type { Character } from '../../rules/state.js';
import { changesIn, type HeroDraft, NEW_HERO, putDraft } from '../../store/hero-drafts.js';
import type { Button, Post } from '../../text/post.js';
import { orRefusal, Refusal } from '../../text/refusal.js';
import { strong, text, toText } from '../../text/text.js';
import { fingerprint } from '../core/fingerprint.js';
import { look, privately, requireGm, type Visit } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { type Input, sayHere, write } from '../core/write.js';
import { requireAboveFloor } from '../gm/undo.js';
import { draftForm, listed, REVIEW } from './draft-post.js';
import { answerInDraft, asForm, draftByToken, type Fields } from './drafts.js';
import { flagCards, join, tellGmOfFlags } from './join.js';
import { apply, needsAdmitting } from './newcomers.js';
import { heroById, refuseIf } from './pick.js';
import { noPlace } from './places.js';

/** Makes a change, and says which figures it moved. */
function revised(input: Input, hero: Character, next: Template): string[] {
  const figures = (): SheetLine[] => [['Name', hero.name], ...input.rules.creation.lines(input, hero)];
  const before = figures();
  revise(input, hero, next, input.isGm);
  return changesBetween(before, figures());
}

/** Names one way to settle a clash. It changes with either side, so an old button overwrites nothing unseen. */
const tokenOf = (outcome: Template): string => fingerprint(canonical(outcome));

/** What an edit makes of its hero; or, where both have changed the same thing and `chosen` is neither, the question. */
function outcomeOf(
  visit: Visit,
  draft: HeroDraft,
  chosen: string | undefined,
): { next: Template } | { question: Post } {
  const hero = heroById(visit, draft.heroId);
  const outcomes = withChange(visit, hero, draft.base, draft.hero);
  const { change, present } = outcomes;
  const next = isSame(change, present) ? change : [change, present].find((one) => tokenOf(one) === chosen);
  if (next) return { next };
  const keep = (label: string, winner: Winner): Button => ({
    label,
    route: ['hero-save', draft.token, tokenOf(outcomes[winner])],
  });
  const fields = listed('Theirs → yours', changesBetween(allLines(visit, present), allLines(visit, change)));
  return {
    question: {
      content: text`${strong(hero.name)} was changed while you were editing, in a place that you changed too. Which stands? The rest of your edit is saved either way.`,
      cards: [{ lines: [], fields }],
      controls: [
        { label: 'Back', route: ['hero-page', draft.token, REVIEW] },
        keep('Keep mine', 'change'),
        keep('Keep theirs', 'present'),
      ],
    },
  };
}

function saveEdit(input: Input, draft: HeroDraft, chosen: string | undefined): Character {
  const hero = heroById(input, draft.heroId);
  const outcome = outcomeOf(input, draft, chosen);
  if (!('next' in outcome)) throw new Refusal(`${hero.name} has just changed. Press Save again.`);
  const flagged = flagsOf(input, hero);
  const changes = revised(input, hero, outcome.next);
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
  if (flagsOf(input, hero).some((flag) => !flagged.includes(flag))) tellGmOfFlags(input, hero);
  return hero;
}

async function saveNamed(request: Request, visit: Visit, open: HeroDraft, chosen?: string): Promise<Answer> {
  const outcome = open.heroId === NEW_HERO ? null : outcomeOf(visit, open, chosen);
  if (outcome && 'question' in outcome) return privately(visit, outcome.question, { replace: true });
  return write(request, { summary: 'Saved a hero' }, async (input) => {
    const draft = await draftByToken(input.queries, input, open.token);
    const isNew = draft.heroId === NEW_HERO;
    if (isNew) refuseIf(noPlace(input));
    if (isNew && needsAdmitting(input)) return { private: await apply(input, draft.hero), replace: true };
    const hero = isNew ? join(input, draft.hero) : saveEdit(input, draft, chosen);
    await putDraft(input.queries, { ...draft, savedIn: input.entry.id });
    const content = text`${strong(hero.name)} is saved. /sheet shows them.`;
    return { private: { content, cards: flagCards(input, hero) }, replace: true };
  });
}

/** A new hero whose name is missing or taken is asked for one first. `chosen` settles a clash with another's change. */
export async function saveHero(request: Request, token: string, chosen?: string): Promise<Answer> {
  const visit = await look(request);
  const open = await draftByToken(request.store, visit, token);
  const name = open.heroId === NEW_HERO && orRefusal(() => freeName(visit.state, open.hero.name));
  if (!(name instanceof Refusal)) return saveNamed(request, visit, open, chosen);
  const fields = draftForm(visit, open, REVIEW).fields.map((field) =>
    field.key === 'name' && field.value ? { ...field, about: name.message } : field,
  );
  return asForm(visit, { title: 'Name your hero, and save', route: ['hero-name', token], fields });
}

/** The name is kept in the draft even if the save is then refused. */
export async function nameAndSave(request: Request, token: string, fields: Fields): Promise<Answer> {
  await answerInDraft(request, token, REVIEW, fields);
  const visit = await look(request);
  return saveNamed(request, visit, await draftByToken(request.store, visit, token));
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
    const { change, present } = withChange(input, hero, from, to);
    if (!isSame(change, present))
      throw new Refusal(`The same part of ${hero.name}’s sheet has changed again since. Use /gm set.`);
    const changes = revised(input, hero, change);
    if (changes.length === 0) throw new Refusal('That change has already been taken back.');
    if (edit.before.approved === true) hero.approved = true;
    input.entry.summary = `Reverted an edit of ${hero.name}`;
    sayHere(input, {
      content: text`The GM reverted the change to ${strong(hero.name)}.`,
      cards: [{ lines: changes.map(toText) }],
    });
  });
}
