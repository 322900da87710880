import type { Channel, Message, Person, Reply } from '../src/practice/stand-in/stand-in.js';
import type { Arena } from './stage.js';

type Who = 'gm' | 'player' | 'pellem' | 'magician' | 'newcomer';
type Input = (person: Person, channel: Channel, last: Reply) => Promise<Reply>;

/** Who gives which input where. Its name is the row that it is timed under; one with no name only prepares. */
export type Step = [name: string, who: Who, where: 'thread' | 'channel' | 'spare', input: Input];

const typed =
  (line: string): Input =>
  (person, channel) =>
    person.type(channel, line);

const latest = (channel: Channel, fits: (message: Message) => boolean) => {
  const message = channel.messages.findLast(fits);
  if (!message) throw new Error(`No message fits ${fits}`);
  return message;
};

/** The newest control whose id starts so. A menu is given its first choice. */
const pressed =
  (route: string, label?: string): Input =>
  (person, channel) => {
    const controlsOf = (message: Message) =>
      message.components.flatMap(
        (row) => row.components as { custom_id: string; label?: string; options?: { value: string }[] }[],
      );
    const find = (message: Message) =>
      controlsOf(message).find((one) => one.custom_id.startsWith(`${route}:`) && (!label || one.label === label));
    const message = channel.messages.findLast(find);
    const control = message && find(message);
    if (!message || !control) throw new Error(`No ${route} control is in view`);
    return person.pressId(
      message,
      control.custom_id,
      control.options?.slice(0, 1).map(({ value }) => value),
    );
  };

/** A page button of a list that is too short here to have one. */
const turned =
  (route: string, args: string): Input =>
  (person, _, last) =>
    person.pressId(last.message, `${route}:0:${args}`);

const submitted =
  (fields: Record<string, string>): Input =>
  (person, _, last) =>
    person.submit(last.modal, fields);

const command = (who: Who, where: Step[2], line: string): Step => [
  /^[^:]+?(?= \w+:|$)/.exec(line)?.[0] ?? line,
  who,
  where,
  typed(line),
];
const button = (who: Who, where: Step[2], route: string, label?: string): Step => [
  `control ${route}`,
  who,
  where,
  pressed(route, label),
];
const form = (who: Who, where: Step[2], route: string, fields: Record<string, string>): Step => [
  `form ${route}`,
  who,
  where,
  submitted(fields),
];
const page = (who: Who, where: Step[2], route: string, args: string): Step => [
  `control ${route}`,
  who,
  where,
  turned(route, args),
];
const quietly = (who: Who, where: Step[2], line: string): Step => ['', who, where, typed(line)];

/** The one step that is meant to be refused. */
export const REFUSED = '/say, refused';

const SHEET =
  'Tara\nOrigin: Valgard\nStrength 2 Agility 2 Mind 0 Appeal 0\nBrawl 1 Melee 2 Ranged 0 Defence 1\nCareers: Barbarian 2, Thief 1, Hunter 1, Slave 0';

const CRAFT = '/craft what:common healing potion +9 name:Salve';

/** A natural 2 ruins the work whatever the odds, and the next steps need the potion. */
const craftUntilMade: Input = async (gm, channel, last) => {
  let reply = last;
  while (/Failure|Calamitous/.test(reply.text)) {
    await gm.run(channel, 'undo');
    reply = await gm.type(channel, `${CRAFT} as:argol`);
  }
  return reply;
};

