import { addCharacter, LONGEST_NAME } from '../../rules/characters.js';
import type { Step } from '../../rules/ruleset/creation.js';
import { breachesBeyondPrint, flagsOf } from '../../rules/sheets/flags.js';
import { LONGEST_DESCRIPTION, LONGEST_PORTRAIT } from '../../rules/sheets/identity.js';
import { stateOf } from '../../rules/state.js';
import type { HeroDraft } from '../../store/hero-drafts.js';
import type { Button, Card, Field, Form, Post } from '../../text/post.js';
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

function stepPost(visit: Visit, draft: HeroDraft, steps: readonly Step[], step: Step): Post {
  const index = steps.indexOf(step);
  const [previous, next] = [steps[index - 1], steps[index + 1]];
  const card: Card = {
    author: draft.hero.name || 'A new hero',
    title: step.title,
    tone: step.done ? 'good' : 'plain',
    lines: [
      ...step.lines.map(toText),
      ...unapproved(visit, draft, step.breaches).map((breach) => text`${strong(breach)}`),
    ],
    footer: `Page ${index + 1} of ${steps.length}. Your draft is kept as you go.`,
  };
  const controls = [
    ...step.menus.map(({ key, ...menu }) => ({ ...menu, route: ['hero-choose', draft.token, step.key, key] as const })),
    ...(previous ? [goTo(draft, 'Back', previous.key)] : []),
    ...(next ? [{ ...goTo(draft, 'Next', next.key), style: 'primary' as const }] : []),
    ...(step.fields.length > 0 ? [typeButton(draft, 'Type', step.key)] : []),
    fillButton(draft),
    { ...goTo(draft, 'Review', REVIEW), ...(!next && { style: 'primary' as const }) },
  ];
  return { cards: [card], controls };
}

/** Drawn on an empty copy of the state, as its owner will see it. */
function previewCard(visit: Visit, { hero }: HeroDraft): Card {
  const aside = { ...visit, state: stateOf({ ...visit.state.campaign }, {}) };
  const character = addCharacter(aside, { ...hero, name: hero.name || 'A hero with no name yet' }, visit.caller.userId);
  return sheetCard(aside, { ...character, approved: true });
}

const listed = (name: string, lines: readonly string[]): Field[] =>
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

export function draftPost(visit: Visit, draft: HeroDraft): Post {
  const steps = visit.rules.creation.steps(visit, draft.hero);
  const step = steps.find(({ key }) => key === draft.step);
  return step ? stepPost(visit, draft, steps, step) : reviewPost(visit, draft, steps);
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
        about: 'The address of a picture. Links to Discord uploads expire.',
        value: hero.portrait ?? '',
        optional: true,
        maxLength: LONGEST_PORTRAIT,
      },
    ],
  };
}
