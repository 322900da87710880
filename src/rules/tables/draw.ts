import type { Dice } from '../../dice/dice.js';
import { type Notation, parseNotation } from '../../dice/notation.js';
import { within } from '../../dice/range.js';
import { rollNotation } from '../../dice/roll.js';
import { Refusal } from '../../text/refusal.js';
import type { Shelf } from './shelf.js';
import { type Part, TABLE_LIMITS } from './table.js';

export interface Drawn {
  readonly words: string;
  /** Each roll in the order made, such as `d6: 4`. */
  readonly rolls: readonly string[];
  /** A limit was reached, and the references past it are left as `…`. */
  readonly cutShort: boolean;
}

export function drawFrom(shelf: Shelf, name: string, dice: Dice): Drawn {
  const rolls: string[] = [];
  let [draws, drawnText, cutShort] = [0, 0, false];
  const totalOf = (notation: Notation): number => {
    const total = rollNotation(notation, dice).rolls[0]?.total ?? 0;
    rolls.push(`${notation.source}: ${total}`);
    return total;
  };
  const fill = (part: Part, depth: number): string => {
    if (typeof part === 'string') return part;
    if ('dice' in part) return String(totalOf(part.dice));
    if (depth > TABLE_LIMITS.depth || draws >= TABLE_LIMITS.draws || drawnText >= TABLE_LIMITS.drawnText) {
      cutShort = true;
      return '…';
    }
    const table = shelf.find(part.table);
    if (!table) throw new Refusal('That table refers to one that is gone. A GM can mend it.');
    const total = totalOf(parseNotation(table.die));
    const parts = table.entries.find((entry) => within(entry, total))?.parts ?? [];
    draws++;
    for (const inner of parts) {
      drawnText += typeof inner === 'string' ? inner.length : 'dice' in inner ? inner.dice.source.length : 1;
    }
    return parts.map((inner) => fill(inner, depth + 1)).join('');
  };
  const words = fill({ table: name }, 1);
  return { words, rolls, cutShort };
}
