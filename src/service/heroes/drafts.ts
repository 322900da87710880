import { freeName } from '../../rules/characters.js';
import type { Template } from '../../rules/ruleset/characters.js';
import { isSame } from '../../rules/same.js';
import { checkPortrait } from '../../rules/sheets/identity.js';
import { requireWholeList } from '../../rules/sheets/list-edit.js';
import { templateOf } from '../../rules/sheets/revise.js';
import {
  type DraftKey,
  deleteDraft,
  findOpenDraft,
  type HeroDraft,
  NEW_HERO,
  putDraft,
} from '../../store/hero-drafts.js';
import { lockCampaign } from '../../store/load.js';
import type { Queries } from '../../store/store.js';
import type { Form, Post } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { look, privately, type Visit, words } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { transactInTurn } from '../core/turnstile.js';
import { draftForm, draftPost, REVIEW } from './draft-post.js';
import { pickHero } from './pick.js';

export type Fields = Readonly<Record<string, string | undefined>>;

export const keyOf = ({ state, caller }: Visit): DraftKey => ({ campaignId: state.campaign.id, userId: caller.userId });

export const asForm = (visit: Visit, form: Form): Answer => ({
  kind: 'form',
  form,
  campaignId: visit.state.campaign.id,
});

export async function draftByToken(queries: Queries, visit: Visit, token: string): Promise<HeroDraft> {
  const draft = await findOpenDraft(queries, { ...keyOf(visit), token });
  if (draft) return draft;
  throw new Refusal('That draft has been saved, discarded or replaced. Use /character create or /character edit.');
}

export function newDraft(visit: Visit, hero: Template, rest: Partial<HeroDraft> = {}): HeroDraft {
  const remarks = { unplaced: [], notes: [] };
  return {
    ...keyOf(visit),
    heroId: NEW_HERO,
    token: visit.caller.interactionId,
    hero,
    base: hero,
    step: REVIEW,
    remarks,
    savedIn: null,
    ...rest,
  };
}

/** A draft is not part of the game, so it is not logged. The campaign's lock keeps two quick taps from losing one. */
export function withDrafts(request: Request, visit: Visit, work: (queries: Queries) => Promise<Post>): Promise<Answer> {
  return transactInTurn(request, async (queries) => {
    await lockCampaign(queries, { campaignId: visit.state.campaign.id });
    return privately(visit, await work(queries), { replace: true });
  });
}

/** Stores a draft, and draws it. */
export async function keepDraft(queries: Queries, visit: Visit, draft: HeroDraft, before?: Template): Promise<Post> {
  const post = draftPost(visit, draft, before);
  await putDraft(queries, draft);
  return post;
}

export async function createHero(request: Request): Promise<Answer> {
  const visit = await look(request);
  const blank = visit.rules.creation.blank(visit);
  const step = visit.rules.creation.steps(visit, blank)[0]?.key ?? REVIEW;
  return withDrafts(request, visit, async (queries) => {
    const open = await findOpenDraft(queries, { ...keyOf(visit), heroId: NEW_HERO });
    return keepDraft(queries, visit, open ?? newDraft(visit, blank, { step }));
  });
}

export async function editHero(request: Request, name: string | undefined): Promise<Answer> {
  const visit = await look(request);
  const hero = pickHero(visit, name);
  return withDrafts(request, visit, async (queries) => {
    const open = await findOpenDraft(queries, { ...keyOf(visit), heroId: hero.id });
    const isBegun = open && !isSame(open.hero, open.base);
    return keepDraft(queries, visit, isBegun ? open : newDraft(visit, templateOf(hero), { heroId: hero.id }));
  });
}

async function changeDraft(
  request: Request,
  token: string,
  change: (visit: Visit, draft: HeroDraft) => Partial<HeroDraft>,
): Promise<Answer> {
  const visit = await look(request);
  return withDrafts(request, visit, async (queries) => {
    const draft = await draftByToken(queries, visit, token);
    return keepDraft(queries, visit, { ...draft, ...change(visit, draft) }, draft.hero);
  });
}

export const turnPage = (request: Request, token: string, step: string): Promise<Answer> =>
  changeDraft(request, token, () => ({ step }));

export const fillDraft = (request: Request, token: string): Promise<Answer> =>
  changeDraft(request, token, (visit, { hero }) => ({
    hero: visit.rules.creation.fillAtRandom(visit, hero, request.dice),
    step: REVIEW,
  }));

export function chooseInDraft(
  request: Request,
  [token = '', step = '', key = '']: readonly string[],
  chosen: readonly string[],
): Promise<Answer> {
  return changeDraft(request, token, (visit, { hero }) => {
    const { creation } = visit.rules;
    const menu = creation
      .steps(visit, hero)
      .find((one) => one.key === step)
      ?.menus.find((one) => one.key === key);
    const [least, most] = menu?.between ?? [1, 1];
    const values = [...new Set(chosen)];
    const isOffered = (value: string): boolean => menu?.choices.some((choice) => choice.value === value) ?? false;
    if (!menu || values.length < least || !values.every(isOffered)) {
      throw new Refusal('That menu is out of date. Press Review, and open the page again.');
    }
    if (values.length > most)
      throw new Refusal(
        `${menu.placeholder}: you ticked ${values.length}, and the most is ${most}. Untick ${values.length - most}, and choose again.`,
      );
    return { hero: creation.choose(visit, hero, step, key, values), step };
  });
}

export async function openDraftForm(request: Request, token: string, step: string): Promise<Answer> {
  const visit = await look(request);
  return asForm(visit, draftForm(visit, await draftByToken(request.store, visit, token), step));
}

function identified(visit: Visit, { hero, heroId }: HeroDraft, fields: Fields): Template {
  const name = freeName(visit.state, fields.name ?? '', visit.state.characters.get(heroId));
  return {
    ...visit.rules.creation.describe(hero, fields.description ?? ''),
    name,
    portrait: checkPortrait(fields.portrait),
  };
}

export function answerInDraft(request: Request, token: string, step: string, fields: Fields): Promise<Answer> {
  return changeDraft(request, token, (visit, draft) => {
    if (step === REVIEW) return { hero: identified(visit, draft, fields), step };
    const answers = Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, value ?? '']));
    for (const typed of Object.values(answers)) requireWholeList(typed);
    return { hero: visit.rules.creation.answer(visit, draft.hero, step, answers), step };
  });
}

/** The question is a message of its own, so that neither answer puts `Save` under the finger. */
export async function discardDraft(request: Request, token: string, answer: string | undefined): Promise<Answer> {
  const visit = await look(request);
  const draft = await draftByToken(request.store, visit, token);
  const controls = [
    { label: 'Keep it', route: ['hero-discard', token, 'no'] },
    { label: 'Discard it', route: ['hero-discard', token, 'yes'], style: 'danger' },
  ] as const;
  if (answer === undefined) return privately(visit, { ...words('Discard this draft for good?'), controls });
  if (answer === 'yes') await deleteDraft(request.store, draft);
  return privately(visit, words(`The draft is ${answer === 'yes' ? 'discarded' : 'kept'}.`), { replace: true });
}
