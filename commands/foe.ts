import { control, group, type Handler, type Option, slash } from '../src/discord/handlers.js';
import { LONGEST_NAME } from '../src/rules/characters.js';
import { createFoe, deleteFoe, editFoe, suggestFoes } from '../src/service/gm/foes.js';
import { foeForm } from '../src/service/heroes/paste-foe.js';

const FIGURES = {
  type: 'text',
  about: 'As on a sheet: each figure with its number, then lists such as “Weapons: mace”',
  max: 4000,
  prose: true,
} as const;

const OWN_FOE = {
  type: 'text',
  about: 'Which foe',
  required: true,
  suggest: (request, typed) => suggestFoes(request, typed, 'own'),
} as const satisfies Option;

export const foe: Handler[] = [
  group('foe', 'GM: your own foes, allies and creatures'),
  slash({
    name: 'foe create',
    about: 'Make a foe from a kind, a size or a copy of another',
    options: {
      name: { type: 'text', about: 'Its name', required: true, max: LONGEST_NAME },
      from: {
        type: 'text',
        about: 'A kind of foe, a creature’s size, or a foe to copy',
        suggest: (request, typed) => suggestFoes(request, typed, 'any'),
      },
      figures: FIGURES,
      paste: { type: 'flag', about: 'Open a form for a whole stat block' },
    },
    run: (request, typed) => (typed.paste ? foeForm(request, typed) : createFoe(request, typed)),
  }),
  control('foe-paste', (request, { fields: { name = '', from, figures } }) =>
    createFoe(request, { name, from, figures }),
  ),
  slash({
    name: 'foe edit',
    about: 'Change one of your foes. Those already in a fight stay as they are',
    options: { name: OWN_FOE, figures: FIGURES, rename: { type: 'text', about: 'Its new name', max: LONGEST_NAME } },
    run: (request, { name, figures, rename }) => editFoe(request, name, figures, rename),
  }),
  slash({
    name: 'foe delete',
    about: 'Delete one of your foes',
    options: { name: OWN_FOE },
    run: (request, { name }) => deleteFoe(request, name),
  }),
];
