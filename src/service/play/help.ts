import { isStanding, isStopped, isUnderWay, whoIsUp } from '../../rules/combat/order.js';
import { opponentsOf } from '../../rules/combat/targets.js';
import { type Character, characterOf, type Fight, fightOf, heroesOf } from '../../rules/state.js';
import type { Queries } from '../../store/store.js';
import type { Post } from '../../text/post.js';
import { code, command, type Text, text } from '../../text/text.js';
import { ownFight, ownHero } from '../core/actors.js';
import { lookIfPlayed, type Visit } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { fightsSeenBy } from '../core/sight.js';
import { waitingHero } from '../heroes/newcomers.js';
import { asksOf, waitingLines } from '../pace/waiting.js';

/** What to do next. */
interface Step {
  readonly title: string;
  readonly lines: readonly Text[];
  readonly example?: string | undefined;
}

const tap = (name: string, does: string): Text => text`${command(name)} ${does}`;

const NO_CAMPAIGN: Step = {
  title: 'No campaign is played here yet',
  lines: [
    ['Edda runs the rules for play-by-post games.'],
    tap('campaign create', 'starts one, with you as GM.'),
    tap('roll', 'rolls plain dice.'),
  ],
  example: '/roll 2d6+1',
};

const NO_SERVER: Step = {
  title: 'Campaigns are played in servers',
  lines: [tap('recap', 'lists what waits for you.'), tap('roll', 'rolls plain dice anywhere.')],
  example: '/roll 2d6+1',
};

const MAKE_A_HERO = [
  tap('character pregen', 'takes a ready one.'),
  tap('character create', 'builds your own.'),
  tap('character import', 'reads a sheet that you have.'),
];

const where = ({ fight: here }: Visit, fight: Fight): Text[] =>
  fight !== here && fight.threadId ? [text`Play in ${{ channel: fight.threadId }}.`] : [];

const isUp = (visit: Visit, fight: Fight, plays: (character: Character) => boolean): boolean =>
  isUnderWay(fight) && whoIsUp(visit, fight).some(({ id }) => plays(characterOf(visit.state, id)));

function attackExample(visit: Visit, fight: Fight, side: 'heroes' | 'foes'): string | undefined {
  const [target] = opponentsOf(visit, fight, side);
  return target && `/attack target:${target.name}`;
}

function rollExample(visit: Visit, hero: Character): string {
  return visit.rules.play.quickRolls(visit, hero)[0] ?? '2d6';
}

function fighterStep(visit: Visit, hero: Character, fight: Fight): Step {
  const say = tap('say', 'posts in character.');
  if (fight.paused === 'gm' || fight.paused === 'unreachable' || isStopped(fight))
    return { title: 'The fight waits for the GM', lines: [say] };
  const example = attackExample(visit, fight, visit.state.combatants.get(hero.id)?.side ?? 'heroes');
  if (isUp(visit, fight, (one) => one === hero)) {
    const defend = visit.rules.play.defences.length > 0 ? [tap('defend', 'guards instead.')] : [];
    const lines = [tap('attack', 'rolls and deals the damage.'), ...defend, tap('roll', 'tries anything else.')];
    return { title: `It is ${hero.name}’s turn`, lines, example };
  }
  const lines = [
    tap('attack', 'now, and it is held until your turn.'),
    tap('orders', 'say what to do if you are late.'),
  ];
  return { title: 'You need not wait for your turn', lines: [...where(visit, fight), ...lines], example };
}

