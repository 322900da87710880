import type { Field } from '../../text/post.js';
import { code, text } from '../../text/text.js';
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

const PLAYING = topic(
  'Playing',
  ['/character pregen', 'gives you a sample hero.'],
  ['/say', 'posts in character, with rolls such as [[2d6]].'],
  ['/recap', 'catches you up, and /transcript gives the whole story.'],
  ['/sheet', 'shows your hero.'],
  ['/roll', 'takes plain words from your sheet, or dice. It shows your chance as you type.'],
  ['/attack', 'rolls to hit, and deals the damage.'],
  ['/defend', 'dodges, parries or breaks free.'],
  ['/cast', 'casts a spell, and /spell saves one.'],
  ['/rest', 'recovers after a fight.'],
  ['/craft', 'is alchemy, and /item uses or gives what you carry.'],
  ['/heal', 'stabilises or treats someone.'],
  ['/orders', 'says what your hero does if you are late. Out of turn, just act: it is held until your turn.'],
  ['/away', 'lets your orders act at once, so that nobody waits.'],
  ['/spend', 'uses a point away from a roll. The other spends are buttons on the result.'],
  ['/macro', 'saves a roll under a name.'],
  ['/lookup', 'explains a rule, a weapon, a place or anything else in the game.'],
  ['/table', 'rolls on a random table.'],
);

const RUNNING = topic(
  'Running the game',
  ['/combat start', 'opens a fight in its own thread.'],
  ['/attack', 'acts for the foes whose turn it is.'],
  ['/combat show', 'gives you every exact figure.'],
  ['/gm', 'damages, heals, sets figures and gives conditions.'],
  ['/gm time', 'shows the calendar, and passes hours or days.'],
  ['/gm ask', 'calls for a roll, with one button and a tally.'],
  ['/undo', 'takes back the last thing done here. For an older one: hold its message, Apps, Correct.'],
  ['/foe create', 'makes a foe of your own.'],
  ['/campaign settings', 'holds the house rules.'],
);

export async function help(request: Request): Promise<Answer> {
  const visit = await lookIfPlayed(request);
  if (!visit) {
    const lines = [['Edda runs the rules for play-by-post campaigns. No campaign is played here yet.']];
    return { kind: 'private', post: { cards: [{ title: 'Edda', lines, fields: [BEGINNING] }] } };
  }
  const { state, rules, isGm } = visit;
  const fields = isGm ? [RUNNING, PLAYING] : [PLAYING];
  return {
    kind: 'private',
    post: { cards: [{ title: state.campaign.name, lines: [[rules.name]], fields, footer: rules.credit }] },
  };
}
