import { capitalised } from '../../../text/phrases.js';
import { choicesOf } from '../../sheets/pickers.js';
import { GODS } from '../data/gods.js';
import type { SheetTrait } from '../sheet/schema.js';
import { POWER_HOURS, type Sheet } from '../sheet/schema.js';
import { careerRank } from '../sheet/traits.js';
import type { Box, PageOf, Picker } from './page.js';

export const SERVED_GODS = GODS.filter(({ domain }) => domain !== null);
export const FIELDS = ['Star lore', 'Flora and fauna', 'Geography', 'Law', 'Legends'];

export const namesGod = (sheet: Sheet): boolean => (careerRank(sheet, 'Priest') ?? 0) > 0;
export const namesHour = (sheet: Sheet): boolean => careerRank(sheet, 'Magician') !== null;

interface Question {
  readonly line: string;
  readonly answer: string | undefined;
  readonly picker: Picker;
  readonly box?: Box;
}

const godQuestion = (sheet: Sheet): Question => ({
  line: sheet.god
    ? `You serve ${sheet.god}.`
    : 'Which god do you serve? Their domain decides where their favour helps.',
  answer: sheet.god,
  picker: {
    key: 'god',
    placeholder: 'God',
    choices: choicesOf(
      SERVED_GODS.map(({ name, domain }) => ({ name, about: capitalised(domain ?? '') })),
      [sheet.god],
    ),
    take: ([god]) => ({ ...sheet, god }),
  },
  box: { key: 'god', label: 'God', value: sheet.god ?? '' },
});

const hourQuestion = (sheet: Sheet): Question => ({
  line: sheet.powerHour
    ? `Your Arcane Power returns at ${sheet.powerHour}.`
    : 'Does your Arcane Power return at noon, or at midnight?',
  answer: sheet.powerHour,
  picker: {
    key: 'hour',
    placeholder: 'Arcane Power returns at',
    choices: POWER_HOURS.map((hour) => ({ label: capitalised(hour), value: hour, chosen: hour === sheet.powerHour })),
    take: ([chosen]) => ({ ...sheet, powerHour: POWER_HOURS.find((hour) => hour === chosen) }),
  },
});

const fieldQuestion = (sheet: Sheet, learned: SheetTrait): Question => ({
  line: learned.detail ? `You are Learned in: ${learned.detail}.` : 'In what are you Learned?',
  answer: learned.detail,
  picker: {
    key: 'field',
    placeholder: 'Field of study',
    choices: choicesOf(
      FIELDS.map((name) => ({ name })),
      [learned.detail],
    ),
    take: ([detail]) => ({ ...sheet, traits: sheet.traits.map((one) => (one === learned ? { ...one, detail } : one)) }),
  },
});

/** It has no prompt, and so is left out, for a hero with none of these to choose. */
export const callingPage: PageOf = (_, sheet) => {
  const learned = sheet.traits.find(({ name }) => name === 'Learned');
  const questions = [
    ...(namesGod(sheet) ? [godQuestion(sheet)] : []),
    ...(namesHour(sheet) ? [hourQuestion(sheet)] : []),
    ...(learned ? [fieldQuestion(sheet, learned)] : []),
  ];
  return {
    key: 'calling',
    title: 'Faith and learning',
    prompt: questions.map(({ line }) => line),
    holds: [sheet.god && `the god ${sheet.god}`, sheet.powerHour && `Arcane Power at ${sheet.powerHour}`].flatMap(
      (one) => one ?? [],
    ),
    breaches: [],
    open: questions.some(({ answer }) => answer === undefined),
    pickers: questions.map(({ picker }) => picker),
    boxes: questions.flatMap(({ box }) => box ?? []),
  };
};
