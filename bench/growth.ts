import type { Store } from '../src/store/store.js';

/** Inserts `times` copies of some rows, with the columns in `changes` (of row `r` and copy number `n`) replaced. */
function copy(store: Store, table: string, where: string, times: number, changes: string) {
  return store.$executeRawUnsafe(`INSERT INTO "${table}" SELECT copy.* FROM "${table}" r, generate_series(1, ${times}) n,
    jsonb_populate_record(r, jsonb_build_object(${changes})) copy WHERE ${where}`);
}

const firstCampaign = (store: Store) =>
  store.campaign.findFirstOrThrow({ where: { ruleset: { not: 'none' } }, orderBy: { id: 'asc' } });

/** Repeats the first campaign's past (entries, results, messages, fights and fallen foes) until its log is this long. */
export async function addHistory(store: Store, entries: number) {
  const { id, nextId } = await firstCampaign(store);
  const times = Math.ceil(entries / (await store.entry.count({ where: { campaignId: id } }))) - 1;
  const [ours, earlier] = [`r."campaignId" = ${id}`, `'id', r.id - n * ${nextId}`];
  await copy(store, 'Entry', ours, times, `${earlier}, 'interactionId', r."interactionId" || '-' || n`);
  await copy(store, 'Message', ours, times, `${earlier}, 'discordId', r."discordId" || n, 'dueAt', null`);
  await copy(store, 'Result', ours, times, `${earlier}, 'open', false`);
  await copy(store, 'Fight', ours, times, `${earlier}, 'ended', true`);
  await copy(store, 'Character', `${ours} AND r."ownerId" IS NULL`, times, `${earlier}, 'retired', true`);
  const ofFoe = `${ours} AND r."characterId" IN (SELECT id FROM "Character" WHERE "campaignId" = ${id} AND "ownerId" IS NULL)`;
  await copy(store, 'Pool', ofFoe, times, `'characterId', r."characterId" - n * ${nextId}`);
  await store.$executeRawUnsafe('VACUUM ANALYZE');
}

/** Copies the first campaign, with its fight and its log, until there are this many. */
export async function addCampaigns(store: Store, campaigns: number) {
  const { id } = await firstCampaign(store);
  const [ours, other] = [`r."campaignId" = ${id}`, `'campaignId', -n`];
  const times = campaigns - 1;
  await copy(store, 'Campaign', `r.id = ${id}`, times, `'id', -n, 'guildId', n::text`);
  await copy(store, 'Channel', ours, times, `${other}, 'id', r.id || n`);
  for (const table of ['Character', 'Pool', 'Fight', 'Combatant', 'Result'])
    await copy(store, table, ours, times, other);
  await copy(store, 'Entry', ours, times, `${other}, 'interactionId', r."interactionId" || '-' || n`);
  await copy(store, 'Message', ours, times, `${other}, 'discordId', r."discordId" || n`);
  await store.$executeRawUnsafe('VACUUM ANALYZE');
}
