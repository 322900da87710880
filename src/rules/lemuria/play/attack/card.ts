import { andList, counted } from '../../../../text/phrases.js';
import type { Card } from '../../../../text/post.js';
import { joinText, plain, strong, type Text, text, toText } from '../../../../text/text.js';
import { healthText } from '../../../pools.js';
import type { Situation } from '../../../scene.js';
import { characterOf } from '../../../state.js';
import { sum } from '../../../sum.js';
import { type Check, gradeOf, modifierOf, naturalOf, succeeds } from '../check.js';
import { briefDice, checkLines, setupText } from '../check-text.js';
import { healthLine } from '../lifeblood.js';
import { briefDamage, damageOf, damageRoll, damageText, isParried, isSweep, lands, protectionText } from './damage.js';
import { type AttackDeed, quarryOf, type Strike } from './schema.js';
import { conditionsFrom, poisonDamage, saveName } from './specials.js';

const ROOM = 2800;
const MOST_NAMED = 8;
const TONES = { Legendary: 'great', Mighty: 'great', Hit: 'good', Miss: 'bad', Calamitous: 'dire' } as const;
type OutcomeWord = keyof typeof TONES;

export function outcomeWord(strike: Strike): OutcomeWord {
  const grade = gradeOf(strike.check);
  if (grade === 'Failure' || isParried(strike)) return 'Miss';
  return grade === 'Success' ? 'Hit' : grade;
}

const sweptBy = (deed: AttackDeed, strike: Strike): number =>
  quarryOf(deed, strike).id === null && lands(strike) && isSweep(deed, strike)
    ? damageRoll(deed, strike)
    : strike.victims.length;

/** `9 damage, 3 out of the fight`; empty when the strikes did neither. */
function tally(deed: AttackDeed, strikes: readonly Strike[]): string {
  const wounding = strikes.filter((strike) => lands(strike) && strike.arm.damage && !isSweep(deed, strike));
  const damage = sum(wounding.map((strike) => damageOf(deed, strike) + poisonDamage(strike)));
  const swept = sum(strikes.map((strike) => sweptBy(deed, strike)));
  return [wounding.length > 0 && `${damage || 'no'} damage`, swept > 0 && `${swept} out of the fight`]
    .filter(Boolean)
    .join(', ');
}

const conditionNames = (deed: AttackDeed, strikes: readonly Strike[]): string[] => [
  ...new Set(strikes.flatMap((strike) => conditionsFrom(deed, strike)).map(({ name }) => name)),
];

function loneTitle(deed: AttackDeed, strike: Strike): string {
  const { name } = quarryOf(deed, strike);
  if (isParried(strike)) return `${name} parries`;
  if (!lands(strike)) return `${name} is untouched`;
  const done = tally(deed, [strike]);
  if (done && isSweep(deed, strike)) return done;
  const conditions = conditionNames(deed, [strike]).join(', ');
  return `${done ? `${done} to ` : ''}${name}${conditions && ` (${conditions})`}`;
}

const totalOf = (check: Check): number => naturalOf(check) + modifierOf(check);

function answerLines({ name }: { name: string }, strike: Strike): Text[] {
  const line = (what: string, check: Check): Text =>
    text`${what}: ${briefDice(check)}, ${setupText(check)} = ${totalOf(check)}, ${succeeds(check) ? 'success' : 'failure'}`;
  const poison = poisonDamage(strike);
  return [
    ...(strike.parry ? [line(`${name}’s parry`, strike.parry.check)] : []),
    ...strike.saves.map((save, place) => line(saveName(strike, place), save)),
    ...(poison > 0 ? [[`Poison d2: ${poison}`]] : []),
  ];
}

function victimLines({ state }: Situation, { victims }: Strike): Text[] {
  const names = victims.slice(0, MOST_NAMED).map(({ id }) => characterOf(state, id).name);
  const more = victims.length > MOST_NAMED ? [`${victims.length - MOST_NAMED} more`] : [];
  return victims.length > 0 ? [[`Out: ${andList([...names, ...more])}`]] : [];
}

function loneLines(situation: Situation, deed: AttackDeed, strike: Strike): Text[] {
  const quarry = quarryOf(deed, strike);
  const wounds = strike.arm.damage !== null && succeeds(strike.check);
  const protection = wounds && protectionText(deed, strike);
  return [
    [`${strike.arm.name} against ${quarry.name}`],
    ...checkLines(strike.check),
    ...(wounds ? [[`Damage: ${damageText(deed, strike)}`]] : []),
    ...(protection ? [[`Protection: ${protection}`]] : []),
    ...answerLines(quarry, strike),
    ...victimLines(situation, strike),
    ...(quarry.id === null || strike.victims.some(({ id }) => id === quarry.id)
      ? []
      : [healthLine(situation, characterOf(situation.state, quarry.id))]),
  ];
}

