import type { Change } from '../rules/changes.js';
import type { Template } from '../rules/ruleset/characters.js';
import type { Reading } from '../rules/ruleset/creation.js';
import type { Prisma } from './generated/client.js';
import type { Queries } from './store.js';

export interface DraftKey {
  readonly campaignId: number;
  readonly userId: string;
}

/** In place of a hero's id: the draft of a new hero. */
export const NEW_HERO = 0;
/** An import that waits to be told whether it replaces that draft. */
export const WAITING_IMPORT = -1;
/** A newcomer's hero, as the GMs were asked to admit them. */
export const APPLICATION = -2;

/** A player's private work on a new hero, or on changes to one. It is no part of the game until it is saved. */
export interface HeroDraft extends DraftKey {
  /** The hero being changed, or one of the three numbers above. */
  readonly heroId: number;
  /** The interaction that began it. Its controls carry this, so that those of an earlier draft do nothing. */
  readonly token: string;
  readonly hero: Template;
  /** What it began from. */
  readonly base: Template;
  readonly step: string;
  readonly remarks: Omit<Reading, 'hero'> & {
    /** Of an application: when the GMs were last sent it, and whether one said no. */
    readonly askedAt?: number;
    readonly declined?: boolean;
  };
  /** The log entry that saved it. If that is undone, the draft is open again. */
  readonly savedIn: number | null;
}

type Which = DraftKey & ({ readonly heroId: number } | { readonly token: string });

export async function findOpenDraft(queries: Queries, where: Which): Promise<HeroDraft | null> {
  const draft = (await queries.heroDraft.findFirst({
    where: { heroId: { gte: NEW_HERO }, ...where },
  })) as HeroDraft | null;
  if (!draft?.savedIn) return draft;
  const undone = await queries.entry.count({
    where: { campaignId: draft.campaignId, id: draft.savedIn, undone: true },
  });
  return undone > 0 ? draft : null;
}

export async function findOpenApplications(queries: Queries, campaignId: number): Promise<HeroDraft[]> {
  const all = (await queries.heroDraft.findMany({
    where: { campaignId, heroId: APPLICATION },
  })) as unknown as HeroDraft[];
  const saved = all.flatMap(({ savedIn }) => savedIn ?? []);
  const undone = await queries.entry.findMany({
    where: { campaignId, id: { in: saved }, undone: true },
    select: { id: true },
  });
  return all.filter(({ savedIn }) => !savedIn || undone.some(({ id }) => id === savedIn));
}

export async function putDraft(queries: Queries, draft: HeroDraft): Promise<void> {
  const { campaignId, userId, heroId } = draft;
  const row = draft as unknown as Prisma.HeroDraftUncheckedCreateInput;
  await queries.heroDraft.upsert({
    where: { campaignId_userId_heroId: { campaignId, userId, heroId } },
    create: row,
    update: row,
  });
}

export async function deleteDraft(queries: Queries, { campaignId, userId, heroId, token }: HeroDraft): Promise<void> {
  await queries.heroDraft.deleteMany({ where: { campaignId, userId, heroId, token } });
}

/** What a log entry changed, or nothing once it is undone. */
export async function changesIn(queries: Queries, campaignId: number, id: number): Promise<readonly Change[]> {
  const entry = await queries.entry.findFirst({ where: { campaignId, id, undone: false }, select: { changes: true } });
  return (entry?.changes ?? []) as unknown as Change[];
}
