import { percent } from '../../../dice/odds.js';
import { signed } from '../../../text/phrases.js';
import type { Article } from '../../ruleset/compendium.js';
import type { Situation } from '../../scene.js';
import { BARE_SETUP, chanceOf } from '../play/check.js';
import { difficulty } from '../play/setup.js';
import { DIFFICULTIES } from '../play/words.js';
import { houseRules } from '../settings.js';
import { HERO_POINTS } from '../sheet/pools.js';
import { sheetOf } from '../sheet/schema.js';
import { own, ownPool, rule } from './article.js';

/** `Hard -2`, or the same figure under another name. */
export function stepText(situation: Situation, step: number, name?: string): string {
  const [modifier] = difficulty(situation, step, name).modifiers ?? [];
  return `${modifier?.name} ${modifier?.value ? signed(modifier.value) : 0}`;
}

function chancesLine(): string {
  const chanceAt = (value: number): string => percent(chanceOf({ ...BARE_SETUP, modifiers: [{ name: '', value }] }));
  return `Chances: ${[-2, 0, 2, 4].map((value) => `${chanceAt(value)} at ${signed(value)}`).join(', ')}.`;
}

export function rollArticles(situation: Situation): Article[] {
  const house = houseRules(situation);
  const points = ownPool(situation, HERO_POINTS);
  const isRolled = house.mightyDamage === 'rolled';
  const isBook = house.advancement === 'rulebook';
  const good = house.traitWord.toLowerCase();
  return [
    rule(
      'Task roll; check; skill check; action roll; natural 12; natural 2',
      [
        'Roll 2d6, add an attribute and a career or combat ability, and reach 9. Two sixes always succeed, and two ones always fail.',
        house.twoCareersAdd ? 'Two careers that fit both count.' : 'Of two careers that fit, the higher counts.',
      ],
      () => [chancesLine()],
    ),
    rule(
      ['Difficulty; Easy', ...DIFFICULTIES, 'Formidable'].join('; '),
      `Added to a task roll: ${[-1, 0, 1, 2, 3, 4].map((step) => stepText(situation, step)).join(', ')}.`,
    ),
    rule(
      'Boon and flaw dice; boon die; flaw die; trait die; bonus die; penalty die; advantage; disadvantage',
      `With a ${good} that fits, roll three dice and keep the best two; with a flaw, the worst two. Neither stacks, and one of each cancels out.`,
    ),
    rule(
      'Hero Points; HP; Villain Points',
      [
        `One point buys Luck of the Gods, a Mighty or Legendary Success, Defy Death${house.shakeOffWounds ? ', Shake Off Wounds' : ''} or a Twist of Fate.`,
        'They all come back when an adventure ends. Villains have Villain Points for the same.',
      ],
      points,
    ),
    rule(
      'Luck of the Gods; reroll',
      'For a Hero Point, throw all the dice of a task roll again, once. The second throw stands.',
      points,
    ),
    rule(
      'Mighty Success; critical hit; crit',
      [
        'A natural 12 that would have reached 9 anyway, or a Hero Point spent on a plain success.',
        isRolled ? 'A blow does its damage + d6.' : 'A blow does the weapon’s most + d6.',
        'Against rabble, the damage roll is how many go down.',
      ],
      points,
    ),
    rule(
      'Legendary Success',
      [
        'A Hero Point spent on a Mighty Success that was rolled, not bought.',
        isRolled ? 'A blow does its damage + 2d6.' : 'A blow does the weapon’s most + 6 + d6.',
        'Against rabble, the weapon’s die is rolled twice for how many go down.',
      ],
      points,
    ),
    rule('Calamitous Failure; fumble', 'A natural 2 that would have fallen short anyway. The GM says what goes wrong.'),
    rule(
      'Twist of Fate',
      'For a Hero Point, state a small fact that nothing yet contradicts, with /spend. If the GM refuses it, the point comes back.',
      points,
    ),
    rule('Timely Escape', 'For a Villain Point, a villain leaves the fight at once.'),
    rule(
      'Advancement; advancement points; experience; XP',
      [
        `An adventure earns 2 points, or 3 for a good tale${isBook ? ', or 1 for a miser' : ''}. Spend them with /advance, up to a score of 5.`,
        isBook
          ? 'Raising an attribute, ability or career costs its new value.'
          : 'Raising an attribute costs its present value + 3, an ability + 2, and a career + 1.',
        `A new career costs 1, a ${good} 2 (3 from another origin), and losing a flaw ${isBook ? 2 : 5}.`,
      ],
      own((reader) => `${sheetOf(reader).advancementPoints} to spend`),
    ),
    rule('Making a hero; character creation', [
      `Share 4 points each among attributes, combat abilities and four careers, none above 3. One attribute and one ability may be -1, for a point more. An origin gives one ${good}.`,
      house.extraTraits === 'rulebook'
        ? 'A second and a third each cost a flaw or 2 Hero Points.'
        : 'A flaw buys one more, and 2 Hero Points each buy up to two others.',
    ]),
  ];
}
