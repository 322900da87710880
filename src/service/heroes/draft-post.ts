import { addCharacter, LONGEST_NAME } from '../../rules/characters.js';
import type { Template } from '../../rules/ruleset/characters.js';
import type { Step } from '../../rules/ruleset/creation.js';
import { breachesBeyondPrint, flagsOf } from '../../rules/sheets/flags.js';
import { LONGEST_DESCRIPTION, LONGEST_PORTRAIT } from '../../rules/sheets/identity.js';
import { stateOf } from '../../rules/state.js';
import type { HeroDraft } from '../../store/hero-drafts.js';
import { andList } from '../../text/phrases.js';
import type { Button, Card, Control, Field, Form, Post } from '../../text/post.js';
import { strong, type Text, text, toText } from '../../text/text.js';
import type { Visit } from '../core/look.js';
import { sheetCard } from '../posts/sheet.js';

/** The last page of every draft. Its form takes the name, description and portrait. */
export const REVIEW = 'review';

const goTo = ({ token }: HeroDraft, label: string, step: string): Button => ({
  label,
  route: ['hero-page', token, step, label],
});
const fillButton = ({ token }: HeroDraft): Button => ({ label: 'Fill the rest', route: ['hero-fill', token] });
const typeButton = ({ token }: HeroDraft, label: string, step: string): Button => ({
  label,
  route: ['hero-type', token, step],
});

/** Leaves out what the hero in play breaks already, with a GM's approval or through play. */
function unapproved(visit: Visit, { heroId }: HeroDraft, breaches: readonly string[]): string[] {
  const hero = visit.state.characters.get(heroId);
  const accepted = hero && flagsOf(visit, hero).length === 0 ? visit.rules.creation.breaches(visit, hero) : [];
  return breaches.filter((breach) => !accepted.includes(breach));
}

/** What a choice has given or taken on the other pages. */
function sideEffects(visit: Visit, { hero, step }: HeroDraft, before: Template): string[] {
  const heldBy = (one: Template): string[] =>
    visit.rules.creation.steps(visit, one).flatMap(({ key, holds }) => (key === step ? [] : holds));
  const [had, has] = [heldBy(before), heldBy(hero)];
  const said = (verb: string, items: string[]): string[] =>
    items.length > 0 ? [`That ${verb} ${andList(items)}.`] : [];
  return [
    ...said(
      'took away',
      had.filter((item) => !has.includes(item)),
    ),
    ...said(
      'added',
      has.filter((item) => !had.includes(item)),
    ),
  ];
}

/** A phone shows only the end of a long message, so the title and the prompt come last, next to the menus. */
function stepPost(visit: Visit, draft: HeroDraft, steps: readonly Step[], step: Step, before?: Template): Post {
  const index = steps.indexOf(step);
  const [previous, next] = [steps[index - 1], steps[index + 1]];
  const warnings = [...(before ? sideEffects(visit, draft, before) : []), ...unapproved(visit, draft, step.breaches)];
  const card: Card = {
    title: step.title,
    tone: step.done ? 'good' : 'plain',
    lines: [...warnings.map((warning) => text`${strong(warning)}`), ...step.prompt.map(toText)],
    footer: `${draft.hero.name || 'A new hero'} · Page ${index + 1} of ${steps.length} · Kept as you go`,
  };
  const controls: Control[] = [
    ...step.menus.map(({ key, ...menu }) => ({ ...menu, route: ['hero-choose', draft.token, step.key, key] as const })),
    { ...goTo(draft, 'Back', previous?.key ?? step.key), disabled: !previous },
    { ...goTo(draft, 'Next', next?.key ?? REVIEW), style: 'primary' },
    { ...typeButton(draft, 'Type', step.key), disabled: step.fields.length === 0 },
    fillButton(draft),
    goTo(draft, 'Review', REVIEW),
  ];
  return { cards: [...(step.lines.length > 0 ? [{ lines: step.lines.map(toText) }] : []), card], controls };
}

/** Drawn on an empty copy of the state, as its owner will see it. */
export function previewCard(visit: Visit, { hero, userId }: HeroDraft): Card {
  const aside = { ...visit, state: stateOf({ ...visit.state.campaign }, {}) };
  const character = addCharacter(aside, { ...hero, name: hero.name || 'A hero with no name yet' }, userId);
  return sheetCard(aside, { ...character, approved: true });
}

export const listed = (name: string, lines: readonly string[]): Field[] =>
  lines.length > 0 ? [{ name, lines: lines.map(toText) }] : [];

function reviewPost(visit: Visit, draft: HeroDraft, steps: readonly Step[]): Post {
  const { token, remarks, hero } = draft;
  const breaches = unapproved(visit, draft, breachesBeyondPrint(visit, hero));
  const fields = [
    ...listed('Not placed', remarks.unplaced),
    ...listed('Guesses', remarks.notes),
    ...listed('Rules broken', breaches),
  ];
  const verdict: Text = [
    breaches.length > 0
      ? 'You can save it anyway. A hero who breaks a rule plays flagged until a GM approves.'
      : 'This hero is within the rules.',
  ];
  const choices = steps.map(({ key, title, done }) => ({
    label: title,
    value: key,
    ...(!done && { about: 'Not finished' }),
  }));
  return {
    content: text`Nothing is in play until you press Save. ${verdict}`,
    // What is too long for one message is cut from the end, and these must be seen.
    cards: [...(fields.length > 0 ? [{ lines: [], fields, tone: 'bad' as const }] : []), previewCard(visit, draft)],
    controls: [
      { placeholder: 'Change a page', route: ['hero-page', token], choices },
      { label: 'Save', route: ['hero-save', token], style: 'primary' },
      typeButton(draft, 'Name and look', REVIEW),
      fillButton(draft),
      { label: 'Discard', route: ['hero-discard', token], style: 'danger' },
    ],
  };
}

/** `before` is the hero as they were until the choice that has just been made. */
export function draftPost(visit: Visit, draft: HeroDraft, before?: Template): Post {
  const steps = visit.rules.creation.steps(visit, draft.hero);
  const step = steps.find(({ key }) => key === draft.step);
  return step ? stepPost(visit, draft, steps, step, before) : reviewPost(visit, draft, steps);
}

export function draftForm(visit: Visit, { token, hero }: HeroDraft, stepKey: string): Form {
  const { creation } = visit.rules;
  const step = creation.steps(visit, hero).find(({ key }) => key === stepKey);
  if (step) return { title: step.title, route: ['hero-answer', token, step.key], fields: step.fields };
  return {
    title: 'Name and look',
    route: ['hero-answer', token, REVIEW],
    fields: [
      { key: 'name', label: 'Name', value: hero.name, maxLength: LONGEST_NAME },
      {
        key: 'description',
        label: 'Description',
        value: creation.description(hero),
        long: true,
        optional: true,
        maxLength: LONGEST_DESCRIPTION,
      },
      {
        key: 'portrait',
        label: 'Portrait',
        about: 'The address of a picture',
        value: hero.portrait ?? '',
        optional: true,
        maxLength: LONGEST_PORTRAIT,
      },
    ],
  };
}
