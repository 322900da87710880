import type { Ruleset } from '../../rules/ruleset/ruleset.js';
import { orList } from '../../text/phrases.js';
import type { Field } from '../../text/post.js';
import { code, command, type Span, text } from '../../text/text.js';
import { lookIfPlayed } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';

type Line = readonly [command: Span, about: string];

const topic = (name: string, ...lines: (Line | false | undefined)[]): Field => ({
  name,
  lines: lines.flatMap((line) => (line ? [text`${line[0]} ${line[1]}`] : [])),
});

const MACRO: Line = [code('/macro'), 'save, list, delete'];
const PRIVACY: Line = [command('privacy'), 'shows what Edda keeps'];

const WITHOUT_CAMPAIGN = [
  topic(
    'Starting, in a server’s channel',
    [command('campaign create'), 'makes you the GM'],
    [command('campaign import'), 'loads an export'],
    [command('campaign channel'), 'brings one here'],
  ),
  topic(
    'Anywhere',
    [command('roll'), 'rolls plain dice'],
    MACRO,
    [command('recap'), 'lists what waits for you'],
    PRIVACY,
  ),
];

/** Without the commands that this game has no use for. */
function playing({ play: { defences, extraVerbs } }: Ruleset, isGm: boolean): Field[] {
  return [
    topic(
      'Your hero',
      [code('/character'), 'create, pregen (a sample), import, edit, use, export, retire'],
      [command('sheet'), 'shows your hero'],
      [command('advance'), 'improves them'],
    ),
    topic(
      'The story',
      [command('say'), 'posts in character'],
      [command('roll'), 'takes plain words, or dice'],
      [command('spend'), 'uses points, with no roll'],
      [command('cast'), 'casts a spell'],
      extraVerbs?.includes('save-spell') && [code('/spell'), 'save, forget, source'],
      extraVerbs?.includes('craft') && [command('craft'), 'is alchemy'],
      extraVerbs?.includes('use') && [code('/item'), 'use, give'],
      [command('recap'), 'catches you up'],
    ),
    topic(
      'Fights',
      [command('attack'), 'rolls and deals damage. Out of turn, it is held for you'],
      defences.length > 0 && [command('defend'), orList(defences)],
      [command('heal'), 'tends the wounded'],
      [command('rest'), 'recovers afterwards'],
      !isGm && [code('/combat'), 'join, show'],
      [command('orders'), 'act for you when late'],
      [command('away'), 'lets them act at once'],
    ),
    topic(
      'More',
      [command('lookup'), 'explains a rule or name'],
      MACRO,
      [command('table'), 'rolls on a random table'],
      [command('transcript'), 'gives the whole story'],
      !isGm && [command('gm time'), 'shows the calendar'],
      !isGm && [code('/campaign'), 'settings, check'],
      PRIVACY,
    ),
  ];
}

const RUNNING = [
  topic(
    'Running a fight',
    [command('combat start'), 'opens one'],
    [code('/combat'), 'add, join, remove, show, next, pause, resume, end'],
    [command('attack'), 'acts for the foes'],
    [code('/foe'), 'create, edit, delete'],
  ),
  topic(
    'Running the game',
    [command('gm ask'), 'calls for a roll'],
    [command('gm time'), 'passes hours or days'],
    [command('gm award'), 'ends an adventure'],
    [code('/gm'), 'damage, heal, set, condition, reveal, approve, party'],
    [command('character give'), 'hands a hero over'],
    [code('/campaign'), 'settings, gm, channel, check, export, import, delete'],
    [command('undo'), 'takes back the last thing. For an older one: hold its message, Apps, Correct'],
  ),
];

export async function listCommands(request: Request): Promise<Answer> {
  const visit = await lookIfPlayed(request);
  if (!visit) {
    const lines = [['Edda runs the rules for play-by-post campaigns. No campaign is played here yet.']];
    return { kind: 'private', post: { cards: [{ title: 'Edda', lines, fields: WITHOUT_CAMPAIGN }] } };
  }
  const { state, rules, isGm } = visit;
  const fields = [...(isGm ? RUNNING : []), ...playing(rules, isGm)];
  return {
    kind: 'private',
    post: { cards: [{ title: state.campaign.name, lines: [[rules.name]], fields, footer: rules.credit }] },
  };
}
