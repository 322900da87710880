import { fold } from '../text/names.js';
import { Refusal } from '../text/refusal.js';
import { fitPools } from './pools.js';
import type { Template } from './ruleset/characters.js';
import type { Situation } from './scene.js';
import { type Character, heroesOf, newId, type State } from './state.js';

export const MOST_HEROES = 50;
export const LONGEST_NAME = 60;

/** A name as it is stored: on one line, and without the brackets that mark a suggestion's preview. */
export function cleanName(typed: string): string {
  const name = typed.replace(/\s+/g, ' ').replaceAll('⟨', '‹').replaceAll('⟩', '›').trim();
  if (name === '') throw new Refusal('A name cannot be empty.');
  if (name.length > LONGEST_NAME) throw new Refusal(`A name can be at most ${LONGEST_NAME} characters long.`);
  return name;
}

/** What a list of characters reads as everyone. */
export const EVERYONE = ['all', 'heroes', 'all heroes', 'party', 'everyone'];

/** A new name that a command can tell from the words for everyone. */
export function characterName(typed: string): string {
  const name = cleanName(typed);
  if (EVERYONE.includes(fold(name))) throw new Refusal(`“${name}” means everyone in a command. Choose another name.`);
  return name;
}

export function requireFreeName(state: State, name: string, except?: Character): void {
  const namesake = heroesOf(state).find((hero) => hero !== except && fold(hero.name) === fold(name));
  if (namesake) throw new Refusal(`This campaign already has a hero called ${namesake.name}. Choose another name.`);
}

/** A name that no hero has. `bearer` may keep the one that they have, whatever it is. */
export function freeName(state: State, typed: string, bearer?: Character): string {
  if (typed === bearer?.name) return typed;
  const name = characterName(typed);
  requireFreeName(state, name, bearer);
  return name;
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
  const name = freeName(situation.state, template.name);
  if (heroesOf(situation.state).length >= MOST_HEROES) {
    throw new Refusal(`A campaign holds at most ${MOST_HEROES} heroes. Retire one first.`);
  }
  const hero = addCharacter(situation, { ...template, name }, ownerId);
  makeActive(situation.state, hero);
  return hero;
}
