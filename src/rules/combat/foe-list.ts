import { fold, matchNames, pickName } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import type { Template } from '../ruleset/characters.js';
import { withPlurals } from './names.js';
import { splitList } from './targets.js';

export interface Band {
  readonly template: Template;
  readonly count: number;
}

const NUMBERS =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty';
/** A phrase comes before any that starts it. */
const COUNT_WORDS = new Map<string, number>([
  ['half a dozen', 6],
  ['two dozen', 24],
  ['a dozen', 12],
  ['dozen', 12],
  ['a score of', 20],
  ['a pair of', 2],
  ['a couple of', 2],
  ...NUMBERS.split(' ').map((word, at) => [word, at + 1] as const),
  ['an', 1],
  ['a', 1],
]);
const COUNT_FIRST = new RegExp(
  `^(?:(?<digits>\\d+)\\s*(?:[x×*]\\s+|×)?|(?<word>${[...COUNT_WORDS.keys()].join('|')}) )(?<name>\\D.*)$`,
  'i',
);
const COUNT_LAST = /^(?<name>.+?)\s*(?:\s[x*]|×|\s|\()\s*(?<digits>\d+)\)?$/i;

/** One foe's own name beats another's plural, so a GM's `Wolves` is never the stock `Wolf`. */
function namesIn(bestiary: readonly Template[]): (template: Template) => string[] {
  const taken = new Set(bestiary.map(({ name }) => fold(name)));
  return ({ name }) => withPlurals(name).filter((one) => one === name || !taken.has(fold(one)));
}

/** Splits `4 arena guards` or `pirate x2` into its count and the rest. */
export function readCount(part: string): { count: number; name: string } {
  const found = (COUNT_FIRST.exec(part.replace(/\s+/g, ' ')) ?? COUNT_LAST.exec(part))?.groups;
  if (!found?.name) return { count: 1, name: part };
  const count = found.digits ? Number(found.digits) : (COUNT_WORDS.get(found.word?.toLowerCase() ?? '') ?? 1);
  return { count, name: found.name };
}

/** Reads `jemadar, 4 arena guards`. */
export function readFoeList(typed: string, bestiary: readonly Template[]): Band[] {
  const namesOf = namesIn(bestiary);
  const isName = (part: string): boolean => matchNames(part, bestiary, namesOf).length === 1;
  const counts = new Map<Template, number>();
  for (const part of splitList(typed, (whole) => isName(whole) || isName(readCount(whole.trim()).name))) {
    const { count, name } = isName(part) ? { count: 1, name: part } : readCount(part);
    const template = pickName(name, bestiary, namesOf, 'foe');
    if (count < 1) throw new Refusal(`Leave ${template.name} out, or ask for at least one.`);
    counts.set(template, (counts.get(template) ?? 0) + count);
  }
  if (counts.size === 0) throw new Refusal(`Name at least one foe, such as “${bestiary[0]?.name}”.`);
  return [...counts].map(([template, count]) => ({ template, count }));
}