function hitLines(situation: Situation, deed: AttackDeed, strike: Strike): Text[] {
  const damage = strike.arm.damage && !isParried(strike) ? text`: ${briefDamage(deed, strike)}` : [];
  const word = isParried(strike) ? 'Parried' : outcomeWord(strike);
  return [
    text`${word} ${briefDice(strike.check)}${damage}`,
    ...answerLines(quarryOf(deed, strike), strike),
    ...victimLines(situation, strike),
  ];
}

/** 2 shows every die, 1 only the attack dice, and 0 only the sum for each target. */
type Detail = 0 | 1 | 2;

function diceLines(situation: Situation, deed: AttackDeed, strikes: readonly Strike[], detail: Detail): Text[] {
  const headingOf = ({ arm, check }: Strike): string => `${arm.name}: ${setupText(check)}`;
  const listed = (label: string, some: readonly Strike[]): Text[] => {
    const dice = some.map(({ check }) => briefDice(check));
    return some.length > 0 ? [text`${label} ${joinText(dice, ', ')}`] : [];
  };
  return [...new Set(strikes.map(headingOf))].flatMap((heading) => {
    const alike = strikes.filter((strike) => headingOf(strike) === heading);
    const hits = alike.filter(({ check }) => succeeds(check));
    const graded = (grade: string): Strike[] => alike.filter(({ check }) => gradeOf(check) === grade);
    return [
      [heading],
      ...(detail === 2 ? hits.flatMap((strike) => hitLines(situation, deed, strike)) : listed('Hit', hits)),
      ...listed('Miss', graded('Failure')),
      ...listed('Calamitous', graded('Calamitous')),
    ];
  });
}

function linesByTarget(situation: Situation, deed: AttackDeed, detail: Detail): Text[] {
  return deed.targets.flatMap(({ id, name }, place) => {
    const strikes = deed.strikes.filter(({ target }) => target === place);
    const hits = `${strikes.filter(lands).length} of ${strikes.length} hit`;
    const done = [hits, tally(deed, strikes), ...conditionNames(deed, strikes)].filter(Boolean).join(', ');
    const isSwept = strikes.some(({ victims }) => victims.some((victim) => victim.id === id));
    const health = id === null || isSwept ? [] : [healthText(situation, characterOf(situation.state, id))];
    const heading = text`${strong(name)}: ${done}`;
    if (detail === 0) return [joinText([heading, ...health], '; ')];
    return [...(place > 0 ? [[]] : []), heading, ...diceLines(situation, deed, strikes, detail), ...health.map(toText)];
  });
}

/** With a little for each span's markup. */
const sizeOf = (lines: readonly Text[]): number =>
  sum(lines.map((line) => plain(line).length + 1 + 4 * line.filter((span) => typeof span !== 'string').length));

function manyLines(situation: Situation, deed: AttackDeed): Text[] {
  for (const detail of [2, 1] as const) {
    const lines = linesByTarget(situation, deed, detail);
    if (sizeOf(lines) <= ROOM) return lines;
  }
  const all = linesByTarget(situation, deed, 0);
  const lines = all.filter((_, place) => sizeOf(all.slice(0, place + 1)) <= ROOM);
  const more = all.length - lines.length;
  return more > 0 ? [...lines, [`…and ${counted(more, 'more target')}: see the tracker`]] : lines;
}

export function attackCard(situation: Situation, deed: AttackDeed): Card {
  const { strikes } = deed;
  const words = strikes.map(outcomeWord);
  const best = (Object.keys(TONES) as OutcomeWord[]).find((word) => words.includes(word)) ?? 'Miss';
  const lone = strikes.length === 1 ? strikes[0] : undefined;
  const many = [`${strikes.filter(lands).length} of ${strikes.length} attacks land`, tally(deed, strikes)];
  return {
    title: `${best}: ${lone ? loneTitle(deed, lone) : many.filter(Boolean).join(', ')}`,
    tone: TONES[best],
    lines: [
      ...(lone ? loneLines(situation, deed, lone) : manyLines(situation, deed)),
      ...deed.notes.map((one) => [one]),
    ],
  };
}
