import { parseSimpleDice, type SimpleDice } from '../../dice/simple.js';
import { cleanName } from '../../rules/characters.js';
import { addCondition, describeCondition, findCondition, removeCondition } from '../../rules/combat/conditions.js';
import { namesOfAll } from '../../rules/combat/names.js';
import { type Character, type Condition, fightOf } from '../../rules/state.js';
import { fold, matchNames, pickName, suggestNames } from '../../text/names.js';
import { andList } from '../../text/phrases.js';
import { orRefusal, Refusal } from '../../text/refusal.js';
import type { Text } from '../../text/text.js';
import { look, requireGm, type Visit } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { suggestion } from '../core/suggest.js';
import { write } from '../core/write.js';
import { report, subjectsOf } from './subjects.js';

export const MOST_CONDITIONS = 10;

export interface TypedCondition {
  readonly who: string;
  readonly name: string;
  readonly rounds?: number | undefined;
  readonly hours?: number | undefined;
  readonly modifier?: number | undefined;
  readonly damage?: string | undefined;
  readonly remove?: boolean | undefined;
}

const nameOf = ({ name }: Condition): string[] => [name];

function readDamage(typed: string): SimpleDice {
  const dice = parseSimpleDice(typed);
  if (dice.count * dice.sides + dice.plus < 1) throw new Refusal('The damage must be 1 or more, or dice such as d6.');
  return dice;
}

function refuseFigures({ rounds, hours, modifier, damage }: TypedCondition): void {
  const given = Object.entries({ rounds, hours, modifier, damage }).filter(([, value]) => value !== undefined);
  if (given.length === 0) return;
  const options = andList(given.map(([option]) => `“${option}”`));
  throw new Refusal(
    `“remove” ends the whole condition, so leave out ${options}. To change it, give it again without “remove”.`,
  );
}

/** A built-in one if the name is its name or its start, with whatever the GM gave on top. */
function readCondition({ rules, state }: Visit, { name, rounds, hours, modifier, damage }: TypedCondition): Condition {
  const [known, ...others] = matchNames(name, rules.play.conditions, nameOf).filter((one) =>
    fold(one.name).startsWith(fold(name)),
  );
  const own = { name: cleanName(name), rounds: null, modifier: 0, damage: null, about: '' };
  const { about: _, ...condition } = known && others.length === 0 ? known : own;
  return {
    ...condition,
    ...(rounds !== undefined && { rounds, quiet: false }),
    ...(hours !== undefined && { untilHour: state.campaign.hour + hours, lingers: true }),
    ...(modifier !== undefined && { modifier }),
    ...(damage !== undefined && { damage: readDamage(damage) }),
  };
}

function putOn(visit: Visit, character: Character, condition: Condition): Text {
  // One given outside a fight is part of the story, and the next fight's end should not clear it.
  addCondition(
    character,
    fightOf(visit.state, character) || condition.rounds !== null ? condition : { ...condition, lingers: true },
  );
  if (character.conditions.length > MOST_CONDITIONS)
    throw new Refusal(`${character.name} can have at most ${MOST_CONDITIONS} conditions.`);
  const waits = !fightOf(visit.state, character) && (condition.damage || condition.rounds !== null);
  const ends = condition.rounds !== null && condition.untilHour === undefined ? ', and /gm time ends it sooner' : '';
  return [`${describeCondition(condition)}.${waits ? ` Rounds pass only in a fight${ends}.` : ''}`];
}

function takeOff(character: Character, typed: string): Text {
  const { name } = pickName(typed, character.conditions, nameOf, `condition on ${character.name}`);
  removeCondition(character, name);
  return [`${name} ends.`];
}

export function changeCondition(request: Request, typed: TypedCondition): Promise<Answer> {
  return write(request, { summary: 'A condition' }, (input) => {
    requireGm(input, 'change conditions');
    const subjects = subjectsOf(input, typed.who);
    const who = namesOfAll(input, subjects);
    input.entry.summary = `Ended a condition on ${who}`;
    if (!typed.remove) {
      const condition = readCondition(input, typed);
      input.entry.summary = `${condition.name} on ${who}`;
      return report(
        input,
        subjects.map((about) => ({ about, ruled: putOn(input, about, condition) })),
      );
    }
    refuseFigures(typed);
    const bearers = subjects.filter(({ conditions }) => matchNames(typed.name, conditions, nameOf).length > 0);
    return report(
      input,
      (bearers.length > 0 ? bearers : subjects).map((about) => ({ about, ruled: takeOff(about, typed.name) })),
    );
  });
}

/** With `remove`, only those that someone named has. */
export async function suggestConditions(
  request: Request,
  typed: string,
  who: string | undefined,
  remove = false,
): Promise<Suggestion[]> {
  const visit = await look(request);
  if (!visit.isGm) return [];
  const named = who === undefined ? [] : orRefusal(() => subjectsOf(visit, who));
  const subjects = named instanceof Refusal ? [] : named;
  const borne = subjects.flatMap(({ conditions }) => conditions.map((one) => ({ ...one, about: 'has it now' })));
  const hasRoom = ({ name }: Condition): boolean =>
    subjects.every((one) => one.conditions.length < MOST_CONDITIONS || findCondition(one, name));
  const known = remove ? borne : [...borne, ...visit.rules.play.conditions].filter(hasRoom);
  const distinct = known.filter((one) => known.find(({ name }) => name === one.name) === one);
  return suggestNames(typed, distinct, nameOf).map(({ name, about }) => suggestion(name, about));
}
