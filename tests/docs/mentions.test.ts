import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { HANDLERS } from '../../commands/index.js';
import { isSlashCommand, PAGES, type Page, readPage } from './pages.js';

const WEB_PATHS = ['/health', '/metrics'];
const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
const SLASHES = HANDLERS.filter((handler) => handler.type === 'slash');

/** Options are written `name:value` or `[name]`, or bare after a command that is shown with its brackets. */
function slashExists(mention: string) {
  const command = SLASHES.find(({ name }) => `${mention} `.startsWith(`/${name} `));
  if (!command) return HANDLERS.some(({ type, name }) => type === 'group' && mention === `/${name}`);
  const rest = mention.slice(command.name.length + 1);
  const options = rest.match(/ \[\w+\]/.test(rest) ? /\w+/g : /(?<= )[a-z]+(?=:)/g) ?? [];
  const takesWords = rest === '' || Object.keys(command.options).length > 0;
  return takesWords && options.every((option) => option in command.options);
}

const helps = new Map<string, string>();

function helpOf(...words: string[]) {
  const help =
    helps.get(words.join()) ??
    execFileSync(process.execPath, ['--import', 'tsx', 'src/cli.ts', ...words, '--help'], { encoding: 'utf8' });
  helps.set(words.join(), help);
  return help;
}

function eddaTakes(rest: string) {
  const command = /^ ([a-z]+)/.exec(rest)?.[1];
  if (command && !helpOf().includes(`\n  ${command} `)) return false;
  return (rest.match(/--[a-z-]+/g) ?? []).every((flag) => (command ? helpOf(command) : helpOf()).includes(`${flag} `));
}

function shellExists(line: string) {
  const npm = [...line.matchAll(/\bnpm (?:run ([\w:-]+)|(start|test)\b)/g)].map(([, run, plain]) => run ?? plain);
  const edda = /^(?:\w+=\S+ )*(?:(?:npx )?edda|npm start --)((?: [^#]*)?)(?:#|$)/.exec(line)?.[1];
  const files = line.match(/(?<![\w/])scripts\/[\w.-]+/g) ?? [];
  return npm.every((name) => name in scripts) && files.every(existsSync) && (edda === undefined || eddaTakes(edda));
}

function linkResolves({ file }: Pick<Page, 'file'>, link: string) {
  if (/^[a-z]+:/.test(link)) return true;
  const [path, anchor] = decodeURI(link).split('#');
  const target = path ? join(dirname(file), path) : file;
  return existsSync(target) && (!anchor || !target.endsWith('.md') || readPage(target).anchors.includes(anchor));
}

describe.each(PAGES)('$file', (page) => {
  test('names only slash commands and options that exist', () => {
    const named = page.inline.filter((one) => isSlashCommand(one) && !WEB_PATHS.includes(one));
    expect(named.filter((one) => !slashExists(one))).toEqual([]);
  });

  test('shows only shell commands that exist', { timeout: 120_000 }, () => {
    expect([...page.inline, ...page.fenced].filter((line) => !shellExists(line))).toEqual([]);
  });

  test('has no broken link', () => {
    expect(page.links.filter((link) => !linkResolves(page, link))).toEqual([]);
  });
});

test('what does not exist is caught', { timeout: 120_000 }, () => {
  expect(['/rol', '/gm smite', '/roll dice:2d6', '/roll dice [as]', '/undo twice'].filter(slashExists)).toEqual([]);
  const shell = ['edda serve', 'A=1 edda restore x --force', 'npm run nothing', 'npm start -- cure', 'scripts/no.sh'];
  expect(shell.filter(shellExists)).toEqual([]);
  const links = ['nothing.md', 'dice.md#nothing', '#nothing'];
  expect(links.filter((link) => linkResolves({ file: 'docs/gm.md' }, link))).toEqual([]);
});
