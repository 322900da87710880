import { freeName } from '../../rules/characters.js';
import { NEWCOMERS } from '../../rules/combat/settings.js';
import type { Template } from '../../rules/ruleset/characters.js';
import { canonical, isSame } from '../../rules/same.js';
import { settingOf } from '../../rules/settings.js';
import { breachesBeyondPrint } from '../../rules/sheets/flags.js';
import {
  APPLICATION,
  findOpenApplications,
  findOpenDraft,
  type HeroDraft,
  NEW_HERO,
  putDraft,
} from '../../store/hero-drafts.js';
import type { Queries } from '../../store/store.js';
import type { Post } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { mentions, type Phrase, strong, text } from '../../text/text.js';
import { send } from '../core/draft.js';
import { fingerprint } from '../core/fingerprint.js';
import { GM_LANE } from '../core/lanes.js';
import { requireGm, type Visit, words } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { type Input, type Reply, write } from '../core/write.js';
import { listed, previewCard } from './draft-post.js';
import { keyOf, newDraft } from './drafts.js';
import { join } from './join.js';
import { ownHeroes } from './pick.js';

/** However often a newcomer asks, the GMs hear of it once in this long. */
const ASK_AGAIN_AFTER = 24 * 3_600_000;

export const needsAdmitting = (visit: Visit): boolean =>
  settingOf(visit.state, NEWCOMERS) === 'approval' && !visit.isGm && ownHeroes(visit).length === 0;

const tokenOf = ({ hero }: HeroDraft): string => fingerprint(canonical(hero));

export function applicationPost(visit: Visit, application: HeroDraft, lead: Phrase = ''): Post {
  const { userId, hero } = application;
  const fields = listed('Rules broken', breachesBeyondPrint(visit, hero));
  return {
    content: text`${lead}${{ user: userId }} asks to join with ${strong(hero.name)}.`,
    cards: [
      ...(fields.length > 0 ? [{ lines: [], fields, tone: 'bad' as const }] : []),
      previewCard(visit, application),
    ],
    controls: [
      { label: 'Admit', route: ['hero-admit', userId, tokenOf(application)], style: 'primary' },
      { label: 'Decline', route: ['hero-decline', userId] },
    ],
  };
}

/** The name of the caller's hero, while it waits for a GM's answer. */
export async function waitingHero(queries: Queries, visit: Visit): Promise<string | undefined> {
  const open = needsAdmitting(visit) && (await findOpenDraft(queries, { ...keyOf(visit), heroId: APPLICATION }));
  return open && !open.remarks.declined ? open.hero.name : undefined;
}

/** When the GMs were sent the caller's request, unless it is time to send it again. A recent no is a refusal. */
export async function recentAsk(queries: Queries, visit: Visit): Promise<number | null> {
  const earlier = await findOpenDraft(queries, { ...keyOf(visit), heroId: APPLICATION });
  const { askedAt = 0, declined } = earlier?.remarks ?? {};
  const time = askedAt + ASK_AGAIN_AFTER;
  if (visit.now >= time) return null;
  if (declined) throw new Refusal(text`A GM has declined. You can ask again ${{ time }}.`);
  return askedAt;
}

/** Keeps a newcomer's hero for a GM to admit, and says so to the newcomer. */
export async function apply(input: Input, hero: Template): Promise<Post> {
  const { queries, state, now } = input;
  freeName(state, hero.name);
  const askedAt = await recentAsk(queries, input);
  const remarks = { unplaced: [], notes: [], askedAt: askedAt ?? now };
  const application = newDraft(input, hero, { heroId: APPLICATION, remarks });
  await putDraft(queries, application);
  Object.assign(input.entry, { summary: 'A newcomer asked to join', secret: true });
  const ping = state.campaign.gmIds;
  if (askedAt === null)
    send(input, GM_LANE, { ...applicationPost(input, application, text`${mentions(ping)} `), ping }, 'notice');
  return words(
    text`A GM admits newcomers here, and has been asked. ${strong(hero.name)} joins when they agree, and you will be told.`,
  );
}

/** For a GM: the heroes of those who have asked, and have none in play. */
export async function waitingApplications(queries: Queries, visit: Visit): Promise<HeroDraft[]> {
  const open = visit.isGm ? await findOpenApplications(queries, visit.state.campaign.id) : [];
  return open.filter(({ userId }) => ownHeroes(visit, userId).length === 0);
}

async function openApplication(input: Input, userId: string): Promise<HeroDraft> {
  requireGm(input, 'answer a newcomer');
  const application = await findOpenDraft(input.queries, { ...keyOf(input), userId, heroId: APPLICATION });
  if (!application || ownHeroes(input, userId).length > 0) throw new Refusal('They have joined already.');
  return application;
}

/** It takes the place of the request, so that no other GM answers it. */
const answered = ({ state }: Input, post: Post): Reply => ({
  answer: { kind: 'update', post, campaignId: state.campaign.id },
});

/** Admits only the hero whom the GM was shown. */
export function admitNewcomer(request: Request, userId: string, token: string): Promise<Answer> {
  return write(request, { summary: 'A newcomer’s hero was shown again' }, async (input) => {
    const { queries, state, entry } = input;
    const application = await openApplication(input, userId);
    if (tokenOf(application) !== token) {
      entry.secret = true;
      return { private: applicationPost(input, application, 'The hero has changed since. ') };
    }
    const hero = join(input, application.hero, userId, state.campaign.homeChannelId);
    await putDraft(queries, { ...application, savedIn: entry.id });
    const draft = await findOpenDraft(queries, { ...keyOf(input), userId, heroId: NEW_HERO });
    if (draft && isSame(draft.hero, application.hero)) await putDraft(queries, { ...draft, savedIn: entry.id });
    return answered(input, words(text`${{ user: userId }} is admitted, with ${strong(hero.name)}.`));
  });
}

export function declineNewcomer(request: Request, userId: string): Promise<Answer> {
  return write(request, { summary: 'Declined a newcomer' }, async (input) => {
    const application = await openApplication(input, userId);
    if (application.remarks.declined) throw new Refusal('They have been told no already.');
    await putDraft(input.queries, {
      ...application,
      remarks: { ...application.remarks, askedAt: input.now, declined: true },
    });
    const content = text`${{ user: userId }}, the GM has not admitted your hero. Any draft of yours is kept.`;
    send(input, input.state.campaign.homeChannelId, { content, ping: [userId] }, 'notice');
    return {
      private: words(text`${{ user: userId }} is told no, and can ask again in a day. You can still admit them.`),
    };
  });
}
