import { spanText, timeText } from '../../rules/calendar.js';
import { passTime } from '../../rules/pass-time.js';
import { closeOffers, recordResult } from '../../rules/results.js';
import type { Outcome } from '../../rules/ruleset/play.js';
import { readSpan, wholeHours } from '../../rules/spans.js';
import { type Character, fightOf, heroesOf } from '../../rules/state.js';
import { fold, suggestNames } from '../../text/names.js';
import { andList } from '../../text/phrases.js';
import { Refusal } from '../../text/refusal.js';
import { look, privately, requireGm, type Visit } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { seesConditionsOf } from '../core/sight.js';
import { lastItem, suggestAccepted } from '../core/suggest.js';
import { type Input, write } from '../core/write.js';
import { subjectsOf } from '../gm/subjects.js';
import { summaryOf } from '../play/act.js';

const USUAL_SPANS = [
  '1 hour',
  'until noon',
  'until dusk',
  'until midnight',
  'until dawn',
  'until morning',
  'overnight',
  '1 day',
  '3 days',
  '1 week',
  '1 month',
  '1 year',
];
const USUAL_UNITS = ['hours', 'days', 'weeks', 'months', 'minutes'];
const NOBODY = ['nobody', 'none', 'no one'];

export const heroesAtLeisure = (visit: Visit): Character[] =>
  heroesOf(visit.state).filter((hero) => !fightOf(visit.state, hero) && !visit.rules.play.isDead(visit, hero));

/** For what the GM has several heroes do at once. `perform` is for one character, or one place in a fight. */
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
  const dead = named.find((one) => visit.rules.play.isDead(visit, one));
  if (dead) throw new Refusal(`${dead.name} is dead, and no rest will mend that.`);
  return named;
}

function readPassing(visit: Visit, span: string, resting: string | undefined): { minutes: number; party: Character[] } {
  const [minutes, party] = [readSpan(span, visit.state.campaign.hour), restingIn(visit, resting)];
  if (resting !== undefined && party.length > 0 && wholeHours(minutes) === 0)
    throw new Refusal('That is too short for the calendar to count as rest. Use /rest, or pass an hour.');
  return { minutes, party };
}

export function passSpan(request: Request, span: string, resting: string | undefined): Promise<Answer> {
  return write(request, { summary: 'Time passes' }, (input) => {
    requireGm(input, 'pass time');
    const { minutes, party } = readPassing(input, span, resting);
    const who = party.length > 0 ? andList(party.map(({ name }) => name)) : 'nobody';
    const notes = resting === undefined ? [] : [[`Resting: ${who}.`]];
    recordForParty(input, party, passTime(input, minutes, input.rules.time?.begin(input, party), notes));
  });
}

export async function showTime(request: Request): Promise<Answer> {
  const visit = await look(request);
  const { hour, adventure } = visit.state.campaign;
  const heroes = heroesOf(visit.state).filter((hero) => seesConditionsOf(visit, hero));
  const ending = heroes.flatMap(({ name, conditions }) =>
    conditions.flatMap((one) =>
      one.untilHour ? [[`${name}: ${one.name} runs out in ${spanText(one.untilHour - hour)}.`]] : [],
    ),
  );
  const lines = [[`Adventure ${adventure}.`], ...(visit.rules.time?.outlook(visit) ?? []), ...ending];
  return privately(visit, { cards: [{ title: timeText(hour), lines }] });
}

export async function suggestSpans(request: Request, typed: string, resting?: string): Promise<Suggestion[]> {
  const visit = await look(request);
  requireGm(visit, 'pass time');
  const [, count, begun = ''] = /^(\d[\d.]*|\S+)\s*([a-z]*)$/i.exec(typed.trim()) ?? [];
  const counted = count ? suggestNames(begun, USUAL_UNITS, (unit) => [unit]).map((unit) => `${count} ${unit}`) : [];
  const spans = [typed.trim(), ...counted, ...suggestNames(typed, USUAL_SPANS, (span) => [span])].filter(Boolean);
  return suggestAccepted(typed, spans, (span) =>
    timeText(visit.state.campaign.hour + wholeHours(readPassing(visit, span, resting).minutes)),
  );
}

export async function suggestResting(request: Request, typed: string, span?: string): Promise<Suggestion[]> {
  const visit = await look(request);
  requireGm(visit, 'pass time');
  const { before, last } = lastItem(typed);
  const heroes = heroesAtLeisure(visit).map(({ name }) => name);
  const names = suggestNames(last, before ? heroes : ['all', 'nobody', ...heroes], (name) => [name]);
  return suggestAccepted(
    typed,
    names.map((name) => before + name),
    (resting) => {
      readPassing(visit, span ?? '1 day', resting);
      return span === undefined ? 'then fill in “pass”' : undefined;
    },
  );
}
