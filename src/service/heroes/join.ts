import { addHero } from '../../rules/characters.js';
import type { Template } from '../../rules/ruleset/characters.js';
import { flagsOf } from '../../rules/sheets/flags.js';
import type { Character } from '../../rules/state.js';
import { counted } from '../../text/phrases.js';
import type { Card } from '../../text/post.js';
import { strong, text, toText } from '../../text/text.js';
import { send } from '../core/draft.js';
import { GM_LANE } from '../core/lanes.js';
import type { Visit } from '../core/look.js';
import type { Input } from '../core/write.js';
import { sheetCard } from '../posts/sheet.js';

/** The rules that a flagged hero breaks, for their player and the GMs. */
export function flagCards(visit: Visit, hero: Character): Card[] {
  const flags = flagsOf(visit, hero);
  return flags.length > 0 ? [{ title: 'Rules broken', tone: 'bad', lines: flags.map(toText) }] : [];
}

export function tellGmOfFlags(input: Input, hero: Character): void {
  const cards = flagCards(input, hero);
  if (cards.length > 0 && !input.isGm)
    send(input, GM_LANE, { content: text`${strong(hero.name)} plays flagged until you use /gm approve.`, cards });
}

/** Puts a hero in play, and shows them to the table. Someone admitted by a GM is called. */
export function join(input: Input, template: Template, userId = input.caller.userId, lane = input.lane): Character {
  const hero = addHero(input, template, userId);
  const earned = input.rules.advancement.history(hero).length;
  const past =
    earned > 0 ? ` They bring ${counted(earned, 'award or advance', 'awards and advances')} from elsewhere.` : '';
  input.entry.summary = `${hero.name} joined the campaign`;
  send(input, lane, {
    content: text`${{ user: userId }} plays ${hero.name}.${past}`,
    cards: [sheetCard(input, hero)],
    ...(userId !== input.caller.userId && { ping: [userId] }),
  });
  tellGmOfFlags(input, hero);
  return hero;
}
