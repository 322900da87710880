import { expect, onTestFinished, test } from 'vitest';
import { type Channel, type Person, type Reply, StandIn } from '../../src/practice/stand-in/stand-in.js';
import { testDatabaseEnv } from '../support/database.js';
import { EddaProcess } from '../support/edda-process.js';
import { INVITED } from '../support/game.js';
import { openApiInspector } from '../support/openapi.js';

const HEROES = ['Krongar', 'Molina Goth', 'Pellem Pharn', 'Rork Kozaar'];
const SPENDS = ['Legendary Success', 'Mighty Success', 'Luck of the Gods'];

/** The order as the GM sees it: each line's name, whether it is up, and its Lifeblood. */
async function orderIn(gm: Person, thread: Channel) {
  const { text } = await gm.run(thread, 'combat show');
  const lines = [...text.matchAll(/^(▶ )?(.+?) (-?\d+)\/\d+/gm)].filter(([line]) => !line.includes('Initiative'));
  return { text, order: lines.map(([, up, name = '', life]) => ({ name, up: !!up, life: Number(life) })) };
}

async function spendOn(player: Person, reply: Reply) {
  const isMiss = /^(Miss|Calamitous)/m.test(reply.text);
  const label = SPENDS.find((one) => reply.message.buttons.includes(one) && isMiss === (one === 'Luck of the Gods'));
  if (label) expect((await player.press(reply.message, label)).kind).toBe('update');
}

test.each(['lemuria', 'demon-god'])(
  'four heroes fight in the %s arena to the end, through a kill -9',
  { timeout: 240_000 },
  async (ruleset) => {
    const discord = await StandIn.start({ inspect: openApiInspector() });
    const database = await testDatabaseEnv();
    let edda = await EddaProcess.start(discord, database.env);
    onTestFinished(async () => {
      await edda.stop('SIGKILL');
      await discord.stop();
      await database.remove();
    });
    const guild = discord.addGuild('Lemuria', { botPermissions: INVITED });
    const channel = guild.addChannel('arena');
    const gm = guild.addPerson('GM', ['ManageChannels']);
    const players = new Map(HEROES.map((hero) => [hero, guild.addPerson(hero)]));
    await gm.run(channel, 'campaign create', { name: 'The Arena', ruleset });
    for (const [name, player] of players) await player.run(channel, 'character pregen', { name });
    await gm.run(channel, 'combat start', { name: 'Sand and blood', foes: 'arena jemadar, 4 arena guards' });
    const thread = await discord.until(() => channel.threads[0], 'the fight’s thread');
    const tracker = await discord.until(() => thread.pins[0], 'the pinned tracker');

    const attacks: Reply[] = [];
    for (let { order } = await orderIn(gm, thread); order.some(({ up }) => up); { order } = await orderIn(gm, thread)) {
      const player = players.get(order.find(({ up }) => up)?.name ?? '');
      const foe = order.findLast(({ name, life }) => !players.has(name) && life > 0);
      const reply = await (player ?? gm).run(thread, 'attack', { target: player ? (foe?.name ?? '') : 'all' });
      expect(reply.private && !reply.deferred, reply.text).toBe(false);
      attacks.push(reply);
      if (attacks.length === 3) {
        const before = await orderIn(gm, thread);
        await edda.stop('SIGKILL');
        edda = await EddaProcess.start(discord, database.env);
        expect((await orderIn(gm, thread)).text).toBe(before.text);
      }
      if (player) await spendOn(player, reply);
      expect(attacks.length).toBeLessThan(500);
    }

    const verdict = await discord.until(
      () => thread.messages.findLast(({ buttons }) => buttons.includes('End fight')),
      'the verdict',
    );
    expect(verdict.shown).toMatch(/The last (foe|of the heroes) has fallen/);
    expect((await gm.press(verdict, 'End fight')).text).toContain('The fight is over');
    await discord.until(() => tracker.shown.includes('Ended') && !tracker.pinned, 'the tracker to close');
    const results = thread.messages.filter(
      (one) => !one.private && /^(Hit|Miss|Mighty|Legendary|Calamitous)/.test(one.embeds[0]?.title ?? ''),
    );
    expect(results).toHaveLength(attacks.length);
    expect(await edda.stop()).toBe(0);
    expect(edda.output).not.toContain(discord.token);
    expect(discord.faults).toEqual([]);
  },
);
