import type { Ruleset } from '../../rules/ruleset/ruleset.js';
import type { Field } from '../../text/post.js';
import { code, plain, text } from '../../text/text.js';
import { lookIfPlayed } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';

const topic = (name: string, ...lines: [command: string, about: string][]): Field => ({
  name,
  lines: lines.map(([command, about]) => text`${code(command)} ${about}`),
});

const BEGINNING = topic(
  'Getting started',
  ['/campaign create', 'makes you the GM of this channel and its threads.'],
  ['/roll 2d6+1', 'rolls plain dice anywhere.'],
);

const PLAYING = [
  topic(
    'Your hero',
    ['/character create', 'makes one, and /character pregen gives you a sample.'],
    ['/sheet', 'shows your hero.'],
    ['/advance', 'improves them.'],
  ),
  topic(
    'The story',
    ['/say', 'posts in character.'],
    ['/roll', 'takes plain words, or dice.'],
    ['/spend', 'uses a point, with no roll.'],
    ['/recap', 'catches you up.'],
    ['/transcript', 'gives the whole story.'],
  ),
  topic(
    'Fights',
    ['/attack', 'rolls, and deals damage.'],
    ['/defend', 'dodges or parries.'],
    ['/heal', 'stabilises or treats.'],
    ['/rest', 'recovers afterwards.'],
    ['/orders', 'act for you when late. Or act early: it is held until your turn.'],
    ['/away', 'lets them act at once.'],
  ),
  topic(
    'Magic and gear',
    ['/cast', 'casts a spell.'],
    ['/spell', 'saves one.'],
    ['/craft', 'is alchemy.'],
    ['/item', 'uses or gives one.'],
  ),
  topic(
    'More',
    ['/lookup', 'explains any rule or name.'],
    ['/macro', 'saves a roll.'],
    ['/table', 'rolls on a random table.'],
    ['/privacy', 'shows what Edda keeps.'],
  ),
];

const RUNNING = [
  topic(
    'Running a fight',
    ['/combat start', 'opens one.'],
    ['/attack', 'acts for the foes.'],
    ['/combat show', 'gives every figure.'],
    ['/foe create', 'makes your own.'],
  ),
  topic(
    'Running the game',
    ['/gm', 'damages, heals and overrules.'],
    ['/gm ask', 'calls for a roll.'],
    ['/gm time', 'passes hours or days.'],
    ['/gm award', 'ends an adventure.'],
    ['/campaign settings', 'has house rules.'],
    ['/undo', 'takes back the last thing. For an older one: hold its message, Apps, Correct.'],
  ),
];

/** Without the commands that this game has no use for. */
function playing({ play }: Ruleset): Field[] {
  const unused = Object.entries({
    '/defend': play.defences.length > 0,
    '/spell': play.extraVerbs?.includes('save-spell'),
    '/craft': play.extraVerbs?.includes('craft'),
    '/item': play.extraVerbs?.includes('use'),
  }).flatMap(([command, isUsed]) => (isUsed ? [] : command));
  return PLAYING.map(({ name, lines }) => ({
    name,
    lines: lines.filter(([command = '']) => !unused.includes(plain(command))),
  }));
}

export async function help(request: Request): Promise<Answer> {
  const visit = await lookIfPlayed(request);
  if (!visit) {
    const lines = [['Edda runs the rules for play-by-post campaigns. No campaign is played here yet.']];
    return { kind: 'private', post: { cards: [{ title: 'Edda', lines, fields: [BEGINNING] }] } };
  }
  const { state, rules, isGm } = visit;
  const fields = isGm ? [...RUNNING, ...playing(rules)] : playing(rules);
  return {
    kind: 'private',
    post: { cards: [{ title: state.campaign.name, lines: [[rules.name]], fields, footer: rules.credit }] },
  };
}
