import { counted } from '../../text/phrases.js';
import { Refusal } from '../../text/refusal.js';
import type { Target } from '../ruleset/play.js';

/**
 * The target of each attack, in order. Targets with a count get that many, and the others share the rest evenly.
 * When all have a count, the list may be shorter than `attacks`.
 */
export function divideAttacks(attacks: number, targets: readonly Target[]): number[] {
  const promised = targets.reduce((sum, { count }) => sum + (count ?? 0), 0);
  if (promised > attacks) {
    throw new Refusal(
      `That shares out ${promised} attacks, but there ${attacks === 1 ? 'is' : 'are'} only ${attacks}.`,
    );
  }
  const sharers = targets.filter(({ count }) => count === null);
  const rest = attacks - promised;
  if (attacks === 1 && targets.length > 1) {
    throw new Refusal(`One attack cannot go to ${counted(targets.length, 'target')}. Name one.`);
  }
  return targets.flatMap((target) => {
    const share = Math.floor(rest / sharers.length) + (sharers.indexOf(target) < rest % sharers.length ? 1 : 0);
    return Array.from({ length: target.count ?? share }, () => target.id);
  });
}
