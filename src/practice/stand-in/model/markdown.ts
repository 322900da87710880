const LITERAL =
  /\\([^\p{L}\p{N}\s])|```(?:\w*\n)?([\s\S]+?)\n?```|``(.+?)``|`([^`]+)`|<(https?:\/\/[^\s>]+)>|(https?:\/\/[^\s)>]+)/gu;
const HELD = /\uE000(\d+)\uE001/g;
const LINE_MARK = /^(?:>>> |> )?(?:#{1,3} |-# )?/gm;
const PAIRED_MARKS = [
  /<(\/[\w -]+):\d+>/g,
  /\[([^\]\n]+)\]\(<?\uE000\d+\uE001>?\)/g,
  /\*\*([\s\S]+?)\*\*(?!\*)/g,
  /__([\s\S]+?)__(?!_)/g,
  /~~([\s\S]+?)~~/g,
  /\|\|([\s\S]+?)\|\|/g,
  /\*(?!\s)([^*]+?)(?<!\s)\*/g,
  /\b_([^_]+?)_\b/g,
];

/** The words that a reader sees once Discord has drawn the markdown. Mentions and timestamps stay as written. */
export function withoutMarkdown(markdown: string): string {
  const literals: string[] = [];
  const held = markdown.replace(LITERAL, (_match, ...groups: (string | undefined)[]) => {
    literals.push(groups.find((group) => group !== undefined) ?? '');
    return `\uE000${literals.length - 1}\uE001`;
  });
  return PAIRED_MARKS.reduce((text, mark) => text.replace(mark, '$1'), held.replace(LINE_MARK, '')).replace(
    HELD,
    (match, index: string) => literals[Number(index)] ?? match,
  );
}
