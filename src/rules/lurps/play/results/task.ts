import { counted } from '../../../../text/phrases.js';
import type { Card } from '../../../../text/post.js';
import { struck, type Text, text } from '../../../../text/text.js';
import { REROLLS } from '../../data/moves.js';
import { afterReroll, gradeOf, isFull, type Setup, withModifier } from '../check.js';
import { checkLines, TONES } from '../check-text.js';
import { CORRECTION, type DeedRules, type Option } from './deed.js';
import { count, type Effect } from './effects.js';

/** One check on a skill. */
export interface TaskDeed {
  readonly kind: 'task';
  readonly rollerId: number;
  setup: Setup;
  readonly faces: readonly number[];
  /** The dice that SPE bought; null for a check that allows none. */
  rerolled: number[] | null;
  readonly reason: string;
  readonly notes?: readonly string[] | undefined;
  /** What a success does, and says. */
  readonly reward?: { readonly effects: readonly Effect[]; readonly note: string };
}

/** Something done with no check. */
export interface PlainDeed {
  readonly kind: 'plain';
  readonly title: string;
  readonly lines: readonly string[];
  readonly effects: readonly Effect[];
  readonly shownIds?: readonly number[];
}

export const REROLL_KINDS = ['reroll', 'rerolltwo', 'rerollthree'] as const;

/** A reroll that a correction has made needless is set aside, and its SPE comes back. */
const bought = ({ setup, faces, rerolled }: TaskDeed): number[] =>
  rerolled && !isFull(gradeOf(setup, faces)) ? rerolled : [];

const facesNow = (deed: TaskDeed): number[] =>
  bought(deed).length > 0 ? afterReroll(deed.faces, bought(deed)) : [...deed.faces];

const succeeds = (deed: TaskDeed): boolean => isFull(gradeOf(deed.setup, facesNow(deed)));
const priceOf = (dice: readonly number[]): number => REROLLS[dice.length - 1] ?? 0;

function diceLines(deed: TaskDeed): Text[] {
  const fresh = bought(deed);
  if (fresh.length === 0) return checkLines(deed.setup, deed.faces);
  const earlier = text`d20: ${struck(deed.faces.join(', '))}`;
  const paid = `Reroll for ${priceOf(fresh)} SPE`;
  if (fresh.length === 1 && deed.faces.length === 1) return [earlier, ...checkLines(deed.setup, fresh, paid)];
  return [earlier, [`${paid}: ${fresh.join(', ')}`], ...checkLines(deed.setup, facesNow(deed), 'Now')];
}

export const taskRules: DeedRules<TaskDeed> = {
  effects: (deed) => [
    count(deed.rollerId, 'SPE', -priceOf(bought(deed))),
    ...((succeeds(deed) && deed.reward?.effects) || []),
  ],
  card(deed): Card {
    const grade = gradeOf(deed.setup, facesNow(deed));
    const partly = grade === 'Half-success' ? [['It partly works: the GM says how far']] : [];
    const reward = succeeds(deed) && deed.reward ? [[deed.reward.note]] : [];
    return {
      title: deed.reason ? `${grade}: ${deed.reason}` : grade,
      tone: TONES[grade],
      lines: [...diceLines(deed), ...partly, ...reward, ...(deed.notes ?? []).map((note) => [note])],
    };
  },
  correct(deed, modifier): boolean {
    deed.setup = withModifier(deed.setup, CORRECTION, modifier);
    return true;
  },
  options(_, deed): Option[] {
    if (deed.rerolled?.length !== 0 || succeeds(deed)) return [];
    const now = gradeOf(deed.setup, deed.faces);
    return REROLL_KINDS.flatMap((kind, place) => {
      const [dice, cost] = [place + 1, REROLLS[place] ?? 0];
      const best = gradeOf(deed.setup, afterReroll(deed.faces, Array(dice).fill(1)));
      const label = `Reroll ${counted(dice, 'die', 'dice')} (${cost} SPE)`;
      return best === now ? [] : [{ kind, label, key: String(dice), detail: '', cost }];
    });
  },
  take(scene, deed, { key }): void {
    deed.rerolled = Array.from({ length: Number(key) }, () => scene.dice.roll(20));
  },
};

export const plainRules: DeedRules<PlainDeed> = {
  effects: ({ effects }) => [...effects],
  shownIds: ({ shownIds = [] }) => [...shownIds],
  card: ({ title, lines, effects }) => {
    const wounds = effects.some((one) => one.kind === 'count' && one.what === 'HTP' && one.amount < 0);
    return { title, tone: wounds ? 'bad' : 'plain', lines: lines.map((line) => [line]) };
  },
};
