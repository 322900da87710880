import { everyoneIn, orderOf } from '../../rules/combat/order.js';
import { poolsOf, poolText } from '../../rules/pools.js';
import { type Combatant, characterOf } from '../../rules/state.js';
import { joinText, type Text, text } from '../../text/text.js';
import { fightHere, ownFight } from '../core/actors.js';
import { look, privately, type Visit } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { fightsSeenBy } from '../core/sight.js';
import { paged } from '../posts/pages.js';
import { combatantLine, fightHeading, waitingFor } from '../posts/tracker.js';

const INDENT = '\n\u2003';

function detailsOf(visit: Visit, combatant: Combatant): Text {
  const character = characterOf(visit.state, combatant.id);
  const pools = visit.isGm || character.ownerId !== null ? poolsOf(visit, character).slice(1) : [];
  const figures = visit.rules.characters.publicFigures(visit, character);
  const points = pools.map((pool) => poolText(visit, character, pool));
  return joinText([figures, joinText([`Initiative ${combatant.initiative}`, ...points], ' · ')], INDENT);
}

/** The whole order, in pages. A GM also sees the hidden, and every exact figure. */
export async function showCombat(request: Request, page = 1): Promise<Answer> {
  const visit = await look(request);
  const { state } = visit;
  const fights = fightsSeenBy(visit);
  const fight = visit.fight ?? ownFight(visit) ?? (fights.length === 1 ? fights[0] : undefined) ?? fightHere(visit);
  const up = waitingFor(visit, fight);
  const lines = (visit.isGm ? everyoneIn : orderOf)(state, fight).map(
    (combatant) => text`${combatantLine(visit, combatant, up, true).text}${INDENT}${detailsOf(visit, combatant)}`,
  );
  return privately(visit, paged({ ...fightHeading(fight), lines }, page, ['fight-page']), { replace: true });
}
