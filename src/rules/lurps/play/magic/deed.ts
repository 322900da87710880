import type { Dice } from '../../../../dice/dice.js';
import { rollFaces } from '../../../../dice/simple.js';
import { andList, counted } from '../../../../text/phrases.js';
import type { Card } from '../../../../text/post.js';
import type { Text } from '../../../../text/text.js';
import { describeCondition } from '../../../combat/conditions.js';
import { gain, lose } from '../../../ledger.js';
import type { Condition } from '../../../state.js';
import { sum } from '../../../sum.js';
import type { DamageType } from '../../data/armour.js';
import { FIRE, WATER } from '../../data/skills.js';
import { d6 } from '../../data/weapons.js';
import { type Fractions, shareOf } from '../../settings.js';
import { type Grade, gradeOf, isFull, lands, marginOf, rollD20s, type Setup, withModifier } from '../check.js';
import { checkLines, halfText, TONES } from '../check-text.js';
import { BLEEDING, BURNING, DRENCHED, HELD, POISONED, SLOWED } from '../conditions.js';
import { type Quarry, woundText, woundThrough } from '../protection.js';
import { CORRECTION, type DeedRules } from '../results/deed.js';
import { count, type Effect, healing, type Wounds } from '../results/effects.js';

/** Someone a spell is cast on, as they were then. `blocked` is harm that Salamander Skin stops. */
export interface Subject extends Quarry {
  readonly gets: 'harm' | 'blocked' | 'healing' | 'cautery' | 'condition' | 'nothing';
  readonly health: number;
  readonly wounds: Wounds;
  /** What they were already burning for. */
  readonly burn: number;
}

export interface CastDeed {
  readonly kind: 'cast';
  readonly casterId: number;
  readonly name: string;
  readonly school: string;
  readonly cost: number;
  readonly fractions: Fractions;
  /** Null when a specialist needs no roll. */
  setup: Setup | null;
  /** How many d6; 0 for a spell that neither harms nor heals. */
  readonly dice: number;
  readonly halved: boolean;
  readonly type: DamageType;
  readonly subjects: readonly Subject[];
  readonly condition: Condition | null;
  /** What a drenching does to the caster's guns. */
  readonly soaking: readonly Effect[];
  readonly notes: readonly string[];
  faces?: number[];
  rolled?: number[];
  /** The d6 for how long it burns or holds. */
  lasting?: number;
}

/** One thing that a casting did. */
interface Upshot {
  readonly line: string;
  readonly effects: readonly Effect[];
  readonly damage?: number;
  readonly healed?: number;
}

const [STRONG, STRONGER] = [5, 10];

const gradeOfCast = ({ setup, faces = [] }: CastDeed): Grade => (setup ? gradeOf(setup, faces) : 'Success');
const harms = ({ subjects }: CastDeed): boolean => subjects.some(({ gets }) => gets === 'harm');
const isMaximal = (deed: CastDeed): boolean =>
  gradeOfCast(deed) === 'Critical' && deed.school !== WATER && !deed.subjects.some(({ gets }) => gets === 'cautery');
const backfires = (deed: CastDeed): boolean => gradeOfCast(deed) === 'Fumble' && deed.school === FIRE && deed.dice > 0;
const needsAmount = (deed: CastDeed): boolean => deed.dice > 0 && (lands(gradeOfCast(deed)) || backfires(deed));

function marginOfHarm(deed: CastDeed): number {
  return deed.setup && harms(deed) && isFull(gradeOfCast(deed)) ? marginOf(deed.setup, deed.faces ?? []) : 0;
}

function roll(deed: CastDeed, dice: Dice): void {
  if (deed.setup) deed.faces ??= rollD20s(deed.setup, dice);
  if (needsAmount(deed) && !isMaximal(deed)) deed.rolled ??= rollFaces(d6(deed.dice), dice);
  const lasts = marginOfHarm(deed) >= ({ [FIRE]: STRONG, [WATER]: STRONGER }[deed.school] ?? Number.POSITIVE_INFINITY);
  if (lasts) deed.lasting ??= dice.roll(6);
}

function amountOf(deed: CastDeed): number {
  const { fractions, dice, rolled = [], halved } = deed;
  const total = isMaximal(deed) ? 6 * dice : sum(rolled);
  const whole = halved ? shareOf(fractions, total) : total;
  return gradeOfCast(deed) === 'Half-success' ? shareOf(fractions, whole, fractions.halfSuccess) : whole;
}

/** What the Fire and Water tables add to the damage. */
function afflictionOf(deed: CastDeed): Condition | null {
  const { school, fractions, lasting = 0 } = deed;
  const margin = marginOfHarm(deed);
  if (margin < STRONG) return null;
  if (school === FIRE)
    return { ...BURNING, rounds: lasting, damage: { count: 0, sides: 0, plus: margin >= STRONGER ? 3 : 1 } };
  if (school !== WATER) return null;
  return margin >= STRONGER ? { ...HELD, rounds: Math.max(1, shareOf(fractions, lasting)) } : SLOWED;
}

function harmTo(deed: CastDeed, { id, name, armour, burn }: Subject): Upshot {
  const isIcyCritical = deed.school === WATER && gradeOfCast(deed) === 'Critical';
  const worn = armour.filter(({ stops }) => !isIcyCritical || !(stops.includes('piercing') || stops.includes('magic')));
  const wound = woundThrough(worn, [deed.type], amountOf(deed), true);
  const affliction = afflictionOf(deed);
  const takes = affliction && !(affliction.damage && affliction.damage.plus < burn) ? [affliction] : [];
  const ignoring = worn.length < armour.length ? ', ignoring armour' : '';
  return {
    line: `${name}: ${[woundText(wound) + ignoring, ...takes.map(describeCondition)].join(', ')}`,
    effects: id === null ? [] : [count(id, 'HTP', -wound.taken), ...takes.map((condition) => gain(id, condition))],
    damage: wound.taken,
  };
}

