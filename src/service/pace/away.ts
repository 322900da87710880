import { absenceOf, endAbsence, markAway } from '../../rules/pace/absence.js';
import { fold } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import { text } from '../../text/text.js';
import { actorsOf, ownHero } from '../core/actors.js';
import { look, requireGm, type Visit, words } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { suggestAccepted } from '../core/suggest.js';
import { type Input, sayHere, write } from '../core/write.js';
import { suggestWhoCan } from '../play/suggest.js';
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

const notAway = ({ caller }: Visit, user: string): Refusal =>
  new Refusal(user === caller.userId ? 'You are not away.' : text`${{ user }} is not away.`);

function comeBack(input: Input, user: string): void {
  const wasAway = !!absenceOf(input, user) || input.before.get('absences')?.size !== input.state.absences.size;
  if (!wasAway) throw notAway(input, user);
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

/** When they would be back. */
function previewAway(visit: Visit, until: string | undefined, as: string | undefined): string | undefined {
  const user = playerMeant(visit, as);
  if (until === undefined) return undefined;
  if (!BACK.includes(fold(until))) return `${IN_UTC.format(readUntil(until, visit.now).at)} UTC`;
  if (!absenceOf(visit, user)) throw notAway(visit, user);
  return 'no longer away';
}

export async function suggestUntil(request: Request, typed: string, as?: string): Promise<Suggestion[]> {
  const visit = await look(request);
  return suggestAccepted(typed, typed === '' ? [...USUAL, 'back'] : [typed], (until) => previewAway(visit, until, as));
}

export async function suggestAbsent(request: Request, typed: string, until?: string): Promise<Suggestion[]> {
  const visit = await look(request);
  return suggestWhoCan(visit, typed, ([{ name }]) => previewAway(visit, until, name));
}
