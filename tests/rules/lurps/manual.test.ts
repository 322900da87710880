import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { lurps } from '../../../src/rules/lurps/index.js';
import { RulesTable } from '../../support/rules-table.js';

const page = readFileSync(new URL('../../../docs/rules-lurps.md', import.meta.url), 'utf8');

it('each L.U.R.P.S. setting is in the manual, and takes its own choices typed', () => {
  for (const { label, choices, parse } of lurps.settings) {
    expect(page).toContain(`| ${label} |`);
    for (const choice of choices) expect(parse?.(choice.label) ?? choice.value).toBe(choice.value);
  }
  expect(() => lurps.settings.find(({ key }) => key === 'interrupted-rest')?.parse?.('80%')).toThrow('from 50 to 75');
});

it('the manual’s sheet is read whole, and is legal', () => {
  const table = new RulesTable(lurps);
  const { hero, unplaced } = lurps.creation.read(
    table,
    page.split('```').find((block) => block.startsWith('\nName:')) ?? '',
  );
  expect([hero.name, unplaced, lurps.creation.breaches(table, hero)]).toEqual(['Wat Tyler', [], []]);
});
