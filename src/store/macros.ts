import { type Queries, queryJson } from './store.js';

export interface Macro {
  /** The folded name. */
  readonly key: string;
  readonly name: string;
  /** As it would be typed in `/roll`. */
  readonly what: string;
}

export interface HeroKey {
  readonly campaignId: number;
  readonly characterId: number;
}

export type MacroOwner = HeroKey | { readonly userId: string };

export interface Shortcuts {
  readonly hero: readonly Macro[];
  readonly player: readonly Macro[];
  /** Newest first. */
  readonly recent: readonly string[];
}

export const MOST_RECENT = 10;

const macrosIn = (rows: string): string =>
  `ARRAY(SELECT json_build_object('key', key, 'name', name, 'what', what) FROM ${rows} ORDER BY key)`;

const SHORTCUTS = `SELECT json_build_object(
  'hero', ${macrosIn('"HeroMacro" WHERE "campaignId" = $2::int AND "characterId" = $3::int')},
  'player', ${macrosIn('"PlayerMacro" WHERE "userId" = $1')},
  'recent', ARRAY(SELECT unnest(rolls) FROM "RecentRolls" WHERE "userId" = $1))::text AS json`;

export async function loadShortcuts(queries: Queries, userId: string, hero?: HeroKey): Promise<Shortcuts> {
  const values = [userId, hero?.campaignId ?? null, hero?.characterId ?? null];
  const [shortcuts] = await queryJson<Shortcuts>(queries, SHORTCUTS, ...values);
  return shortcuts as Shortcuts;
}

export const heroMacros = (queries: Queries, campaignId: number): Promise<(Macro & HeroKey)[]> =>
  queries.heroMacro.findMany({ where: { campaignId } });

/** It takes the place of one with the same key. */
export async function putMacro(queries: Queries, owner: MacroOwner, macro: Macro): Promise<void> {
  const { key } = macro;
  if ('userId' in owner) {
    const where = { userId_key: { ...owner, key } };
    await queries.playerMacro.upsert({ where, create: { ...owner, ...macro }, update: macro });
  } else {
    const where = { campaignId_characterId_key: { ...owner, key } };
    await queries.heroMacro.upsert({ where, create: { ...owner, ...macro }, update: macro });
  }
}

export async function removeMacro(queries: Queries, owner: MacroOwner, key: string): Promise<void> {
  if ('userId' in owner) await queries.playerMacro.deleteMany({ where: { ...owner, key } });
  else await queries.heroMacro.deleteMany({ where: { ...owner, key } });
}

// The same roll twice running writes nothing.
const NOTE_ROLL = `INSERT INTO "RecentRolls" AS own ("userId", rolls) SELECT $1::text, ARRAY[$2::text]
  WHERE NOT EXISTS (SELECT FROM "RecentRolls" WHERE "userId" = $1 AND rolls[1] = $2)
  ON CONFLICT ("userId") DO UPDATE SET rolls = (array_prepend($2, array_remove(own.rolls, $2)))[1:${MOST_RECENT}]`;

export async function noteRoll(queries: Queries, userId: string, what: string): Promise<void> {
  await queries.$executeRawUnsafe(NOTE_ROLL, userId, what);
}
