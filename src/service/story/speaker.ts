import { cleanName } from '../../rules/characters.js';
import { matchNamed } from '../../rules/combat/names.js';
import { fold, inQuotes, matchNames, suggestNames } from '../../text/names.js';
import type { Speaker } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { type Actors, actorsOf, namesKnownTo, namesPlayedBy } from '../core/actors.js';
import { look, type Visit } from '../core/look.js';
import type { Request, Suggestion } from '../core/request.js';
import { isSecretHere } from '../core/sight.js';
import { suggestAccepted } from '../core/suggest.js';
import { bestiaryOf } from '../fight/bestiary.js';

const NARRATOR = 'Narrator';

export interface Voice extends Pick<Speaker, 'name' | 'portrait'> {
  /** Null for someone who has no sheet in play. */
  readonly actors: Actors | null;
}

function voiceOf(visit: Visit, actors: Actors): Voice {
  const [first] = actors;
  const { hidden, group = first.name } = visit.state.combatants.get(first.id) ?? {};
  const name = actors.length > 1 ? group : first.name;
  if (hidden)
    throw new Refusal(
      `${name} is not on show. Use /gm reveal first or, to speak unseen, put a name in quotation marks.`,
    );
  if (isSecretHere(visit, first))
    throw new Refusal(`${name} is in a fight that not all here can see. To speak here, put a name in quotation marks.`);
  return { name, portrait: first.portrait, actors };
}

function usualVoice(visit: Visit): Voice {
  try {
    return voiceOf(visit, actorsOf(visit, undefined));
  } catch (error) {
    if (!visit.isGm || !(error instanceof Refusal)) throw error;
    return { name: NARRATOR, portrait: null, actors: null };
  }
}

function npcVoice(visit: Visit, name: string, exactly: boolean): Voice {
  const own = exactly ? [] : matchNames(name, [...visit.state.foes.values()], (foe) => [foe.name]);
  const known = own.length === 1 ? own[0] : bestiaryOf(visit).find((foe) => fold(foe.name) === fold(name));
  return { name: cleanName(known?.name ?? name), portrait: known?.portrait ?? null, actors: null };
}

/** A player speaks as a hero of their own, and a GM as anyone at all. The GM's own foes must have been loaded. */
export function speakerOf(visit: Visit, as: string | undefined): Voice {
  if (as === undefined) return usualVoice(visit);
  const matches = matchNamed(as, visit.isGm ? namesKnownTo(visit) : namesPlayedBy(visit));
  if (!visit.isGm && matches.length === 0)
    throw new Refusal('You can speak only as a hero of your own. Everyone else is the GM’s to play.');
  const quoted = visit.isGm ? inQuotes(as) : undefined;
  if (quoted !== undefined || matches.length === 0) return npcVoice(visit, quoted ?? as, quoted !== undefined);
  return voiceOf(visit, actorsOf(visit, as));
}

export async function suggestSpeakers(request: Request, typed: string): Promise<Suggestion[]> {
  const visit = await look(request, { foes: true });
  const inPlay = namesPlayedBy(visit).map(({ names }) => names[0] ?? '');
  const others = visit.isGm ? [NARRATOR, ...[...visit.state.foes.values()].map(({ name }) => name)] : [];
  const names = suggestNames(typed, [...new Set([...others.slice(0, 1), ...inPlay, ...others])], (name) => [name]);
  const isNew = visit.isGm && typed !== '' && !inQuotes(typed) && !names.some((name) => fold(name) === fold(typed));
  const fresh = `"${typed}"`;
  return suggestAccepted(typed, [...names.slice(0, 24), ...(isNew ? [fresh] : [])], (name) => {
    speakerOf(visit, name);
    return name === fresh ? 'someone else' : undefined;
  });
}
