import { waitingAsks } from '../../rules/pace/asks.js';
import type { Ask } from '../../rules/pace/rows.js';
import { type Fight, heroesOf, openFights } from '../../rules/state.js';
import { andList } from '../../text/phrases.js';
import { command, joinText, type Text, text } from '../../text/text.js';
import { lackingLines } from '../campaign/check.js';
import { send } from '../core/draft.js';
import { fightsSeenBy, readersOf } from '../core/sight.js';
import { type Input, sayHere } from '../core/write.js';
import { notifyGm } from '../delivery/threads.js';
import { askReminderPost, topicOf } from '../posts/ask.js';

const namesOf = (fights: readonly Fight[]): string => andList(fights.map(({ name }) => name));

function tellGmOfPrivate(input: Input, fights: readonly Fight[], asks: readonly Ask[]): void {
  const lines = [
    ...(fights.length > 0
      ? [
          text`Paused, and kept from the table: ${namesOf(fights)}. Use ${command('combat resume')} in a private thread or channel to go on in secret.`,
        ]
      : []),
    ...asks.map(
      (ask) => text`${topicOf(ask)} was asked for in private. Use ${command('gm ask')} again where it belongs.`,
    ),
  ];
  if (lines.length > 0) notifyGm(input, joinText(lines, '\n'));
}

/** Greets an imported campaign, and gives what was waiting a new message, since the old ones were left behind. */
export function welcome(input: Input, privateAskIds: ReadonlySet<unknown>): void {
  const { state, rules, caller } = input;
  const known = fightsSeenBy(readersOf(input));
  const lines: Text[] = [
    text`${rules.name}, imported by ${{ user: caller.userId }}, who is its GM. ${command('campaign gm')} adds others.`,
    ...heroesOf(state).map(({ name, ownerId }) => text`${name}: ${{ user: ownerId ?? '' }}`),
    ...(known.length > 0 ? [text`Paused: ${namesOf(known)}. GM: go on with ${command('combat resume')}.`] : []),
    ...lackingLines(caller),
  ];
  input.entry.undoable = false;
  const footer =
    '/recap has the story so far, and the buttons of your open offers. Direct messages are off until asked for again.';
  sayHere(input, { cards: [{ title: state.campaign.name, lines, footer }] });

  const privateAsks = waitingAsks(state).filter(({ id }) => privateAskIds.has(id));
  for (const ask of privateAsks) ask.stopped = true;
  // A file never chooses whom Edda pings.
  for (const ask of waitingAsks(state)) send(input, input.lane, { ...askReminderPost(input, ask), ping: [] }, 'call');
  const privateFights = openFights(state).filter((fight) => !known.includes(fight));
  tellGmOfPrivate(input, privateFights, privateAsks);
}
