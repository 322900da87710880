import { pickName } from '../../../text/names.js';
import { Refusal } from '../../../text/refusal.js';
import type { Template } from '../../ruleset/characters.js';
import type { Situation } from '../../scene.js';
import type { Entry } from '../../sheets/entries.js';
import { checkPortrait } from '../../sheets/identity.js';
import { plainLines } from '../../sheets/pasted.js';
import { nameFromTitles } from '../../sheets/titles.js';
import { houseRules } from '../settings.js';
import type { Kind } from '../sheet/schema.js';
import { applyBlock } from './apply.js';
import { type Gathered, gather, quoted } from './gather.js';
import { BLOCK_READER, type Key } from './labels.js';

const MOST_LISTED = 5;

function refuseUnplaced({ unplaced }: Gathered, advice: string): void {
  if (unplaced.length === 0) return;
  const more = unplaced.length > MOST_LISTED ? [`…and ${unplaced.length - MOST_LISTED} more.`] : [];
  throw new Refusal(
    ['Nothing has changed, as this could not be placed:', ...unplaced.slice(0, MOST_LISTED), ...more, advice]
      .join('\n')
      .trim(),
  );
}

/** Sets figures and whole lists as they are typed into boxes. An empty list is emptied. */
export function withTyped(
  situation: Situation,
  someone: Template,
  typed: Partial<Readonly<Record<Key, string>>>,
): Template {
  const entries = Object.entries(typed).map(
    ([key, value = '']): Entry<Key> => ({ key: key as Key, value: plainLines(value).join(', ') || 'none' }),
  );
  const block = gather(entries, false);
  const changed = applyBlock(someone, block, { house: houseRules(situation), printed: false });
  refuseUnplaced(block, '');
  return changed;
}

/** A number typed by itself. */
export function wholeNumber(typed: string, label: string): string {
  const number = typed.replace(/[−–]/, '-').replaceAll(' ', '');
  if (/^[+-]?\d{1,4}$/.test(number)) return number;
  throw new Refusal(`${label} takes a whole number, such as 2, and ${quoted(typed)} is not one.`);
}

export const KIND_NAMES: Readonly<Record<Kind, string>> = {
  hero: 'Hero',
  villain: 'Villain',
  npc: 'Named NPC',
  rabble: 'Rabble',
  creature: 'Creature',
};

const FOE_KINDS: readonly Kind[] = ['villain', 'npc', 'rabble', 'creature'];

export function editFoe(situation: Situation, foe: Template, figures: string): Template {
  const block = gather(BLOCK_READER.read(figures), figures.trim().includes('\n'));
  const { name, others } = nameFromTitles(block.titles, block.values.get('name'));
  block.unplaced.push(...others.map((title) => `${quoted(title)}.`));
  const typedKind = block.values.get('kind') ?? (block.values.has('size') ? 'creature' : undefined);
  const kind =
    typedKind === undefined ? foe.kind : pickName(typedKind, FOE_KINDS, (one) => [KIND_NAMES[one]], 'kind of foe');
  const portrait = checkPortrait(block.values.get('portrait'));
  const isRemade = (kind === 'creature') !== (foe.kind === 'creature');
  const renamed = {
    ...foe,
    ...(isRemade && { sheet: {} }),
    name: name || foe.name,
    kind,
    ...(portrait && { portrait }),
  };
  const changed = applyBlock(renamed, block, { house: houseRules(situation), printed: true });
  const example = kind === 'creature' ? 'bite +3 d6+2, 2 claws +1 d6' : 'Soldier 1, weapons: sword, armour: mail shirt';
  refuseUnplaced(block, `Write figures as in: Strength 2, Defence 1, Lifeblood 20, ${example}.`);
  return changed;
}
