import { fold } from '../text/names.js';
import { Refusal } from '../text/refusal.js';
import { fitPools } from './pools.js';
import type { Template } from './ruleset/characters.js';
import type { Situation } from './scene.js';
import { type Character, heroesOf, newId, type State } from './state.js';

export const MOST_HEROES = 50;
export const LONGEST_NAME = 60;

/** A name as it is stored: on one line, and one that a list of targets can hold. */
export function cleanName(typed: string): string {
  const name = typed.replace(/\s+/g, ' ').trim();
  if (name === '') throw new Refusal('A name cannot be empty.');
  if (name.length > LONGEST_NAME) throw new Refusal(`A name can be at most ${LONGEST_NAME} characters long.`);
  return name;
}

export function requireFreeName(state: State, name: string, except?: Character): void {
  const namesake = heroesOf(state).find((hero) => hero !== except && fold(hero.name) === fold(name));
  if (namesake) throw new Refusal(`This campaign already has a hero called ${namesake.name}. Choose another name.`);
}

export function addCharacter(situation: Situation, template: Template, ownerId: string | null): Character {
  const { state } = situation;
  const character: Character = {
    id: newId(state),
    name: template.name,
    kind: template.kind,
    ownerId,
    active: false,
    retired: false,
    hasRolled: false,
    approved: false,
    portrait: template.portrait ?? null,
    sheet: template.sheet,
    status: {},
    conditions: [],
    orders: null,
  };
  state.characters.set(character.id, character);
  fitPools(situation, character);
  return character;
}

export function makeActive(state: State, hero: Character): void {
  for (const other of heroesOf(state)) {
    if (other.ownerId === hero.ownerId) other.active = other === hero;
  }
}

/** The new hero becomes the one its owner plays. */
export function addHero(situation: Situation, template: Template, ownerId: string): Character {
  const name = cleanName(template.name);
  requireFreeName(situation.state, name);
  if (heroesOf(situation.state).length >= MOST_HEROES) {
    throw new Refusal(`A campaign holds at most ${MOST_HEROES} heroes. Retire one first.`);
  }
  const hero = addCharacter(situation, { ...template, name }, ownerId);
  makeActive(situation.state, hero);
  return hero;
}
