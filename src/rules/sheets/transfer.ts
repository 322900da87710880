import { z } from 'zod';
import { shorten } from '../../text/phrases.js';
import { Refusal } from '../../text/refusal.js';
import type { Template } from '../ruleset/characters.js';
import type { Reading, SheetLine } from '../ruleset/creation.js';
import type { Situation } from '../scene.js';
import { checkPortrait } from './identity.js';

const FORMAT = 'edda-hero';
const VERSION = 1;
/** JSON can spell characters that no text has, and that the database refuses. */
const UNSTORABLE = /[\0\p{Cs}]/gu;

const HEADER = z.object({ format: z.literal(FORMAT), version: z.number() });
const BODY = z.object({ ruleset: z.string(), name: z.string(), portrait: z.string().nullish(), sheet: z.unknown() });

export function heroAsJson({ rules }: Situation, { name, portrait, sheet }: Template): string {
  const file = { format: FORMAT, version: VERSION, ruleset: rules.id, name, portrait: portrait ?? null, sheet };
  return `${JSON.stringify(file, null, 2)}\n`;
}

export const allLines = (situation: Situation, hero: Template): SheetLine[] => [
  ['Name', hero.name],
  ...situation.rules.creation.lines(situation, hero),
  ['Portrait', hero.portrait ?? ''],
  ['Description', situation.rules.creation.description(hero)],
];

/** For a forum. It leaves out the history of advancement. */
export const heroAsText = (situation: Situation, hero: Template): string =>
  allLines(situation, hero)
    .flatMap(([label, value]) => (value === '' ? [] : `${label}: ${value}\n`))
    .join('');

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json, (_, value) => (typeof value === 'string' ? value.replace(UNSTORABLE, '') : value));
  } catch {
    throw new Refusal(
      'That starts like JSON, but is cut short or damaged. Export the hero again, and send the whole file.',
    );
  }
}

function readJson({ rules }: Situation, json: string): Template {
  const file = parseJson(json);
  const version = HEADER.safeParse(file).data?.version;
  if (version !== undefined && version > VERSION)
    throw new Refusal('That hero comes from a newer Edda than this one. Paste its text export instead.');
  const body = version === undefined ? undefined : BODY.safeParse(file).data;
  if (!body) throw new Refusal('That JSON is not a hero from /character export. Paste the sheet as text instead.');
  try {
    return {
      name: body.name,
      kind: 'hero',
      portrait: body.portrait ?? null,
      sheet: rules.creation.checkSheet(body.sheet),
    };
  } catch (error) {
    if (!(error instanceof Refusal) || body.ruleset === rules.id) throw error;
    throw new Refusal(`That hero was made for ${shorten(body.ruleset, 40)}, and this campaign plays ${rules.id}.`);
  }
}

/** A stat block, or Edda's own JSON. */
export function readHero(situation: Situation, pasted: string): Reading {
  // Forums and chat put fences and headings around pasted JSON.
  const isJson = pasted.trimStart().startsWith('{') || pasted.includes(`"${FORMAT}"`);
  const reading: Reading = isJson
    ? {
        hero: readJson(situation, pasted.slice(pasted.indexOf('{'), pasted.lastIndexOf('}') + 1)),
        unplaced: [],
        notes: [],
      }
    : situation.rules.creation.read(situation, pasted);
  try {
    return { ...reading, hero: { ...reading.hero, portrait: checkPortrait(reading.hero.portrait) } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...reading, hero: { ...reading.hero, portrait: null }, unplaced: [...reading.unplaced, error.message] };
  }
}
