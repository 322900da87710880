import { LONGEST_NAME } from '../../rules/characters.js';
import { look, requireGm } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import type { TypedFoe } from '../gm/foes.js';
import { asForm } from './drafts.js';

/** A command's box holds only one line, so a stat block goes into a form. */
export async function foeForm(request: Request, { name, from = '', figures = '' }: TypedFoe): Promise<Answer> {
  const visit = await look(request);
  requireGm(visit, 'make or change foes');
  return asForm(visit, {
    title: 'Paste a foe',
    route: ['foe-paste'],
    fields: [
      { key: 'name', label: 'Name', value: name, maxLength: LONGEST_NAME },
      {
        key: 'from',
        label: 'Start from',
        about: 'A kind of foe, a creature’s size, or a foe to copy',
        value: from,
        optional: true,
      },
      { key: 'figures', label: 'Stat block', value: figures, long: true },
    ],
  });
}
