import { cleanName, requireFreeName } from '../../rules/characters.js';
import { everyoneIn } from '../../rules/combat/order.js';
import { fitPools, poolsOf, poolText } from '../../rules/pools.js';
import { type Character, characterOf, fightOf, type Pool } from '../../rules/state.js';
import { fold, matchNames } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import type { Text } from '../../text/text.js';
import { look, requireGm, type Visit } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { suggestWords } from '../core/suggest.js';
import { type Input, write } from '../core/write.js';
import { namesOfAll, report, subjectsOf } from './subjects.js';

const LOWEST_HEALTH = -999;

function wholeNumber(typed: string, what: string): number {
  const digits = typed.replace(/[−–]/, '-').replace(/\s/g, '');
  if (!/^[+-]?\d{1,4}$/.test(digits)) throw new Refusal(`${what} takes a whole number, such as 3.`);
  return Number(digits);
}

function setPool(input: Input, character: Character, pool: Pool, typed: string): Text {
  const value = ['full', 'max'].includes(fold(typed)) ? pool.max : wholeNumber(typed, pool.name);
  const least = pool.name === input.rules.characters.healthPool ? LOWEST_HEALTH : 0;
  if (value < least || value > pool.max)
    throw new Refusal(`${character.name}’s ${pool.name} can be ${least} to ${pool.max}.`);
  // Health goes the way of any wound or cure, so that the ruleset keeps track of falls and rests.
  if (least < 0 && value !== pool.current) input.rules.play.adjustHealth(input, character, value - pool.current);
  pool.current = value;
  return poolText(input, character, pool);
}

function rename({ state }: Input, character: Character, typed: string): Text {
  const name = cleanName(typed);
  requireFreeName(state, name, character);
  const fight = fightOf(state, character);
  const others = fight ? everyoneIn(state, fight).filter(({ id }) => id !== character.id) : [];
  if (others.some(({ id }) => fold(characterOf(state, id).name) === fold(name)))
    throw new Refusal(`Someone in the fight is already called ${name}.`);
  character.name = name;
  return [`now called ${name}`];
}

function setInitiative({ state }: Input, character: Character, typed: string): Text {
  const combatant = state.combatants.get(character.id);
  if (!combatant) throw new Refusal(`${character.name} is not in a fight.`);
  const score = wholeNumber(typed, 'Initiative');
  const [first = 0, ...ties] = combatant.rank;
  const fellows = [...state.combatants.values()].filter(
    ({ fightId, seat }) => fightId === combatant.fightId && seat === combatant.seat,
  );
  // A ruleset in which the lowest goes first ranks by the score's negative.
  const rank = [first === combatant.initiative ? score : -score, ...ties];
  for (const fellow of fellows) Object.assign(fellow, { initiative: score, rank });
  return [`Initiative ${score}`];
}

const ownFigures = (visit: Visit, character: Character): string[] => [
  ...poolsOf(visit, character).map(({ name }) => name),
  'Name',
  ...(fightOf(visit.state, character) ? ['Initiative'] : []),
];

const allFigures = (visit: Visit, character: Character): string[] => [
  ...new Set([...ownFigures(visit, character), ...visit.rules.characters.figureNames(visit, character)]),
];

function setOne(input: Input, character: Character, what: string, value: string): Text {
  const [only, ...others] = matchNames(what, allFigures(input, character), (name) => [name]);
  const figure = others.length === 0 ? only : undefined;
  const pool = poolsOf(input, character).find(({ name }) => name === figure);
  if (pool) return setPool(input, character, pool, value);
  if (figure === 'Name') return rename(input, character, value);
  if (figure === 'Initiative') return setInitiative(input, character, value);
  const change = input.rules.characters.setFigure(input, character, what, value);
  fitPools(input, character);
  return change;
}

export function setFigure(
  request: Request,
  { who, what, value }: Record<'who' | 'what' | 'value', string>,
): Promise<Answer> {
  return write(request, { summary: 'A figure was set' }, (input) => {
    requireGm(input, 'set a character’s figures');
    const subjects = subjectsOf(input, who);
    input.entry.summary = `Set ${what} of ${namesOfAll(input, subjects)} to ${value}`;
    const rulings = subjects.map((about) => ({
      // A copy, so that a new name is reported under the old one.
      about: { ...about },
      ruled: setOne(input, about, what, value),
      secret: about.ownerId === null,
    }));
    return report(input, rulings);
  });
}

export async function suggestFigures(request: Request, typed: string, who: string | undefined): Promise<Suggestion[]> {
  const visit = await look(request);
  const [subject] = visit.isGm ? subjectsOf(visit, who ?? 'all') : [];
  return subject ? suggestWords(typed, allFigures(visit, subject)) : [];
}
