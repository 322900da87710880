import { namesOfPlaces } from '../../rules/combat/names.js';
import { offersOn } from '../../rules/results.js';
import type { Situation } from '../../rules/scene.js';
import { type Character, characterOf, type Fight, fightOf, heroesOf, type Offer } from '../../rules/state.js';
import { type Passage, passagesNamed } from '../../store/history.js';
import type { Queries } from '../../store/store.js';
import { andList, shorten } from '../../text/phrases.js';
import type { Button, Field } from '../../text/post.js';
import { strong, type Text, text } from '../../text/text.js';
import { fightsSeenBy, seesConditionsOf, seesFight, type Viewer } from '../core/sight.js';
import { waitingLines } from '../pace/waiting.js';
import { roundName, verdictOf } from '../posts/call.js';
import { lastingButton, offerButtons } from '../posts/result.js';
import { poolsLine } from '../posts/sheet.js';
import { conditionsOf, waitingFor } from '../posts/tracker.js';
import { linkTo } from './digest.js';
import { isForGm, mayRead } from './passages.js';

const MOST_OFFERS = 4;
const MOST_HEROES = 3;
const LONGEST_LIST = 150;

const heroesPlayedBy = ({ state }: Situation, userId: string): Character[] =>
  heroesOf(state).filter((hero) => hero.ownerId === userId && (hero.active || fightOf(state, hero)));

function fightLine(situation: Situation, fight: Fight): Text {
  const up = shorten(andList(namesOfPlaces(situation.state, waitingFor(situation, fight))), LONGEST_LIST);
  const how = fight.paused ? 'paused.' : (verdictOf(fight) ?? `waiting for ${up}.`);
  return text`${fight.threadId ? { channel: fight.threadId } : fight.name} ${roundName(fight)}: ${how}`;
}

function heroLine(situation: Situation & Viewer, hero: Character): Text {
  const conditions = seesConditionsOf(situation, hero) ? shorten(conditionsOf(situation, hero), LONGEST_LIST) : '';
  return text`${strong(hero.name)}\n${poolsLine(situation, hero)}${conditions && ` · ${conditions}`}`;
}

interface Offered {
  readonly passage: Passage;
  readonly offers: readonly Offer[];
}

/** Newest first. A player hears nothing of a roll that a GM made for their hero out of their sight. */
async function offersTo(queries: Queries, situation: Situation & Viewer): Promise<Offered[]> {
  const { state, isGm } = situation;
  const { userId } = situation.caller;
  const isTheirs = ({ characterId }: Offer): boolean => {
    const { ownerId } = characterOf(state, characterId);
    return ownerId === userId || (isGm && ownerId === null);
  };
  const open = [...state.results.values()].map((one) => [one.id, offersOn(situation, one).filter(isTheirs)] as const);
  const own = new Map(open.filter(([, offers]) => offers.length > 0));
  const passages = own.size > 0 ? await passagesNamed(queries, state.campaign.id, [...own.keys()]) : [];
  const isOwn = ({ userId: byId, result }: Passage): boolean => {
    // Their input may have set off a roll in a fight that they cannot see.
    const fight = state.fights.get(result?.fightId ?? 0);
    return byId === userId && (!fight || seesFight(situation, fight));
  };
  return passages
    .filter((passage) => isOwn(passage) || mayRead(situation, passage))
    .map((passage) => ({ passage, offers: own.get(passage.id) ?? [] }))
    .reverse();
}

function offerLine(guildId: string, { passage, offers }: Offered, number: string): Text {
  const title = shorten(passage.result?.card.title ?? 'a roll', 40);
  const where = isForGm(passage) ? `a secret roll (${title})` : (linkTo(guildId, passage, title) ?? title);
  return text`${number}${andList([...new Set(offers.map(({ label }) => label))])}, on ${where}`;
}

const isStranded = ({ passage }: Offered): boolean => isForGm(passage) || !passage.discordId;

/** A result that has no message to go to brings its buttons here. */
function strandedButtons(offered: Offered, number: string): Button[] {
  const { passage, offers } = offered;
  const buttons = passage.result && isStranded(offered) ? offerButtons({ ...passage.result, offers }) : [];
  return buttons.filter(({ disabled }) => !disabled).map((button) => ({ ...button, label: number + button.label }));
}

export interface Standing {
  /** What only this user can move on. */
  readonly waiting: readonly Text[];
  readonly offers: readonly Text[];
  readonly fights: readonly Text[];
  readonly heroes: readonly Text[];
  readonly buttons: readonly Button[];
}

/** How things stand for one user of a campaign. `here` is a fight that they are watching. */
export async function standingOf(queries: Queries, situation: Situation & Viewer, here?: Fight): Promise<Standing> {
  const { state, rules, isGm } = situation;
  const { userId } = situation.caller;
  const heroes = heroesPlayedBy(situation, userId);
  const concerns = (fight: Fight): boolean =>
    isGm || fight === here || heroes.some((hero) => fightOf(state, hero) === fight);
  const lasting = heroes.flatMap((hero) => rules.play.lastingOffers(situation, hero).map((offer) => ({ hero, offer })));
  const isLasting = ({ kind, characterId }: Offer): boolean =>
    lasting.some(({ offer }) => offer.kind === kind && offer.characterId === characterId);
  const offered = (await offersTo(queries, situation)).filter(({ offers }) => !offers.every(isLasting));
  const listed = offered.slice(0, MOST_OFFERS);
  // Buttons of one name need a number to say which roll each is for.
  const numberOf = (at: number): string => (listed.filter(isStranded).length > 1 ? `${at + 1}: ` : '');
  return {
    waiting: await waitingLines(queries, situation),
    offers: [
      ...lasting.map(({ hero, offer }) => [`${offer.label}, for ${hero.name}`]),
      ...listed.map((one, at) => offerLine(state.campaign.guildId, one, numberOf(at))),
      ...(offered.length > MOST_OFFERS ? [[`… and more, on ${offered.length - MOST_OFFERS} earlier`]] : []),
    ],
    fights: fightsSeenBy(situation)
      .filter(concerns)
      .map((fight) => fightLine(situation, fight)),
    heroes: heroes.slice(0, MOST_HEROES).map((hero) => heroLine(situation, hero)),
    buttons: [
      ...lasting.map(({ hero, offer }) => lastingButton(hero, offer)),
      ...listed.flatMap((one, at) => strandedButtons(one, numberOf(at))),
    ],
  };
}

export const fieldsOf = ({ waiting, offers, fights, heroes }: Standing): Field[] =>
  [
    { name: 'Waiting for you', lines: waiting },
    { name: 'Your open offers', lines: offers },
    { name: 'The table', lines: fights },
    { name: heroes.length > 1 ? 'Your heroes' : 'Your hero', lines: heroes },
  ].filter(({ lines }) => lines.length > 0);
