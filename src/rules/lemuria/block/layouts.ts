import { namesOf } from '../../catalogue.js';
import { plainLines, type Rewrite, rewrite } from '../../sheets/pasted.js';
import { CAREERS } from '../data/careers.js';
import { SCORES } from '../data/scores.js';
import { FLAWS, TRAITS } from '../data/traits.js';
import { WEAPONS } from '../data/weapons.js';
import { LABELS } from './labels.js';

/* The rulebook and forums lay a sheet out in many ways. These become `Label: items` lines, which the reader knows. */

const anyOf = (names: readonly string[]): string =>
  `(?:${names
    .toSorted((a, b) => b.length - a.length)
    .join('|')
    .replaceAll('’', "'?")})`;
const labelsOf = (...kinds: string[]): string[] =>
  LABELS.flatMap(({ kind, names }) => (kinds.includes(kind) ? names : []));
const pattern = (source: string, flags = 'gi'): RegExp => new RegExp(source, flags);

const SCORE = anyOf(SCORES.flatMap(namesOf));
const ANY_LABEL = anyOf(LABELS.flatMap(({ names }) => names));
const QUIRK = anyOf([...TRAITS, ...FLAWS].flatMap(namesOf));
const DICE = String.raw`\d{0,2}d\d{1,3}(?:[+-]\d{1,2}){0,2}`;
const BONUS = String.raw`([+-]\d{1,2})`;
const COLUMN = pattern(`(?<![a-z])(${anyOf([...labelsOf('number'), ...CAREERS.flatMap(namesOf)])})[ :/|,]{0,3}$`, 'i');
const NUMBER = /[+-]?\d{1,3}(?: ?\([+-]?\d\))?/g;
const NUMBER_ROW = /^[-+\d][-+\d ()|/,]{1,80}$/;

/** `Attack with 2 claws +2 per attack; damage d6+1`, and the book's other ways of saying it. */
const ATTACKS: readonly Rewrite[] = [
  [/\(?Attack with (both|all)(?: (3|three))?(?: of the above| attacks)? ([+-]\d{1,2})\)?/gi, '\nAttacks: $1 $2 $3\n'],
  [/^Attacks: all 3 /gm, 'Attacks: all three '],
  [
    pattern(
      String.raw`Enveloping attack ${BONUS}; damage \(special\)(?:[^:\n]{0,200}? (${DICE}) damage each round[^.\n]{0,60}\.)?`,
    ),
    '\nAttacks: envelop $1 $2\n',
  ],
  [/^(Attacks: envelop \S{2,3}) $/gm, '$1 d6'],
  [
    pattern(
      String.raw`(?:Attack with (?:1 )?'?((?:\d )?[a-z][a-z ]{0,30}?)'?|\b(Constrict))[,:]? ${BONUS}(?: per attack)?[;,] (?:damage (${DICE}|\d{1,2}|\(special\))|(${DICE}) damage)(?: ?\+ ?(poison|venom)| (\(\+ ?special\)))?`,
    ),
    '\nAttacks: $1$2 $3 $4$5 $6$7\n',
  ],
  [/^(Attacks: [^\n]{1,50}) \(special\) $/gm, '$1'],
  [/\(?If both \w{1,20} hit,[^.)\n]{0,40} (swallow|carry)[^.)\n]{0,60}[.)]/gi, '\nAttacks: $1\n'],
  [/\bAttack: none/gi, '\nKind: creature\n'],
];

