import type { Article } from '../../ruleset/compendium.js';
import type { Situation } from '../../scene.js';
import { houseRules } from '../settings.js';
import { HERO_POINTS, LIFEBLOOD } from '../sheet/pools.js';
import { chanceFor, own, ownPool, rule } from './article.js';

export function woundArticles(situation: Situation): Article[] {
  const house = houseRules(situation);
  const lifeblood = ownPool(situation, LIFEBLOOD);
  const points = ownPool(situation, HERO_POINTS);
  const asPhysician = own((reader) => chanceFor(situation, reader, 'mind physician'));
  return [
    rule(
      'Lifeblood; LB; HP; hit points; health; dying; unconscious; death',
      'A hero has 10 + Strength. At 0 they are unconscious. From -1 to -5 they are dying, and lose 1 each round of a fight. Below that they are dead.',
      lifeblood,
    ),
    rule(
      'Defy Death',
      'For a Hero Point, Lifeblood of -1 to -5 becomes 0. From below -5, the point leaves you stable at -5. Either way you are unconscious.',
      points,
    ),
    rule(
      'Shake Off Wounds',
      house.shakeOffWounds
        ? 'Just after a blow that leaves you conscious, a Hero Point and your next action win back d6 of its damage.'
        : 'Not used in this campaign. The GM can turn it on in /campaign settings.',
      house.shakeOffWounds ? points : undefined,
    ),
    rule(
      'Stabilise; stabilize; first aid; bleeding',
      'With /heal, roll Mind + a fitting career, at -1 for each point that the dying are below 0. A success stops the bleeding.',
      asPhysician,
    ),
    rule(
      'Treatment; heal; healing',
      [
        'With /heal, a Physician gives back Lifeblood equal to their rank, once for each set of wounds.',
        house.treatment === 'rolled' ? 'It needs a Mind + Physician roll, by someone else.' : 'It needs no roll.',
      ],
      house.treatment === 'rolled' ? asPhysician : undefined,
    ),
    rule(
      'Short rest; rest; recovery',
      [
        'At 0 Lifeblood or more, /rest gives back half of what was lost since the last rest, rounded down.',
        house.brawlHeals && 'All damage from brawling comes back.',
      ],
      lifeblood,
    ),
    rule(
      'Days of rest; long rest; natural healing',
      [
        'Each day that the GM passes gives back 1 Lifeblood to those who rest and are not dying.',
        house.physicianDoubles && 'It is 2 on a day when a physician makes a Moderate Mind + Physician roll.',
      ],
      lifeblood,
    ),
  ];
}
