import { addCharacter } from '../../rules/characters.js';
import { healthText, poolsOf, poolText } from '../../rules/pools.js';
import type { Template } from '../../rules/ruleset/characters.js';
import type { Situation } from '../../rules/scene.js';
import { type Character, stateOf } from '../../rules/state.js';
import type { Card, Control } from '../../text/post.js';
import { joinText, type Text } from '../../text/text.js';
import { lastingButtons } from './result.js';
import { conditionsOf } from './tracker.js';

const heading = ({ name, portrait }: Character): Pick<Card, 'title' | 'portrait'> => ({
  title: name,
  ...(portrait && { portrait }),
});

function conditionLines(situation: Situation, character: Character): Text[] {
  return character.conditions.length > 0 ? [[conditionsOf(situation, character)]] : [];
}

/** Two pools fit across a phone. More take a line each. */
export function poolsLine(situation: Situation, character: Character): Text {
  const pools = poolsOf(situation, character).map((pool) => poolText(situation, character, pool));
  return joinText(pools, pools.length > 2 ? '\n' : ' · ');
}

export function sheetCard(situation: Situation, character: Character): Card {
  const card = situation.rules.characters.sheet(situation, character);
  const lines = [poolsLine(situation, character), ...conditionLines(situation, character), ...card.lines];
  return { ...card, ...heading(character), lines };
}

/** A character who is not in play, made on a copy of the state. */
export function setAside(situation: Situation, template: Template): [Situation, Character] {
  const aside = { ...situation, state: stateOf({ ...situation.state.campaign }, {}) };
  return [aside, addCharacter(aside, template, null)];
}

export const templateCard = (situation: Situation, template: Template): Card =>
  sheetCard(...setAside(situation, template));

/** All that a player may know of a foe. */
export function glimpseCard(situation: Situation, foe: Character): Card {
  const figures = situation.rules.characters.publicFigures(situation, foe);
  return { ...heading(foe), lines: [healthText(situation, foe), ...conditionLines(situation, foe), [figures]] };
}

export function sheetControls(situation: Situation, character: Character): Control[] {
  const { play } = situation.rules;
  const choices = play.quickRolls(situation, character).map((what) => ({ label: what, value: what }));
  return [
    ...lastingButtons(situation, character),
    { placeholder: 'Quick roll', route: ['quick-roll', character.id], choices },
  ];
}
