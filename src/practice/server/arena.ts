import type { Ruleset } from '../../rules/ruleset/ruleset.js';
import { PERMISSIONS, type Permission } from '../../service/core/permissions.js';
import type { Channel, Guild, Person, StandIn } from '../stand-in/stand-in.js';

export interface Member {
  readonly person: Person;
  readonly role: string;
  /** Commands worth trying: on their turn, in a fight's thread, and outside one. */
  readonly tips: Partial<Record<'called' | 'fight' | 'elsewhere', string[]>>;
  /** An id from the time of their last input. Later messages have greater ones. */
  seenUpTo: bigint;
}

/** A server with a campaign in it, whose first fight has begun. */
export interface Arena {
  readonly rules: Ruleset;
  readonly guild: Guild;
  readonly home: Channel;
  readonly members: readonly Member[];
}

const PLAYERS = ['Alex', 'Sam'];

/** The foes that belong in an arena, or else the ruleset's first. There are two of the first kind. */
function foesOf({ characters: { foes } }: Ruleset): { list: string; target: string } {
  const fitting = foes.filter(({ name }) => /\barena\b/i.test(name));
  const names = (fitting.length > 0 ? fitting : foes.slice(0, 1)).map(({ name }) => name.toLowerCase());
  return { list: `2 ${names.join(', ')}`, target: names.at(-1) ?? '' };
}

/** Sets it all up with the commands that people would type. */
export async function buildArena(discord: StandIn, rules: Ruleset, settle: () => Promise<void>): Promise<Arena> {
  const botPermissions = Object.keys(PERMISSIONS) as Permission[];
  const guild = discord.addGuild('Practice table', { botPermissions, withBot: false });
  guild.addChannel('general');
  const home = guild.addChannel('arena');
  guild.addBot();

  const members: Member[] = [];
  const seat = (person: Person, role: string, tips: Member['tips']): void =>
    void members.push({ person, role, tips, seenUpTo: 0n });
  const type = async (person: Person, line: string): Promise<void> => {
    await person.type(home, line);
    await settle();
  };
  const foes = foesOf(rules);
  const heroes = rules.characters.sampleHeroes.map(({ name }) => name);

  const gm = guild.addPerson('GM', ['ManageChannels']);
  const opening = `/combat start name:First blood foes:${foes.list}`;
  seat(gm, 'the foes', {
    called: ['/attack target:all'],
    fight: ['/combat show', '/combat next', '/undo', '/help'],
    elsewhere: ['/help', '/campaign settings', opening],
  });
  await type(gm, `/campaign create name:The Arena ruleset:${rules.id}`);

  for (const [index, hero] of heroes.slice(0, PLAYERS.length).entries()) {
    const player = guild.addPerson(PLAYERS[index] ?? hero);
    const always = ['/sheet', '/recap', '/help'];
    seat(player, hero, {
      called: [`/attack target:${foes.target}`],
      fight: always,
      elsewhere: ['/roll what:2d6+1', ...always],
    });
    await type(player, `/character pregen name:${hero}`);
  }
  const joining = ['/character create', `/character pregen name:${heroes.at(-1)}`];
  seat(guild.addPerson('Robin'), 'newcomer', { fight: [...joining, '/combat join'], elsewhere: [...joining, '/help'] });

  await type(gm, opening);
  return { rules, guild, home, members };
}
