import { audienceIn, type Passage } from '../../store/history.js';
import type { Queries } from '../../store/store.js';
import type { Post } from '../../text/post.js';
import { plain, type Span, type Text } from '../../text/text.js';
import { GM_LANE, recipientOf } from '../core/lanes.js';
import type { Visit } from '../core/look.js';
import { readersOf, seesAudience, type Viewer } from '../core/sight.js';
import { askTally } from '../posts/ask.js';
import { resultPost } from '../posts/result.js';
import { undonePost } from '../posts/undone.js';
import { speechPost, typedIn } from './speech.js';

const CALL = /^(?:Round \d+|Surprise round)\b/;

/** All the players as one viewer: those who can read the campaign's home. */
export async function tableOf(queries: Queries, visit: Visit): Promise<Viewer> {
  const { id, homeChannelId } = visit.state.campaign;
  return readersOf(visit, await audienceIn(queries, id, homeChannelId));
}

export const isForGm = ({ lane, result }: Passage): boolean => lane === GM_LANE || !!result?.secret;

export const wentUnsaid = ({ parked, discordId }: Passage): boolean => parked && !discordId;

export function mayRead(viewer: Viewer, passage: Passage): boolean {
  if (recipientOf(passage.lane)) return false;
  if (viewer.isGm) return true;
  return (
    !isForGm(passage) && !(passage.kind === 'say' && wentUnsaid(passage)) && seesAudience(viewer, passage.audienceId)
  );
}

export function linesOf(content: Text): Text[] {
  const lines: Span[][] = [[]];
  for (const span of content) {
    const [first = '', ...rest] = typeof span === 'string' ? span.split('\n') : [span];
    lines.at(-1)?.push(first);
    lines.push(...rest.map((piece) => [piece]));
  }
  return lines.map((line) => line.filter((span) => span !== '')).filter((line) => line.length > 0);
}

/** Whose turn it was is no part of the story, but the notes that rode on the call are. */
function notesOn({ content = [] }: Post): Post | null {
  const at = content.findIndex((span) => typeof span === 'object' && 'strong' in span && CALL.test(span.strong));
  const notes = content.slice(0, Math.max(at, 0));
  return plain(notes).trim() === '' ? null : { content: notes };
}

/** What a passage adds to the story, if anything. */
export function storyIn({ kind, post, result, ask, undone }: Passage): Post | null {
  if (result) return resultPost(result, undone);
  if (!post) return null;
  if (ask) return { ...post, ...askTally(ask) };
  if (kind === 'say') return typedIn(post) === '' ? null : speechPost(post, undone);
  const told = kind === 'call' ? notesOn(post) : post;
  return told && undone ? undonePost(told) : told;
}
