import type { Character, Offer, Result } from '../../rules/state.js';
import type { Button, Card, Post } from '../../text/post.js';
import { joinText, type Text } from '../../text/text.js';

/** One button for each kind of spend. Each names how many presses it has seen, so that a second tap can be told. */
export function offerButtons(result: Result): Button[] {
  const kinds = new Map(result.offers.map((offer) => [offer.kind, offer.label]));
  return [...kinds].map(([kind, label]) => ({ label, route: ['offer', result.id, kind, result.presses.length] }));
}

function endTurnButtons({ fightId, round, block, actorId, voided }: Result): Button[] {
  if (block === null || voided) return [];
  return [{ label: 'End turn', route: ['end-turn', fightId ?? 0, round ?? 0, block, actorId ?? 0] }];
}

export const lastingButton = (character: Character, offer: Offer): Button => ({
  label: offer.label,
  route: ['lasting', character.id, offer.kind, offer.key],
  style: 'primary',
});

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
    controls: undone ? [] : [...offerButtons(result), ...endTurnButtons(result)],
  };
}
