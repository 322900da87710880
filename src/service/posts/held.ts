import { namesOfPlaces } from '../../rules/combat/names.js';
import type { Held } from '../../rules/pace/holds.js';
import type { Hold } from '../../rules/pace/rows.js';
import type { Situation } from '../../rules/scene.js';
import { isHidden, type State } from '../../rules/state.js';
import { andList, capitalised } from '../../text/phrases.js';
import type { Button, Post } from '../../text/post.js';
import { strong, type Text, text } from '../../text/text.js';
import { roundPhrase } from './call.js';

export const holderOf = (state: State, { actorIds }: Hold): string =>
  andList(
    namesOfPlaces(
      state,
      actorIds.flatMap((id) => state.combatants.get(id) ?? []),
    ),
  );

/** `attack Arena jemadar (bow, long range)`. */
function describeHold(state: State, { action }: Hold): string {
  const shown = action.targets.filter((target) => !isHidden(state, target));
  const targets = shown.flatMap(({ id }) => state.characters.get(id)?.name ?? []);
  const details = [action.what, action.weapon, action.how].filter(Boolean).join(', ');
  return [action.verb, andList(targets), details && `(${details})`].filter(Boolean).join(' ');
}

const heading = (held: Hold): string => `Held for ${roundPhrase(held)}`;

export const heldLine = ({ state }: Situation, held: Hold): Text =>
  text`${strong(heading(held))}, ${holderOf(state, held)}: ${describeHold(state, held)}.`;

export const withdrawButton = ({ id }: Hold, whose?: string): Button => ({
  label: whose ? `Withdraw: ${whose}` : 'Withdraw',
  route: ['withdraw', id],
});

/** For a hold that will not be rolled. */
export const narrationButtons = ({ id, say }: Hold, label = 'Edit the narration'): Button[] =>
  say ? [{ label, route: ['narration', id] }] : [];

export const narrationPost = (name: string, held: Hold): Post => ({
  content: [`The narration that ${name} held is kept, and can still be posted.`],
  controls: narrationButtons(held),
});

export function heldPost({ state }: Situation, { hold: held, preview, replaced }: Held): Post {
  const lines = [[capitalised(describeHold(state, held))], [preview]];
  const footer = 'It is rolled when the turn comes, and nobody sees it before. To change it, act again.';
  return {
    ...(held.say && { content: [{ prose: held.say }] }),
    cards: [{ author: holderOf(state, held), title: heading(held), lines, footer }],
    controls: [
      withdrawButton(held),
      ...replaced
        .filter(({ say }) => say !== held.say)
        .slice(0, 1)
        .flatMap((one) => narrationButtons(one, 'Earlier narration')),
    ],
  };
}
