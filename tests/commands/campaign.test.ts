import { describe, expect, test } from 'vitest';
import { TABLE_SETTINGS } from '../../src/rules/combat/settings.js';
import { RULESETS } from '../../src/rules/registry.js';
import { seededDice } from '../support/dice.js';
import { useEdda } from '../support/game.js';

const edda = useEdda();

describe('a campaign', () => {
  test('needs Manage Channels or Manage Threads, and a channel that has none', async () => {
    const game = await edda.campaign('lemuria');
    const [channel, options] = [game.guild.addChannel('new'), { name: 'Mine', ruleset: 'lemuria' }];
    expect((await game.guild.addPerson('Anyone').run(channel, 'campaign create', options)).text).toContain(
      'Manage Channels',
    );
    const moderator = game.guild.addPerson('Moderator', ['ManageThreads']);
    expect((await moderator.run(game.channel, 'campaign create', options)).text).toContain(
      'already belongs to The Arena',
    );
    expect((await moderator.run(channel, 'campaign create', options)).private).toBe(false);
  });

  test('takes and frees more channels', async () => {
    const game = await edda.campaign('lemuria', 'Rork');
    const other = game.guild.addChannel('tavern');
    const sheet = async () => (await game.player('Rork').run(other, 'sheet')).text;
    expect(await sheet()).toContain('No campaign is played in this channel');
    await game.gm.run(other, 'campaign channel');
    expect(await sheet()).toContain('Lifeblood 14/14');
    expect((await game.gm.run(other, 'campaign check')).text).toContain(`<#${game.channel.id}> <#${other.id}>`);
    await game.gm.run(other, 'campaign channel', { remove: true });
    expect(await sheet()).toContain('No campaign');
    expect((await game.gm.run(game.channel, 'campaign channel', { remove: true })).text).toContain('only channel');
  });

  test('Manage Server replaces a vanished GM, who then learns no new secret', async () => {
    const game = await edda.campaign('lemuria', 'Rork');
    const [admin, heir] = [game.guild.addPerson('Admin', ['ManageGuild']), game.guild.addPerson('Heir')];
    const rollSecretly = async (face: number) => {
      edda.rolls(face);
      await game.player('Rork').run(game.channel, 'roll', { what: 'd6', secret: true });
      await edda.settle();
    };
    await rollSecretly(1);
    expect((await admin.run(game.channel, 'campaign gm', { user: game.gm, remove: true })).text).toContain(
      'needs a GM',
    );
    await admin.run(game.channel, 'campaign gm', { user: heir });
    await admin.run(game.channel, 'campaign gm', { user: game.gm, remove: true });
    await rollSecretly(2);
    expect((await game.state()).campaign.gmIds).toEqual([heir.id]);
    expect([...game.channel.threads.at(-1).memberIds]).toContain(heir.id);
    expect([...game.channel.threads.at(-1).memberIds]).not.toContain(game.gm.id);
  });

  test('is deleted only after asking, and its old buttons touch no successor', async () => {
    const game = await edda.campaign('lemuria', 'Rork');
    edda.rolls(1, 2);
    const { message } = await game.player('Rork').run(game.channel, 'roll', { what: 'mind' });
    await game.gm.press((await game.gm.run(game.channel, 'campaign delete')).message, 'Keep it');
    const { id } = (await game.state()).campaign;
    await game.gm.press((await game.gm.run(game.channel, 'campaign delete')).message, 'Delete for good');
    expect(await edda.database.prisma.character.count({ where: { campaignId: id } })).toBe(0);
    await game.gm.run(game.channel, 'campaign create', { name: 'Second', ruleset: 'lemuria' });
    expect((await game.player('Rork').press(message, 'Luck of the Gods')).text).toContain(
      'a campaign that is not played',
    );
  });

  test('/help fits the reader', async () => {
    const game = await edda.campaign('lemuria', 'Rork');
    expect((await game.gm.run(game.channel, 'help')).text).toContain('/combat start');
    expect((await game.player('Rork').run(game.channel, 'help')).text).not.toContain('/combat start');
    expect((await game.gm.run(game.guild.addChannel('lobby'), 'help')).text).toContain('/campaign create');
  });
});

describe.each(RULESETS)('$id', (rules) => {
  const heroes = rules.characters.sampleHeroes.map(({ name }) => name);

  test('every value of every setting leaves every sample hero whole', { timeout: 180_000 }, async () => {
    const game = await edda.campaign(rules.id, ...heroes);
    const before = await game.state();
    for (const { label, choices } of [...rules.settings, ...TABLE_SETTINGS]) {
      for (const value of [...choices.map((choice) => choice.label), 'default']) {
        expect((await game.gm.run(game.channel, 'campaign settings', { setting: label, value })).text).toMatch(
          /\((was .+|unchanged)\)/,
        );
        const situation = { state: await game.state(), rules, now: 0 };
        for (const hero of situation.state.characters.values())
          expect(rules.characters.sheet(situation, hero).fields).not.toEqual([]);
      }
    }
    const after = await game.state();
    expect(after.campaign.settings).toEqual({});
    expect(after.characters).toEqual(before.characters);
    for (const [key, pool] of before.pools) expect(after.pools.get(key)).toEqual(pool);
  });

  test('every foe can be met, and those who can attack do', { timeout: 180_000 }, async () => {
    const game = await edda.campaign(rules.id, heroes[0]);
    edda.dice = seededDice(1);
    const thread = game.channel.addThread('Menagerie');
    for (const { name } of rules.characters.foes) {
      await game.gm.run(thread, 'combat start', { name, foes: name, surprise: 'foes' });
      const { text } = await game.gm.run(thread, 'attack', { target: 'all' });
      expect(text, name).toMatch(/Hit|Miss|Mighty|Calamitous|Critical|Fumble|Half|has no attack/i);
      if (!text.includes('has no attack')) await game.gm.run(thread, 'undo');
      await game.gm.run(thread, 'combat end');
    }
  });
});
