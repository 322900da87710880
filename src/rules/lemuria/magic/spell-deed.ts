import { z } from 'zod';
import { diceName, raisedText, rollFaces } from '../../../dice/simple.js';
import { andList } from '../../../text/phrases.js';
import type { Text } from '../../../text/text.js';
import type { Situation } from '../../scene.js';
import { characterOf } from '../../state.js';
import { sum } from '../../sum.js';
import { diceSchema } from '../play/attack/schema.js';
import { checkSchema, gradeOf, isMighty, succeeds } from '../play/check.js';
import { checkLines, TONES } from '../play/check-text.js';
import { healthLine } from '../play/lifeblood.js';
import type { DeedRules } from '../play/results/deed.js';
import { count, effectSchema } from '../play/results/effects.js';

const RESISTING_FACE = 6;
const MOST_SHOWN = 12;

const thrownSchema = z.object({ dice: diceSchema, faces: z.array(z.number()).optional() });

export const spellSchema = z.object({
  kind: z.literal('spell'),
  casterId: z.number(),
  /** What it is, and what it costs. */
  about: z.array(z.string()),
  /** Null for a cantrip that needs no roll. */
  check: checkSchema.nullable(),
  /** Paid whether or not it works. */
  price: z.array(effectSchema),
  wounds: thrownSchema.nullable(),
  /** Its dice are rolled once, when it first works, and serve for every target. */
  force: thrownSchema.extend({ heals: z.boolean() }).nullable(),
  targets: z.array(
    z.object({ id: z.number(), missing: z.number(), mayResist: z.boolean(), face: z.number().optional() }),
  ),
  /** A target that has no sheet. */
  targetName: z.string().optional(),
  notes: z.array(z.string()),
});

export type SpellDeed = z.infer<typeof spellSchema>;
type Thrown = z.infer<typeof thrownSchema>;

const totalOf = (thrown: Thrown | null): number =>
  thrown?.faces ? Math.max(1, sum(thrown.faces) + thrown.dice.plus) : 0;

const thrownLine = (label: string, thrown: Thrown | null): string[] =>
  thrown?.faces
    ? [`${label}: ${diceName(thrown.dice, thrown.faces)} = ${raisedText(sum(thrown.faces) + thrown.dice.plus, 1)}`]
    : [];

const works = ({ check }: SpellDeed): boolean => check === null || succeeds(check);

const affected = (deed: SpellDeed): SpellDeed['targets'] =>
  works(deed) ? deed.targets.filter(({ face }) => face !== RESISTING_FACE) : [];

function summaryOf({ state }: Situation, deed: SpellDeed): string {
  if (!works(deed)) return `the spell${deed.targetName ? ` on ${deed.targetName}` : ''} fails`;
  const names = affected(deed).map(({ id }) => characterOf(state, id).name);
  if (deed.targets.length > 0 && names.length === 0) return 'the spell is resisted';
  const whom = deed.targetName ?? (names.length > 3 ? `${names.length} targets` : andList(names));
  if (!deed.force) return `the spell works${whom && ` on ${whom}`}`;
  return `${totalOf(deed.force)} ${deed.force.heals ? 'healing' : 'damage'}${whom && ` to ${whom}`}`;
}

function linesOf(situation: Situation, deed: SpellDeed): Text[] {
  const { casterId, check, wounds, force, targets } = deed;
  const resisting = (works(deed) ? targets.slice(0, MOST_SHOWN) : []).flatMap(({ id, face }) => {
    const outcome = face === RESISTING_FACE ? 'unaffected' : 'no help';
    return face ? [`${characterOf(situation.state, id).name}’s Magic Resistance: d6 (${face}), ${outcome}`] : [];
  });
  const touched = force ? affected(deed).map(({ id }) => id) : [];
  const shownIds = [...new Set([...(wounds ? [casterId] : []), ...touched])].slice(0, MOST_SHOWN);
  const after = [
    ...thrownLine('Wounds', wounds),
    ...resisting,
    ...thrownLine(force?.heals ? 'Healing' : 'Damage', works(deed) ? force : null),
    ...(check && isMighty(check) ? ['The GM says what more it does'] : []),
    ...deed.notes,
  ];
  return [
    ...deed.about.map((line) => [line]),
    ...(check ? checkLines(check) : []),
    ...after.map((line) => [line]),
    ...shownIds.map((id) => healthLine(situation, characterOf(situation.state, id))),
  ];
}

export const spellRules: DeedRules<SpellDeed> = {
  rolls: ({ check }) => (check ? [{ key: 'roll', check, isAnswer: false, detail: gradeOf(check) }] : []),
  settle: ({ dice }, deed) => {
    const { wounds, force, targets } = deed;
    if (wounds) wounds.faces ??= rollFaces(wounds.dice, dice);
    if (!works(deed)) return;
    for (const target of targets.filter(({ mayResist }) => mayResist)) target.face ??= dice.roll(6);
    if (force && (targets.length === 0 || affected(deed).length > 0)) force.faces ??= rollFaces(force.dice, dice);
  },
  blows: (deed) => [
    { key: 'wounds', targetId: deed.casterId, damage: totalOf(deed.wounds) },
    ...(deed.force?.heals ? [] : affected(deed)).map(({ id }) => ({
      key: `${id}`,
      targetId: id,
      damage: totalOf(deed.force),
    })),
  ],
  effects: (deed) => [
    ...deed.price,
    ...(deed.force?.heals ? affected(deed) : []).map(({ id, missing }) =>
      count(id, 'lifeblood', Math.min(missing, totalOf(deed.force))),
    ),
  ],
  concerns: ({ casterId, targets }) => [casterId, ...targets.map(({ id }) => id)],
  card: (situation, deed) => {
    const grade = deed.check ? gradeOf(deed.check) : 'Success';
    return { title: `${grade}: ${summaryOf(situation, deed)}`, tone: TONES[grade], lines: linesOf(situation, deed) };
  },
};
