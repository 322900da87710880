import type { Ruleset } from '../../rules/ruleset/ruleset.js';
import { orList } from '../../text/phrases.js';
import type { Field } from '../../text/post.js';
import { code, text } from '../../text/text.js';
import { lookIfPlayed } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';

type Line = readonly [command: string, about: string];

const topic = (name: string, ...lines: (Line | false | undefined)[]): Field => ({
  name,
  lines: lines.flatMap((line) => (line ? [text`${code(line[0])} ${line[1]}`] : [])),
});

const MACRO: Line = ['/macro', 'save, list, delete'];
const PRIVACY: Line = ['/privacy', 'shows what Edda keeps'];

const WITHOUT_CAMPAIGN = [
  topic(
    'Starting, in a server’s channel',
    ['/campaign create', 'makes you the GM'],
    ['/campaign import', 'loads an export'],
    ['/campaign channel', 'brings one here'],
  ),
  topic('Anywhere', ['/roll 2d6+1', 'rolls plain dice'], MACRO, ['/recap', 'lists what waits for you'], PRIVACY),
];

/** Without the commands that this game has no use for. */
function playing({ play: { defences, extraVerbs } }: Ruleset, isGm: boolean): Field[] {
  return [
    topic(
      'Your hero',
      ['/character', 'create, pregen (a sample), import, edit, use, export, retire'],
      ['/sheet', 'shows your hero'],
      ['/advance', 'improves them'],
    ),
    topic(
      'The story',
      ['/say', 'posts in character'],
      ['/roll', 'takes plain words, or dice'],
      ['/spend', 'uses points, with no roll'],
      ['/cast', 'casts a spell'],
      extraVerbs?.includes('save-spell') && ['/spell', 'save, forget, source'],
      extraVerbs?.includes('craft') && ['/craft', 'is alchemy'],
      extraVerbs?.includes('use') && ['/item', 'use, give'],
      ['/recap', 'catches you up'],
    ),
    topic(
      'Fights',
      ['/attack', 'rolls and deals damage. Out of turn, it is held for you'],
      defences.length > 0 && ['/defend', orList(defences)],
      ['/heal', 'tends the wounded'],
      ['/rest', 'recovers afterwards'],
      !isGm && ['/combat', 'join, show'],
      ['/orders', 'act for you when late'],
      ['/away', 'lets them act at once'],
    ),
    topic(
      'More',
      ['/lookup', 'explains a rule or name'],
      MACRO,
      ['/table', 'rolls on a random table'],
      ['/transcript', 'gives the whole story'],
      !isGm && ['/gm time', 'shows the calendar'],
      !isGm && ['/campaign', 'settings, check'],
      PRIVACY,
    ),
  ];
}

const RUNNING = [
  topic(
    'Running a fight',
    ['/combat start', 'opens one'],
    ['/combat', 'add, join, remove, show, next, pause, resume, end'],
    ['/attack', 'acts for the foes'],
    ['/foe', 'create, edit, delete'],
  ),
  topic(
    'Running the game',
    ['/gm ask', 'calls for a roll'],
    ['/gm time', 'passes hours or days'],
    ['/gm award', 'ends an adventure'],
    ['/gm', 'damage, heal, set, condition, reveal, approve, party'],
    ['/character give', 'hands a hero over'],
    ['/campaign', 'settings, gm, channel, check, export, import, delete'],
    ['/undo', 'takes back the last thing. For an older one: hold its message, Apps, Correct'],
  ),
];

export async function help(request: Request): Promise<Answer> {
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
