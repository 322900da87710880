import type { Change } from '../../rules/changes.js';
import type { Template } from '../../rules/ruleset/characters.js';
import type { Ruleset } from '../../rules/ruleset/ruleset.js';
import type { Result } from '../../rules/state.js';
import type { OwnHero } from '../../store/data/people.js';
import type { HistoryModel, Row } from '../../store/data/rows.js';
import type { Entry, Message } from '../../store/records.js';
import type { Card, Post } from '../../text/post.js';
import { orRefusal, Refusal } from '../../text/refusal.js';
import { plain } from '../../text/text.js';

/** Whether a result is the action that an input asked for, and not one of somebody else's that it set off. */
export const isOwnResult = (summary: string, { actorId, card }: Result, heroes: readonly OwnHero[]): boolean =>
  actorId === null || heroes.some(({ id }) => id === actorId) || summary.startsWith(`${card.author}:`);

function unnamed(value: unknown, userId: string): unknown {
  if (typeof value === 'string') return value.replaceAll(userId, '0');
  if (Array.isArray(value)) return value.filter((one) => one !== userId).map((one) => unnamed(one, userId));
  if (typeof value !== 'object' || value === null) return value;
  if ('user' in value && value.user === userId) return 'someone';
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, unnamed(inner, userId)]));
}

/** Takes one person out of a campaign's history. It must be shown the rows in the order of their ids. */
export class Scrubber {
  /** What they wrote for held actions, which is rolled in somebody else's entry. */
  readonly narration = new Set<string>();
  private readonly names = new Set<unknown>();
  private readonly descriptions = new Set<string>();
  private readonly reasons = new Set<string>();
  private readonly resultIds = new Set<unknown>();
  private ownEntry: Pick<Entry, 'summary'> | null = null;

  constructor(
    private readonly rules: Ruleset,
    private readonly userId: string,
    private readonly heroes: readonly OwnHero[],
  ) {
    for (const hero of heroes) this.learn(hero);
  }

  /** The columns to rewrite, always the same ones for a table, or null if the row is clean. */
  scrub(model: HistoryModel, row: Row): Row | null {
    const columns = this.columnsOf(model, row);
    const [was, is] = [Object.keys(columns).map((key) => row[key]), Object.values(columns)].map((one) =>
      JSON.stringify(one),
    );
    if (was === is && !is?.includes(this.userId)) return null;
    return { ...(unnamed(columns, this.userId) as Row), id: row.id };
  }

  private columnsOf(model: HistoryModel, row: Row): Row {
    if (model === 'Entry') return this.entry(row as unknown as Entry);
    if (model === 'Result') return this.result(row as unknown as Result);
    if (model === 'Message') return { post: this.post(row as unknown as Message) };
    return model === 'Ask' ? { reason: row.reason } : {};
  }

  private learn({ name, sheet }: Partial<Template>): void {
    const { creation } = this.rules;
    if (name) this.names.add(name);
    // An imported log is nobody's word for what a sheet is.
    if (!sheet || orRefusal(() => creation.checkSheet(sheet)) instanceof Refusal) return;
    this.descriptions.add(creation.description({ name: '', kind: 'hero', sheet }));
  }

  /** A byline may end in a note, such as “(held action, round 2)”. */
  private isTheirHero(byline: unknown): boolean {
    return typeof byline === 'string' && (this.names.has(byline) || this.names.has(byline.replace(/ \([^(]*\)$/, '')));
  }

  private isAboutThem(change: Change): boolean {
    const { table, key, before, after } = change;
    const row = { ...before, ...after };
    const isHero = (id: unknown): boolean => this.heroes.some((hero) => hero.id === id);
    if (table === 'characters' && isHero(key)) {
      for (const version of [before, after]) this.learn(version ?? {});
      return true;
    }
    if (table === 'holds' && this.ownEntry && !before && typeof row.say === 'string') this.narration.add(row.say);
    if (table === 'results' && (isHero(row.actorId) || this.resultIds.has(key))) return true;
    const author = (row.card as Card | undefined)?.author;
    return (
      this.isTheirHero(author) || this.narration.has(row.say as string) || JSON.stringify(change).includes(this.userId)
    );
  }

  private entry({ userId, interactionId, summary, changes }: Entry): Row {
    this.ownEntry = userId === this.userId ? { summary } : null;
    const others = changes.filter((change) => !this.isAboutThem(change));
    return this.ownEntry
      ? { userId: null, interactionId: null, summary: 'Done by someone who has left', changes: [] }
      : { userId, interactionId, summary: this.unquoted(summary), changes: others };
  }

  private card(card: Card): Card {
    if (!this.isTheirHero(card.author) && !this.isTheirHero(card.title)) return card;
    const { portrait: _, ...rest } = card;
    return { ...rest, lines: card.lines.filter((line) => plain(line) === '' || !this.descriptions.has(plain(line))) };
  }

  private result(result: Result): Row {
    const { data, say, open, characterIds } = result;
    const card = this.card(result.card);
    const isOwn = !!this.ownEntry && isOwnResult(this.ownEntry.summary, result, this.heroes);
    if (!isOwn) return { card, data, say: this.narration.has(say ?? '') ? null : say };
    this.resultIds.add(result.id);
    // Others may still answer it.
    if (open && characterIds.length > 1) return { card, data, say: null };
    // A roll's reason may be in its title, its lines and its record, so only the outcome stays.
    const [title = '', ...reason] = (card.title ?? '').split(': ');
    if (characterIds.length <= 1 && reason.length > 0) this.reasons.add(reason.join(': '));
    return { card: { ...card, title, lines: [], fields: [] }, data: null, say: null };
  }

  /** An undo, a correction or a spend quotes the title of a roll at the end of what it says. */
  private unquoted(said: string): string {
    for (const { index } of said.matchAll(/: /g)) {
      const ending = ['', '.', ').'].find(
        (one) => said.endsWith(one) && this.reasons.has(said.slice(index + 2, said.length - one.length)),
      );
      if (ending !== undefined) return said.slice(0, index) + ending;
    }
    return said;
  }

  private post({ kind, post }: Message): Post | null {
    if (!post) return null;
    const { speaker, content, cards } = post;
    if (kind === 'say' && this.ownEntry)
      return { content: [{ prose: '' }], speaker: { name: 'Someone', portrait: null, via: speaker?.via ?? null } };
    return {
      ...post,
      ...(speaker && this.isTheirHero(speaker.name) && { speaker: { ...speaker, portrait: null } }),
      ...(content && { content: content.map((span) => (typeof span === 'string' ? this.unquoted(span) : span)) }),
      ...(cards && { cards: cards.map((card) => this.card(card)) }),
    };
  }
}
