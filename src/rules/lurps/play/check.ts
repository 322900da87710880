import type { Dice } from '../../../dice/dice.js';

const FACES = Array.from({ length: 20 }, (_, below) => below + 1);

/** As everywhere in Edda, more than 0 helps. So it is taken off the roll. */
export interface Modifier {
  readonly name: string;
  readonly value: number;
}

/** A check before its dice are thrown. */
export interface Setup {
  readonly skill: string;
  readonly rank: number;
  readonly modifiers: readonly Modifier[];
  /** The source of each, or an empty string for one that was just asked for. */
  readonly advantages: readonly string[];
  readonly disadvantages: readonly string[];
  /** What a natural 20 is. Without this, it counts as any other number. */
  readonly twenty?: 'Fumble' | 'Failure';
  /** The highest die that is critical. A 1 always is, and a higher one when it succeeds. */
  readonly criticalTo?: number;
}

export type Grade = 'Critical' | 'Success' | 'Half-success' | 'Failure' | 'Fumble';

/** Any advantage cancels any disadvantage: 1, -1 or 0. */
export const edgeOf = ({ advantages, disadvantages }: Setup): number =>
  Math.sign(advantages.length) - Math.sign(disadvantages.length);

export const rollD20s = (setup: Setup, dice: Dice): number[] =>
  Array.from({ length: edgeOf(setup) === 0 ? 1 : 2 }, () => dice.roll(20));

export const naturalOf = (setup: Setup, faces: readonly number[]): number =>
  edgeOf(setup) < 0 ? Math.max(...faces) : Math.min(...faces);

export const totalOf = (setup: Setup, faces: readonly number[]): number =>
  setup.modifiers.reduce((total, { value }) => total - value, naturalOf(setup, faces));

export const marginOf = (setup: Setup, faces: readonly number[]): number => setup.rank - totalOf(setup, faces);

export function gradeOf(setup: Setup, faces: readonly number[]): Grade {
  const [natural, margin] = [naturalOf(setup, faces), marginOf(setup, faces)];
  if (natural === 20 && setup.twenty) return setup.twenty;
  if (natural <= (setup.criticalTo ?? 0) && (natural === 1 || margin > 0)) return 'Critical';
  if (margin === 0) return 'Half-success';
  return margin > 0 ? 'Success' : 'Failure';
}

export const isFull = (grade: Grade): boolean => grade === 'Success' || grade === 'Critical';
export const lands = (grade: Grade): boolean => isFull(grade) || grade === 'Half-success';

export function chanceOf(setup: Setup, counts: (grade: Grade) => boolean): number {
  // Of the 400 ways that two dice fall, a face is the lower in 41 - 2 × face, and the higher in 2 × face - 1.
  const ways = (face: number): number => 20 + edgeOf(setup) * (21 - 2 * face);
  return FACES.filter((face) => counts(gradeOf(setup, [face]))).reduce((sum, face) => sum + ways(face), 0) / 400;
}

export function withModifier(setup: Setup, name: string, more: number): Setup {
  const value = more + (setup.modifiers.find((one) => one.name === name)?.value ?? 0);
  const others = setup.modifiers.filter((one) => one.name !== name);
  return { ...setup, modifiers: value === 0 ? others : [...others, { name, value }] };
}

/** New dice take the place of the worst old ones, and of more new dice than are needed the lowest count. */
export function afterReroll(faces: readonly number[], fresh: readonly number[]): number[] {
  const ascending = (all: readonly number[]): number[] => all.toSorted((a, b) => a - b);
  const kept = ascending(faces).slice(0, Math.max(0, faces.length - fresh.length));
  return [...kept, ...ascending(fresh)].slice(0, faces.length);
}
