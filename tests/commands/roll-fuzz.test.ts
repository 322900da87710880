import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/dice/limits.js';
import { messageBody } from '../../src/discord/view/message.js';
import { answerMessage, checkWhole } from '../../src/practice/stand-in/schemas/message.js';
import { words } from '../../src/service/core/look.js';
import type { Caller } from '../../src/service/core/request.js';
import { suggestRolls } from '../../src/service/macros/suggest.js';
import { roll } from '../../src/service/play/roll.js';
import { Refusal } from '../../src/text/refusal.js';
import { seededDice } from '../support/dice.js';
import { useEdda } from '../support/game.js';

const edda = useEdda();

const odd = fc.oneof(
  fc.constantFrom(...'*_~`|\\<>#[]()-+;!@😀\u200b\n', '@everyone', '<@1>', '[a](https://example.com)', '```'),
  fc.string({ unit: 'grapheme', maxLength: 4 }).map((some) => some.replaceAll('\0', '')),
);
const noise = fc.tuple(odd, fc.constantFrom(1, 1, 1, 7, 500)).map(([some, times]) => some.repeat(times));
const cutTo = (length: number) => (typed: string) => [...typed].slice(0, length).join('').trim();

const box = (starts: string[], pieces: string[]) =>
  fc
    .tuple(
      fc.constantFrom(...starts),
      fc.array(fc.oneof({ arbitrary: fc.constantFrom(...pieces), weight: 8 }, noise), { maxLength: 4 }),
    )
    .map(([start, rest]) => cutTo(LIMITS.length)(start + rest.join('')));

/** These answers never go to Discord, so they are dated where the outbox will not come to them. */
const now = () => Date.UTC(2200, 0);

const BOXES = {
  notation: box(
    ['2d6', 'd20', '1000d1000000', '30#33d6', '4dF', '(d%)'],
    ['!', 'k1', 'ro1', '+d6', '*999', '>=9', ';d8', '[*_*]', ' ! ', ' why'],
  ),
  'plain words': box(
    ['agility', 'str', 'mind', 'appeal'],
    [' thief', ' hard', ' boon', ' flaw', ' +1', ' -9999', ', melee', ' noticing', ' so'],
  ),
  macros: box(['zap', 'creep'], [' +1', ' hard', ' adv', '*2', ' t9', ' ! ', ' why']),
};

test.each(Object.entries(BOXES))(
  'no roll in %s gives a message that Discord would refuse',
  async (_, boxes) => {
    const game = await edda.campaign('demon-god', 'Krongar');
    const player = game.player('Krongar');
    await player.run(game.channel, 'macro save', { name: 'zap', what: '30#d20>=9 ! '.padEnd(LIMITS.length, '*') });
    await player.run(game.channel, 'macro save', { name: 'creep', what: 'agility thief' });
    edda.dice = seededDice(1);
    const caller = {
      userId: player.id,
      guildId: game.guild.id,
      channelId: game.channel.id,
      parentId: null,
      control: null,
    };
    let [count, rolled] = [0, 0];
    await fc.assert(
      fc.asyncProperty(boxes, noise.map(cutTo(200)), async (what, reason) => {
        const interactionId = `${game.channel.id}-${count++}`;
        const request = { ...edda.service, now, caller: { ...caller, interactionId, replyToken: '' } as Caller };
        const answer = await roll(request, { what, reason: reason || undefined }).catch((error) => {
          if (!(error instanceof Refusal)) throw error;
          return { kind: 'refusal', post: words(error.text) };
        });
        if (answer.kind === 'public') rolled++;
        const body = answerMessage.parse(messageBody('post' in answer ? answer.post : {}, {}));
        checkWhole({ content: '', embeds: [], components: [], files: [], flags: 0, ...(body as object) });
        expect(body.allowed_mentions).toEqual({ parse: [], users: [] });
        for (const { label } of await suggestRolls(request, what, undefined)) expect(label.trim()).not.toBe('');
      }),
      { numRuns: 250 },
    );
    expect(rolled).toBeGreaterThan(60);
  },
  120_000,
);
