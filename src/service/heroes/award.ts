import { type Award, endAdventure } from '../../rules/sheets/advance.js';
import { type Character, heroesOf } from '../../rules/state.js';
import { counted, shorten } from '../../text/phrases.js';
import { Refusal } from '../../text/refusal.js';
import { strong, type Text, text } from '../../text/text.js';
import { look, requireGm, type Visit } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { fightsSeenBy } from '../core/sight.js';
import { suggestion } from '../core/suggest.js';
import { sayHere, write } from '../core/write.js';
import { poolsLine } from '../posts/sheet.js';
import { pickHero } from './pick.js';

export const LARGEST_AWARD = 100;

function readPoints(typed: string): number {
  const points = Number(/^\+?(\d{1,3})$/.exec(typed.trim())?.[1] ?? Number.NaN);
  if (points <= LARGEST_AWARD) return points;
  throw new Refusal(`“${shorten(typed, 40)}” is not a number of points from 0 to ${LARGEST_AWARD}.`);
}

/** `Krongar 3, Molina 1`. Only a comma after a number ends an item, since a name may hold one. */
function readExceptions(visit: Visit, typed: string): [Character, number][] {
  const items = typed
    .split(/(?<=\d) *[,;]/)
    .map((item) => item.trim())
    .filter((item) => item !== '');
  return items.map((item) => {
    const [, name, points] = /^(.+?)[ :=]+(\d+)$/.exec(item) ?? [];
    if (!name || !points || /[+-]$/.test(name))
      throw new Refusal(`“${shorten(item, 40)}” needs a hero and then their whole award, with no sign: Krongar 3.`);
    const hero = pickHero(visit, name);
    if (Number(points) > 0 && visit.rules.play.isDead(visit, hero))
      throw new Refusal(`${hero.name} is dead, and earns nothing.`);
    return [hero, readPoints(points)];
  });
}

function awardLine(visit: Visit, { hero, earned, short }: Award): Text {
  const { advancement } = visit.rules;
  if (short === 'dead') return text`${strong(hero.name)} is dead, and earns nothing.`;
  const full = short === 'full' ? ' Their sheet can hold no more.' : '';
  return text`${strong(hero.name)} earns ${counted(earned, advancement.pointName)}, and has ${advancement.unspent(visit, hero)}.${full}\n${poolsLine(visit, hero)}`;
}

function requireEndable(visit: Visit): void {
  requireGm(visit, 'end an adventure');
  const [fight] = fightsSeenBy(visit);
  if (fight) throw new Refusal(`${fight.name} is still going. End it with /combat end first.`);
  if (heroesOf(visit.state).length === 0) throw new Refusal('There are no heroes to award.');
}

/** Heroes in reserve earn nothing unless they are named, but the adventure ends for them too. */
export function awardPoints(request: Request, typed: string | undefined, except: string | undefined): Promise<Answer> {
  return write(request, { summary: 'Ended the adventure' }, (input) => {
    requireEndable(input);
    const { state, rules } = input;
    const points = typed === undefined ? rules.advancement.standardAward : readPoints(typed);
    const usual = heroesOf(state).map((hero): [Character, number] => [hero, hero.active ? points : 0]);
    const offers = [...new Map([...usual, ...readExceptions(input, except ?? '')])];
    const title = `Adventure ${state.campaign.adventure} is over`;
    const shown = endAdventure(input, offers).filter(
      ({ hero, earned, short }) => hero.active || earned > 0 || short === 'full',
    );
    const ping = [...new Set(shown.flatMap(({ hero }) => hero.ownerId ?? []))];
    sayHere(input, {
      content: ping.flatMap((user) => [{ user }, ' ']),
      cards: [{ title, tone: 'great', lines: shown.map((award) => awardLine(input, award)) }],
      controls: [{ label: 'Advance', route: ['advance'], style: 'primary' }],
      ping,
    });
  });
}

export async function suggestAwards(request: Request): Promise<Suggestion[]> {
  const visit = await look(request);
  requireEndable(visit);
  return visit.rules.advancement.awards(visit).map(({ value, about }) => suggestion(value, about));
}
