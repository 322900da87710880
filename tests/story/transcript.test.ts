import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import type { Reply } from '../../src/practice/stand-in/stand-in.js';
import { HTML } from '../../src/service/story/as-html.js';
import { MARKDOWN } from '../../src/service/story/as-markdown.js';
import { LARGEST_FILE } from '../../src/service/story/transcript.js';
import { useEdda } from '../support/game.js';
import { addHistory, keepSecrets, upTo, versesIn } from './history.js';

const edda = useEdda();

const filesOf = ({ message }: Reply) => message.files.map(({ bytes }) => Buffer.from(bytes).toString());
const tagsIn = (html: string) => new Set([...html.matchAll(/<([a-z][a-z\d]*)/gi)].map(([, tag]) => tag));

describe('a transcript', () => {
  test('of a fight comes from the summary’s button, and holds that fight alone', async () => {
    const game = await edda.campaign('lemuria', 'Jandar');
    const player = game.player('Jandar');
    const thread = await game.fight('arena guard');
    await player.run(game.channel, 'say', { text: 'Meanwhile.' });
    edda.rolls(5, 5, 6);
    await player.run(thread, 'say', { text: 'I *loose*. [[attack guard with bow]]' });
    const ending = await game.gm.run(thread, 'combat end');
    expect(ending.text).toContain('1 of 1 foe fell.\nFallen: Arena guard.\nJandar Joth\nLifeblood 11/11 · Hero Points');
    const reply = await player.press(ending.message, 'Transcript');
    expect([reply.private, reply.message.files.map(({ name }) => name)]).toEqual([true, ['brawl.md', 'brawl.html']]);
    const [markdown, html] = filesOf(reply);
    expect(markdown).toMatch(/^# Brawl.*I \*loose\*.*### Round 1.*Jandar Joth: Hit.*The fight is over/s);
    expect(html).toMatch(/<h1>Brawl.*I <em>loose<\/em>.*Jandar Joth: Hit.*<\/html>/s);
    expect(`${markdown}${html}`).not.toMatch(/Meanwhile|\d{17}|https?:/);
    await game.fight('pirate');
    const offered = await player.suggest(game.channel, 'transcript', { fight: 'br' }, 'fight');
    expect(offered.map(({ value }) => value)).toEqual(['Brawl (2)', 'Brawl']);
    expect(filesOf(await player.run(game.channel, 'transcript', { fight: 'brawl 2' }))[0]).toContain('Pirate');
  });

  test('has every secret for a GM, and none for a player, whatever they press', async () => {
    const game = await edda.campaign('lemuria', 'Krongar', 'Jandar');
    const { secrets, whispers } = await keepSecrets(game);
    const leaked = (reply: Reply) => filesOf(reply).map((file) => secrets.filter((secret) => file.includes(secret)));
    const player = game.player('Krongar');
    expect(leaked(await game.gm.run(game.channel, 'transcript'))).toEqual([secrets, secrets]);
    const own = await player.run(game.channel, 'transcript');
    const forged = `transcript:${(await game.state()).campaign.id}:0:gm:1:0`;
    for (const reply of [own, await player.pressId(own.message, forged)]) expect(leaked(reply)).toEqual([[], []]);
    expect(filesOf(own)[0]).toContain('@Jandar Joth made a secret roll.');
    expect(leaked(await game.gm.run(whispers, 'transcript', { players: true }))).toEqual([[], []]);
  });

  test('of a long campaign comes in parts that fit, with every post once', async () => {
    const game = await edda.campaign('lemuria');
    await addHistory(game, 550, '&'.repeat(3900));
    const first = await game.gm.run(game.channel, 'transcript');
    const parts = [first, await game.gm.press(first.message, 'Next part')];
    expect(parts[1]?.message.buttons).toEqual([]);
    const sizes = parts.flatMap(({ message }) => message.files.map(({ bytes }) => bytes.length));
    expect(Math.max(...sizes)).toBeLessThanOrEqual(LARGEST_FILE);
    for (const format of [0, 1])
      expect(parts.flatMap((part) => versesIn(filesOf(part)[format] ?? ''))).toEqual(upTo(550));
  });
});

test('users’ text makes no tag, link, picture or heading in either format', () => {
  const pieces = ['<script>', '<img src=x>', '![a](b)', '[a](b)', '[a]: b', '<http://a.b>', '&lt;', '\\', '`', '```'];
  const marks = [
    '\n',
    '\r',
    '\n\n',
    '# ',
    '> ',
    '- ',
    '* ',
    '1. ',
    '    ',
    '\t',
    '===',
    '---',
    '~~~',
    '*',
    '_',
    '|',
    'a',
  ];
  const typed = fc.array(fc.constantFrom(...pieces, ...marks), { maxLength: 12 }).map((parts) => parts.join(''));
  const reader = new MarkdownIt({ html: true });
  const allowed = 'p br em strong s b blockquote article small div code hr'.split(' ');
  fc.assert(
    fc.property(typed, (words) => {
      const lines = [[words], [{ strong: words }], [{ prose: words }]];
      const cards = [{ author: words, title: words, footer: words, lines, fields: [{ name: words, lines }] }];
      const leaf = { time: 'noon', secret: false, isSpeech: false, lines, cards };
      const rendered = reader.render(MARKDOWN.leaf(leaf)) + HTML.leaf(leaf);
      expect([...tagsIn(rendered)].filter((tag) => !allowed.includes(tag ?? ''))).toEqual([]);
    }),
    { numRuns: 500 },
  );
});

test('an address stays whole in Markdown', () => {
  const address = 'https://example.com/a_b?c=1&d=2#e';
  const lines = [[`See ${address} *now*`], [{ prose: address }]];
  const markdown = MARKDOWN.leaf({ time: 'noon', secret: false, isSpeech: false, lines, cards: [] });
  expect(markdown).toContain(`See ${address} \\*now\\*  \n${address}`);
});
