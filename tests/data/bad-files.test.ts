import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { sealed } from '../../src/service/data/parts.js';
import { seededDice } from '../support/dice.js';
import { type Game, useEdda } from '../support/game.js';
import { richCampaign } from './rich.js';
import { type AnyLine, type AnyRow, dump, exported, fileFrom, importBeside, linesIn, packed } from './support.js';

const edda = useEdda();
let game: Game;
let good: Buffer;
let goodLines: AnyLine[];

beforeAll(async () => {
  ({ game } = await richCampaign(edda, 'lemuria'));
  good = await exported(game);
  goodLines = await linesIn(good);
});

const altered =
  (model: string, change: AnyRow, which: (row: AnyRow) => boolean = () => true) =>
  () => {
    const lines = structuredClone(goodLines);
    Object.assign(lines.findLast(([one, row]) => one === model && which(row))?.[1] ?? {}, change);
    return fileFrom(lines);
  };
const without = (drop: (line: AnyLine) => boolean) => () => fileFrom(goodLines.filter((line) => !drop(line)));
const plus = (line: string) => () => packed(`${JSON.stringify(goodLines[0])}\n${line}\n`);
const flipped = () => Buffer.from(good.map((byte, at) => (at === 2000 ? byte ^ 1 : byte)));

test.each<[string, () => Uint8Array, string]>([
  ['empty', () => Buffer.of(), 'not a file from /campaign export'],
  ['a picture', () => Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0]), 'not a file from /campaign export'],
  ['a backup', () => gzipSync('{"format":"edda-backup","version":1}\n'), 'not a file from /campaign export'],
  ['a hero', () => Buffer.from('{\n  "format": "edda-hero"\n}'), '/character import'],
  ['cut short', () => good.subarray(0, -1), 'cut short or damaged'],
  ['one bit changed', flipped, 'cut short or damaged'],
  ['saved by an editor', () => Buffer.from(good.toString()), 'without saving it from an editor'],
  ['newer', () => Buffer.from('{"format":"edda-campaign","version":3}\n'), 'newer Edda'],
  ['not packed', () => sealed(Buffer.from('plain words, not Brotli')), 'cannot be unpacked'],
  ['no lines', () => packed(''), 'it is empty'],
  ['a bomb', () => packed(Buffer.alloc(50_000_000, 'a')), 'unpacks to far more'],
  [
    'a bomb of rows',
    () =>
      fileFrom([
        goodLines[0],
        ...Array(30_000).fill(['RandomTable', { id: 1, name: 'a', source: 'a'.repeat(999), shared: true }]),
      ]),
    'unpacks to far more',
  ],
  ['deep', plus(`${'['.repeat(100_000)}${']'.repeat(100_000)}`), 'nested too deeply'],
  ['infinite', plus('["Pool",{"max":1e999}]'), 'far too large'],
  ['not JSON', plus('["Pool",'), 'not JSON'],
  ['a channel', plus('["Channel",{"id":"1"}]'), 'kind of record that is unknown'],
  ['an opt-in', plus('["Subscriber",{"id":1,"userId":"1"}]'), 'kind of record that is unknown'],
  ['headless', without(([model]) => model === 'Campaign'), 'does not start with a campaign'],
  ['two campaigns', () => fileFrom([...goodLines, goodLines[0]]), 'second campaign'],
  ['a NUL', altered('Entry', { summary: 'a\0' }), 'a character that no text has'],
  ['another game', altered('Campaign', { ruleset: 'gurps' }), '“gurps”, which this Edda lacks'],
  ['a setting', altered('Campaign', { settings: { turns: 'never' } }), '“turns” cannot be “never”'],
  ['ids ahead', altered('Campaign', { nextId: 5 }), 'has not reached'],
  ['another campaign', altered('Entry', { campaignId: 1 }), 'fields that are unknown'],
  ['a thread', altered('Fight', { threadId: '1' }), 'fight “The Pit” has fields that are unknown'],
  ['a message to edit', altered('Message', { discordId: '1' }), 'fields that are unknown'],
  ['a huge pool', altered('Pool', { max: 1e12 }), 'impossible value for “max”'],
  ['a script as a portrait', altered('Character', { portrait: 'javascript:1' }), 'impossible value for “portrait”'],
  ['a bad card', altered('Result', { card: { lines: [[{ user: '1> @everyone' }]] } }), 'impossible value for “card”'],
  [
    'a bad sheet',
    altered('Character', { sheet: { scores: { strength: 999 } } }),
    'sheet that cannot be read (Strength',
  ],
  ['a bad state', altered('Character', { status: { defiances: 5 } }), 'state that cannot be read'],
  ['a bad foe', altered('Foe', { kind: 'god' }), 'foe “Old Tusk” is of no known kind'],
  ['a bad record', altered('Result', { data: { deed: 1 } }), 'dice that cannot be read'],
  ['an endless wait', altered('Combatant', { reachedRound: 1e8 }), 'yet to come'],
  ['a row twice', () => fileFrom([...goodLines, goodLines[1]]), 'there twice'],
  ['a missing fight', without(([model]) => model === 'Fight'), 'names one that is missing'],
  ['no Lifeblood', without(([model]) => model === 'Pool'), 'has no Lifeblood'],
  ['an ended fight with an order', altered('Fight', { ended: true }), 'out of play'],
  ['a stray hold', altered('Hold', { actorIds: [1] }), 'belongs to nobody'],
  ['a result about nobody', altered('Result', { characterIds: [1] }, ({ open }) => open), 'character who is missing'],
])('a bad file changes nothing: %s', async (_, make, why) => {
  const before = await dump(edda);
  const { reply } = await importBeside(game, make());
  expect(reply.text).toContain(why);
  expect([reply.private, reply.text.endsWith('Nothing was imported.')]).toEqual([true, true]);
  expect(await dump(edda)).toEqual(before);
});

/** The containers and keys of every value in a row. */
const placesIn = (value: AnyRow): [AnyRow, string][] =>
  Object.keys(value).flatMap((key): [AnyRow, string][] => [
    [value, key],
    ...(value[key] && typeof value[key] === 'object' ? placesIn(value[key]) : []),
  ]);

test('with any one value changed, a file is refused or it plays', async () => {
  edda.dice = seededDice(3);
  const values = fc.constantFrom(null, 0, -1, 1, 9_999, 1.5, '', 'x', true, false, [], {}, [1]);
  const models = fc.constantFrom('Character', 'Pool', 'Fight', 'Combatant', 'Result', 'Hold', 'Ask', 'Message');
  const property = fc.asyncProperty(models, fc.nat(), values, async (model, at, value) => {
    const lines = structuredClone(goodLines);
    const places = lines.flatMap(([one, row]) => (one === model && row.open !== false ? placesIn(row) : []));
    const [holder, key] = places[at % places.length] ?? [{}, ''];
    holder[key] = value;
    const { copy, reply } = await importBeside(game, fileFrom(lines));
    if (reply.text.endsWith('Nothing was imported.')) return;
    await copy.gm.run(copy.channel, 'combat resume');
    await edda.settle();
    const thread = copy.channel.threads[0] ?? copy.channel;
    for (const command of ['combat next', 'combat next', 'recap', 'combat end']) await copy.gm.run(thread, command);
    await edda.settle();
    await edda.database.prisma.campaign.deleteMany({ where: { homeChannelId: copy.channel.id } });
    expect(edda.errors.splice(0)).toEqual([]);
  });
  await fc.assert(property, { numRuns: 30, endOnFailure: true });
});
