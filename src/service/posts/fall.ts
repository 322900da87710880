import { healthText } from '../../rules/pools.js';
import type { Situation } from '../../rules/scene.js';
import type { Character } from '../../rules/state.js';
import type { Post } from '../../text/post.js';
import { strong, text } from '../../text/text.js';
import { lastingButtons } from './result.js';

/** A new message, since an edit would notify nobody. */
export function fallPost(situation: Situation, hero: Character): Post {
  const owner = hero.ownerId ?? '';
  return {
    content: text`${{ user: owner }} ${strong(hero.name)} is down: ${healthText(situation, hero)}.`,
    controls: lastingButtons(situation, hero),
    ping: [owner],
  };
}
