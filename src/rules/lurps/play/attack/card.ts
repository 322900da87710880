import { andList, counted } from '../../../../text/phrases.js';
import type { Card } from '../../../../text/post.js';
import { joinText, strong, type Text, text } from '../../../../text/text.js';
import { sum } from '../../../sum.js';
import { type Fractions, shareOf } from '../../settings.js';
import { type Grade, lands } from '../check.js';
import { checkLines, facesText, rolledText, setupText, TONES } from '../check-text.js';
import { type Quarry, woundText } from '../protection.js';
import {
  type AttackDeed,
  armourMatters,
  blowOn,
  damageOf,
  gradeOfStrike,
  misfired,
  movesOf,
  rangeMatters,
  resistsCriticals,
  type Strike,
  setupOf,
  type Volley,
} from './volley.js';

/** Best first. */
const WORDS: Readonly<Record<Grade, string>> = {
  Critical: 'Critical hit',
  Success: 'Hit',
  'Half-success': 'Half-success',
  Failure: 'Miss',
  Fumble: 'Fumble',
};
const MOST_IN_FULL = 15;
const LOW_FLINT = 3;

interface Made {
  readonly volley: Volley;
  readonly strike: Strike;
}

const gradeOfMade = ({ volley, strike }: Made): Grade => gradeOfStrike(volley, strike);
const wordFor = (made: Made): string => (misfired(made.volley, made.strike) ? 'Misfire' : WORDS[gradeOfMade(made)]);
const targetsOf = ({ victims }: Strike): string => andList(victims.map(({ quarry }) => quarry.name));
const diceOf = ({ volley, strike }: Made): Text => facesText(volley.setup, strike.faces ?? []);

function damageLines(fractions: Fractions, { volley, strike }: Made): Text[] {
  return strike.victims.flatMap((victim) => {
    const blow = blowOn(fractions, volley, strike, victim);
    const to = strike.victims.length > 1 ? ` to ${victim.quarry.name}` : '';
    return blow ? [[`Damage${to}: ${blow.working} → ${blow.wounds.map(woundText).join(', ')}`]] : [];
  });
}

function loadingText(volley: Volley, strike: Strike): string[] {
  const { name, reload } = volley.arm;
  const mended = volley.spare === 'reloaded';
  if (misfired(volley, strike))
    return [mended ? `${name}: the misfire is cleared` : 'A misfire takes an action to clear'];
  const left = reload - Number(mended);
  if (reload === 0) return [];
  return [left > 0 ? `${name}: empty, ${counted(left, 'round')} to reload` : `${name}: reloaded`];
}

function remarks(fractions: Fractions, volley: Volley): string[] {
  const { arm, strikes } = volley;
  const flint = (arm.gun?.flintLeft ?? Number.POSITIVE_INFINITY) - 1;
  const fumbled = strikes.some((strike) => gradeOfStrike(volley, strike) === 'Fumble' && !misfired(volley, strike));
  const anyLands = strikes.some((strike) => lands(gradeOfStrike(volley, strike)));
  const struckWith = (isGraded: (grade: Grade) => boolean): Quarry[] =>
    strikes
      .filter((strike) => isGraded(gradeOfStrike(volley, strike)))
      .flatMap(({ victims }) => victims.map(({ quarry }) => quarry));
  const isHooked = arm.hooksShields && struckWith(lands).some(({ armour }) => armour.some(({ isShield }) => isShield));
  const isResisted = struckWith((grade) => grade === 'Critical').some(resistsCriticals);
  return [
    ...(isHooked ? ['The axe hooks the shield aside'] : []),
    ...(isResisted ? ['Orkillalchium resists the critical, so the damage is rolled'] : []),
    ...(arm.pierces && anyLands ? [`Ignores armour: ${arm.pierces}`] : []),
    ...(fumbled ? ['The GM says what the fumble brings'] : []),
    ...movesOf(fractions, volley).map(([name, cost]) => `${name}: ${cost} SPE`),
    ...(volley.ignoresRange && !rangeMatters(volley) ? ['Ignoring range made no difference, so it cost nothing'] : []),
    ...(volley.ignoresArmour && !armourMatters(fractions, volley)
      ? ['Ignoring armour made no difference, so it cost nothing']
      : []),
    ...strikes.flatMap(({ recoil }) => (recoil ? [`Recoil: d6/2 (${recoil}) → ${shareOf(fractions, recoil)}`] : [])),
    ...strikes.flatMap((strike) => loadingText(volley, strike)),
    ...(flint <= LOW_FLINT ? [flint > 0 ? `The flint has ${counted(flint, 'shot')} left` : 'The flint is blunt'] : []),
  ];
}

function loneLines(fractions: Fractions, made: Made): Text[] {
  const { volley, strike } = made;
  return [
    [`${volley.arm.name} against ${targetsOf(strike)}`],
    ...checkLines(setupOf(volley), strike.faces ?? []),
    ...damageLines(fractions, made),
  ];
}

/** Each strike with its damage; for a horde, only the dice that hit and missed. */
function manyLines(fractions: Fractions, all: readonly Made[]): Text[] {
  const headingOf = ({ volley }: Made): string => `${volley.arm.name}: ${setupText(setupOf(volley))}`;
  const inFull = (made: Made): Text[] => {
    const whom = `${lands(gradeOfMade(made)) ? 'on' : 'against'} ${targetsOf(made.strike)}`;
    const rolled = rolledText(setupOf(made.volley), made.strike.faces ?? []);
    return [text`${strong(wordFor(made))} ${whom}: ${rolled}`, ...damageLines(fractions, made)];
  };
  const inBrief = (alike: readonly Made[]): Text[] =>
    [...new Set(alike.map(wordFor))].map((word) => {
      const dice = alike.filter((made) => wordFor(made) === word).map(diceOf);
      return text`${strong(word)} ×${dice.length}: rolled ${joinText(dice, ' · ')}`;
    });
  return [...new Set(all.map(headingOf))].flatMap((heading) => {
    const alike = all.filter((made) => headingOf(made) === heading);
    return [[heading], ...(all.length <= MOST_IN_FULL ? alike.flatMap(inFull) : inBrief(alike))];
  });
}

export function attackCard({ fractions, volleys, notes }: AttackDeed): Card {
  const all = volleys.flatMap((volley) => volley.strikes.map((strike) => ({ volley, strike })));
  const order = Object.keys(WORDS);
  const best = all.reduce((a, b) => (order.indexOf(gradeOfMade(b)) < order.indexOf(gradeOfMade(a)) ? b : a));
  const landed = all.map(gradeOfMade).filter(lands).length;
  const damage = `${sum(volleys.map((volley) => damageOf(fractions, volley))) || 'no'} damage`;
  const targets = targetsOf(best.strike);
  const lone =
    landed > 0 ? `${damage} to ${targets}` : `${targets} ${best.strike.victims.length > 1 ? 'are' : 'is'} untouched`;
  const many = `${landed} of ${all.length} attacks land${landed > 0 ? `, ${damage}` : ''}`;
  const said = new Set([...volleys.flatMap((volley) => remarks(fractions, volley)), ...notes]);
  return {
    title: `${wordFor(best)}: ${all.length === 1 ? lone : many}`,
    tone: TONES[gradeOfMade(best)],
    lines: [
      ...(all.length === 1 ? loneLines(fractions, best) : manyLines(fractions, all)),
      ...[...said].map((one) => [one]),
    ],
  };
}
