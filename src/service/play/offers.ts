import { offersOn, takeLastingOffer, takeOffer } from '../../rules/results.js';
import { type Character, characterOf, type Offer, type Result } from '../../rules/state.js';
import { andList } from '../../text/phrases.js';
import type { Post, Route } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { isAnothersHero, mayPlay, playedById } from '../core/actors.js';
import type { Visit } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { write } from '../core/write.js';
import { forTheirHeroPost } from '../posts/confirm.js';

export interface OfferPress {
  readonly resultId: number;
  readonly kind: string;
  /** How many presses the result had when the button was drawn. */
  readonly seen: number;
  /** Which of several, from the menu or button that asks. */
  readonly choice?: string | undefined;
}

const USED = 'That has been used already.';

const choiceOf = (offer: Offer): string => `${offer.characterId} ${offer.key}`;

function whyClosed({ state, now }: Visit, result: Result): string {
  if (result.voided) return 'The GM has taken that result back.';
  if (result.fightId !== null && state.fights.get(result.fightId)?.ended !== false)
    return 'That fight is over, and its offers closed with it.';
  if (result.expiresAt !== null && now >= result.expiresAt)
    return 'That moment has passed: outside a fight, an offer stays open for 24 hours.';
  return 'That moment has passed: the character has rolled or acted since, has no point left, or no longer needs it.';
}

/** The offers of the button's kind that the caller may take. */
function offersBehind(visit: Visit, result: Result, { kind, seen, choice }: OfferPress): [Offer, ...Offer[]] {
  const isTheirs = ({ characterId }: Pick<Offer, 'characterId'>): boolean =>
    mayPlay(visit, characterOf(visit.state, characterId));
  const pressedSince = result.presses.slice(seen).filter((press) => press.kind === kind);
  if (pressedSince.some(isTheirs)) throw new Refusal(USED);
  const offers = offersOn(visit, result).filter((offer) => offer.kind === kind);
  const [first, ...others] = offers.filter(
    (offer) => isTheirs(offer) && (choice === undefined || choiceOf(offer) === choice),
  );
  if (first) return [first, ...others];
  if (offers.length === 0 || offers.some(isTheirs))
    throw new Refusal(pressedSince.length > 0 ? USED : whyClosed(visit, result));
  const heroes = offers
    .map(({ characterId }) => characterOf(visit.state, characterId))
    .filter(({ ownerId }) => ownerId !== null);
  if (heroes.length === 0 || result.secret) throw new Refusal('Only a GM can press that.');
  throw new Refusal(
    `Only a GM, or whoever plays ${andList([...new Set(heroes.map(({ name }) => name))])}, can press that.`,
  );
}

function chooser({ state }: Visit, result: Result, offers: readonly [Offer, ...Offer[]]): Post {
  const [{ label, kind }] = offers;
  const choices = offers.map((offer) => ({
    label: [characterOf(state, offer.characterId).name, offer.detail].filter(Boolean).join(': '),
    value: choiceOf(offer),
  }));
  return {
    content: [`${label}: which one?`],
    controls: [{ placeholder: label, route: ['offer', result.id, kind, result.presses.length], choices }],
  };
}

/** For a tap that may be a slip. `route` spends without asking again. */
function questionFor(visit: Visit, spender: Character, { label, again }: Offer, route: Route): Post | null {
  if (isAnothersHero(visit, spender)) return forTheirHeroPost(spender, label, route);
  if (!again) return null;
  const content = [`${spender.name} has used ${label} once. Spend another point?`];
  return { content, controls: [{ label: `${label} again`, route }] };
}

export function pressOffer(request: Request, press: OfferPress): Promise<Answer> {
  return write(request, { summary: 'A spend', extras: { ids: [press.resultId] } }, (input) => {
    const result = input.state.results.get(press.resultId);
    if (!result) throw new Refusal('That result is not part of this campaign.');
    const offers = offersBehind(input, result, press);
    if (offers.length > 1) return { private: chooser(input, result, offers) };
    const [offer] = offers;
    const spender = characterOf(input.state, offer.characterId);
    const route = ['offer', result.id, offer.kind, result.presses.length, choiceOf(offer)] as const;
    const question = press.choice === undefined && questionFor(input, spender, offer, route);
    if (question) return { private: question };
    takeOffer(input, result, offer);
    Object.assign(input.entry, {
      summary: `${spender.name}: ${offer.label}`,
      secret: result.secret,
    });
    return { update: result };
  });
}

export function pressLastingOffer(
  request: Request,
  characterId: number,
  kind: string,
  key: string,
  sure: boolean,
): Promise<Answer> {
  return write(request, { summary: 'A spend' }, (input) => {
    const character = playedById(input, characterId);
    const offers = input.rules.play.lastingOffers(input, character).filter((one) => one.kind === kind);
    const offer = offers.find((one) => one.key === key);
    if (!offer)
      throw new Refusal(
        offers.length > 0
          ? `That button is out of date. ${character.name}’s /sheet has a fresh one.`
          : `${character.name} no longer needs that, or has no point for it.`,
      );
    const question = !sure && questionFor(input, character, offer, ['lasting', character.id, kind, key, 'sure']);
    if (question) return { private: question };
    const { secret } = takeLastingOffer(input, character, offer);
    Object.assign(input.entry, { summary: `${character.name}: ${offer.label}`, secret });
    return undefined;
  });
}
