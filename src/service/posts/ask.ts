import { stillToRoll } from '../../rules/pace/asks.js';
import type { Ask } from '../../rules/pace/rows.js';
import type { Situation } from '../../rules/scene.js';
import { characterOf } from '../../rules/state.js';
import type { Button, Post } from '../../text/post.js';
import { mentions, strong, text } from '../../text/text.js';

const rollButton = ({ id }: Ask): Button => ({ label: 'Roll', route: ['ask', id], style: 'primary' });

export const topicOf = ({ what, reason }: Ask): string => (reason ? `${what} (${reason})` : what);

/** The part of an ask's message that is drawn again as the rolls come in. */
export function askTally(ask: Ask): Pick<Post, 'cards' | 'controls'> {
  const missing = ask.stopped ? 'did not roll' : 'waiting';
  const lines = ask.tally.map(({ name, outcome }) => text`${strong(name)}: ${outcome ?? missing}`);
  const rolled = ask.tally.filter(({ resultId }) => resultId !== null).length;
  return {
    cards: [{ lines, footer: `${rolled} of ${ask.tally.length} rolled` }],
    controls: ask.stopped || rolled === ask.tally.length ? [] : [rollButton(ask)],
  };
}

function calling({ state }: Situation, ask: Ask, opening: string): Post {
  const late = stillToRoll(state, ask).flatMap(({ characterId }) => characterOf(state, characterId).ownerId ?? []);
  const ping = [...new Set(late)];
  return { content: text`${strong(`${opening} ${topicOf(ask)}.`)} ${mentions(ping)}`, ping };
}

export const askPost = (situation: Situation, ask: Ask): Post => ({
  ...calling(situation, ask, 'Roll'),
  ...askTally(ask),
});

export const askReminderPost = (situation: Situation, ask: Ask): Post => ({
  ...calling(situation, ask, 'Reminder: roll'),
  controls: [rollButton(ask)],
});

export function allRolledPost({ state }: Situation, ask: Ask): Post {
  const ping = state.campaign.gmIds;
  return { content: text`${mentions(ping)} ${strong(`All have rolled ${topicOf(ask)}.`)}`, ping, ...askTally(ask) };
}
