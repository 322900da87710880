import { expect, test } from 'vitest';
import { CHROMIUM, launch, TablePage } from './browser.js';
import { usePracticeTable } from './served.js';

const address = usePracticeTable();

test.skipIf(!CHROMIUM)(
  'the page’s forms take files, and reopen when refused',
  { timeout: 180_000 },
  async (context) => {
    const browser = await launch();
    context.onTestFinished(() => browser.close());
    const table = await TablePage.open(browser, address());
    const { page } = table;
    await table.playAs('GM');

    await table.type('/say');
    await page.getByLabel('Your post').fill('A long tale [[nonsense]]');
    await table.press('Submit');
    await table.press('Edit and send again');
    expect(await page.getByLabel('Your post').inputValue()).toBe('A long tale [[nonsense]]');
    await table.press('Cancel');

    await table.type('/campaign export');
    const link = table.messages.last().locator('.file').first();
    const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
    await table.fromMenu(/general/);
    await table.type('/campaign import');
    await page.getByLabel('The files from /campaign export').setInputFiles([await download.path()]);
    await table.press('Submit');
    await table.messages.getByText('The Arena').first().waitFor();
    expect(table.faults).toEqual([]);
  },
);
