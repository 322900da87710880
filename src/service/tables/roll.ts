import { recordResult } from '../../rules/results.js';
import type { RandomTable } from '../../rules/state.js';
import { type Drawn, drawFrom } from '../../rules/tables/draw.js';
import { Shelf } from '../../rules/tables/shelf.js';
import { STOCK_PARTS, STOCK_TABLES } from '../../rules/tables/stock.js';
import type { TableSource } from '../../rules/tables/table.js';
import { type TableHeading, tableHeadings } from '../../store/random-tables.js';
import { matchNames, pickName } from '../../text/names.js';
import { capitalised, shorten } from '../../text/phrases.js';
import type { Card } from '../../text/post.js';
import { orRefusal, Refusal } from '../../text/refusal.js';
import { text } from '../../text/text.js';
import type { Visit } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { type Input, type Plan, type Reply, write } from '../core/write.js';
import { showRoll } from '../play/roll.js';

const LONGEST_TITLE = 100;
const LONGEST_WORKING = 300;

export const nameOf = ({ name }: { readonly name: string }): string[] => [name];

/** Until a GM shares it, players cannot even learn that a table is there. */
export const seenBy = <T extends TableHeading>(visit: Visit, own: readonly T[]): T[] =>
  own.filter(({ shared }) => shared || visit.isGm);

export function withTables(
  request: Request,
  summary: string,
  decide: (input: Input, own: RandomTable[]) => Reply,
): Promise<Answer> {
  const find: Plan<unknown>['find'] = async (queries, campaignId) => ({
    ids: (await tableHeadings(queries, campaignId)).map(({ id }) => id),
  });
  return write(request, { summary, find }, (input) => decide(input, [...input.state.randomTables.values()]));
}

export function pickTable<T extends RandomTable>(visit: Visit, own: readonly T[], typed: string): T | TableSource {
  const offered = [...seenBy(visit, own), ...STOCK_TABLES];
  const isMatched = matchNames(typed, offered, nameOf).length > 0;
  const picked = orRefusal(() => pickName(typed, isMatched ? offered : [...offered, ...STOCK_PARTS], nameOf, 'table'));
  if (!(picked instanceof Refusal)) return picked;
  if (isMatched || !visit.isGm) throw picked;
  throw new Refusal(text`${picked.text} To make one, set “action” to Write.`);
}

function drawnCard(name: string, { words, rolls, cutShort }: Drawn): Card {
  const fits = words.length <= LONGEST_TITLE;
  const working = shorten(rolls.join(', '), LONGEST_WORKING);
  return {
    title: fits ? capitalised(words) : name,
    lines: fits ? [[`${name} (${working})`]] : [[capitalised(words)], [`(${working})`]],
    ...(cutShort && { footer: 'It referred to more tables than one roll follows. The rest are left as “…”.' }),
  };
}

export function rollTable(request: Request, typed: string, secret: boolean | undefined): Promise<Answer> {
  return withTables(request, 'A table', (input, own) => {
    const { name } = pickTable(input, own, typed);
    const card = drawnCard(name, drawFrom(new Shelf(own), name, input.dice));
    return showRoll(input, recordResult(input, [], { card, data: null, characterIds: [] }, { secret }));
  });
}
