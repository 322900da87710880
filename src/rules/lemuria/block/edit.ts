import { pickName } from '../../../text/names.js';
import type { Template } from '../../ruleset/characters.js';
import type { Situation } from '../../scene.js';
import type { Entry } from '../../sheets/entries.js';
import { checkPortrait } from '../../sheets/identity.js';
import { plainLines } from '../../sheets/pasted.js';
import { nameFromTitles } from '../../sheets/titles.js';
import { quoted, refuseUnplaced } from '../../sheets/typed.js';
import type { Size } from '../data/sizes.js';
import { SIZE_NAMES, SIZES } from '../data/sizes.js';
import { houseRules } from '../settings.js';
import type { Kind } from '../sheet/schema.js';
import { sheetOf } from '../sheet/schema.js';
import { applyBlock, distinct } from './apply.js';
import { gather } from './gather.js';
import type { Key } from './labels.js';
import { readBlock } from './read.js';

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

export const KIND_NAMES: Readonly<Record<Kind, string>> = {
  hero: 'Hero',
  villain: 'Villain',
  npc: 'Named NPC',
  rabble: 'Rabble',
  creature: 'Creature',
};

const FOE_KINDS: readonly Kind[] = ['villain', 'npc', 'rabble', 'creature'];

/** The size whose usual Lifeblood is nearest. */
function sizeFor(lifeblood = '10'): Size {
  const gap = (size: Size): number => Math.abs(SIZES[size].lifeblood - Number.parseInt(lifeblood, 10));
  return SIZE_NAMES.reduce((best, size) => (gap(size) < gap(best) ? size : best));
}

export function editFoe(situation: Situation, foe: Template, figures: string): Template {
  const block = readBlock(figures, figures.trim().includes('\n'));
  const { careers, attacks } = block.lists;
  const held = sheetOf(foe).careers;
  // `Pirate 4` changes one rank, where `Careers: Pirate 4` is the whole list.
  if (careers && !/\bcareers?\b/i.test(figures))
    block.lists.careers = distinct([...held, ...careers], ({ name }) => name);
  const { name, others } = nameFromTitles(block.titles, block.values.get('name'));
  block.unplaced.push(...others.map((title) => `${quoted(title)}.`));
  const isBeast = block.values.has('size') || (attacks && block.values.has('lifeblood') && held.length === 0);
  const typedKind = block.values.get('kind') ?? (isBeast ? 'creature' : undefined);
  const kind =
    typedKind === undefined ? foe.kind : pickName(typedKind, FOE_KINDS, (one) => [KIND_NAMES[one]], 'kind of foe');
  const portrait = checkPortrait(block.values.get('portrait'));
  const isRemade = (kind === 'creature') !== (foe.kind === 'creature');
  if (isRemade && kind === 'creature' && !block.values.has('size'))
    block.values.set('size', sizeFor(block.values.get('lifeblood')));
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
