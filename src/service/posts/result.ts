import { buttonsOf, END_TURN } from '../../rules/results.js';
import type { Situation } from '../../rules/scene.js';
import type { Character, Offer, Result } from '../../rules/state.js';
import type { Button, Card, Post, Route } from '../../text/post.js';
import { joinText, type Text } from '../../text/text.js';

/** A spend's button names how many presses it has seen, so that a second tap can be told. */
function routeOf({ id, presses, fightId, round, block, actorId }: Result, kind: string): Route {
  if (kind === END_TURN.kind) return ['end-turn', fightId ?? 0, round ?? 0, block ?? 0, actorId ?? 0];
  return ['offer', id, kind, presses.length];
}

/** One button for each kind of spend that is on offer. */
export function offerButtons(result: Result): Button[] {
  const kinds = new Map(result.offers.map((offer) => [offer.kind, offer.label]));
  return [...kinds].map(([kind, label]) => ({ label, route: routeOf(result, kind) }));
}

/** What can no longer be pressed is greyed out where it stood. A result that closes with no spend loses them all. */
function resultButtons(result: Result): Button[] {
  const { open, voided, offers, presses, block } = result;
  const buttons = buttonsOf(result);
  const wasSpentOn = presses.some((press) => buttons.some(({ kind }) => kind === press.kind));
  if (voided || !(open || wasSpentOn)) return [];
  return buttons.map(({ kind, label }) => {
    const isLive = kind === END_TURN.kind ? block !== null : offers.some((offer) => offer.kind === kind);
    return { label, route: routeOf(result, kind), ...(!isLive && { disabled: true }) };
  });
}

export const lastingButton = (character: Character, offer: Offer): Button => ({
  label: offer.label,
  route: ['lasting', character.id, offer.kind, offer.key],
  style: 'primary',
});

export const lastingButtons = (situation: Situation, character: Character): Button[] =>
  situation.rules.play.lastingOffers(situation, character).map((offer) => lastingButton(character, offer));

/** The card as it was, marked as no longer counting. */
export const struckOut = (card: Card, why: string): Card => ({
  ...card,
  title: card.title ? `${why} (${card.title})` : why,
  tone: 'plain',
  footer: `${why} by the GM. It no longer counts.`,
});

export function resultPost(result: Result, undone = false, heading?: Text): Post {
  const { card, say, voided } = result;
  const lines = [...(heading ? [heading] : []), ...(say ? [{ prose: say }] : [])];
  return {
    ...(lines.length > 0 && { content: joinText(lines, '\n') }),
    cards: [undone || voided ? struckOut(card, undone ? 'Undone' : 'Voided') : card],
    controls: undone ? [] : resultButtons(result),
  };
}
