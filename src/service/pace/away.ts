import { absenceOf, endAbsence, markAway } from '../../rules/pace/absence.js';
import { fold } from '../../text/names.js';
import { orRefusal, Refusal } from '../../text/refusal.js';
import { text } from '../../text/text.js';
import { actorsOf, ownHero } from '../core/actors.js';
import { requireGm, type Visit, words } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { explained } from '../core/suggest.js';
import { type Input, sayHere, write } from '../core/write.js';
import { readUntil } from './until.js';

const BACK = ['back', 'im back', 'i am back', 'now', 'off', 'no', 'cancel'];
const USUAL = ['tomorrow', '3 days', 'Monday', '1 week', '2 weeks'];
const IN_UTC = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeStyle: 'short', timeZone: 'UTC' });

function playerMeant(visit: Visit, as: string | undefined): string {
  if (as === undefined) {
    if (!visit.isGm && !ownHero(visit))
      throw new Refusal('You have no hero in this campaign, so nobody waits for you.');
    return visit.caller.userId;
  }
  const [{ ownerId, name }] = actorsOf(visit, as);
  if (ownerId === null) throw new Refusal(`${name} has no player. Give them /orders instead.`);
  return ownerId;
}

function comeBack(input: Input, user: string): void {
  const wasAway = !!absenceOf(input, user) || input.before.get('absences')?.size !== input.state.absences.size;
  if (!wasAway) throw new Refusal(user === input.caller.userId ? 'You are not away.' : text`${{ user }} is not away.`);
  endAbsence(input.state, user);
  input.entry.summary = 'A player came back';
  sayHere(input, words(text`${{ user }} is back.`));
}

export function setAway(
  request: Request,
  typed: { until?: string | undefined; as?: string | undefined },
): Promise<Answer> {
  return write(request, { summary: 'A player went away', staysAway: true }, (input) => {
    const user = playerMeant(input, typed.as);
    if (typed.until !== undefined && BACK.includes(fold(typed.until))) return comeBack(input, user);
    const until = typed.until === undefined ? null : readUntil(typed.until, input.now);
    markAway(input.state, { userId: user, chosen: true, until: until?.at ?? null });
    const guess = until?.isGuess ? '\nThat time was read as UTC. For another zone, add it, as in “6pm EST”.' : '';
    const foes = input.state.campaign.gmIds.includes(user) ? ' Foes with no orders still wait for a GM.' : '';
    sayHere(input, {
      content: text`${{ user }} is away until ${until ? { time: until.at } : 'they next play'}. Standing orders act at once.${foes}${guess}`,
      controls: [{ label: 'I’m back', route: ['back', user] }],
    });
  });
}

export function pressBack(request: Request, user: string): Promise<Answer> {
  return write(request, { summary: 'A player came back', staysAway: true }, (input) => {
    if (user !== input.caller.userId) requireGm(input, 'say that someone else is back');
    if (!/^\d+$/.test(user)) throw new Refusal('That button names nobody.');
    comeBack(input, user);
  });
}

export async function suggestUntil({ now }: Request, typed: string): Promise<Suggestion[]> {
  const about = (value: string): string | Refusal => {
    if (BACK.includes(fold(value))) return 'no longer away';
    const until = orRefusal(() => readUntil(value, now()));
    return until instanceof Refusal ? until : `${IN_UTC.format(until.at)} UTC`;
  };
  return (typed === '' ? [...USUAL, 'back'] : [typed]).map((value) => explained(value, about(value)));
}
