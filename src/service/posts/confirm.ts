import type { Character } from '../../rules/state.js';
import type { Post, Route } from '../../text/post.js';
import { strong, text } from '../../text/text.js';

/** Asks a GM whether their tap was meant for a player's hero. `route` does it without asking again. */
export const forTheirHeroPost = ({ name, ownerId }: Character, label: string, route: Route): Post => ({
  content: text`${{ user: ownerId ?? '' }} plays ${strong(name)}. Do this for them?`,
  controls: [{ label: `${name}: ${label}`, route }],
});
