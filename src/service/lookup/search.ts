import MiniSearch, { type SearchOptions, type SearchResult } from 'minisearch';
import type { Situation } from '../../rules/scene.js';
import { fold, suggestNames } from '../../text/names.js';
import type { Topic } from './articles.js';

const MOST_INDEXES = 20;
const FILLER = new Set(
  'a an and are can do does for how i in is it my of on the to what when who work works'.split(' '),
);

const AMERICAN = new Map([
  ['armor', 'armour'],
  ['defense', 'defence'],
  ['stabilize', 'stabilise'],
]);

/** What a question asks about, as the articles spell it: `armour`, of “How does armor work?”. */
export function subjectOf(typed: string): string {
  const words = fold(typed).split(' ');
  const kept = words.filter((word) => !FILLER.has(word));
  return (kept.length > 0 ? kept : words).map((word) => AMERICAN.get(word) ?? word).join(' ');
}

const MISSPELT: SearchOptions = { fuzzy: (term) => (term.length > 3 ? 0.4 : false), maxFuzzy: 2 };
/** Each is tried only if those before it find nothing, since loose matches bury good ones. */
const ATTEMPTS: readonly SearchOptions[] = [
  { combineWith: 'AND' },
  { combineWith: 'AND', fields: ['name', 'aliases', 'kind'], ...MISSPELT },
  { combineWith: 'OR' },
  { combineWith: 'OR', ...MISSPELT },
];

/** Tells a topic from others of the same name. */
export const fullName = ({ names, kind }: Topic): string => `${names[0]} (${kind})`;

/** An index costs several times what a search does, and campaigns with the same settings share one. */
const indexes = new Map<string, MiniSearch>();

function indexOf({ state, rules }: Situation, topics: readonly Topic[]): MiniSearch {
  const key = JSON.stringify([rules.id, state.campaign.settings]);
  const known = indexes.get(key);
  if (known) return known;
  const index = new MiniSearch({
    fields: ['name', 'aliases', 'kind', 'about'],
    tokenize: (words) => fold(words).split(' '),
    processTerm: (term) => (FILLER.has(term) ? null : term),
    searchOptions: { boost: { name: 8, aliases: 5, kind: 2 }, prefix: (term) => term.length > 2 },
  });
  index.addAll(
    topics.map(({ names: [name, ...others], kind, about }, id) => ({
      id,
      name,
      aliases: others.join(' '),
      kind,
      about,
    })),
  );
  if (indexes.size >= MOST_INDEXES) indexes.clear();
  indexes.set(key, index);
  return index;
}

/** Best first: names that hold what was typed, then near misses and whatever mentions it. `own` are not indexed. */
export function search(situation: Situation, typed: string, open: readonly Topic[], own: readonly Topic[]): Topic[] {
  const all = [...own, ...open];
  const wanted = fold(typed);
  const startsAWord = (name: string): boolean => ` ${fold(name)}`.includes(` ${wanted}`);
  const named = suggestNames(typed, all, ({ names }) => names);
  const index = indexOf(situation, open);
  const hits = ATTEMPTS.reduce<SearchResult[]>(
    (so, how) => (so.length > 0 ? so : index.search(subjectOf(typed), how)),
    [],
  );
  const found = hits.flatMap(({ id }) => open[id] ?? []);
  const ranked = [...new Set([...named.filter(({ names }) => names.some(startsAWord)), ...found, ...named])];
  // Whoever asks how to heal wants the rule, and not the setting “Foes’ health”.
  const isAside = ({ kind, names }: Topic): boolean => kind === 'Setting' && !fold(names[0]).startsWith(wanted);
  return [...ranked.filter((topic) => !isAside(topic)), ...ranked.filter(isAside)];
}
