import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { edda, emptyDatabase, INVITE, standIn, takePort } from './process.js';

// scripts/check-package.sh also runs these against installed copies.
vi.setConfig({ testTimeout: 240_000 });

const ADDRESS = /http:\/\/127\.0\.0\.1:\d+\//;

test('edda start runs the bot', async () => {
  const { discord, login } = await standIn();
  const guild = discord.addGuild('Server');
  const [channel, gm] = [guild.addChannel('table'), guild.addPerson('GM', ['ManageChannels'])];
  const bot = edda(['start'], { ...login, ...(await emptyDatabase()) });
  await bot.prints(INVITE);
  await gm.type(channel, '/campaign create name:Installed ruleset:lemuria');
  await gm.type(channel, '/character pregen krongar');
  expect((await gm.type(channel, '/sheet')).text).toContain('Lifeblood 13/13');
  expect((await bot.stop()).code).toBe(0);
});

test('with no token, edda serves the practice table and says how to get one, touching no real database', async () => {
  const { port, close } = await takePort();
  await close();
  const table = edda([], { DATABASE_URL: `postgresql://127.0.0.1:${port}/real`, EDDA_DATA_DIR: 'real' });
  const address = await table.prints(ADDRESS);

  const page = await (await fetch(address)).text();
  const assets = [...page.matchAll(/(?:src|href)="(?!data:)([^"]+)"/g)].map(([, path = '']) => new URL(path, address));
  expect(assets.map(({ href }) => href)).toEqual([`${address}style.css`, `${address}main.js`]);
  for (const asset of assets) expect((await fetch(asset)).status).toBe(200);
  const body = JSON.stringify({ personId: '', channelId: '' });
  expect(await (await fetch(`${address}api/view`, { method: 'POST', body })).text()).toContain('Round 1');

  expect(await table.stop('SIGINT')).toEqual({
    code: 0,
    stdout: expect.stringContaining('DISCORD_TOKEN='),
    stderr: '',
  });
  expect(readdirSync(table.cwd)).toEqual([]);
});