const LINES: readonly Rewrite[] = [
  [/^From:/i, 'Origin:'],
  // The book prints `Armour Weapons` over `2 (harness & boots) Sword d6+3`.
  [/^(\d{1,2} \([^()]{1,100}\)) (?=[a-z ]{3,30} \d?d\d)/i, 'Armour: $1\nWeapons: '],
  // A table's headings, and the bar between a name and its figure.
  [/(?:^| ?\| )(?:attribute|ability|value|score|rank|damage)(?= \||$)/gi, ''],
  [pattern(String.raw`(?<=[a-z)]) \| (?=(?:[+-]?\d{1,3}|${DICE})(?: \||$))`), ' '],
  [pattern(String.raw`(?<=^|[,;|] )([+-]?\d) (${SCORE})(?=$|[,;]| \|)`), '$2 $1'],
  [/\b(Priest|Priestess|Druid) (?:of ([a-z']{2,20})|\(([a-z']{2,20})\))( ?:? \(?\d\)?)([^\n]*)/i, '$1$4$5\nGod: $2$3'],
  [/(Arcane Power:? \d{1,2}(?:\/\d{1,2})?) \((noon|midnight)\)/i, '$1\nPower returns: $2\n'],
  [/^.{1,60} (?:is|are) classed as rabble[.:]?/i, 'Kind: rabble\n'],
  [pattern(`^(Traits|Boons|Flaws):? (?=[^:,;]{2,40}: .{20,}\\.)`, 'i'), '$1\n'],
  [pattern(`(?<=\\.) (Traits|Boons|Flaws) (?=${QUIRK}: )`), '\n$1\n'],
  [pattern(`(?<=\\.) (?=${QUIRK}: )`), '\n'],
  [pattern(`(?<=\\b${DICE}) (?=${anyOf(WEAPONS.flatMap(namesOf))} (?:d?\\d))`), ', '],
  [/(blowpipe) 1 ?\(\+ ?special\)/gi, '$1'],
];

/** `Strength Agility` over `3 1`, whatever comes before the names; null if they are not that many names. */
function zipped(above: string, row: string): string[] | null {
  const cells: string[] = [];
  let rest = above;
  for (const number of (row.match(NUMBER) ?? []).toReversed()) {
    const [found, name] = COLUMN.exec(rest.slice(-40)) ?? [];
    if (!found) return null;
    cells.unshift(`${name} ${number}`);
    rest = rest.slice(0, -found.length);
  }
  return [rest.trim().replace(/(?<=\.) Attributes$/i, ''), cells.join(', ')];
}

const CUT_SHORT = pattern(`${QUIRK}: .{20,400}[a-z,]$`, 'i');

/** A row of figures under its names, or the rest of an explanation that a page's width cut short. */
function continued(above: string, line: string): string[] | null {
  if (NUMBER_ROW.test(line)) return zipped(above, line);
  const goesOn = /^[a-z][^:]{20}/.test(line) && !STARTS_LABEL.test(line) && CUT_SHORT.test(above.slice(-450));
  return goesOn ? [`${above} ${line}`] : null;
}

function withTables(lines: readonly string[]): string[] {
  const done: string[] = [];
  for (const line of lines) {
    const [, names = '', row = ''] = /^([a-z /]{1,80}):? ([+-]?\d(?: ?\/ ?[+-]?\d){2,7})$/i.exec(line) ?? [];
    const joined = continued(done.at(-1) ?? '', line);
    if (joined) done.pop();
    done.push(...(joined ?? (row ? zipped(names, row) : null) ?? [line]));
  }
  return done.filter((line) => line !== '');
}

const STARTS_PROSE = pattern(`^${anyOf(labelsOf('prose'))}(?::|$)`, 'i');
const STARTS_LABEL = pattern(`^${ANY_LABEL}(?:$|:| [+-]?\\d)`, 'i');
const LABEL_ALONE = pattern(`^${ANY_LABEL}:?$`, 'i');
const AS_TYPED = /^(?:Name|Portrait):/;

/** Sentences, and not a list or a trait with its explanation. */
const isStory = (line: string, above: string): boolean =>
  line.split(' ').length >= 15 &&
  /[.!?]"?$/.test(line) &&
  !/: | - |\. |\(/.test(line.slice(0, 40)) &&
  !/\bd\d|\dd\d| [+-]\d/.test(line) &&
  (line.match(/ \d/g) ?? []).length < 3 &&
  !LABEL_ALONE.test(above);

/** The lines to read, and the paragraphs that stand under no label. */
export function laidOut(pasted: string): { lines: string[]; story: string[] } {
  const [lines, story]: [string[], string[]] = [[], []];
  let inProse = false;
  for (const line of withTables(plainLines(pasted))) {
    inProse = STARTS_PROSE.test(line) || (inProse && !STARTS_LABEL.test(line));
    const parts = inProse || AS_TYPED.test(line) ? [line] : rewrite(rewrite(line, LINES), ATTACKS).split('\n');
    for (const part of parts
      .map((one) => (parts.length > 1 ? one.replace(/ {2,}/g, ' ') : one).trim())
      .filter(Boolean)) {
      (!inProse && isStory(part, lines.at(-1) ?? '') ? story : lines).push(part);
    }
  }
  return { lines, story };
}
