import { expect, test } from 'vitest';
import { EXPORTED, type Exported } from '../../src/service/data/tables.js';
import { OWN_ROWS } from '../../src/store/data/people.js';
import { Prisma } from '../../src/store/generated/client.js';
import { MODELS } from './support.js';

const columnsOf = (model: string) => Object.keys(Prisma[`${model as Prisma.ModelName}ScalarFieldEnum`]);

const NOT_EXPORTED = {
  Channel: 'a file never chooses where a campaign is played',
  Subscriber: 'a file never opts anyone in to direct messages',
  PlayerMacro: 'belongs to a person, not a campaign',
  RecentRolls: 'belongs to a person, not a campaign',
  Uptime: 'belongs to a process, not a campaign',
  Purge: 'belongs to a server, not a campaign',
};

const SET_BY_IMPORT = ['Campaign.id', 'Campaign.guildId', 'Campaign.gmIds', 'Campaign.undoFloor'];

/** Columns that the erasure of a person rewrites. `privacy.test.ts` searches the whole database afterwards. */
const ERASED = ['Campaign.gmIds', 'Campaign.peopleIds', 'Character.ownerId', 'Entry.userId'];

/** Columns that hold one of Discord's ids, but not a user's. */
const NOT_USERS = /^(guild|channel|homeChannel|thread|gmThread|audience|interaction|discord|webhook)Id$/;
/** Columns that hold Edda's own numeric ids. */
const ROW_IDS =
  /^(campaign|next|character|fight|opening|tracker|block|reminder|target|actor|message|hero|fall|report|shard)Ids?$/;

test('every model is exported, or deliberately left out', () => {
  expect([...Object.keys(EXPORTED), ...Object.keys(NOT_EXPORTED)].sort()).toEqual([...MODELS].sort());
});

test.each(Object.keys(EXPORTED))('every column of %s is exported, or set by the import', (model) => {
  const { shape, reset } = EXPORTED[model as Exported];
  const expected = columnsOf(model).filter((one) => one !== 'campaignId' && !SET_BY_IMPORT.includes(`${model}.${one}`));
  expect([...Object.keys(shape.shape), ...Object.keys(reset)].sort()).toEqual(expected.sort());
});

test('every column that may hold a user’s id is reached by /privacy', () => {
  const suspects = MODELS.flatMap((model) =>
    columnsOf(model)
      .filter((column) => /Ids?$|By$|user|owner|player/i.test(column) && column !== 'id')
      .filter((column) => !NOT_USERS.test(column) && !ROW_IDS.test(column))
      .map((column) => `${model}.${column}`),
  );
  expect(suspects.sort()).toEqual([...ERASED, ...Object.keys(OWN_ROWS).map((model) => `${model}.userId`)].sort());
});