/** The searing never downs its patient, and someone who is downed gets up with 1 HTP. */
function cautery(deed: CastDeed, id: number, { name, health, wounds }: Subject): Upshot {
  const ended = [lose(id, BLEEDING), lose(id, POISONED)];
  if (health <= 0) return { line: `${name} is back up, in agony`, effects: [healing(id, wounds, 1), ...ended] };
  const line = `${name} takes up to ${amountOf(deed)}, and any bleeding or poison stops`;
  return { line, effects: [count(id, 'HTP', -Math.min(amountOf(deed), health - 1)), ...ended] };
}

function upshotFor(deed: CastDeed, subject: Subject): Upshot[] {
  const { id, name, gets, wounds } = subject;
  if (gets === 'harm') return [harmTo(deed, subject)];
  if (id === null || gets === 'nothing') return [];
  if (gets === 'blocked') return [{ line: `${name}: Salamander Skin blocks it`, effects: [] }];
  if (gets === 'cautery') return [cautery(deed, id, subject)];
  const amount = amountOf(deed);
  if (gets === 'healing') return [{ line: '', effects: [healing(id, wounds, amount)], healed: amount }];
  return deed.condition ? [{ line: '', effects: [gain(id, deed.condition)] }] : [];
}

function upshotsOf(deed: CastDeed): Upshot[] {
  const { casterId, school, soaking } = deed;
  const grade = gradeOfCast(deed);
  if (lands(grade)) return deed.subjects.flatMap((subject) => upshotFor(deed, subject));
  if (backfires(deed)) {
    const burnt = shareOf(deed.fractions, amountOf(deed));
    return [{ line: `The fire turns on its caster for half: ${burnt}`, effects: [count(casterId, 'HTP', -burnt)] }];
  }
  if (grade !== 'Fumble' || school !== WATER) return [{ line: 'The GM says what comes of it', effects: [] }];
  const line = `The caster is drenched${soaking.length > 0 ? ', and their powder is ruined' : ''}`;
  return [{ line, effects: [gain(casterId, DRENCHED), ...soaking] }];
}

function amountLines(deed: CastDeed): Text[] {
  const wakes = deed.subjects.some(({ gets, health }) => gets === 'cautery' && health <= 0);
  if (!needsAmount(deed) || (wakes && !backfires(deed))) return [];
  const faces = isMaximal(deed) ? 'full, critical' : deed.rolled?.join(', ');
  const half = gradeOfCast(deed) === 'Half-success' ? halfText(deed.fractions) : '';
  const label = deed.subjects.some(({ gets }) => gets === 'healing') ? 'Healing' : 'Damage';
  const lasting = deed.lasting && afflictionOf(deed) && afflictionOf(deed) !== SLOWED;
  return [
    [`${label}: ${deed.dice > 1 ? deed.dice : ''}d6${deed.halved ? '/2' : ''} (${faces})${half} → ${amountOf(deed)}`],
    ...(lasting ? [[`Rounds ${deed.school === WATER ? 'held: d6/2' : 'of burning: d6'} (${deed.lasting})`]] : []),
  ];
}

function titleOf(deed: CastDeed, upshots: readonly Upshot[]): string {
  const named = deed.subjects.filter(({ id }) => id !== null);
  const whom = named.length === 1 ? named[0]?.name : counted(named.length, 'target');
  const damages = upshots.flatMap(({ damage }) => damage ?? []);
  const healed = upshots.find((upshot) => upshot.healed)?.healed;
  const done =
    damages.length > 0 ? `${sum(damages) || 'no'} damage to ${whom}` : healed && `up to ${healed} HTP for ${whom}`;
  const what = named.length === 0 ? deed.name : done ? `${deed.name}, ${done}` : `${deed.name} on ${whom}`;
  return `${gradeOfCast(deed)}: ${what}`;
}

/** The title names a lone target. */
function coveredLines({ subjects }: CastDeed): string[] {
  const names = subjects.filter(({ gets }) => gets === 'condition').map(({ name }) => name);
  return names.length > 1 ? [`On ${andList(names)}`] : [];
}

function card(deed: CastDeed): Card {
  const { setup, faces = [], cost, notes } = deed;
  const upshots = upshotsOf(deed);
  const works = lands(gradeOfCast(deed)) ? [...coveredLines(deed), ...notes] : [];
  const remarks = [...upshots.map(({ line }) => line), ...works, `Cost: ${cost} MAN`];
  return {
    title: titleOf(deed, upshots),
    tone: TONES[gradeOfCast(deed)],
    lines: [
      ...(setup ? checkLines(setup, faces) : [['School Specialist: no roll']]),
      ...amountLines(deed),
      ...remarks.filter(Boolean).map((line) => [line]),
    ],
  };
}

export const castRules: DeedRules<CastDeed> = {
  roll,
  effects: (deed) => [count(deed.casterId, 'MAN', -deed.cost), ...upshotsOf(deed).flatMap(({ effects }) => effects)],
  shownIds: ({ subjects }) =>
    subjects.flatMap(({ id, gets }) => (id === null || /condition|nothing/.test(gets) ? [] : id)),
  card,
  correct(deed, modifier): boolean {
    deed.setup &&= withModifier(deed.setup, CORRECTION, modifier);
    return deed.setup !== null;
  },
};
