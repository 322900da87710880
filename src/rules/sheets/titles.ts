import { capitalised } from '../../text/phrases.js';

const ABOUT_A_SHEET =
  /\b(?:character|sheet|stat ?block|stats|export(?:ed)?|report|posted|barbarians of lemuria|l\.?u\.?r\.?p\.?s)\b/i;

/** A heading in capitals is a style, not a spelling. */
function inNameCase(title: string): string {
  if (title !== title.toUpperCase() && title !== title.toLowerCase()) return title;
  const words = title.toLowerCase().split(' ');
  return capitalised(words.map((word) => (word === 'the' || word === 'of' ? word : capitalised(word))).join(' '));
}

/** The name that a sheet gives, or else the likeliest of the lines on top of it; and the lines left over. */
export function nameFromTitles(titles: readonly string[], given?: string): { name: string; others: string[] } {
  if (given !== undefined)
    return { name: given, others: titles.filter((title) => title.toLowerCase() !== given.toLowerCase()) };
  const title = titles.find((line) => !ABOUT_A_SHEET.test(line) && line.length <= 60);
  return { name: inNameCase(title?.replace(/[:.]$/, '') ?? ''), others: titles.filter((line) => line !== title) };
}
