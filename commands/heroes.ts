import { control, type Handler, numberIn, type Option, slash } from '../src/discord/handlers.js';
import { awardPoints, suggestAwards } from '../src/service/heroes/award.js';
import {
  answerInDraft,
  chooseInDraft,
  createHero,
  discardDraft,
  editHero,
  fillDraft,
  openDraftForm,
  turnPage,
} from '../src/service/heroes/drafts.js';
import { suggestHeroes } from '../src/service/heroes/pick.js';
import { approveHero, giveHero, retireHero, showParty, useHero } from '../src/service/heroes/roster.js';
import { revertEdit, saveHero } from '../src/service/heroes/save.js';
import { exportHero, importHero, importPasted, LARGEST_FILE } from '../src/service/heroes/transfer.js';

export const ANY_HERO = {
  type: 'text',
  about: 'Which hero, if not your active one',
  suggest: suggestHeroes,
} as const satisfies Option;
const HERO = { ...ANY_HERO, about: 'Which hero', required: true } as const satisfies Option;

const drafting: Handler[] = [
  slash({ name: 'character create', about: 'Make a hero of your own, or go back to your draft', run: createHero }),
  slash({
    name: 'character import',
    about: 'Bring in a hero from a pasted sheet or a file',
    options: {
      file: {
        type: 'file',
        about: `A text file or Edda’s JSON, of up to ${LARGEST_FILE / 1000} KB. Leave it out to paste`,
      },
    },
    run: (request, { file }) => importHero(request, file),
  }),
  slash({
    name: 'character edit',
    about: 'Change your hero',
    options: { name: ANY_HERO },
    run: (request, { name }) => editHero(request, name),
  }),
  control('hero-import', (request, { fields }) => importPasted(request, fields.sheet ?? '')),
  control('hero-page', (request, { args: [token = '', step], chosen }) =>
    turnPage(request, token, step ?? chosen[0] ?? ''),
  ),
  control('hero-choose', (request, { args, chosen }) => chooseInDraft(request, args, chosen)),
  control('hero-type', (request, { args: [token = '', step = ''] }) => openDraftForm(request, token, step)),
  control('hero-answer', (request, { args: [token = '', step = ''], fields }) =>
    answerInDraft(request, token, step, fields),
  ),
  control('hero-fill', (request, { args: [token = ''] }) => fillDraft(request, token)),
  control('hero-save', (request, { args: [token = ''] }) => saveHero(request, token)),
  control('hero-discard', (request, { args: [token = '', sure] }) => discardDraft(request, token, sure === 'yes')),
  control('hero-revert', (request, { args: [heroId, entryId] }) =>
    revertEdit(request, numberIn(heroId), numberIn(entryId)),
  ),
];

const keeping: Handler[] = [
  slash({
    name: 'character use',
    about: 'Pick which of your heroes you play',
    options: { name: HERO },
    run: (request, { name }) => useHero(request, name),
  }),
  slash({
    name: 'character export',
    about: 'Get your hero as a file, and as text for a forum',
    options: { name: ANY_HERO },
    run: (request, { name }) => exportHero(request, name),
  }),
  slash({
    name: 'character retire',
    about: 'Take a hero out of play',
    options: { name: HERO },
    run: (request, { name }) => retireHero(request, name),
  }),
];

const overseeing: Handler[] = [
  slash({
    name: 'character give',
    about: 'GM: hand a hero to another player',
    options: { name: HERO, to: { type: 'user', about: 'Their new player', required: true } },
    run: (request, { name, to }) => giveHero(request, name, to),
  }),
  slash({
    name: 'gm approve',
    about: 'Accept a hero who breaks a rule of creation',
    options: { who: HERO },
    run: (request, { who }) => approveHero(request, who),
  }),
  slash({
    name: 'gm award',
    about: 'End the adventure, and give the heroes points to advance with',
    options: {
      points: { type: 'text', about: 'For each active hero, if not the usual number', suggest: suggestAwards },
      except: { type: 'text', about: 'Other numbers for some, such as “Krongar 3, Molina 1”', max: 1000 },
    },
    run: (request, { points, except }) => awardPoints(request, points, except),
  }),
  slash({ name: 'gm party', about: 'See every hero at a glance', run: (request) => showParty(request, 1) }),
  control('party', (request, { args: [page] }) => showParty(request, numberIn(page))),
];

export const heroes: Handler[] = [...drafting, ...keeping, ...overseeing];
