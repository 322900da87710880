import { control, type Handler, numberIn, type Option, type Suggest, slash } from '../src/discord/handlers.js';
import { approveHero, suggestApprovals } from '../src/service/heroes/approve.js';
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
import { importHero, importPasted, LARGEST_FILE, replaceDraft, resumeDraft } from '../src/service/heroes/import.js';
import { admitNewcomer, declineNewcomer } from '../src/service/heroes/newcomers.js';
import { type Objection, suggestHeroes } from '../src/service/heroes/pick.js';
import {
  cannotGiveTo,
  cannotRetire,
  cannotUse,
  giveHero,
  retireHero,
  showParty,
  useHero,
} from '../src/service/heroes/roster.js';
import { nameAndSave, revertEdit, saveHero } from '../src/service/heroes/save.js';
import { exportHero } from '../src/service/heroes/transfer.js';

export const ANY_HERO = {
  type: 'text',
  about: 'Which hero, if not your active one',
  suggest: (request, typed) => suggestHeroes(request, typed),
} as const satisfies Option;
const HERO = { type: 'text', about: 'Which hero', required: true } as const satisfies Option;

const unless =
  (objection: Objection): Suggest =>
  (request, typed) =>
    suggestHeroes(request, typed, objection);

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
  control('hero-replace', (request, { args: [token = '', givenUp = ''] }) => replaceDraft(request, token, givenUp)),
  control('hero-resume', resumeDraft),
  control('hero-page', (request, { args: [token = '', step], chosen }) =>
    turnPage(request, token, step ?? chosen[0] ?? ''),
  ),
  control('hero-choose', (request, { args, chosen }) => chooseInDraft(request, args, chosen)),
  control('hero-type', (request, { args: [token = '', step = ''] }) => openDraftForm(request, token, step)),
  control('hero-answer', (request, { args: [token = '', step = ''], fields }) =>
    answerInDraft(request, token, step, fields),
  ),
  control('hero-fill', (request, { args: [token = ''] }) => fillDraft(request, token)),
  control('hero-save', (request, { args: [token = '', chosen] }) => saveHero(request, token, chosen)),
  control('hero-name', (request, { args: [token = ''], fields }) => nameAndSave(request, token, fields)),
  control('hero-discard', (request, { args: [token = '', sure] }) => discardDraft(request, token, sure)),
  control('hero-revert', (request, { args: [heroId, entryId] }) =>
    revertEdit(request, numberIn(heroId), numberIn(entryId)),
  ),
];

const keeping: Handler[] = [
  slash({
    name: 'character use',
    about: 'Pick which of your heroes you play',
    options: { name: { ...HERO, suggest: unless(cannotUse) } },
    run: (request, { name }) => useHero(request, name),
  }),
  control('hero-use', (request, { args: [heroId] }) => useHero(request, numberIn(heroId))),
  slash({
    name: 'character export',
    about: 'Get your hero as a file, and as text for a forum',
    options: { name: ANY_HERO },
    run: (request, { name }) => exportHero(request, name),
  }),
  slash({
    name: 'character retire',
    about: 'Take a hero out of play',
    options: { name: { ...HERO, suggest: unless(cannotRetire) } },
    run: (request, { name }) => retireHero(request, name),
  }),
];

const overseeing: Handler[] = [
  slash({
    name: 'character give',
    about: 'GM: hand a hero to another player',
    options: {
      name: { ...HERO, suggest: (request, typed, { to }) => suggestHeroes(request, typed, cannotGiveTo(to)) },
      to: { type: 'user', about: 'Their new player', required: true },
    },
    run: (request, { name, to }) => giveHero(request, name, to),
  }),
  slash({
    name: 'gm approve',
    about: 'Accept a hero who breaks a rule of creation, or a newcomer’s',
    options: { who: { ...HERO, suggest: suggestApprovals } },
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
  control('hero-admit', (request, { args: [userId = '', token = ''] }) => admitNewcomer(request, userId, token)),
  control('hero-decline', (request, { args: [userId = ''] }) => declineNewcomer(request, userId)),
  slash({ name: 'gm party', about: 'See every hero at a glance', run: (request) => showParty(request, 1) }),
  control('party', (request, { args: [page] }) => showParty(request, numberIn(page))),
];

export const heroes: Handler[] = [...drafting, ...keeping, ...overseeing];
