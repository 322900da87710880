import { simpleDiceText } from '../../../dice/simple.js';
import { joinText, secret } from '../../../text/text.js';
import type { Article } from '../../ruleset/compendium.js';
import type { Situation } from '../../scene.js';
import type { Character } from '../../state.js';
import { SIZES } from '../data/sizes.js';
import { houseRules } from '../settings.js';
import { armourLines, weaponLine } from '../sheet/card.js';
import { figuresOf } from '../sheet/figures.js';
import { chanceFor, own, rule } from './article.js';
import { stepText } from './rolls.js';

const BANDS = ['Close', 'Medium', 'Long', 'Distant', 'Extreme'];

const TWO_WEAPONS = {
  style: 'In this campaign a second weapon is for show: you still make one attack.',
  pairs: 'With a one-handed melee weapon in each hand, make two attacks or two parries, at -2 each.',
  mixed: 'With a one-handed melee weapon in each hand, make two attacks, or an attack and a parry, at -2 each.',
} as const;

const ARMOUR_SYSTEMS = {
  pieces: 'Each piece worn adds to it. Wearing 3, 5, 7 or 9 points caps Defence at 3, 2, 1 or 0.',
  legendary: 'It is rolled for each blow, by the class of your heaviest piece. A shield adds 1.',
  rolled:
    'It is rolled for each blow, by the class of your heaviest piece, which can also cap Defence. A shield adds 1.',
  flat: 'It is 1, 2 or 3 by the class of your heaviest piece, and heavier classes hinder tasks outside a fight. A shield adds 1.',
} as const;

export function fightArticles(situation: Situation): Article[] {
  const house = houseRules(situation);
  const scores = (reader: Character): Record<'agility' | 'defence', number> => figuresOf(situation, reader).scores;
  const weapons = own((reader) => {
    const figures = figuresOf(situation, reader);
    return joinText(['', ...figures.weapons.map((weapon) => weaponLine(figures, weapon))], '\n');
  });
  return [
    rule(
      'Initiative; turn order',
      [
        house.initiative === 'rolled' ? 'd6 + Agility, rolled once' : 'Agility, taken with no roll',
        'and counted after armour. The highest goes first, and the order lasts the whole fight.',
      ],
      own((reader) => `Agility ${scores(reader).agility}`),
    ),
    rule('Surprise; ambush', 'The side that has it gets one round to itself, in which the other may only defend.'),
    rule(
      'Attack; to hit; combat',
      'Roll 2d6 + Agility + Brawl, Melee or Ranged, less the target’s Defence, and reach 9.',
      weapons,
    ),
    rule(
      'Damage',
      'The weapon’s dice + Strength, or half Strength for bows, crossbows and slings. It is at least 1, and then protection comes off.',
      weapons,
    ),
    rule('Range; range increment; long range; thrown', [
      `Each of a weapon’s increments is one band further: ${BANDS.map((band, step) => stepText(situation, step, band)).join(', ')}.`,
      'Nothing reaches past Extreme.',
    ]),
    rule(
      'Dodge; full defence',
      'Give up your action for +2 Defence until your next turn. If you have not acted this round, /defend starts it at once.',
      own((reader) => `Defence ${scores(reader).defence}, or ${scores(reader).defence + 2} dodging`),
    ),
    rule(
      'Parry; block',
      'Give up your action to stop one blow, but no missile, on 2d6 + Agility + Melee, less the attacker’s Melee.',
      own((reader) => `${chanceFor(situation, reader, 'agility melee')}, against Melee 0`),
    ),
    rule('Two weapons; dual wielding', TWO_WEAPONS[house.twoWeapons]),
    rule('Charge', 'A spear does d3 more damage in a charge, or set against one.'),
    rule(
      'Loading; reloading',
      'A crossbow is ready after 2 rounds in which its owner makes no attack, and a great one after 3.',
    ),
    rule(
      'Entangling; break free',
      house.improvised
        ? 'A whip, net or bolas hits at -1 for no damage, and leaves its target at Defence -1, with -3 on whatever needs limbs. Breaking free is an action: Strength + Barbarian, or Agility + Dancer or Gladiator.'
        : 'Whips, nets and bolas do not entangle in this campaign. The GM can turn that on in /campaign settings.',
    ),
    rule(
      'Protection; armour; armor',
      [
        'Protection comes off the damage of every blow, but not of a spell.',
        ARMOUR_SYSTEMS[house.armour],
        house.armourTraining && 'A Soldier, Mercenary or Gladiator wears protection up to their rank with no penalty.',
        house.armourHeat && 'Over 3 points calls for a Strength roll each hour, or Agility is -1 until it comes off.',
      ],
      own((reader) => joinText(armourLines(figuresOf(situation, reader)), '. ')),
    ),
    rule(
      'Rabble; minions; mooks',
      'Nameless foes, who are out of the fight as soon as they fall and never score a Mighty Success. Those of one kind act together.',
    ),
    rule(
      'Villains; NPC',
      'Foes who are built like heroes, with Villain Points to spend. A named NPC is the same without the points.',
    ),
    rule(
      'Creature sizes; size',
      'A beast’s size sets its usual damage, to which it adds no Strength. Those up to Small fall like rabble to a Mighty Success.',
      () =>
        Object.entries(SIZES).map(([size, { damage, lifeblood }]) => [
          `${size}: ${simpleDiceText(damage)}`,
          secret(`, Lifeblood ${lifeblood}`),
        ]),
    ),
    rule(
      'Movement; speed; running',
      'Left to the story. As a guide: 25 feet a round + 5 for each point of Agility, doubled at a run and again at a sprint.',
      own((reader) => `${25 + 5 * scores(reader).agility} feet a round`),
    ),
  ];
}
