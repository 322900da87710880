import type { Article } from '../../ruleset/compendium.js';
import type { Situation } from '../../scene.js';
import { CHARGE, EXTRA_ATTACKS, IGNORE_ARMOUR, IGNORE_RANGE, MOVES, REROLLS } from '../data/moves.js';
import { RANK_COSTS } from '../data/spells.js';
import { FLINT_LIFE } from '../play/attack/guns.js';
import { amountOf, bonusWidensCriticals } from '../settings.js';
import { FEAT_COST, rankCost } from '../sheet/costs.js';
import { HIGHEST_RANK } from '../sheet/schema.js';

const article =
  (kind: string) =>
  (names: string, about: string, ...details: string[]): Article => ({
    names: names.split(', ') as [string, ...string[]],
    kind,
    about,
    details: () => details,
  });
const [rule, move] = [article('Rule'), article('Speed move')];

const RANK_PRICES = Array.from({ length: HIGHEST_RANK }, (_, below) => `${below + 1}: ${rankCost(below + 1)}`).join(
  ' · ',
);

export function ruleArticles(situation: Situation): Article[] {
  const amount = (name: Parameters<typeof amountOf>[1]): number => amountOf(situation, name);
  const bonus = bonusWidensCriticals(situation) ? 'makes 1 to 1+N critical, when that roll succeeds' : 'adds N damage';
  return [
    rule(
      'Check, roll, skill check, margin',
      'Roll a d20 under the skill’s rank. Equal is a half-success. The margin is the rank less the roll.',
      'A skill with no rank cannot be tried. A typed +2 helps, and so comes off the roll.',
    ),
    rule('Half-success', `The roll equals the rank. An attack or spell deals ${amount('halfSuccess')}% of its damage.`),
    rule(
      'Advantage, disadvantage',
      'Roll two dice: advantage keeps the lower, and disadvantage the higher. They cancel.',
    ),
    rule(
      'Character creation, points, point buy',
      `${amount('points')} points buy ranks, HTP, MAN and SPE at 1 each, and feats at ${FEAT_COST}.`,
      'The pools start at 10, and Simple/Thrown/Unarmed at 5. Two flaws give a free feat, twice at most.',
    ),
    rule(
      'Skill costs, rank, cost',
      'Ranks 1 to 3 cost 1 each, 4 to 6 cost 2 each, and so on up to 19.',
      `In all: ${RANK_PRICES}`,
    ),
    rule(
      'Advancement, experience',
      'The GM awards points with /gm award, and /advance spends them at the same prices.',
    ),
    rule('HTP, Hit Points, downed', 'Damage comes off HTP. At 0 a character is downed until healed.'),
    rule('MAN, Mana', 'It pays for spells, whether or not they work. A long rest restores it.'),
    rule(
      'SPE, Speed',
      'It pays for Speed moves: buttons on a result, words in /attack, or /spend. Any rest restores it.',
    ),
    rule('Initiative', `A d${amount('initiativeDie')}, lowest first. A tie goes to the higher maximum SPE.`),
    rule(
      'Attack, damage, damage types',
      'A check on the weapon’s best skill. Armour +N takes N off the types of damage that it stops, and nothing off others.',
    ),
    rule('Critical hit, crit', `A natural 1 deals the dice’s maximum. A weapon’s critical bonus +N ${bonus}.`),
    rule('Fumble', 'A natural 20 misses, and the GM says what else goes wrong. A gun misfires.'),
    rule(
      'Simple weapons',
      'Used through Simple/Thrown/Unarmed, a weapon allows no SPE or special moves without a feat for it.',
    ),
    rule(
      'Range, range penalty',
      'Give the distance, as in “40 ft”. Each whole increment adds its penalty to the roll.',
    ),
    rule(
      'Gunpowder, reload, misfire, flint',
      `A gun fires as a swift action, then takes its own rounds to reload. A misfire takes an action to clear, and a flint lasts ${FLINT_LIFE} shots.`,
      '/spend reload does whichever is needed. Water ruins a loaded charge, and guns are cleaned at every rest.',
    ),
    rule('Swift action', 'One a round comes on top of the turn’s action: a shot from a gun, or a swift spell.'),
    rule(
      'Magic, casting, free-form spell',
      `Name a school and a rank, as in /cast fire 2, and describe it. Ranks 1 to 5 cost ${RANK_COSTS.join(', ')} MAN, and deal d6 a rank.`,
      'Rank 1 lights a candle, and rank 5 calls down a firestorm. More targets raise the rank, and preparation lowers it.',
    ),
    rule(
      'Fire criticals',
      'A natural 1 deals the maximum. A margin of 5 burns for 1 a round, and of 10 for 3, over d6 rounds. A natural 20 deals half to the caster.',
    ),
    rule(
      'Water criticals',
      'A natural 1 ignores armour against piercing or magic. A margin of 5 halves speed for a round, and of 10 holds for d6/2 rounds. A natural 20 drenches the caster.',
    ),
    rule(
      'Rest, breather, short rest, long rest',
      `A breather restores half the maximum SPE, and a short rest all of it. A long rest also restores all MAN and ${amount('longRest')}% of lost HTP.`,
      `Interrupted, it gives ${amount('brokenRest')}% of that HTP and MAN, or 50 to 75% as the GM picks.`,
    ),
  ];
}

export function moveArticles(situation: Situation): Article[] {
  const { light, medium, heavy } = EXTRA_ATTACKS;
  const amount = (name: Parameters<typeof amountOf>[1]): number => amountOf(situation, name);
  return [
    move(
      'Extra attack',
      `Light weapon ${light[0]} SPE, medium ${medium[0]}, heavy ${heavy[0]}. Two: light ${light[1]}, medium ${medium[1]}.`,
      `A weapon is light if its dice deal at most ${amount('lightWeapon')}, and medium up to ${amount('mediumWeapon')}.`,
    ),
    move('Charge', `${CHARGE} SPE. If the attack hits, it deals full damage.`),
    move('Ignore armour', `${IGNORE_ARMOUR} SPE, with a light weapon.`),
    move(
      'Ignore range',
      `${IGNORE_RANGE.light} SPE for a penalty up to ${amount('lightRange')}, ${IGNORE_RANGE.medium} up to ${amount('mediumRange')}, and ${IGNORE_RANGE.heavy} beyond.`,
    ),
    move(
      'Reroll, DEX check',
      `${REROLLS.join(', ')} SPE for one, two or three dice, on a Physical or Subterfuge check.`,
    ),
    ...MOVES.map(({ names, cost }) => move(names[0], `${cost} SPE, with /spend.`)),
  ];
}
