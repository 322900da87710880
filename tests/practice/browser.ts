import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';

const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));

export const CHROMIUM = process.env.EDDA_TEST_CHROMIUM || onPath.find((file) => existsSync(file));
export const PHONE = { width: 375, height: 740 };

export const launch = () => chromium.launch({ executablePath: CHROMIUM, args: ['--disable-gpu', '--disable-quic'] });

/** The practice table's page, as a person uses it. */
export class TablePage {
  /** Errors in the page, and requests to anywhere else. */
  readonly faults: string[] = [];

  static async open(browser: Browser, address: string, viewport = PHONE) {
    const table = new TablePage(await browser.newPage({ viewport, locale: 'en-GB' }));
    const { page, faults } = table;
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (line) => /Content.Security/i.test(line.text()) && faults.push(line.text()));
    page.on('request', (request) => request.url().startsWith(address) || faults.push(request.url()));
    await page.goto(address);
    await table.idle();
    return table;
  }

  private constructor(readonly page: Page) {}

  get box() {
    return this.page.getByLabel('Message', { exact: true });
  }

  get messages() {
    return this.page.locator('.messages discord-message');
  }

  idle() {
    return this.page.locator('main[aria-busy=false]').waitFor();
  }

  async type(line: string) {
    await this.box.fill(line);
    await this.box.press('Enter');
    await this.idle();
  }

  async press(name: string | RegExp) {
    await this.page.getByRole('button', { name, exact: true }).last().click();
    await this.idle();
  }

  async playAs(name: string) {
    const person = this.page.locator('.people button', { hasText: name });
    await person.click();
    await person.and(this.page.locator('[aria-pressed=true]')).waitFor();
  }

  /** On a phone, channels, the clock and a fresh start are behind the menu. */
  async fromMenu(name: string | RegExp) {
    await this.press('Menu');
    await this.page.locator('aside').getByRole('button', { name }).click();
    await this.idle();
  }
}
