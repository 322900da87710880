import { expect, test } from 'vitest';
import { LEGAL_BLOCK } from '../../rules/lemuria/characters/support.js';
import { lastPost, useEdda } from '../../support/game.js';
import { fileOf, heroesIn, importAndSave } from './support.js';

const edda = useEdda();

test('a pasted sheet is shown, with what could not be placed, before it is saved', async () => {
  const game = await edda.campaign('demon-god');
  const form = await game.gm.run(game.channel, 'character import');
  const review = await game.gm.submit(form.modal, { 'The sheet': `${LEGAL_BLOCK}Luck 3` });
  expect([review.private, await heroesIn(game)]).toEqual([true, []]);
  expect(review.text).toMatch(/Not placed\n“Luck 3”[\s\S]*Tamsin Vey[\s\S]*Boons\nSneaky/);
  await game.gm.press(review.message, 'Save');
  expect(await game.pool('Tamsin')).toBe(11);
});

test('a file is the same hero however it was saved', async () => {
  const game = await edda.campaign('lemuria');
  const block = LEGAL_BLOCK.replace('Tamsin', 'Zoë');
  const windows = block.replaceAll('\n', '\r\n');
  const files = [
    block,
    `\ufeff${windows}`,
    Buffer.from(`\ufeff${windows}`, 'utf16le'),
    Buffer.from(windows.replace("'", '\u0092'), 'latin1'),
  ];
  const shown = [];
  for (const file of files)
    shown.push((await game.gm.run(game.channel, 'character import', { file: fileOf(file) })).text);
  expect(shown[0]).toMatch(/This hero is within the rules\.\nZoë Vey/);
  expect(new Set(shown).size).toBe(1);
});

test.each([
  ['x'.repeat(200_001), 'The most is 200 KB'],
  ['%PDF-1.7', 'not plain text'],
  [Buffer.from([0x89, 0x50, 0, 0]), 'not plain text'],
  [`{"format":"edda-hero","sheet":${'['.repeat(90_000)}${']'.repeat(90_000)}}`, 'JSON'],
  [`Name: ${'n'.repeat(61)}\nMind 1`, 'at most 60 characters'],
])('a file that is no sheet is refused: case %#', async (contents, why) => {
  const game = await edda.campaign('lemuria');
  expect((await game.gm.run(game.channel, 'character import', { file: fileOf(contents) })).text).toContain(why);
});

test('a long list of what could not be placed comes whole, as a file', async () => {
  const game = await edda.campaign('lemuria');
  const junk = Array.from({ length: 80 }, (_, index) => `An idle remark of some length, numbered ${index}`).join('\n');
  const { message } = await game.gm.run(game.channel, 'character import', { file: fileOf(LEGAL_BLOCK + junk) });
  expect(message.shown).toMatch(/and 55 more[\s\S]*Thief 2/);
  expect(Buffer.from(message.files[0].bytes).toString().split('\n')).toHaveLength(80);
});

test('both exports import into another campaign as the same sheet', async () => {
  const home = await edda.campaign('lemuria', 'Rork');
  const rork = home.player('Rork');
  const { message } = await rork.run(home.channel, 'character export');
  expect(message.files.map(({ name }) => name)).toEqual(['rork-kozaar.json', 'rork-kozaar.txt']);
  const sheet = (await rork.run(home.channel, 'sheet')).text;
  for (const { bytes } of message.files) {
    const away = await edda.campaign('lemuria');
    await importAndSave(away, away.gm, bytes);
    expect((await away.gm.run(away.channel, 'sheet')).text.replace("'", '’')).toBe(sheet);
  }
});

test('a retired hero leaves play, and comes back from their file', async () => {
  const game = await edda.campaign('lemuria', 'Krongar');
  const player = game.player('Krongar');
  await importAndSave(game, player, LEGAL_BLOCK);
  const { message } = await player.run(game.channel, 'character retire', { name: 'tamsin' });
  await edda.settle();
  expect(lastPost(game.channel).shown).toBe('Tamsin Vey retires.');
  expect(await heroesIn(game)).toMatchObject([{ name: 'Krongar', active: true }]);
  await importAndSave(game, player, message.files[0].bytes);
  expect((await heroesIn(game)).map(({ name }) => name)).toEqual(['Krongar', 'Tamsin Vey']);
});

test('a GM pastes a creature into a form, and it can be fought', async () => {
  const game = await edda.campaign('lemuria', 'Krongar');
  const form = await game.gm.run(game.channel, 'foe create', { name: 'Marsh devil', paste: true });
  const block =
    '[b]Marsh devil[/b]\nSize: Large\nStrength 4, Agility 2\nDefence 1\nLifeblood 22\nAttacks:\n- bite +3 d6+2 (poison)\n- 2 claws +1 d6';
  const made = await game.gm.submit(form.modal, { 'Stat block': block });
  expect([made.private, made.text.includes('Club')]).toEqual([true, false]);
  expect(made.text).toContain('2 claws +1 to hit, d6');
  await game.fight('marsh devil');
  expect(await game.pool('Marsh devil')).toBe(22);
});
