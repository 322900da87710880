import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { lemuria } from '../../../../src/rules/lemuria/index.js';

it('the rules page has a row for every setting', () => {
  const page = readFileSync(new URL('../../../../docs/rules-lemuria.md', import.meta.url), 'utf8');
  expect(lemuria.settings.map(({ label }) => label).filter((label) => !page.includes(`| ${label} |`))).toEqual([]);
});
