import { flagsOf } from '../../rules/sheets/flags.js';
import { heroesOf } from '../../rules/state.js';
import type { HeroDraft } from '../../store/hero-drafts.js';
import { matchNames, suggestNames } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import { strong, text } from '../../text/text.js';
import { look, privately, requireGm, type Visit, words } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { suggestion } from '../core/suggest.js';
import { sayHere, write } from '../core/write.js';
import { applicationPost, waitingApplications } from './newcomers.js';
import { pickHero } from './pick.js';

interface Candidate {
  readonly name: string;
  readonly about: string;
  readonly application?: HeroDraft;
}

const namesOf = ({ name }: Candidate): string[] => [name];

/** Flagged heroes, then newcomers' heroes, of whom those already declined come last. */
async function candidates({ store }: Request, visit: Visit): Promise<Candidate[]> {
  requireGm(visit, 'approve a hero');
  const flagged = heroesOf(visit.state).flatMap((hero) => {
    const [about] = flagsOf(visit, hero);
    return about ? { name: hero.name, about } : [];
  });
  const waiting = (await waitingApplications(store, visit))
    .toSorted((a, b) => Number(!!a.remarks.declined) - Number(!!b.remarks.declined))
    .map((application) => ({
      name: application.hero.name,
      about: application.remarks.declined ? 'declined' : 'asks to join',
      application,
    }));
  return [...flagged, ...waiting];
}

/** A newcomer's hero is shown with its buttons, as it was in the request. */
export async function approveHero(request: Request, name: string): Promise<Answer> {
  const visit = await look(request);
  const [first] = matchNames(name, await candidates(request, visit), namesOf);
  if (first?.application) return privately(visit, applicationPost(visit, first.application));
  return write(request, { summary: 'Approved a hero' }, (input) => {
    requireGm(input, 'approve a hero');
    const hero = pickHero(input, name);
    if (flagsOf(input, hero).length === 0) throw new Refusal(`${hero.name} is not flagged, and needs no approval.`);
    hero.approved = true;
    input.entry.summary = `Approved ${hero.name}`;
    sayHere(input, words(text`The GM approves ${strong(hero.name)} as they are.`));
  });
}

export async function suggestApprovals(request: Request, typed: string): Promise<Suggestion[]> {
  const all = await candidates(request, await look(request));
  return suggestNames(typed, all, namesOf).map(({ name, about }) => suggestion(name, about));
}