const FIGHT: Step[] = [
  command('gm', 'thread', '/combat show'),
  page('gm', 'thread', 'fight-page', '1'),
  command('gm', 'thread', '/combat add foes:2 pirates hidden:true'),
  command('gm', 'thread', '/gm reveal'),
  command('gm', 'thread', '/combat remove who:pirates'),
  command('gm', 'thread', '/gm condition who:brute name:Aflame rounds:2 damage:1'),
  command('gm', 'thread', '/gm set who:molina what:strength value:2'),
  command('gm', 'thread', '/gm damage who:molina amount:14'),
  button('player', 'thread', 'lasting'),
  command('gm', 'thread', '/gm heal who:molina amount:12'),
  command('gm', 'thread', '/combat pause'),
  command('gm', 'thread', '/combat resume'),
  quietly('player', 'thread', '/roll what:agility'),
  button('player', 'thread', 'offer', 'Luck of the Gods'),
  [
    'Correct',
    'gm',
    'thread',
    (gm, thread) =>
      gm.onMessage(
        latest(thread, ({ shown }) => shown.includes('Agility')),
        'Correct',
      ),
  ],
  button('gm', 'thread', 'correct'),
  button('player', 'thread', 'end-turn'),
  command('gm', 'thread', '/undo'),
  button('gm', 'thread', 'redo'),
  quietly('gm', 'thread', '/undo'),
  command('player', 'thread', '/spend what:twist of fate note:A rope'),
  command('player', 'thread', '/defend how:dodge'),
  ['/attack, held', 'player', 'thread', typed('/attack target:brute')],
  button('player', 'thread', 'withdraw'),
  button('pellem', 'thread', 'turn', 'Dodge'),
  command('magician', 'thread', '/cast what:first magnitude target:brute'),
  command('player', 'thread', '/orders what:dodge'),
  command('player', 'thread', '/away until:in 3 days'),
  button('player', 'thread', 'back'),
  command('gm', 'thread', '/combat next'),
  ['/attack, by five rabble', 'gm', 'thread', typed('/attack target:all as:guards')],
  button('gm', 'thread', 'fight-on'),
  quietly('newcomer', 'thread', '/character pregen name:rork'),
  command('newcomer', 'thread', '/combat join'),
  command('gm', 'thread', '/combat end'),
  quietly('gm', 'thread', '/gm heal who:all amount:30'),
  command('gm', 'thread', '/combat start name:Second foes:jit, 3 pirates'),
  quietly('gm', 'thread', '/gm damage who:jit, pirates amount:3'),
  button('gm', 'thread', 'end-fight'),
];

const STORY: Step[] = [
  command('player', 'channel', '/say text:Molina creeps on. [[agility thief]]'),
  button('player', 'channel', 'say-edit'),
  form('player', 'channel', 'say-save', {}),
  [
    'Edit post',
    'player',
    'channel',
    (player, channel) =>
      player.onMessage(
        latest(channel, ({ authorName }) => authorName.startsWith('Molina')),
        'Edit post',
      ),
  ],
  quietly('player', 'channel', '/say'),
  form('player', 'channel', 'say', { text: 'A long post. '.repeat(250) }),
  [REFUSED, 'player', 'channel', typed('/say text:Oops [[nonsense]]')],
  button('player', 'channel', 'form-again'),
  command('gm', 'channel', '/gm ask what:mind'),
  button('player', 'channel', 'ask'),
  ['', 'gm', 'channel', pressed('ask')],
  button('gm', 'channel', 'stop-ask'),
  command('pellem', 'channel', '/recap'),
  button('pellem', 'channel', 'recap-earlier'),
  page('pellem', 'channel', 'recap', ''),
  page('gm', 'channel', 'recap-unsaid', '0'),
  page('pellem', 'channel', 'recap-all', '1'),
  command('player', 'channel', '/help'),
  button('player', 'channel', 'help-all'),
  command('player', 'channel', '/lookup name:jemadar'),
  page('player', 'channel', 'lookup-list', 'Weapon:1'),
  quietly('player', 'channel', '/lookup name:track'),
  button('player', 'channel', 'lookup'),
  command('player', 'channel', '/macro save name:sneak what:agility thief'),
  command('player', 'channel', '/macro list'),
  page('player', 'channel', 'macros', '0:1'),
  command('player', 'channel', '/macro delete name:sneak'),
  quietly('gm', 'channel', '/table name:Weather action:write'),
  form('gm', 'channel', 'table-save', { entries: '1-4 Sun\n5-6 Rain for d6 days' }),
  button('gm', 'channel', 'table-share'),
  button('gm', 'channel', 'table-edit'),
  command('gm', 'channel', '/table name:weather'),
  page('gm', 'channel', 'table-page', 'stock:0:1'),
  quietly('player', 'channel', '/sheet'),
  button('player', 'channel', 'quick-roll'),
];

