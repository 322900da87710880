import { simpleDiceText } from '../../../dice/simple.js';
import { capitalised, counted, orList } from '../../../text/phrases.js';
import type { Article } from '../../ruleset/compendium.js';
import type { Situation } from '../../scene.js';
import { CANTRIP, MAGNITUDES, type Magnitude, REQUIREMENTS } from '../magic/magnitudes.js';
import { PREPARATIONS, ROWS, stagesOf } from '../magic/preparations.js';
import { DIFFICULTIES, type LemuriaTerm } from '../play/words.js';
import { houseRules } from '../settings.js';
import { ARCANE_POWER, CHANNELLING, FATE_POINTS } from '../sheet/pools.js';
import { GRADES, type Grade, sheetOf } from '../sheet/schema.js';
import { careerRank } from '../sheet/traits.js';
import { articleOf, chanceFor, type Details, own, ownPool, rule } from './article.js';
import { stepText } from './rolls.js';

const REACH: Readonly<Record<string, string>> = {
  Cantrip: 'A small trick. It costs 1, or 2 and a roll when it is aimed at someone or cast without trinkets.',
  'First Magnitude': 'What one trained and equipped person could do, or d6 damage.',
  'Second Magnitude': 'What no one person could do, or about 2d6 damage.',
  'Third Magnitude': 'A catastrophe. It takes 1 from the caster’s Arcane Power, or from an attribute, for good.',
};

const MEETING: Readonly<Record<string, string>> = {
  'Line of sight': 'The caster can see the target.',
  'Obvious technique': 'Nobody nearby could miss the chanting and gestures.',
  'Special item': 'The spell needs a particular book, relic or tool.',
  'Casting time': 'The rite is slow: d6 half-hours for the First Magnitude, and 2d6 hours for the Second.',
  'Intimate materials': 'The caster holds something of the target’s, such as a lock of hair.',
  'Special knowledge': 'The spell has been researched beforehand.',
  'Hour power': 'It works at one hour of the day only.',
  'Ritual cleansing': 'The caster is purified first.',
  Wounds: 'The caster pays in their own Lifeblood: d3, d6+1 or 2d6+1, by magnitude.',
  'Rare ingredients': 'They take d6 weeks to gather.',
  'Permanent focus': 'The caster bears a lasting mark of the spell, such as a tattoo.',
  'Ritual sacrifice': 'A life is offered up.',
  Lunar: 'It waits on a phase of the moon.',
  'Personal ordeal': 'The caster first endures fasting or worse: 2d6 days, for the Second Magnitude.',
  'The stars are right': 'It waits on a rare conjunction in the sky.',
  'Place of power': 'It can be cast at one site only.',
  'Demonic transformation': 'The casting leaves the caster less than human.',
};

const CRAFTED: Readonly<Record<Grade, string>> = {
  common: 'A weapon does 1 more on a Mighty or Legendary blow, and armour stops 1 more of one.',
  uncommon: 'A weapon gives a boon die, and armour eases its penalty by 1.',
  rare: 'A weapon gives a boon die, never breaks and ignores plain armour. Armour protects double, with no penalty.',
  unique: 'A weapon is as a Rare one, with a second damage die. Armour protects treble, with no penalty.',
};

const nameOf = ({ names }: LemuriaTerm): string => names[0] ?? '';

/** The chance for a reader who has the career. */
const practised = (situation: Situation, career: string, step: number, more?: (rank: number) => string): Details =>
  own((reader) => {
    const rank = careerRank(sheetOf(reader), career);
    return (
      rank !== null &&
      `${chanceFor(situation, reader, `mind ${career} ${DIFFICULTIES[step] ?? 'easy'}`)}${more?.(rank) ?? ''}`
    );
  });

