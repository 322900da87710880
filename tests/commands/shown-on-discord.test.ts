import { ApplicationIntegrationType } from 'discord.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { toMarkdown } from '../../src/discord/view/markdown.js';
import { withoutMarkdown } from '../../src/practice/stand-in/model/markdown.js';
import { command, strong } from '../../src/text/text.js';
import { lastPost, useEdda } from '../support/game.js';

const edda = useEdda();

async function table() {
  edda.dice = { roll: () => 2 };
  const game = await edda.campaign('lemuria', 'Krongar');
  return { game, gm: game.gm, channel: game.channel, player: game.player('Krongar') };
}

describe('a link in someone’s words', () => {
  test.each([
    ['see https://example.com/a_b_c.', 'see <https://example.com/a_b_c>.'],
    ['(https://example.com/wiki/Ogre_(myth))', '(<https://example.com/wiki/Ogre_(myth)>)'],
    ['https://example.com/~me/*/x?a[]=1_', '<https://example.com/~me/*/x?a[]=1_>'],
    ['**https://example.com/a**', '\\*\\*<https://example.com/a>\\*\\*'],
    ['[safe](https://example.com/a_b)', '\\[safe](<https://example.com/a_b>)'],
    ['https://example.com/<@1>||x||', '<https://example.com/>\\<@1>\\|\\|x\\|\\|'],
  ])('%s stays whole, and the rest stays text', (typed, markdown) => {
    expect(toMarkdown([[typed]], false)).toBe(markdown);
    expect(withoutMarkdown(toMarkdown([[strong(`${typed} x`)]], false))).toBe(`${typed} x`);
  });

  test('survives in a reason', async () => {
    const { player, channel } = await table();
    const { message } = await player.run(channel, 'roll', { what: '2d6 map at https://example.com/a_b' });
    expect(message.text).toContain('https://example.com/a_b');
  });
});

test('a command can be tapped if Discord knows it', () => {
  const { id } = edda.discord.commands.find(({ name }) => name === 'combat') ?? {};
  expect(toMarkdown([[command('combat start'), command('dance')]], false)).toBe(`</combat start:${id}>\`/dance\``);
});

test('a portrait on Discord’s own servers goes without the signature that expires', async () => {
  const { game, player, channel } = await table();
  const url = 'https://cdn.discordapp.com/attachments/1/2/krongar.png';
  const where = { campaignId: (await game.state()).campaign.id };
  await edda.database.prisma.character.updateMany({ where, data: { portrait: `${url}?ex=1&is=2&hm=3&` } });
  const cards = [await player.run(channel, 'sheet'), await player.run(channel, 'roll', { what: 'mind' })];
  await player.run(channel, 'say', { text: 'Hail.' });
  await edda.settle();
  const sent = [...cards.map(({ message }) => message.embeds[0].thumbnail?.url), lastPost(channel).avatarUrl];
  expect(sent).toEqual([url, url, url]);
});

test('someone who is named and not pinged shows by name, even if they have never used Edda or have left', async () => {
  const { game, gm, player, channel } = await table();
  const [friend, gone] = [game.guild.addPerson('*Sam*'), game.guild.addPerson('Robin')];
  game.guild.removeMember(gone);
  for (const user of [friend, gone]) await gm.run(channel, 'campaign gm', { user });
  await player.run(channel, 'away');
  await gm.run(channel, 'gm party');
  await gm.run(channel, 'undo');
  expect((await gm.run(channel, 'campaign check')).text).toContain('GM: @GM @*Sam* @Robin');
  await edda.settle();
  expect(channel.messages.flatMap(({ rawIds, pinged }) => [...rawIds, ...pinged])).toEqual([]);
});

test('“Who posted this?” privately names the writer of a post in character, and of nothing else', async () => {
  const { game, gm, player, channel } = await table();
  const onlooker = game.guild.addPerson('Onlooker');
  for (const writer of [player, gm]) {
    await writer.run(channel, 'say', { text: 'Hail.', as: 'Krongar' });
    await edda.settle();
    const reply = await onlooker.onMessage(lastPost(channel), 'Who posted this?');
    expect([reply.private, reply.text]).toEqual([true, `@${writer.name} wrote that.\nUser ID: ${writer.id}`]);
  }
  expect((await onlooker.onMessage(channel.messages[0], 'Who posted this?')).text).toContain('posts made with /say');
});

describe('the developer portal', () => {
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const rollReaches = () => edda.discord.commands.find(({ name }) => name === 'roll')?.integration_types;

  test('without User Install, Edda registers what it may, and the rest once that is ticked', async () => {
    edda.discord.world.installs = [GuildInstall];
    await edda.restart();
    expect(rollReaches()).toEqual([GuildInstall]);
    const { player } = await table();
    expect((await player.run(player.dms, 'roll', { what: '2d6' })).text).toContain('4');
    edda.discord.world.installs = [GuildInstall, UserInstall];
    await edda.restart();
    expect(rollReaches()).toEqual([GuildInstall, UserInstall]);
  });

  test('a start that cannot register says why, and spends no login', async () => {
    const { world } = edda.discord;
    const { logins, installs } = world;
    await edda.bot.stop();
    onTestFinished(() => edda.start());
    edda.discord.failNext({ path: /commands$/, status: 403, code: 50001 });
    await expect(edda.start()).rejects.toThrow('Cannot register the commands');
    world.installs = [UserInstall];
    await expect(edda.start()).rejects.toThrow('Tick Guild Install');
    world.installs = installs;
    expect(world.logins).toBe(logins);
  });
});
