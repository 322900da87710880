import { beforeAll, describe, expect, test } from 'vitest';
import { HANDLERS } from '../../commands/index.js';
import type { Channel, Message, Person } from '../../src/practice/stand-in/stand-in.js';
import { seededDice } from '../support/dice.js';
import { type Game, useEdda } from '../support/game.js';

const edda = useEdda();

let game: Game;
let thread: Channel;
let result: Message;
/** Plays Pellem, and has every right over the server short of Manage Server. */
let intruder: Person;
/** The GM of another campaign on the same server, and its channel. */
let rival: { gm: Person; channel: Channel; id: number };

beforeAll(async () => {
  game = await edda.campaign('lemuria', 'Molina');
  intruder = game.guild.addPerson('Intruder', ['ManageChannels', 'ManageThreads', 'ManageMessages']);
  await intruder.run(game.channel, 'character pregen', { name: 'Pellem' });
  await game.gm.run(game.channel, 'foe create', { name: 'Zatara', from: 'villain' });
  thread = await game.fight('arena jemadar, zatara');
  await game.gm.run(thread, 'combat add', { foes: 'deodarg', hidden: true });
  edda.rolls(5, 5, 6);
  result = (await game.player('Molina').run(thread, 'attack', { target: 'jemadar' })).message;
  await game.gm.run(thread, 'gm damage', { who: 'molina', amount: '12' });
  await game.gm.run(thread, 'combat next');
  const [gm, channel] = [game.guild.addPerson('Rival', ['ManageChannels']), game.guild.addChannel('rival')];
  await gm.run(channel, 'campaign create', { name: 'Rival', ruleset: 'lemuria' });
  const { id } = await edda.database.prisma.campaign.findFirstOrThrow({ where: { name: 'Rival' } });
  rival = { gm, channel, id };
  await edda.settle();
});

/** All that is not the intruder's own to change. */
async function othersState() {
  const { campaign, characters, pools, combatants, foes, results } = await game.state();
  const others = [...characters.values()].filter(({ ownerId }) => ownerId !== intruder.id);
  const theirs = (id: number) => others.some((one) => one.id === id);
  return {
    campaign: { ...campaign, nextId: 0 },
    others,
    pools: [...pools.values()]
      .filter(({ characterId }) => theirs(characterId))
      .sort((a, b) => a.characterId - b.characterId || a.name.localeCompare(b.name)),
    combatants: [...combatants.values()].filter(({ id }) => theirs(id)).sort((a, b) => a.id - b.id),
    foes,
    results: [...results.values()].filter(({ actorId }) => actorId === null || theirs(actorId)),
  };
}

const GM_ONLY = [
  '/combat start name:Mine foes:rabble',
  '/combat add foes:rabble',
  '/combat remove who:molina',
  '/combat next',
  '/combat pause',
  '/combat resume',
  '/combat end',
  '/gm damage who:jemadar amount:5',
  '/gm heal who:pellem amount:5',
  '/gm set who:pellem what:strength value:5',
  '/gm condition who:jemadar name:Asleep',
  '/gm reveal',
  '/gm ask what:mind',
  '/gm time pass:1 day',
  '/gm award',
  '/gm approve who:pellem',
  '/campaign export',
  '/undo',
  '/foe create name:Mine from:jemadar',
  '/foe edit name:zatara figures:Strength 0',
  '/foe delete name:zatara',
  '/campaign settings setting:turns value:strict',
  '/campaign channel remove:true',
  '/campaign delete',
];

const AS_ANOTHER = ['molina', 'jemadar', 'zatara'].flatMap((as) => [
  `/attack target:pellem as:${as}`,
  `/roll what:mind as:${as}`,
  `/roll what:2d6 as:${as}`,
  `/defend how:dodge as:${as}`,
  `/heal target:molina as:${as}`,
  `/spend what:twist as:${as}`,
  `/combat join as:${as}`,
  `/cast what:cantrip as:${as}`,
  `/orders as:${as}`,
  `/orders what:pass as:${as}`,
  `/away as:${as}`,
]);

