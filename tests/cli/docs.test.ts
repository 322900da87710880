import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HANDLERS } from '../../commands/index.js';
import { commandReference, REFERENCE_FILE } from '../../scripts/command-reference.js';
import { SETTING_NAMES } from '../../src/process/settings.js';
import { PERMISSIONS } from '../../src/service/core/permissions.js';

const read = (file: string | URL) => readFileSync(file, 'utf8').replaceAll('\r\n', '\n');

test('the command reference is current: if not, run npm run docs', () => {
  expect(read(REFERENCE_FILE)).toBe(commandReference(HANDLERS));
});

test('the command reference leaves out no command', () => {
  const reference = commandReference(HANDLERS);
  for (const { type, name } of HANDLERS) if (type === 'slash') expect(reference).toContain(`# \`/${name}`);
});

test('the hosting page and .env.example have every setting', () => {
  for (const name of SETTING_NAMES) {
    expect(read('docs/hosting.md')).toContain(`| \`${name}\` |`);
    expect(read('.env.example')).toContain(`\n${name}=`);
  }
});

test('the hosting page has every permission', () => {
  for (const [name] of Object.values(PERMISSIONS)) expect(read('docs/hosting.md')).toContain(`| ${name} |`);
});
