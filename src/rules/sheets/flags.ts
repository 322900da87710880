import { counted } from '../../text/phrases.js';
import { strong, type Text, text } from '../../text/text.js';
import type { Template } from '../ruleset/characters.js';
import type { Situation } from '../scene.js';
import type { Character } from '../state.js';

/** The rules of creation that a hero breaks. A sample hero may break those that it breaks in print. */
export function breachesBeyondPrint(situation: Situation, hero: Template): string[] {
  const { characters, creation } = situation.rules;
  const sample = characters.sampleHeroes.find(({ name }) => name === hero.name);
  const printed = sample ? creation.breaches(situation, sample) : [];
  return creation.breaches(situation, hero).filter((breach) => !printed.includes(breach));
}

/** What a hero is flagged for, until a GM approves them. */
export const flagsOf = (situation: Situation, character: Character): string[] =>
  character.approved || character.ownerId === null ? [] : breachesBeyondPrint(situation, character);

/** For the top of a sheet, and for the table. Which rules they are concerns only the hero's player and the GMs. */
export function flagLines(situation: Situation, character: Character): Text[] {
  const { length } = flagsOf(situation, character);
  return length > 0 ? [text`${strong('Flagged until /gm approve:')} breaks ${counted(length, 'rule')}.`] : [];
}

/** Makes a change that play or a GM has brought about, and which therefore needs no approval. */
export function withoutFlagging(situation: Situation, character: Character, change: () => void): void {
  const wasClear = flagsOf(situation, character).length === 0;
  change();
  if (wasClear && flagsOf(situation, character).length > 0) character.approved = true;
}
