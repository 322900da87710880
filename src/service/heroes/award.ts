import { endAdventure } from '../../rules/sheets/advance.js';
import { type Character, heroesOf, openFights } from '../../rules/state.js';
import { counted, shorten } from '../../text/phrases.js';
import { Refusal } from '../../text/refusal.js';
import { strong, type Text, text } from '../../text/text.js';
import { look, requireGm, type Visit } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { sayHere, write } from '../core/write.js';
import { poolsLine } from '../posts/sheet.js';
import { pickHero } from './pick.js';

export const LARGEST_AWARD = 100;

function readPoints(typed: string): number {
  const points = Number(/^\+?(\d{1,3})(?::.*)?$/.exec(typed.trim())?.[1] ?? Number.NaN);
  if (points <= LARGEST_AWARD) return points;
  throw new Refusal(`“${shorten(typed, 40)}” is not a number of points from 0 to ${LARGEST_AWARD}.`);
}

/** `Krongar 3, Molina 1`. */
function readExceptions(visit: Visit, typed: string): [Character, number][] {
  const items = typed
    .split(/[,;]/)
    .map((item) => item.trim())
    .filter((item) => item !== '');
  return items.map((item) => {
    const [, name, points] = /^(.+?)[ :=]+\+?(\d+)$/.exec(item) ?? [];
    if (!name || !points) throw new Refusal(`“${shorten(item, 40)}” needs a hero and then a number, as in: Krongar 3.`);
    return [pickHero(visit, name), readPoints(points)];
  });
}

/** Heroes in reserve earn nothing unless they are named, but the adventure ends for them too. */
export function awardPoints(request: Request, typed: string | undefined, except: string | undefined): Promise<Answer> {
  return write(request, { summary: 'Ended the adventure' }, (input) => {
    requireGm(input, 'end an adventure');
    const { state, rules } = input;
    const [fight] = openFights(state);
    if (fight) throw new Refusal(`${fight.name} is still going. End it with /combat end first.`);
    const points = typed === undefined ? rules.advancement.standardAward : readPoints(typed);
    const usual = heroesOf(state).map((hero): [Character, number] => [hero, hero.active ? points : 0]);
    if (usual.length === 0) throw new Refusal('There are no heroes to award.');
    const awards = [...new Map([...usual, ...readExceptions(input, except ?? '')])];
    const title = `Adventure ${state.campaign.adventure} is over`;
    endAdventure(input, awards);
    const shown = awards.filter(([hero, earned]) => hero.active || earned > 0);
    const line = ([hero, earned]: [Character, number]): Text =>
      text`${strong(hero.name)} earns ${counted(earned, rules.advancement.pointName)}, and has ${rules.advancement.unspent(input, hero)}.\n${poolsLine(input, hero)}`;
    const ping = [...new Set(shown.flatMap(([{ ownerId }]) => ownerId ?? []))];
    sayHere(input, {
      content: ping.flatMap((user) => [{ user }, ' ']),
      cards: [{ title, tone: 'great', lines: shown.map(line) }],
      controls: [{ label: 'Advance', route: ['advance'], style: 'primary' }],
      ping,
    });
  });
}

export async function suggestAwards(request: Request): Promise<Suggestion[]> {
  const visit = await look(request);
  return visit.rules.advancement.awards(visit).map(({ label, value }) => ({ label, value }));
}