async function playerStep(queries: Queries, visit: Visit): Promise<Step> {
  const { state, rules } = visit;
  const waiting = await waitingHero(queries, visit);
  if (waiting) return { title: `${waiting} waits for a GM`, lines: [['You will be told when they answer.']] };
  const hero = ownHero(visit);
  if (!hero) {
    const free = rules.characters.sampleHeroes.find(({ name }) => !heroesOf(state).some((one) => one.name === name));
    return {
      title: 'First, you need a hero',
      lines: MAKE_A_HERO,
      example: free && `/character pregen name:${free.name}`,
    };
  }
  if (rules.play.isDead(visit, hero))
    return { title: `${hero.name} is dead`, lines: [['To play on, make another hero.'], ...MAKE_A_HERO] };
  if ((await asksOf(queries, visit)).length > 0)
    return { title: 'The GM has asked for a roll', lines: [['Press Roll on the GM’s message.']] };
  if (!isStanding(visit, hero)) {
    const lines = [text`Another hero can help with ${command('heal')}.`, tap('sheet', 'shows how bad it is.')];
    return { title: `${hero.name} is ${rules.play.fallen(visit, hero)}`, lines };
  }
  const fight = ownFight(visit);
  if (fight) return fighterStep(visit, hero, fight);
  if (visit.fight && !fightOf(state, hero))
    return { title: `${hero.name} is not in this fight`, lines: [tap('combat join', 'takes a place in it.')] };
  return {
    title: `Play ${hero.name}`,
    lines: [
      tap('say', 'posts in character.'),
      tap('roll', 'takes plain words, or dice.'),
      tap('sheet', 'shows your hero.'),
      tap('recap', 'catches you up.'),
    ],
    example: `/roll ${rollExample(visit, hero)}`,
  };
}

function refereeStep(visit: Visit, fight: Fight): Step {
  const there = where(visit, fight);
  const undo = tap('undo', 'takes back a mistake.');
  if (fight.paused)
    return { title: `${fight.name} is paused`, lines: [...there, tap('combat resume', 'goes on with it.')] };
  if (isStopped(fight))
    return {
      title: `${fight.name} is decided`,
      lines: [...there, tap('combat end', 'closes it.'), tap('combat add', 'brings more foes.')],
    };
  if (isUp(visit, fight, ({ ownerId }) => ownerId === null)) {
    const lines = [tap('attack', 'acts for those who are up.'), tap('combat next', 'moves on without them.'), undo];
    return { title: 'It is the foes’ turn', lines, example: attackExample(visit, fight, 'foes') };
  }
  const lines = [tap('combat show', 'shows who is awaited.'), tap('combat next', 'moves on without them.'), undo];
  return { title: 'The players are to act', lines: [...there, ...lines] };
}

function gmStep(visit: Visit): Step {
  const fights = fightsSeenBy(visit);
  const fight =
    visit.fight ?? fights.find((one) => isUp(visit, one, ({ ownerId }) => ownerId === null)) ?? fights.at(-1);
  if (fight) return refereeStep(visit, fight);
  if (heroesOf(visit.state).length === 0) {
    const lines = [
      text`Each player uses ${command('character pregen')} or ${command('character create')} here.`,
      tap('campaign settings', 'shows the house rules.'),
    ];
    return { title: 'First, your players need heroes', lines };
  }
  return {
    title: 'Set a scene',
    lines: [
      tap('say', 'narrates, or speaks as anyone.'),
      tap('gm ask', 'calls for a roll.'),
      tap('combat start', 'opens a fight.'),
      tap('gm award', 'ends an adventure.'),
    ],
    example: `/combat start name:Ambush foes:3 ${visit.rules.characters.foes[0]?.name}`,
  };
}

function stepPost({ title, lines, example }: Step, waiting: readonly Text[] = [], author?: string): Post {
  const shown = example ? [text`For example: ${code(example)}`] : [];
  return {
    cards: [{ ...(author && { author }), title, lines: [...waiting, ...lines, ...shown] }],
    controls: [{ label: 'All commands', route: ['help-all'] }],
  };
}

/** The reader's next step, from where they stand. */
export async function help(request: Request): Promise<Answer> {
  const visit = await lookIfPlayed(request);
  if (!visit) return { kind: 'private', post: stepPost(request.caller.guildId ? NO_CAMPAIGN : NO_SERVER) };
  const step = visit.isGm ? gmStep(visit) : await playerStep(request.store, visit);
  return { kind: 'private', post: stepPost(step, await waitingLines(request.store, visit), visit.state.campaign.name) };
}
