import { withPlurals } from '../../rules/combat/names.js';
import { FOE_HEALTH } from '../../rules/combat/settings.js';
import { healthText } from '../../rules/pools.js';
import type { Template } from '../../rules/ruleset/characters.js';
import { settingOf } from '../../rules/settings.js';
import { fold, nearestNames, suggestNames } from '../../text/names.js';
import { orList, shorten } from '../../text/phrases.js';
import type { Card, Menu, Post } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { strong, text, toText } from '../../text/text.js';
import { ownHero } from '../core/actors.js';
import { look, privately, type Visit } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { MOST_SUGGESTIONS, suggestion } from '../core/suggest.js';
import { paged } from '../posts/pages.js';
import { setAside, templateCard } from '../posts/sheet.js';
import { openTopics, ownFoeTopics, type Topic } from './articles.js';
import { fullName, search, subjectOf } from './search.js';

const MOST_SHOWN = 3;
const MOST_RELATED = 10;

interface Library {
  readonly visit: Visit;
  readonly topics: readonly Topic[];
  search(typed: string): Topic[];
}

/** What is shared with the table is looked up as a player would find it. */
async function libraryOf(request: Request, share = false): Promise<Library> {
  const found = await look(request, { foes: true });
  const visit = { ...found, isGm: found.isGm && !share };
  const [open, own] = [openTopics(visit), visit.isGm ? ownFoeTopics(visit) : []];
  return { visit, topics: [...own, ...open], search: (typed) => search(visit, typed, open, own) };
}

const kindsIn = (topics: readonly Topic[]): string[] => [...new Set(topics.map(({ kind }) => kind))];
const listName = (kind: string): string => `${kind} list`;
const namesOfKind = (kind: string): string[] => [listName(kind), ...withPlurals(kind)];

/** Players learn what a fight would show them, and a GM gets the whole sheet. */
function withFoe(visit: Visit, card: Card, foe: Template): Card {
  const { characters } = visit.rules;
  if (visit.isGm) {
    const sheet = templateCard(visit, foe);
    return { ...sheet, ...card, lines: [...(card.author === 'Creature' ? card.lines : []), ...sheet.lines] };
  }
  const [aside, character] = setAside(visit, foe);
  const health = settingOf(visit.state, FOE_HEALTH) === 'figures' ? [healthText(aside, character)] : [];
  return { ...card, lines: [...card.lines, ...health, [characters.publicFigures(aside, character)]] };
}

function cardOf(visit: Visit, { names, kind, about, details, foe }: Topic): Card {
  const more = details?.(ownHero(visit) ?? null) ?? [];
  const card = { author: kind, title: names[0], lines: [about, ...more].map(toText) };
  return foe ? withFoe(visit, card, foe) : card;
}

const menuOf = (placeholder: string, topics: readonly Topic[]): Menu => ({
  placeholder,
  route: ['lookup'],
  choices: topics.map((topic) => ({ label: fullName(topic), value: fullName(topic), about: topic.about })),
});

function listPost({ topics }: Library, kind: string, page: number): Post {
  const listed = topics.filter((topic) => topic.kind === kind).sort((a, b) => a.names[0].localeCompare(b.names[0]));
  const lines = listed.map(({ names, about }) => text`${strong(names[0])}: ${about}`);
  const post = paged({ title: listName(kind), lines }, page, ['lookup-list', kind]);
  const onPage = listed.filter((_, at) => post.cards?.[0]?.lines.includes(lines[at] ?? []));
  return { ...post, controls: [...(post.controls ?? []), menuOf('Read one', onPage)] };
}

function articlePost(
  { visit, search: find }: Library,
  shown: readonly Topic[],
  typed: string,
  kindTyped?: string,
): Post {
  const related = find(typed).filter((topic) => !shown.includes(topic));
  return {
    cards: shown.map((topic) => cardOf(visit, topic)),
    controls: [
      menuOf('See also', related.slice(0, MOST_RELATED)),
      ...(kindTyped ? [kindTyped] : kindsIn(shown)).map((kind) => ({
        label: listName(kind),
        route: ['lookup-list', kind, 1] as const,
      })),
    ],
  };
}

/** A whole name wins, then a kind, then another name for something, then the best that a search finds. */
function answerTo(library: Library, typed: string): Post {
  const { topics } = library;
  const isName = topics.some((topic) => [fullName(topic), ...topic.names].some((name) => fold(name) === fold(typed)));
  const wanted = isName ? [fold(typed)] : [fold(typed), subjectOf(typed)];
  const isTyped = (name: string): boolean => wanted.includes(fold(name));
  const picked = topics.find((topic) => isTyped(fullName(topic)));
  if (picked) return articlePost(library, [picked], picked.names[0]);
  const named = topics.filter(({ names }) => isTyped(names[0]));
  const kind = kindsIn(topics).find((one) => namesOfKind(one).some(isTyped));
  if (kind && named.length === 0) return listPost(library, kind, 1);
  const exact = [...new Set([...named, ...topics.filter(({ names }) => names.some(isTyped))])];
  // A rule already says how its setting stands.
  const rules = exact.filter((topic) => topic.kind !== 'Setting');
  if (exact.length > 0)
    return articlePost(library, (rules.length > 0 ? rules : exact).slice(0, MOST_SHOWN), typed, kind);
  const [best] = library.search(typed);
  const quoted = `“${shorten(typed, 60)}”`;
  if (best) return { content: [`The nearest to ${quoted}:`], ...articlePost(library, [best], typed) };
  const nearest = nearestNames(
    typed,
    topics.map(({ names }) => names[0]),
  );
  throw new Refusal(`Nothing is known of ${quoted}. Did you mean ${orList(nearest)}?`);
}

export async function lookUp(request: Request, typed: string, share = false): Promise<Answer> {
  const library = await libraryOf(request, share);
  const post = answerTo(library, typed);
  if (!share) return privately(library.visit, post, { replace: true });
  return { kind: 'public', post, campaignId: library.visit.state.campaign.id };
}

export async function turnListPage(request: Request, kind: string, page: number): Promise<Answer> {
  const library = await libraryOf(request);
  if (!kindsIn(library.topics).includes(kind)) throw new Refusal('There is no such list any more.');
  return privately(library.visit, listPost(library, kind, page), { replace: true });
}

export async function suggestTopics(request: Request, typed: string): Promise<Suggestion[]> {
  const library = await libraryOf(request);
  const lists = suggestNames(typed, kindsIn(library.topics), namesOfKind).map((kind) => suggestion(listName(kind)));
  if (typed === '') return lists;
  const found = library
    .search(typed)
    .slice(0, MOST_SUGGESTIONS)
    .map((topic) => suggestion(fullName(topic), topic.about));
  return typed.length > 3 ? [...lists, ...found] : [...found, ...lists];
}
