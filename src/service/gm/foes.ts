import { characterName } from '../../rules/characters.js';
import type { Template } from '../../rules/ruleset/characters.js';
import type { Situation } from '../../rules/scene.js';
import { type Foe, newId } from '../../rules/state.js';
import { fold, pickName } from '../../text/names.js';
import type { Post } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { strong, text } from '../../text/text.js';
import { look, requireGm, words } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { type Input, type Reply, write } from '../core/write.js';
import { bestiaryOf, suggestTemplates } from '../fight/bestiary.js';
import { templateCard } from '../posts/sheet.js';

export const MOST_FOES = 200;

const nameOf = ({ name }: Template): string[] => [name];
/** Of namesakes, the GM's own foe comes first, then the blank. */
function startingPoints(situation: Situation): Template[] {
  const { state, rules } = situation;
  const all = [...rules.characters.foeBlanks, ...bestiaryOf(situation)];
  const byName = new Map([...all.toReversed(), ...state.foes.values()].map((one) => [fold(one.name), one]));
  return all.filter((one) => byName.get(fold(one.name)) === one);
}

const ownFoe = ({ state }: Situation, typed: string): Foe =>
  pickName(typed, [...state.foes.values()], nameOf, 'foe of your own');

function freeName({ state }: Situation, typed: string, except?: Foe): string {
  const name = characterName(typed);
  if (/[,;]|^\d/.test(name))
    throw new Refusal('A foe’s name cannot start with a number or hold a comma, since lists of foes use those.');
  const namesake = [...state.foes.values()].find((foe) => foe !== except && fold(foe.name) === fold(name));
  if (namesake) throw new Refusal(`You already have a foe called ${namesake.name}. Change it with /foe edit.`);
  return name;
}

function saved(situation: Situation, foe: Foe): Post {
  return {
    content: text`${strong(foe.name)} is ready for /combat start and /combat add.`,
    cards: [templateCard(situation, foe)],
  };
}

/** The GM's foes are the GM's secret until they are met. */
function changeFoes(request: Request, summary: string, change: (input: Input) => Post): Promise<Answer> {
  return write(request, { summary, extras: { foes: true } }, (input): Reply => {
    requireGm(input, 'make or change foes');
    input.entry.secret = true;
    return { private: change(input) };
  });
}

export interface TypedFoe {
  readonly name: string;
  readonly from?: string | undefined;
  readonly figures?: string | undefined;
}

export function createFoe(request: Request, { name, from, figures }: TypedFoe): Promise<Answer> {
  return changeFoes(request, `Made the foe ${name}`, (input) => {
    const { state, rules } = input;
    if (state.foes.size >= MOST_FOES) throw new Refusal(`A campaign keeps at most ${MOST_FOES} foes of its own.`);
    const base =
      from === undefined
        ? rules.characters.foeBlanks[0]
        : pickName(from, startingPoints(input), nameOf, 'kind, size or foe');
    if (!base) throw new Refusal('Say in “from” which foe to copy.');
    const named = { ...base, name: freeName(input, name) };
    const {
      kind,
      sheet,
      portrait = null,
    } = figures === undefined ? named : rules.characters.editFoe(input, named, figures);
    const foe = { id: newId(state), name: named.name, kind, sheet, portrait };
    state.foes.set(foe.id, foe);
    return saved(input, foe);
  });
}

export function editFoe(
  request: Request,
  name: string,
  figures: string | undefined,
  rename: string | undefined,
): Promise<Answer> {
  return changeFoes(request, `Changed the foe ${name}`, (input) => {
    const foe = ownFoe(input, name);
    if (figures === undefined && rename === undefined) throw new Refusal('Give the figures to change, or a new name.');
    const [, signed] = /: ?([+-]\p{L}[^,;\n]{0,40})/u.exec(figures ?? '') ?? [];
    if (signed)
      throw new Refusal(`A list here replaces the foe’s own, so give all of it, without the sign of “${signed}”.`);
    if (rename !== undefined) foe.name = freeName(input, rename, foe);
    const {
      kind,
      sheet,
      portrait = null,
    } = figures === undefined ? foe : input.rules.characters.editFoe(input, foe, figures);
    return saved(input, Object.assign(foe, { kind, sheet, portrait }));
  });
}

export function deleteFoe(request: Request, name: string): Promise<Answer> {
  return changeFoes(request, `Deleted the foe ${name}`, (input) => {
    const foe = ownFoe(input, name);
    input.state.foes.delete(foe.id);
    return words(text`${strong(foe.name)} is deleted. Any that are in a fight fight on, and /undo brings it back.`);
  });
}

export async function suggestFoes(request: Request, typed: string, which: 'own' | 'any'): Promise<Suggestion[]> {
  const visit = await look(request, { foes: true });
  if (!visit.isGm) return [];
  return suggestTemplates(visit, typed, which === 'own' ? [...visit.state.foes.values()] : startingPoints(visit));
}