const HEROES: Step[] = [
  quietly('gm', 'channel', '/gm damage who:molina amount:6'),
  command('player', 'channel', '/rest kind:short'),
  command('magician', 'channel', '/heal target:molina'),
  command('magician', 'channel', '/spell save name:Spark what:first magnitude'),
  command('magician', 'channel', '/spell forget what:Spark'),
  command('magician', 'channel', '/spell source what:noon'),
  command('gm', 'channel', '/gm time pass:10 days'),
  command('gm', 'channel', '/gm award'),
  command('player', 'channel', '/advance what:mind'),
  quietly('pellem', 'channel', '/advance'),
  button('pellem', 'channel', 'advance-pick'),
  button('pellem', 'channel', 'advance'),
  ['', 'pellem', 'channel', pressed('advance-pick')],
  button('pellem', 'channel', 'advance-buy'),
  command('gm', 'channel', '/gm party'),
  page('gm', 'channel', 'party', '1'),
  command('newcomer', 'channel', '/character create'),
  button('newcomer', 'channel', 'hero-choose'),
  button('newcomer', 'channel', 'hero-page', 'Review'),
  ['', 'newcomer', 'channel', (newcomer, _, last) => newcomer.choose(last.message, 'Change a page', ['Attributes'])],
  button('newcomer', 'channel', 'hero-type'),
  form('newcomer', 'channel', 'hero-answer', { Strength: '2', Agility: '2', Mind: '0', Appeal: '0' }),
  button('newcomer', 'channel', 'hero-fill'),
  button('newcomer', 'channel', 'hero-save'),
  quietly('newcomer', 'channel', '/character import'),
  form('newcomer', 'channel', 'hero-import', { sheet: SHEET }),
  ['', 'newcomer', 'channel', pressed('hero-save')],
  command('gm', 'channel', '/gm approve who:tara'),
  command('newcomer', 'channel', '/character edit'),
  button('newcomer', 'channel', 'hero-discard'),
  quietly('player', 'channel', '/character edit'),
  ['', 'player', 'channel', (player, _, last) => player.choose(last.message, 'Change a page', ['Attributes'])],
  ['', 'player', 'channel', pressed('hero-type')],
  ['', 'player', 'channel', submitted({ Appeal: '0' })],
  ['', 'player', 'channel', pressed('hero-page', 'Review')],
  ['', 'player', 'channel', pressed('hero-save')],
  button('gm', 'channel', 'hero-revert'),
  command('newcomer', 'channel', '/character export'),
  command('newcomer', 'channel', '/character use name:rork'),
  command('newcomer', 'channel', '/character retire name:tara'),
  ['/character give', 'gm', 'channel', (gm, channel) => gm.run(channel, 'character give', { name: 'rork', to: gm })],
  command('newcomer', 'channel', '/character pregen name:argol'),
  command('newcomer', 'channel', CRAFT),
  ['', 'gm', 'channel', craftUntilMade],
  command('newcomer', 'channel', '/item give what:salve target:molina'),
  quietly('gm', 'channel', '/gm damage who:molina amount:2'),
  command('player', 'channel', '/item use what:salve'),
];

const CAMPAIGN: Step[] = [
  command('gm', 'channel', '/foe create name:Zatara from:villain figures:Strength 2, Melee 3'),
  command('gm', 'channel', '/foe edit name:zatara figures:Defence 2'),
  command('gm', 'channel', '/foe delete name:zatara'),
  quietly('gm', 'channel', '/foe create name:Tara paste:true'),
  form('gm', 'channel', 'foe-paste', { figures: 'Strength 2' }),
  command('gm', 'channel', '/campaign settings setting:initiative value:rolled'),
  command('gm', 'channel', '/campaign check'),
  [
    '/campaign gm',
    'gm',
    'channel',
    (gm, channel) => gm.run(channel, 'campaign gm', { user: channel.guild?.addPerson('Co-GM') }),
  ],
  command('gm', 'spare', '/campaign channel'),
  quietly('gm', 'spare', '/campaign channel remove:true'),
  command('gm', 'spare', '/campaign create name:Other ruleset:lemuria'),
  command('gm', 'spare', '/campaign delete'),
  button('gm', 'spare', 'delete-campaign'),
  command('gm', 'channel', '/transcript'),
  button('gm', 'thread', 'transcript'),
  command('gm', 'channel', '/campaign export'),
  [
    '/campaign import',
    'gm',
    'spare',
    (gm, spare, last) => gm.run(spare, 'campaign import', { file: last.message.files[0] }),
  ],
  command('pellem', 'channel', '/privacy'),
  button('pellem', 'channel', 'privacy-export'),
  page('pellem', 'channel', 'privacy-show', ''),
  button('pellem', 'channel', 'privacy-ask'),
  button('pellem', 'channel', 'privacy-erase'),
];

/** Every other command and control, in an order in which each is legal. */
export const TOUR: Step[] = [...FIGHT, ...STORY, ...HEROES, ...CAMPAIGN];

export function castOf({ guild, gm, player, others, channel, thread }: Arena) {
  const [pellem, , magician] = others as [Person, Person, Person];
  return {
    people: { gm, player, pellem, magician, newcomer: guild.addPerson('Newcomer') },
    places: { channel, thread, spare: guild.addChannel('spare') },
  };
}
