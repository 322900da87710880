import { namesOfAll } from '../../rules/combat/names.js';
import type { NumberFigure } from '../../rules/ruleset/characters.js';
import type { Character } from '../../rules/state.js';
import { signed } from '../../text/phrases.js';
import type { Button, Post } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { strong, text } from '../../text/text.js';
import { knownTo } from '../core/actors.js';
import { fingerprint } from '../core/fingerprint.js';
import { look, privately, requireGm, type Visit, words } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { suggestWords } from '../core/suggest.js';
import { type Input, type Reply, write } from '../core/write.js';
import { allFigures, numberOf, setOne } from './figures.js';
import { linesFor, report, subjectsOf } from './subjects.js';

const GM_ONLY = 'set a character’s figures';
/** What is left of a button's 100 characters for the figure and its subjects. */
const ROOM_IN_ROUTE = 60;

type Way = 'add' | 'set';

interface Present extends NumberFigure {
  readonly about: Character;
}

/** `add 2` and `=-1` say which way they are meant. `+2` and `-1` do not, and their way is null. */
function readAmount(value: string): { amount: number; way: Way | null } | null {
  const [, word, sign, digits] = /^(add|set|=)? *([+−–-])? *(\d{1,4})$/i.exec(value) ?? [];
  if (digits === undefined || !(word ?? sign)) return null;
  const amount = sign && sign !== '+' ? 0 - Number(digits) : Number(digits);
  return { amount, way: word ? (word.toLowerCase() === 'add' ? 'add' : 'set') : null };
}

/** Empty unless the figure is a number for them all. */
function presentNumbers(visit: Visit, subjects: readonly Character[], what: string): Present[] {
  const numbers = subjects.flatMap((about) => {
    const number = numberOf(visit, about, what);
    return number ? { ...number, about } : [];
  });
  return numbers.length === subjects.length ? numbers : [];
}

const tokenOf = (numbers: readonly Present[]): string =>
  fingerprint(numbers.map(({ about, value }) => `${about.id} ${value}`).join());

function setEach(input: Input, what: string, values: readonly (readonly [Character, string])[]): Reply {
  const rulings = values.map(([about, value]) => ({
    // A copy, so that a new name is reported under the old one.
    about: { ...about },
    ruled: setOne(input, about, what, value),
    secret: about.ownerId === null,
  }));
  return report(input, rulings);
}

/** Every value is read before any is set, since a group shares its initiative. */
function setNumbers(input: Input, numbers: readonly Present[], what: string, way: Way, amount: number): Reply {
  const names = namesOfAll(
    input,
    numbers.map(({ about }) => about),
  );
  input.entry.summary =
    way === 'add' ? `Added ${amount} to ${what} of ${names}` : `Set ${what} of ${names} to ${amount}`;
  return setEach(
    input,
    what,
    numbers.map(({ about, value }) => [about, String(way === 'add' ? value + amount : amount)]),
  );
}

function questionPost(visit: Visit, numbers: readonly Present[], who: string, what: string, amount: number): Post {
  const ids = numbers.map(({ about }) => about.id).join('.');
  const subjects = ids.length <= who.length ? [ids] : ['', who];
  const [add, set] = [amount < 0 ? `Take off ${-amount}` : `Add ${amount}`, `Set to ${amount}`];
  const button = (label: string, way: Way): Button => ({
    label,
    route: ['gm-set', way, amount, tokenOf(numbers), what, ...subjects],
  });
  const fits = [what, ...subjects].join(':').replace(/[%:]/g, '...').length <= ROOM_IN_ROUTE;
  const now = numbers.map(({ about, name, value }) => ({ about, ruled: [`${name} ${value} at present`] }));
  return {
    content: text`Does ${strong(signed(amount))} mean ${add.toLowerCase()}, or ${set.toLowerCase()}? Nothing has changed yet.`,
    cards: [{ lines: linesFor(visit, now), footer: `To say which as you type, give “add ${amount}” or “=${amount}”.` }],
    controls: fits ? [button(add, 'add'), button(set, 'set')] : [],
  };
}

export async function setFigure(
  request: Request,
  { who, what, value }: Record<'who' | 'what' | 'value', string>,
): Promise<Answer> {
  const typed = readAmount(value);
  if (typed?.way === null) {
    const visit = await look(request);
    requireGm(visit, GM_ONLY);
    const numbers = presentNumbers(visit, subjectsOf(visit, who), what);
    // From 0, adding and setting come to the same.
    if (numbers.some((number) => number.value !== 0))
      return privately(visit, questionPost(visit, numbers, who, what, typed.amount));
  }
  return write(request, { summary: 'A figure was set' }, (input) => {
    requireGm(input, GM_ONLY);
    const subjects = subjectsOf(input, who);
    const numbers = typed ? presentNumbers(input, subjects, what) : [];
    if (typed && numbers.length > 0) return setNumbers(input, numbers, what, typed.way ?? 'set', typed.amount);
    input.entry.summary = `Set ${what} of ${namesOfAll(input, subjects)} to ${value}`;
    return setEach(
      input,
      what,
      subjects.map((about) => [about, value]),
    );
  });
}

/** A button of the question. It holds only while the figures are as they were shown, so a second tap adds nothing. */
export function answerAddOrSet(
  request: Request,
  [way, amount, token, what = '', ids = '', who]: readonly string[],
): Promise<Answer> {
  return write(request, { summary: 'A figure was set' }, (input) => {
    requireGm(input, GM_ONLY);
    const known = knownTo(input);
    const subjects = who
      ? subjectsOf(input, who)
      : ids.split('.').flatMap((id) => known.filter((one) => one.id === Number(id)));
    const numbers = presentNumbers(input, subjects, what);
    if (tokenOf(numbers) !== token || numbers.length === 0)
      throw new Refusal('That is done already, or the figure has changed since. Nothing more was changed.');
    const reply = setNumbers(input, numbers, what, way === 'add' ? 'add' : 'set', Number(amount));
    return { private: reply && 'private' in reply ? reply.private : words(`${input.entry.summary}.`), replace: true };
  });
}

export async function suggestFigures(request: Request, typed: string, who: string | undefined): Promise<Suggestion[]> {
  const visit = await look(request);
  const [first = [], ...others] = visit.isGm
    ? subjectsOf(visit, who ?? 'all').map((one) => allFigures(visit, one))
    : [];
  return suggestWords(
    typed,
    first.filter((name) => others.every((names) => names.includes(name) && name !== 'Name')),
  );
}
