import { readFile } from 'node:fs/promises';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { CHROMIUM, launch, PHONE, TablePage } from './browser.js';
import { usePracticeTable } from './served.js';

vi.setConfig({ testTimeout: 180_000 });

describe.skipIf(!CHROMIUM)('the practice table, on a phone', () => {
  const address = usePracticeTable();
  let browser: Browser;
  let table: TablePage;

  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser.close());
  beforeEach(async () => {
    table = await TablePage.open(browser, address());
    await table.fromMenu('Start afresh');
  });
  afterEach(async () => {
    const width = await table.page.locator('.messages').evaluate((list) => list.scrollWidth);
    await table.page.close();
    expect({ faults: table.faults, width }).toEqual({ faults: [], width: PHONE.width });
  });

  const latest = () => table.messages.last();
  const count = (text: string | RegExp) => table.messages.getByText(text).count();

  test('a command in a message can be tapped, which starts typing it', async () => {
    await table.page.locator('.composer textarea').fill('/help');
    await table.press('Send');
    const command = latest().locator('button.link', { hasText: '/' }).first();
    await command.click();
    expect(await table.page.locator('.composer textarea').inputValue()).toBe(`${await command.innerText()} `);
  });

  test('plays a round from the suggested commands, as whoever is called', async () => {
    const { page } = table;
    let turns = 0;
    for (; turns < 8 && (await count('Round 2:')) === 0; turns++) {
      const call = table.messages.filter({ hasText: 'to act' }).last();
      await table.playAs((await call.locator('.mention').first().innerText()).slice(1));
      await page.locator('.chip', { hasText: '/attack' }).click();
      await table.press('Send');
    }
    expect(await count('Round 2:')).toBe(1);
    expect(await page.locator('.messages discord-command[command=attack]').count()).toBe(turns);
    await table.press('Pins (1)');
    expect(await page.locator('.pins').getByText('Round 2').count()).toBe(1);
  });

  test('builds a command from the keyboard, and spends a Hero Point with a button', async () => {
    const { page, box } = table;
    await box.pressSequentially('/rol');
    await page.getByRole('option', { name: /^\/roll / }).waitFor();
    await box.press('Tab');
    await box.pressSequentially('agility har');
    await page.getByRole('option', { name: /^agility hard .*%/ }).click();
    expect(await box.inputValue()).toBe('/roll what:agility hard');
    await table.press('Send');
    await table.press('Luck of the Gods');
    expect(await count('Hero Points 5/6')).toBeGreaterThan(0);
  });

  test('keeps a sheet private, and rolls from its menu', async () => {
    await table.type('/sheet');
    const sheet = table.messages.filter({ hasText: 'Only you can see this' });
    await sheet.locator('.select summary').first().click();
    await sheet.locator('.select button').first().click();
    await table.idle();
    expect(await latest().getByRole('button', { name: 'Luck of the Gods' }).count()).toBe(1);
    await table.playAs('Sam');
    expect(await sheet.count()).toBe(0);
  });

  test('offers the message commands', async () => {
    await table.type('/roll agility');
    await table.playAs('GM');
    await latest().hover();
    await latest().getByLabel('More').click();
    await table.press('Apps › Correct');
    expect(await latest().getByRole('button', { name: 'Void' }).count()).toBe(1);
  });

  test('fills in a form', async () => {
    const dialog = table.page.getByRole('dialog');
    await table.type('/say');
    await dialog.getByLabel('Your post').fill('For Valgard!');
    await table.press('Submit');
    expect(await dialog.count()).toBe(0);
    expect(await table.messages.filter({ hasText: 'For Valgard!' }).getAttribute('author')).toBe('Krongar');
  });

  test('downloads a hero, and uploads it as someone else', async () => {
    const { page } = table;
    await table.type('/character export');
    const [download] = await Promise.all([page.waitForEvent('download'), latest().locator('.file').first().click()]);
    const renamed = (await readFile(await download.path(), 'utf8')).replace('Krongar', 'Uploaded');
    await table.playAs('Robin');
    await table.box.fill('/character import');
    const file = { name: download.suggestedFilename(), mimeType: 'text/plain', buffer: Buffer.from(renamed) };
    await page.getByLabel('Attach a file').setInputFiles(file);
    await table.press('Send');
    expect(await count('Uploaded')).toBeGreaterThan(0);
  });

  test('lets hours pass, until a late player’s orders act', async () => {
    const before = await table.messages.count();
    await table.fromMenu('+20 h');
    expect(await table.messages.count()).toBe(before + 1);
    expect(await latest().getAttribute('highlight')).toBe('');
    await table.fromMenu('+4 h');
    expect(await count('Arena jemadar to act')).toBe(1);
  });

  test('shows people’s text as text', async () => {
    const markup = '<img src=x onerror=alert(1)> [link](javascript:alert(1))';
    await table.type(`${markup} **bold** ${'long'.repeat(60)}`);
    expect(await latest().textContent()).toContain('<img src=x onerror=alert(1)>');
    expect(await latest().locator('b').innerText()).toBe('bold');
    await table.type(`/roll 2d6 reason:${markup}`);
    expect(await count('<img src=x')).toBe(2);
    expect(await table.page.locator('img[src=x], a[href^=javascript]').count()).toBe(0);
  });

  test('gives a mistyped command back, with the reason', async () => {
    await table.type('/atack jemadar');
    expect(await table.page.getByRole('alert').innerText()).toContain('/atack');
    expect(await table.box.inputValue()).toBe('/atack jemadar');
  });
});
