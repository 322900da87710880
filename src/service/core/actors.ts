import { matchNamed, type Named, namesAmong, pickNamed } from '../../rules/combat/names.js';
import { isAble, whoIsUp } from '../../rules/combat/order.js';
import { NEWCOMERS } from '../../rules/combat/settings.js';
import { settingOf } from '../../rules/settings.js';
import { type Character, characterOf, type Fight, fightOf, livingCast } from '../../rules/state.js';
import { Refusal } from '../../text/refusal.js';
import { text } from '../../text/text.js';
import type { Visit } from './look.js';
import { busy, charactersSeenBy, fightSeenOf, fightsSeenBy } from './sight.js';

export type Actors = readonly [Character, ...Character[]];

export const mayPlay = (visit: Visit, character: Character): boolean =>
  visit.isGm || character.ownerId === visit.caller.userId;

/** A GM may play them, but is asked first when one tap would. */
export const isAnothersHero = ({ caller }: Visit, { ownerId }: Character): boolean =>
  ownerId !== null && ownerId !== caller.userId;

export function requireMayPlay(visit: Visit, character: Character): void {
  if (mayPlay(visit, character)) return;
  throw new Refusal(
    character.ownerId ? `Only ${character.name}’s player or a GM can do that.` : 'Only a GM can do that.',
  );
}

/** The character that a control names. A forged id learns nothing of who is there. */
export function playedById(visit: Visit, id: number): Character {
  const character = visit.state.characters.get(id);
  if (!character || character.retired || (!visit.isGm && character.ownerId === null)) {
    throw new Refusal('That character is not in play for you.');
  }
  requireMayPlay(visit, character);
  return character;
}

/** Everyone whose name the caller may know: the heroes, and the foes of this thread's fight or, elsewhere, of any. */
export function knownTo(visit: Visit): Character[] {
  const { state, fight } = visit;
  return charactersSeenBy(visit).filter((one) => one.ownerId !== null || !fight || fightOf(state, one) === fight);
}

export const namesKnownTo = (visit: Visit): Named[] => namesAmong(visit.state, knownTo(visit));

export const pickKnown = (visit: Visit, typed: string): Actors =>
  pickNamed(typed, namesKnownTo(visit), 'character').members;

export const namesPlayedBy = (visit: Visit): Named[] =>
  namesAmong(
    visit.state,
    knownTo(visit).filter((character) => mayPlay(visit, character)),
  );

/** The caller's hero here: the one who is up, or in this fight, or else the active one. The living come first. */
export function ownHero(visit: Visit): Character | undefined {
  const { state, fight, caller } = visit;
  const all = livingCast(state).filter(({ ownerId }) => ownerId === caller.userId);
  const alive = all.filter((hero) => !visit.rules.play.isDead(visit, hero));
  const own = alive.length > 0 ? alive : all;
  own.sort((a, b) => Number(b.active) - Number(a.active));
  if (!fight || own.length < 2) return own[0];
  const up = whoIsUp(visit, fight).map(({ id }) => id);
  return own.find(({ id }) => up.includes(id)) ?? own.find((hero) => fightOf(state, hero) === fight) ?? own[0];
}

/** The foes whose turn it is: the first place in the open block that the GM plays. */
function foesUp(visit: Visit): Character[] {
  const { state, fight } = visit;
  const up = fight ? whoIsUp(visit, fight).filter(({ id }) => characterOf(state, id).ownerId === null) : [];
  return up.filter(({ seat }) => seat === up[0]?.seat).map(({ id }) => characterOf(state, id));
}

/** Of a group named as one, those who act together now. */
function readiest(visit: Visit, members: Actors): Actors {
  if (members.length === 1) return members;
  const fight = fightOf(visit.state, members[0]);
  const combatants = members.flatMap(({ id }) => visit.state.combatants.get(id) ?? []);
  const up = fight ? whoIsUp(visit, fight).filter((combatant) => combatants.includes(combatant)) : [];
  const ready = up.length > 0 ? up : combatants.filter((combatant) => isAble(visit, combatant));
  const together = ready.filter(({ seat }) => seat === ready[0]?.seat).map(({ id }) => characterOf(visit.state, id));
  const [first = members[0], ...others] = together;
  return [first, ...others];
}

/** Whom an input is for: `as`, or else a player's hero, or for a GM the foe whose turn it is. */
export function actorsOf(visit: Visit, as: string | undefined): Actors {
  if (as !== undefined) {
    const [own, ...ambiguous] = matchNamed(as, namesPlayedBy(visit));
    const members = own && ambiguous.length === 0 ? own.members : pickKnown(visit, as);
    requireMayPlay(visit, members[0]);
    return readiest(visit, members);
  }
  const [first = ownHero(visit), ...others] = visit.isGm ? foesUp(visit) : [];
  if (first) return [first, ...others];
  if (visit.isGm) throw new Refusal('It is no foe’s turn here. Name the character in the “as” option.');
  const waits = settingOf(visit.state, NEWCOMERS) === 'approval' ? ' If you have, it is waiting for a GM.' : '';
  throw new Refusal(
    `You have no hero in this campaign yet. Make one with /character create, or take a sample with /character pregen.${waits}`,
  );
}

function elsewhere(fight: Fight, who: string): Refusal {
  if (!fight.threadId && fight.paused) return new Refusal(`${fight.name} is paused. A GM goes on with /combat resume.`);
  if (!fight.threadId) return new Refusal(`${fight.name} is still opening its thread. Try again in a moment.`);
  return new Refusal(text`${who} is in ${{ channel: fight.threadId }}. Use the command there.`);
}

/** For a character who acts outside their fight's thread. */
export function fightingElsewhere(visit: Visit, character: Character): Refusal {
  const fight = fightSeenOf(visit, character);
  return fight ? elsewhere(fight, `${character.name}’s fight`) : busy(visit, character, '');
}

/** The fight that the caller's hero is in, if they may know of it. */
export function ownFight(visit: Visit): Fight | undefined {
  const hero = ownHero(visit);
  return hero && fightSeenOf(visit, hero);
}

/** The fight of this thread. Typed elsewhere, a fight's command is refused with a link to it. */
export function fightHere(visit: Visit): Fight {
  if (visit.fight) return visit.fight;
  const fight = ownFight(visit) ?? fightsSeenBy(visit).at(-1);
  if (fight) throw elsewhere(fight, fight.name);
  throw new Refusal('No fight is running. A GM starts one with /combat start.');
}

/** The fight that a button was drawn for, which must be this thread's. */
export function fightPressed(visit: Visit, fightId: number): Fight {
  const fight = fightsSeenBy(visit).find(({ id }) => id === fightId);
  if (!fight) throw new Refusal('That fight is over.');
  if (fight !== visit.fight) throw elsewhere(fight, 'That fight');
  return fight;
}
