import { percent } from '../../../dice/odds.js';
import { signed } from '../../../text/phrases.js';
import type { Tone } from '../../../text/post.js';
import { joinText, secret, strong, struck, type Text, text } from '../../../text/text.js';
import {
  type Check,
  chanceOf,
  type Grade,
  keptPlaces,
  modifierOf,
  naturalOf,
  type Setup,
  succeeds,
  TARGET_NUMBER,
} from './check.js';

export const TONES: Readonly<Record<Grade, Tone>> = {
  Calamitous: 'dire',
  Failure: 'bad',
  Success: 'good',
  Mighty: 'great',
  Legendary: 'great',
};

const hasSecret = ({ modifiers }: Setup): boolean => modifiers.some((modifier) => modifier.secret);

/** `Agility 1 + Thief 1, Hard -2`, with nothing secret in it. */
function modifiersText({ modifiers }: Setup): string {
  const ranks = modifiers.filter(({ rank }) => rank).map(({ name, value }) => `${name} ${value}`);
  const others = modifiers
    .filter(({ rank }) => !rank)
    .map(({ name, value, secret: isSecret }) => (isSecret || value === 0 ? name : `${name} ${signed(value)}`));
  return [ranks.join(' + '), ...others].filter(Boolean).join(', ') || 'No modifier';
}

function extraDiceText({ boons, flaws, fate = [], extra }: Setup): string | null {
  const named = (kind: string, sources: readonly string[]): string[] => {
    const names = sources.filter((source) => source !== kind).join(', ');
    return sources.length === 0 ? [] : [names ? `${kind} die (${names})` : `${kind} die`];
  };
  const fated = fate.map(({ die, from }) => `Fate ${die > 0 ? 'boon' : 'flaw'} die${from ? ` from ${from}` : ''}`);
  const both = [...named('boon', boons), ...named('flaw', flaws), ...fated];
  return both.length === 0 ? null : `${both.join(' and ')}${both.length > 1 && extra === 0 ? ' cancel' : ''}`;
}

export const setupText = (setup: Setup): string =>
  [modifiersText(setup), extraDiceText(setup)].filter(Boolean).join(', ');

/** `Agility 1 + Thief 1, Hard -2: 28%`. */
export const previewOf = (setup: Setup): string =>
  hasSecret(setup) ? setupText(setup) : `${setupText(setup)}: ${percent(chanceOf(setup))}`;

function facesText(faces: readonly number[], extra: number, separator: string): Text {
  const kept = keptPlaces(faces, extra);
  return joinText(
    faces.map((face, place) => (kept.includes(place) ? face : struck(face))),
    separator,
  );
}

/** The dice in the least room, for one of many rolls. */
export function briefDice(check: Check): Text {
  const now = facesText(check.faces, check.extra, '+');
  return check.earlier ? text`${struck(check.earlier.join('+'))} → ${now}` : now;
}

function totalText(check: Check): Text {
  const natural = naturalOf(check);
  const total = natural + modifierOf(check);
  const overrules = succeeds(check) !== total >= TARGET_NUMBER;
  const why = overrules ? `: a natural ${natural} always ${succeeds(check) ? 'succeeds' : 'fails'}` : '';
  const line = text`Total ${strong(total)} against ${TARGET_NUMBER}${why}`;
  return hasSecret(check) ? [secret(line, 'The GM knows the total')] : line;
}

/** Each die, each modifier by name, and the total. */
export function checkLines(check: Check): Text[] {
  const dice = facesText(check.faces, check.extra, ', ');
  const rolls = check.earlier
    ? [text`Dice: ${struck(check.earlier.join(', '))}`, text`Luck of the Gods: ${dice}`]
    : [text`Dice: ${dice}`];
  const bought = check.bought ? [[`${check.bought === 'mighty' ? 'Mighty' : 'Legendary'} Success bought`]] : [];
  return [...rolls, [setupText(check)], totalText(check), ...bought];
}
