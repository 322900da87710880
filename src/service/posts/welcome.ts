import type { Post } from '../../text/post.js';
import { code, joinText, strong, text } from '../../text/text.js';

const LINES = [
  text`${strong('Edda runs the rules for play-by-post campaigns.')}`,
  text`GM: begin with ${code('/campaign create')}, in the channel where you will play.`,
  text`Anyone: try ${code('/roll 2d6+1')} now, or ${code('/help')}.`,
];

/** Plain text, so that it needs no permission but to send. */
export const WELCOME: Post = { content: joinText(LINES, '\n') };
