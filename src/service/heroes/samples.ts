import type { Template } from '../../rules/ruleset/characters.js';
import { heroesOf } from '../../rules/state.js';
import { fold, pickName, suggestNames } from '../../text/names.js';
import { orList } from '../../text/phrases.js';
import { Refusal } from '../../text/refusal.js';
import { look, type Visit } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { suggestion } from '../core/suggest.js';
import { write } from '../core/write.js';
import { join } from './join.js';
import { apply, needsAdmitting, recentAsk } from './newcomers.js';
import { refuseIf } from './pick.js';
import { noSamplePlace } from './places.js';

const namesOf = ({ name }: Template): string[] => [name];

const freeSamples = ({ state, rules }: Visit): Template[] =>
  rules.characters.sampleHeroes.filter(({ name }) => !heroesOf(state).some((hero) => fold(hero.name) === fold(name)));

export function takeSampleHero(request: Request, name: string): Promise<Answer> {
  return write(request, { summary: 'A sample hero' }, async (input) => {
    const sample = pickName(name, input.rules.characters.sampleHeroes, namesOf, 'sample hero');
    const free = freeSamples(input);
    if (!free.includes(sample)) {
      const others = free.length > 0 ? `Take ${orList(free.flatMap(namesOf))}, or make` : 'Make';
      throw new Refusal(`This campaign already has ${sample.name}. ${others} your own with /character create.`);
    }
    refuseIf(noSamplePlace(input));
    if (needsAdmitting(input)) return { private: await apply(input, sample) };
    join(input, sample);
    return undefined;
  });
}

export async function suggestSampleHeroes(request: Request, typed: string): Promise<Suggestion[]> {
  const visit = await look(request);
  refuseIf(noSamplePlace(visit));
  if (needsAdmitting(visit)) await recentAsk(request.store, visit);
  return suggestNames(typed, freeSamples(visit), namesOf).map((hero) =>
    suggestion(hero.name, visit.rules.characters.summary(hero)),
  );
}
