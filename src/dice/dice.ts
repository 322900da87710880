/** The only source of chance. Tests script it; the product always uses `cryptoDice`. */
export interface Dice {
  /** A whole number from 1 to `sides`. */
  roll(sides: number): number;
}