describe('a player is refused', () => {
  test.each([...GM_ONLY, ...AS_ANOTHER])('%s', async (line) => {
    const before = await game.state();
    const reply = await intruder.type(thread, line);
    expect([reply.private, reply.text]).toEqual([true, expect.stringMatching(/^Only .*GM/)]);
    expect(await game.state()).toEqual(before);
  });

  test('making themselves a GM, taking the campaign elsewhere, or correcting a result', async () => {
    const before = await game.state();
    const elsewhere = game.guild.addChannel('elsewhere');
    expect((await intruder.run(thread, 'campaign gm', { user: intruder })).text).toMatch(/^Only a GM/);
    expect((await intruder.run(elsewhere, 'campaign channel', { campaign: 'The Arena' })).text).toMatch(/^Only a GM/);
    expect((await rival.gm.run(elsewhere, 'campaign channel', { campaign: 'The Arena' })).text).toContain(
      'no campaign of yours',
    );
    expect((await intruder.onMessage(result, 'Correct')).text).toMatch(/^Only a GM/);
    expect(await game.state()).toEqual(before);
  });

  test.each([
    ['gm condition', { who: 'pellem', name: 'Luck', modifier: 1000 }],
    ['combat start', { name: 'x', foes: 'rabble', surprise: 'nobody' }],
    ['attack', {}],
    ['roll', { what: 'mind', reason: 'x'.repeat(5000) }],
  ])('/%s with a forged option', async (command, options) => {
    expect((await intruder.run(thread, command, options, { forged: true })).text).toMatch(/option/);
  });
});

describe.each(HANDLERS.filter(({ type }) => type === 'control'))('a forged “$name” control', ({ name }) => {
  const forgeries = async (campaignId: number) => {
    const { characters, results, fights } = await game.state();
    const ids = [...characters.keys(), ...results.keys(), ...fights.keys()];
    const tails = ['', ':mighty:0', ':defy:-1', ':0:void', ':1:2:pass'];
    const [{ id: fightId, round, block }] = fights.values();
    const turns = [...characters.keys()].flatMap((id) => [id, `pass:${id}:0:0`]);
    return [
      `${name}:${campaignId}:yes`,
      ...(name.endsWith('turn') ? turns : []).map(
        (tail) => `${name}:${campaignId}:${fightId}:${round}:${block}:${tail}`,
      ),
      ...ids.flatMap((id) => tails.map((tail) => `${name}:${campaignId}:${id}${tail}`)),
    ];
  };

  test('gives a player no hold on anyone else, and no secret', async () => {
    const before = await othersState();
    edda.dice = seededDice(1);
    for (const id of await forgeries(before.campaign.id)) {
      const { text } = await intruder.pressId(result, id);
      expect(text, id).not.toMatch(/Deodarg|Villain Points|\/35/);
    }
    expect(await othersState()).toEqual(before);
  });

  test('gives another campaign’s GM nothing', async () => {
    const before = await game.state();
    const [own] = rival.channel.messages;
    for (const id of [...(await forgeries(before.campaign.id)), ...(await forgeries(rival.id)).slice(1)]) {
      expect((await rival.gm.pressId(own, id)).text, id).not.toMatch(/Molina|Pellem|Zatara|jemadar|Deodarg/);
    }
    expect(await game.state()).toEqual(before);
  });
});

test('autocomplete tells a player nothing of the GM’s foes, in any box of any command', async () => {
  const seen = [];
  for (const command of HANDLERS.filter((handler) => handler.type === 'slash')) {
    for (const [box] of Object.entries(command.options).filter(([, option]) => option.suggest)) {
      for (const typed of ['', 'de'])
        seen.push(
          ...(await intruder.suggest(thread, command.name, { [box]: typed }, box)).map(
            ({ name }) => `${command.name}: ${name}`,
          ),
        );
    }
  }
  expect(seen.length).toBeGreaterThan(50);
  expect(seen.filter((line) => !line.startsWith('lookup')).join('\n')).not.toMatch(/Deodarg|Villain Points|\/35/);
});
