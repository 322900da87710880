import { type OwnRows, ownRows, type Part, partsOf } from '../../store/data/people.js';
import { andList, counted } from '../../text/phrases.js';
import type { Button, Post } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { strong, type Text, text, toText } from '../../text/text.js';
import { words } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { DAYS_KEPT } from './departures.js';
import { erasePerson } from './erase.js';
import { longJob } from './long-job.js';

const MOST_LISTED = 15;
const EXPORT: Button = { label: 'Export my data', route: ['privacy-export'] };

const OWN_THINGS: Record<keyof OwnRows, [one: string, many: string]> = {
  macros: ['macro', 'macros'],
  recentRolls: ['list of recent rolls', 'lists of recent rolls'],
  drafts: ['draft of a hero', 'drafts of heroes'],
  absences: ['absence', 'absences'],
  directMessages: ['request for direct messages', 'requests for direct messages'],
};

const inPlace = ({ caller }: Request, post: Post): Answer => ({
  kind: caller.control?.isPrivate ? 'update' : 'private',
  post,
});

function partLine({ name, isGm, heroes, entries }: Part): Text {
  const facts = [
    ...(isGm ? ['GM'] : []),
    ...heroes.map((hero) => hero.name),
    counted(entries, 'log entry', 'log entries'),
  ];
  return text`${strong(name)}: ${facts.join(', ')}`;
}

export async function showPrivacy(request: Request): Promise<Answer> {
  const { store, caller } = request;
  const parts = await partsOf(store, caller.userId);
  const things = Object.entries(await ownRows(store, caller.userId)).flatMap(([kind, { length }]) =>
    length > 0 ? counted(length, ...OWN_THINGS[kind as keyof OwnRows]) : [],
  );
  const lines = [
    ...parts.slice(0, MOST_LISTED).map(partLine),
    ...(parts.length > MOST_LISTED ? [[`…and ${counted(parts.length - MOST_LISTED, 'more campaign')}.`]] : []),
    ...(things.length > 0 ? [[`${andList(things)}.`]] : []),
  ];
  const footer = `Edda keeps your Discord id and what you give its commands. It cannot read your other messages. A server’s campaigns are deleted ${DAYS_KEPT} days after it removes Edda.`;
  const isEmpty = lines.length === 0;
  return inPlace(request, {
    cards: [{ title: 'Your data', lines: isEmpty ? [['Edda holds nothing about you.']] : lines, footer }],
    controls: isEmpty ? [] : [EXPORT, { label: 'Erase my data', route: ['privacy-ask'], style: 'danger' }],
  });
}

export async function askToErase(request: Request): Promise<Answer> {
  const { store, caller } = request;
  const led = (await partsOf(store, caller.userId)).filter(({ isOnlyGm }) => isOnlyGm).map(({ name }) => name);
  const lines = [
    ...(led.length > 0
      ? [
          text`You are the only GM of ${strong(andList(led))}. Name another with /campaign gm first, or use /campaign delete. Otherwise someone with Manage Server will have to.`,
        ]
      : []),
    'Your heroes retire, in every server. Your posts, narration, portraits, descriptions, macros and drafts go, and your name leaves the log.',
    'Campaigns keep your heroes’ names and figures, how their rolls came out, and any foes and tables that you made as GM.',
    'Messages that are already on Discord stay there. Remove any with Edit post first.',
  ].map(toText);
  return inPlace(request, {
    cards: [{ title: 'Erase your data? This cannot be undone.', tone: 'dire', lines }],
    controls: [
      { label: 'Erase for good', route: ['privacy-erase', caller.userId], style: 'danger' },
      { label: 'Keep it', route: ['privacy-show'] },
      EXPORT,
    ],
  });
}

/** `asked` is whom the question was put to. */
export function eraseOwnData(request: Request, asked: string | undefined): Promise<Answer> {
  const { userId } = request.caller;
  if (asked !== userId) throw new Refusal('That question was for someone else. Use /privacy yourself.');
  return longJob(userId, async () => {
    await erasePerson(request, userId);
    return inPlace(request, words('Your data is erased. If you use Edda again, it starts afresh.'));
  });
}