function magnitudeArticle(situation: Situation, magnitude: Magnitude): Article {
  const { name, cost, least, steps, requirements } = magnitude;
  const listed = requirements.map((term) => nameOf(term).toLowerCase()).join(', ');
  return rule(
    name,
    [
      REACH[name] ?? '',
      magnitude !== CANTRIP && `It costs ${cost} Arcane Power, and with requirements at least ${least}.`,
      `The roll is ${orList(steps.map((step) => stepText(situation, step)))}.`,
    ],
    (reader) => [
      ...(listed ? [`Requirements: ${listed}.`] : []),
      ...practised(situation, 'Magician', steps[0])(reader),
    ],
  );
}

function requirementArticle(term: LemuriaTerm): Article {
  const suited = MAGNITUDES.filter(({ requirements }) => requirements.includes(term)).map(
    ({ name }) => name.split(' ')[0] ?? '',
  );
  return articleOf('Requirement')(nameOf(term), [
    MEETING[nameOf(term)] ?? '',
    `For a spell of the ${orList(suited)} Magnitude.`,
  ]);
}

function preparationArticle(situation: Situation, grade: Grade, row: number): Article {
  const { ranks, most, isAlone, dice } = PREPARATIONS[grade];
  const step = ROWS[row + 1] ?? 0;
  const often = grade === 'unique' ? 'one in two downtimes' : `${most} in a downtime`;
  return rule(
    `${capitalised(grade)} preparation`,
    [
      `It takes ${counted(ranks, 'rank')} of Alchemist, at ${stepText(situation, step)}: at most ${often}${isAlone ? ', and nothing else' : ''}.`,
      `A potion harms or cures ${simpleDiceText(dice)}.`,
      CRAFTED[grade],
    ],
    practised(situation, 'Alchemist', step, (rank) =>
      rank > 0 ? `, in ${counted(stagesOf(grade, rank), 'stage')}` : '',
    ),
  );
}

export function magicArticles(situation: Situation): Article[] {
  const house = houseRules(situation);
  const power = ownPool(situation, ARCANE_POWER);
  const hasFate = house.priests === 'fate';
  return [
    rule(
      'Sorcery; magic; spells; casting',
      'With /cast, a magician pays Arcane Power and rolls Mind + Magician, less the target’s Mind for a spell on the mind. A spell that fails is still paid for. Sorcery never heals the living.',
      power,
    ),
    rule(
      'Arcane Power; AP',
      [
        'A magician has 10 + their rank.',
        house.cantripsApart
          ? 'What cantrips spent comes back at 4 each noon and midnight, what the First Magnitude spent at 4 a day,'
          : 'What cantrips and the First Magnitude spent comes back at 4 a day,',
        'and the rest at 4 each lunar month of 28 days, at the full moon or a phase of their choice.',
      ],
      power,
    ),
    rule(
      'Casting requirements',
      house.firstRequirement === 'mandatory'
        ? 'Every spell above a cantrip must meet one. Each further one takes 1 off its cost.'
        : 'A spell need not meet any, but each one that it meets takes 1 off its cost.',
    ),
    ...MAGNITUDES.map((magnitude) => magnitudeArticle(situation, magnitude)),
    rule(
      hasFate ? 'Fate points; priests; channelling; devotions' : 'Channelling; priests; Fate points; devotions',
      hasFate
        ? 'A priest has one for each rank. A point puts a boon or flaw die on another’s roll, where the god’s domain fits. An hour of devotions at a temple regains one.'
        : 'A priest casts rank + 1 spells between devotions at a temple, on Mind + Priest and with no Arcane Power. Their own temple gives +1, and their god’s domain a boon die.',
      ownPool(situation, hasFate ? FATE_POINTS : CHANNELLING),
    ),
    rule(
      'Alchemy; crafting; potions; laboratory',
      'Between adventures, /craft makes Common, Uncommon, Rare or Unique preparations. Each stage is a Mind + Alchemist roll, and a failure ruins the work. It is harder with no laboratory.',
      practised(situation, 'Alchemist', 0),
    ),
    ...GRADES.map((grade, row) => preparationArticle(situation, grade, row)),
    ...REQUIREMENTS.map(requirementArticle),
  ];
}
