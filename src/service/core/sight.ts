import type { Situation } from '../../rules/scene.js';
import { type Character, type Fight, fightOf, heroesOf, isHidden, livingCast, openFights } from '../../rules/state.js';
import { Refusal } from '../../text/refusal.js';
import { type Phrase, text } from '../../text/text.js';
import type { Caller } from './request.js';

/* The one answer to "who may see this?". Where Edda cannot tell, it hides. */

/** Someone who looks at a campaign. Every `Visit` is one. */
export interface Viewer extends Pick<Situation, 'state'> {
  readonly isGm: boolean;
  readonly caller: Pick<Caller, 'userId' | 'channelId' | 'canView'>;
}

/** Whoever can read this channel can read where the caller is: a public thread's parent, or else the place itself. */
export const audienceOf = ({ inPrivateThread, parentId, channelId }: Caller): string =>
  inPrivateThread ? channelId : (parentId ?? channelId);

/** All who can read a channel, as one viewer: they see only what is at least as open. By default, the caller's. */
export function readersOf(
  { state, caller }: Pick<Situation, 'state'> & { readonly caller: Caller },
  audienceId = audienceOf(caller),
): Viewer {
  const asId = audienceId === caller.channelId ? (caller.parentId ?? audienceId) : audienceId;
  const canView = (id: string): boolean => !!caller.isAsOpen?.(id, asId);
  return { state, isGm: false, caller: { userId: '', channelId: audienceId, canView } };
}

/** A private thread is open from inside it, to GMs, and to players whose hero is in its fight. */
export function seesAudience({ state, isGm, caller }: Viewer, audienceId: string | null): boolean {
  if (isGm) return true;
  if (audienceId === null) return false;
  if (audienceId === caller.channelId || caller.canView?.(audienceId)) return true;
  return heroesOf(state).some((hero) => {
    const fight = hero.ownerId === caller.userId ? fightOf(state, hero) : undefined;
    return fight?.audienceId === audienceId && !!caller.canView?.(fight.channelId);
  });
}

export const seesFight = (viewer: Viewer, fight: Pick<Fight, 'threadId' | 'audienceId'>): boolean =>
  fight.threadId === viewer.caller.channelId || seesAudience(viewer, fight.audienceId);

/** The open fights that exist for the viewer. */
export const fightsSeenBy = (viewer: Viewer): Fight[] =>
  openFights(viewer.state).filter((fight) => seesFight(viewer, fight));

/** Everyone in play who exists for the viewer: the heroes, and the foes on show in the fights that they see. */
export function charactersSeenBy(viewer: Viewer): Character[] {
  const { state, isGm } = viewer;
  if (isGm) return livingCast(state);
  const fights = new Set<Fight | undefined>(fightsSeenBy(viewer));
  return livingCast(state).filter(
    (one) => one.ownerId !== null || (fights.has(fightOf(state, one)) && !isHidden(state, one)),
  );
}

/** A character's fight, if the viewer may know of it. */
export function fightSeenOf(viewer: Viewer, character: Pick<Character, 'id'>): Fight | undefined {
  const fight = fightOf(viewer.state, character);
  return fight && seesFight(viewer, fight) ? fight : undefined;
}

/** A condition can name its cause, so it is as secret as the fight that its bearer is in. */
export const seesConditionsOf = (viewer: Viewer, character: Character): boolean =>
  fightSeenOf(viewer, character) === fightOf(viewer.state, character);

/** A foe whom not all who can read the caller's channel may know of. */
export function isSecretHere(visit: Parameters<typeof readersOf>[0], character: Character): boolean {
  return character.ownerId === null && !charactersSeenBy(readersOf(visit)).includes(character);
}

/** For a hero whose fight stands in the way. `advice` is given only to those who may know of that fight. */
export function busy(viewer: Viewer, hero: Character, advice: Phrase): Refusal {
  const fight = fightSeenOf(viewer, hero);
  return new Refusal(fight ? text`${hero.name} is in ${fight.name}. ${advice}` : `${hero.name} is busy elsewhere.`);
}
