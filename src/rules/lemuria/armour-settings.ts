import { parseSimpleDice, simpleDiceText } from '../../dice/simple.js';
import { pickName } from '../../text/names.js';
import { shorten } from '../../text/phrases.js';
import { Refusal } from '../../text/refusal.js';
import { namesOf } from '../catalogue.js';
import { ARMOUR, ARMOUR_CLASSES, type Ladder, type Rung, rolledRung } from './data/armour.js';

export const STANDARD_LADDER = 'd3-1, d6-2, d6-1/-1, d6/-2, d6+1/-3';

const itemsOf = (typed: string): string[] =>
  typed
    .replace(/[−–—]/g, '-')
    .split(/[,;\n]/)
    .map((item) => item.trim())
    .filter((item) => item !== '');

function readRung(item: string): Rung {
  const [dice = '', penalty = '0', ...rest] = item.split('/').map((part) => part.trim());
  const rolled = parseSimpleDice(dice);
  if (rest.length > 0 || !/^-?\d$/.test(penalty)) {
    throw new Refusal(
      `“${shorten(item, 40)}” is not a class of armour. Write its dice, then any Agility penalty: d6-1/-1.`,
    );
  }
  return rolledRung(rolled, 0 - Math.abs(Number(penalty)));
}

export function readLadder(typed: string): Ladder {
  const items = itemsOf(typed);
  if (items.length !== ARMOUR_CLASSES.length) {
    throw new Refusal(`Give five classes, from very light to very heavy, such as ${STANDARD_LADDER}.`);
  }
  return Object.fromEntries(items.map((item, index) => [ARMOUR_CLASSES[index], readRung(item)])) as Ladder;
}

export const tidyLadder = (typed: string): string =>
  Object.values(readLadder(typed))
    .map(({ rolled, agility }) => `${rolled ? simpleDiceText(rolled) : 0}${agility ? `/${agility}` : ''}`)
    .join(', ');

/** What each named piece or class adds to Agility. */
export function readPenalties(typed: string): Map<string, number> {
  const items = itemsOf(typed).map((item) => /^(\D{1,40})(\d)$/.exec(item));
  if (items.length === 0 || items.includes(null)) {
    throw new Refusal('Name each armour and its Agility penalty, such as: mail shirt -2, heavy armour -3.');
  }
  return new Map(
    items.map((item) => [pickName(item?.[1] ?? '', ARMOUR, namesOf, 'armour').name, 0 - Number(item?.[2])]),
  );
}

export const tidyPenalties = (typed: string): string =>
  [...readPenalties(typed)].map(([name, penalty]) => `${name} ${penalty}`).join(', ');
