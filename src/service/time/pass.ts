import { passTime, readSpan, spanText, timeText } from '../../rules/calendar.js';
import { closeOffers, recordResult } from '../../rules/results.js';
import type { Outcome } from '../../rules/ruleset/play.js';
import { type Character, fightOf, heroesOf } from '../../rules/state.js';
import { fold, suggestNames } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import { look, privately, requireGm, type Visit } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { suggestion, suggestWords } from '../core/suggest.js';
import { type Input, write } from '../core/write.js';
import { subjectsOf } from '../gm/subjects.js';
import { summaryOf } from '../play/act.js';
import { suggestCharacters } from '../play/suggest.js';

const USUAL_SPANS = ['1 hour', 'until noon', 'until midnight', 'until morning', '1 day', '3 days', '1 week', '1 month'];
const NOBODY = ['nobody', 'none', 'no one'];

export const heroesAtLeisure = ({ state }: Visit): Character[] =>
  heroesOf(state).filter((hero) => !fightOf(state, hero));

/** For what the GM has several heroes do at once. `act` is for one character, or one place in a fight. */
export function recordForParty(input: Input, party: readonly Character[], outcome: Outcome): void {
  closeOffers(
    input.state,
    party.map(({ id }) => id),
  );
  input.entry.summary = summaryOf(recordResult(input, [], outcome));
}

function restingIn(visit: Visit, typed: string | undefined): Character[] {
  if (typed === undefined || fold(typed) === 'all') return heroesAtLeisure(visit);
  if (NOBODY.includes(fold(typed))) return [];
  const named = subjectsOf(visit, typed);
  const fighter = named.find((one) => fightOf(visit.state, one));
  if (fighter) throw new Refusal(`${fighter.name} is in a fight, and can rest when it is over.`);
  return named;
}

export function passSpan(request: Request, span: string, resting: string | undefined): Promise<Answer> {
  return write(request, { summary: 'Time passes' }, (input) => {
    requireGm(input, 'pass time');
    const hours = readSpan(span, input.state.campaign.hour);
    const party = restingIn(input, resting);
    recordForParty(input, party, passTime(input, hours, input.rules.time?.begin(input, party)));
  });
}

/** Anyone may look: it holds nothing secret. */
export async function showTime(request: Request): Promise<Answer> {
  const visit = await look(request);
  const { hour, adventure } = visit.state.campaign;
  const ending = heroesOf(visit.state).flatMap(({ name, conditions }) =>
    conditions.flatMap((one) =>
      one.untilHour ? [[`${name}: ${one.name} runs out in ${spanText(one.untilHour - hour)}.`]] : [],
    ),
  );
  const lines = [[`Adventure ${adventure}.`], ...(visit.rules.time?.outlook(visit) ?? []), ...ending];
  return privately(visit, { cards: [{ title: timeText(hour), lines }] });
}

export async function suggestSpans(request: Request, typed: string): Promise<Suggestion[]> {
  const { hour } = (await look(request)).state.campaign;
  const number = /^\d{1,4}$/.exec(typed.trim())?.[0];
  const usual = number
    ? ['hours', 'days', 'weeks'].map((unit) => `${number} ${unit}`)
    : suggestNames(typed, USUAL_SPANS, (span) => [span]);
  return (usual.length > 0 ? usual : [typed]).map((span) => {
    try {
      return suggestion(span, timeText(hour + readSpan(span, hour)));
    } catch (error) {
      if (error instanceof Refusal) return suggestion(span, error.message);
      throw error;
    }
  });
}

export async function suggestResting(request: Request, typed: string): Promise<Suggestion[]> {
  return [...suggestWords(typed, ['all', 'nobody']), ...(await suggestCharacters(request, typed))].slice(0, 25);
}
