import fc from 'fast-check';
import { plain, type Span, type Text } from '../../src/text/text.js';

function marked(span: Span) {
  if (typeof span === 'string') return span;
  const mark = 'struck' in span ? '~~' : '**';
  return mark + plain(span) + mark;
}

export const markedUp = (lines: Text[]) => lines.map((line) => line.map(marked).join('')).join('\n');

export const joined = (...parts: fc.Arbitrary<string | number>[]) => fc.tuple(...parts).map((all) => all.join(''));
