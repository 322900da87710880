import { LONGEST_NAME } from '../../rules/characters.js';
import type { Form, FormField, Post } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { type Phrase, plain, text } from '../../text/text.js';
import { formBack, type HandedBack, textBack } from '../core/unsent.js';

export const LONGEST_POST = 4000;
export const MOST_INLINE_ROLLS = 5;

/** A name, and quotation marks around it. */
export const LONGEST_SPEAKER = LONGEST_NAME + 2;

export const POST_FIELD: FormField = { key: 'text', label: 'Your post', long: true, maxLength: LONGEST_POST };

export const sayForm = (as: string | undefined, typed?: string): Form => ({
  title: 'Post in character',
  route: ['say'],
  fields: [
    { key: 'as', label: 'As', optional: true, maxLength: LONGEST_SPEAKER, value: as },
    { ...POST_FIELD, about: 'Rolls go in double brackets: [[2d6]], [[attack guard]].', value: typed },
  ],
});

/** An embed's room, which must also hold the backslashes that disarm links and mentions. */
const LONGEST_DRAWN = 4096;
const INLINE = /(?<!\\)\[\[(.*?)\]\](?!\])/g;
const UNCLOSED = /(?<![\\[])\[\[.{0,30}/;

/** A stored post holds its words as they were typed. They are empty once it is removed. */
export const typedIn = (post: Post | null): string => plain(post?.content ?? []);

export const inlineRollsIn = (typed: string): string[] =>
  [...typed.matchAll(INLINE)].map(([, inside = '']) => inside.trim().replace(/\s+/g, ' '));

/** A mark shows where each roll was made. Its result is a message of Edda's own, which no writer can forge or edit. */
export const withRollsMarked = (typed: string): string =>
  typed.replace(INLINE, (_, inside: string) => `\`🎲 ${inside.trim().replaceAll('`', 'ˋ')}\``);

export function requirePostable(typed: string): void {
  if ([...typed].length > LONGEST_POST) throw new Refusal(`A post can be at most ${LONGEST_POST} characters long.`);
  const rolls = inlineRollsIn(typed);
  if (rolls.length > MOST_INLINE_ROLLS) throw new Refusal(`A post holds at most ${MOST_INLINE_ROLLS} rolls.`);
  if (rolls.includes('')) throw new Refusal('[[ ]] is empty. Put a roll in it, such as [[2d6]].');
  const unclosed = UNCLOSED.exec(typed.replace(INLINE, ''));
  if (unclosed)
    throw new Refusal(`“${unclosed[0]}” has no ]] on its line. If it is not a roll, put a backslash before it.`);
  const marked = withRollsMarked(typed);
  const excess = marked.length + (marked.match(/[[<]/g)?.length ?? 0) - LONGEST_DRAWN;
  if (excess > 0) throw new Refusal(`With its brackets and emoji, that is ${excess} characters too long for Discord.`);
}

/** A stored post as a card. A webhook shows the same words under the speaker's own name. */
export function speechPost(post: Post, undone = false): Post {
  const { speaker } = post;
  const card = {
    ...(speaker && { author: speaker.name }),
    ...(speaker?.portrait && { portrait: speaker.portrait }),
    lines: [[{ prose: withRollsMarked(typedIn(post)) }]],
    ...(undone && inlineRollsIn(typedIn(post)).length > 0 && { footer: 'The GM took back the rolls in this post.' }),
  };
  return { cards: [card], ...(speaker && { speaker }) };
}

/** For a post that Discord would not take. It is not offered again if its fight has kept it, or if it made rolls. */
export function undeliveredBack(why: Phrase, post: Post, isKept: boolean): HandedBack {
  const typed = typedIn(post);
  if (isKept) return textBack(text`${why} It goes out when the fight resumes.`, typed);
  if (inlineRollsIn(typed).length > 0) return textBack(text`${why} Its rolls stand.`, typed);
  return formBack(why, sayForm(post.speaker?.name, typed));
}
