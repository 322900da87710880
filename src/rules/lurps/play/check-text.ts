import { percent } from '../../../dice/odds.js';
import { signed } from '../../../text/phrases.js';
import type { Tone } from '../../../text/post.js';
import { joinText, strong, struck, type Text, text } from '../../../text/text.js';
import type { Fractions } from '../settings.js';
import { chanceOf, edgeOf, type Grade, gradeOf, isFull, marginOf, naturalOf, type Setup, totalOf } from './check.js';

export const TONES: Readonly<Record<Grade, Tone>> = {
  Critical: 'great',
  Success: 'good',
  'Half-success': 'plain',
  Failure: 'bad',
  Fumble: 'dire',
};

function edgeText({ advantages, disadvantages }: Setup): string[] {
  const named = (kind: string, sources: readonly string[]): string[] => {
    const names = sources.filter(Boolean).join(', ');
    return sources.length === 0 ? [] : [names ? `${kind} (${names})` : kind];
  };
  const both = [...named('advantage', advantages), ...named('disadvantage', disadvantages)];
  return both.length === 2 ? [`${both.join(' and ')} cancel`] : both;
}

/** `Stealth 12, Range -3, advantage (Human)`. */
export const setupText = (setup: Setup): string =>
  [
    `${setup.skill} ${setup.rank}`,
    ...setup.modifiers.map(({ name, value }) => `${name} ${signed(value)}`),
    ...edgeText(setup),
  ].join(', ');

/** `55%, half 5%`. */
export function oddsText(setup: Setup): string {
  const half = chanceOf(setup, (grade) => grade === 'Half-success');
  return `${percent(chanceOf(setup, isFull))}${half > 0 ? `, half ${percent(half)}` : ''}`;
}

/** What a half-success does to damage. */
export const halfText = ({ halfSuccess }: Fractions): string =>
  halfSuccess === 50 ? ', halved' : `, at ${halfSuccess}%`;

export const previewOf = (setup: Setup): string => `${setupText(setup)}: ${oddsText(setup)}`;

/** The dice, with the one that does not count struck out. */
export function facesText(setup: Setup, faces: readonly number[]): Text {
  const kept = edgeOf(setup) === 0 ? 0 : faces.indexOf(naturalOf(setup, faces));
  return joinText(
    faces.map((face, place) => (place === kept ? face : struck(face))),
    ', ',
  );
}

/** ` + 2 penalty = `, or nothing when the die stands as it fell. */
function shiftText(setup: Setup, faces: readonly number[]): string {
  const shift = totalOf(setup, faces) - naturalOf(setup, faces);
  if (shift === 0) return '';
  return shift > 0 ? ` + ${shift} penalty = ` : ` - ${-shift} bonus = `;
}

/** A whole roll in a few words: `rolled 5 + 2 penalty = 7`. */
export function rolledText(setup: Setup, faces: readonly number[]): Text {
  const shift = shiftText(setup, faces);
  const dice =
    faces.length > 1 && shift ? text`${facesText(setup, faces)}; ${naturalOf(setup, faces)}` : facesText(setup, faces);
  return text`rolled ${dice}${shift && `${shift}${totalOf(setup, faces)}`}`;
}

function verdictText(setup: Setup, faces: readonly number[]): Text {
  const [natural, total, margin] = [naturalOf(setup, faces), totalOf(setup, faces), marginOf(setup, faces)];
  const sum = total === natural ? 'Roll ' : `Roll ${natural}${shiftText(setup, faces)}`;
  const grade = gradeOf(setup, faces);
  const overruled = grade === 'Critical' ? margin <= 0 : natural === 20 && !!setup.twenty && margin >= 0;
  const why = overruled ? `a natural ${natural} always ${natural === 1 ? 'succeeds' : 'fails'}` : `margin ${margin}`;
  return text`${sum}${strong(total)} against ${setup.rank}: ${why}`;
}

/** Each die, each modifier by name, and which way they moved the roll. */
export const checkLines = (setup: Setup, faces: readonly number[], label = 'd20'): Text[] => [
  text`${label}: ${facesText(setup, faces)}`,
  [setupText(setup)],
  verdictText(setup, faces),
];
