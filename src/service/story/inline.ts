import { isNotation, type Notation, parseNotation } from '../../dice/notation.js';
import { planAction } from '../../rules/act.js';
import type { Verb } from '../../rules/ruleset/play.js';
import { fightOf, type Result } from '../../rules/state.js';
import type { Macro } from '../../store/macros.js';
import { fold } from '../../text/names.js';
import { shorten } from '../../text/phrases.js';
import { orRefusal, Refusal } from '../../text/refusal.js';
import { text } from '../../text/text.js';
import type { Actors } from '../core/actors.js';
import { sendResult } from '../core/announce.js';
import type { Input, Reply } from '../core/write.js';
import { expandMacro, macrosInReach, shortcutsFor } from '../macros/expand.js';
import { noteRollOnTurn } from '../pace/roll-on-turn.js';
import { actFor, readAction, type TypedAction } from '../play/act.js';
import { requireNoRuleWords, requireUnmixed } from '../play/mixed-roll.js';
import { rollDice, rollFromSheet } from '../play/roll.js';
import { requireOpenRoll } from '../play/secrecy.js';
import type { Voice } from './speaker.js';

/** An inline roll that has been understood. Nothing is rolled until it is made. */
type Inline = { readonly roll: () => Result } | { readonly act: () => Reply };

const LONGEST_WORDS = 200;
const ACTION = /^\/?(attack|heal|defend|cast)(?::?\s+|$)(.*)$/i;

const OPTION = /(?<=\s)(?:as|reason|target|weapon|how):/i;
const ROLL_APART = 'A post is public: make it with /roll.';

const filled = (words: string | undefined): string | undefined => words?.trim() || undefined;

function splitAt(words: string, mark: RegExp): [string, string | undefined] {
  const found = mark.exec(words);
  return found ? [words.slice(0, found.index), filled(words.slice(found.index + found[0].length))] : [words, undefined];
}

function isTarget(input: Input, actors: Actors, verb: Verb, target: string): boolean {
  return !(orRefusal(() => readAction(input, actors, verb, { target })) instanceof Refusal);
}

/** `guard 2 long range`: the longest start that names a target, then plain words. */
function targetAndWords(input: Input, actors: Actors, verb: Verb, typed: string): [string, string | undefined] {
  if (verb === 'attack' && !fightOf(input.state, actors[0])) return splitAt(typed, /,/);
  const parts = typed.split(' ');
  // Names are matched without their signs, so `guard +1` would be taken for the first guard.
  const signed = parts.findIndex((part) => /^[+\-−–]\d/.test(part));
  for (let count = signed < 0 ? parts.length : signed; count > 0; count--) {
    const target = parts.slice(0, count).join(' ');
    if (isTarget(input, actors, verb, target)) return [target, filled(parts.slice(count).join(' '))];
  }
  return [typed, undefined];
}

function boxesOf(input: Input, actors: Actors, verb: Verb, typed: string): TypedAction {
  if (verb === 'defend') return { how: filled(typed) };
  const [head, tail] = splitAt(typed, /;/);
  if (verb === 'cast') {
    const [what, target] = splitAt(head, / (?:at|on) (?!.* (?:at|on) )/i);
    return { what: filled(what), target, how: tail };
  }
  const [aim, means = ''] = verb === 'attack' ? splitAt(head, / with /i) : [head];
  const [weapon, afterWeapon] = splitAt(means, /,/);
  if (!filled(aim)) throw new Refusal(`Name whom to ${verb}.`);
  const [target, afterTarget] = targetAndWords(input, actors, verb, aim.trim());
  return { target, weapon: filled(weapon), how: filled([afterTarget, afterWeapon, tail].filter(Boolean).join(' ')) };
}

function actorsFor({ name, actors }: Voice): Actors {
  if (actors) return actors;
  throw new Refusal(`${name} has no sheet in play, and can roll only plain dice, such as [[2d6+1]].`);
}

function diceRoll(input: Input, { actors }: Voice, notation: Notation, reason?: string): Inline {
  requireNoRuleWords(input, notation);
  return { roll: () => rollDice(input, notation, { as: actors?.[0].name, reason }) };
}

function sheetRoll(input: Input, voice: Voice, what: string, reason?: string): Inline {
  const [actor] = actorsFor(voice);
  planAction(input, [actor], readAction(input, [actor], 'roll', { what }));
  return { roll: () => rollFromSheet(input, actor, { what, reason }) };
}

function understand(input: Input, voice: Voice, macros: readonly Macro[], typed: string): Inline {
  const what = typed.replace(/^\/?roll /i, '');
  const [option] = OPTION.exec(what) ?? [];
  if (option) throw new Refusal(`A roll in a post has no options, so take out “${option}”.`);
  const macro = isNotation(what) || ACTION.test(typed) ? null : expandMacro(input, voice.actors?.[0], what, macros);
  if (macro?.secret) throw new Refusal(`That roll cannot be secret. ${ROLL_APART}`);
  if (!macro && !ACTION.test(typed)) requireOpenRoll(input, voice.actors?.[0], { what }, ROLL_APART);
  requireUnmixed(input, what, voice.actors?.[0]);
  if (isNotation(what)) return diceRoll(input, voice, parseNotation(what));
  if (what.length > LONGEST_WORDS) throw new Refusal(`That can be at most ${LONGEST_WORDS} characters long.`);
  const isDefence = input.rules.play.defences.includes(fold(typed));
  const [, named, rest = ''] = ACTION.exec(isDefence ? `defend ${typed}` : typed) ?? [];
  if (!named) {
    if (macro && 'notation' in macro) return diceRoll(input, voice, macro.notation, macro.label);
    return sheetRoll(input, voice, macro?.words ?? what, macro?.label);
  }
  const actors = actorsFor(voice);
  const verb = named.toLowerCase() as Verb;
  const boxes = boxesOf(input, actors, verb, rest);
  planAction(input, actors, readAction(input, actors, verb, boxes));
  return { act: () => actFor(input, actors, verb, boxes) };
}

function naming<T>(typed: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw error instanceof Refusal
      ? new Refusal(text`[[${shorten(typed, 60)}]]: ${error.text}\nNothing was rolled or posted.`)
      : error;
  }
}

/** Makes a post's rolls in order, once all are understood. It returns what the action, if any, tells its taker. */
export async function makeInlineRolls(input: Input, voice: Voice, rolls: readonly string[]): Promise<Reply> {
  if (rolls.length === 0) return;
  const macros = macrosInReach(await shortcutsFor(input.queries, input.caller, input, voice.actors?.[0]));
  const understood = rolls.map((typed) => ({
    typed,
    inline: naming(typed, () => understand(input, voice, macros, typed)),
  }));
  if (understood.filter(({ inline }) => 'act' in inline).length > 1)
    throw new Refusal('A post holds one action at most, besides its rolls.');
  const firstNewId = input.state.campaign.nextId;
  const made = (): Result[] => [...input.state.results.values()].filter(({ id }) => id >= firstNewId);
  let reply: Reply | undefined;
  for (const { typed, inline } of understood) {
    if ('act' in inline) reply = naming(typed, inline.act);
    else sendResult(input, naming(typed, inline.roll), input.lane);
  }
  // The writer sees them all at once, so a later roll does not close the offers on an earlier one.
  for (const result of made()) result.closedTo = [];
  const last = made().at(-1);
  if (last && understood.every(({ inline }) => 'roll' in inline)) noteRollOnTurn(input, last);
  return reply;
}
