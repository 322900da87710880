import type { Channel, Person } from '../../src/practice/stand-in/stand-in.js';
import { whoIsUp } from '../../src/rules/combat/order.js';
import { rulesetOf } from '../../src/rules/registry.js';
import { openFights } from '../../src/rules/state.js';
import { seededDice } from '../support/dice.js';
import type { Edda, Game } from '../support/game.js';

/** What the first player writes. Each holds the word “quokka”, so that a search finds them all. */
export const WRITTEN = {
  post: 'I feed the quokka.',
  narration: 'A quokka watches.',
  held: 'The quokka waits its turn.',
  reason: 'for the quokka',
  macro: 'quokka luck',
  description: 'Raised by a quokka.\nFears nothing.',
  portrait: 'https://example.com/quokka.png',
};

/** A sheet roll that the first sample hero can make. */
const usualRoll = (ruleset: string) => (ruleset === 'lurps' ? 'listen' : 'strength');

async function addFoes(game: Game, ruleset: string) {
  const { foes } = rulesetOf(ruleset).characters;
  const from = foes.find((foe) => !rulesetOf(ruleset).characters.actsAsGroup(foe))?.name ?? '';
  await game.gm.run(game.channel, 'foe create', { name: 'Old Tusk', from });
}

async function describeHero(game: Game, player: Person) {
  const { message } = await player.run(game.channel, 'character edit');
  const { modal } = await player.press(message, 'Name and look');
  await player.submit(modal, { Description: WRITTEN.description, Portrait: WRITTEN.portrait });
  await player.press(message, 'Save');
}

/** Moves the fight on until it is the turn of the heroes, or of the foes. */
export async function untilUp(game: Game, thread: Channel, side: 'heroes' | 'foes') {
  for (let tries = 0; tries < 10; tries++) {
    const state = await game.state();
    const fight = openFights(state).find(({ threadId }) => threadId === thread.id);
    const up = fight ? whoIsUp({ state, rules: rulesetOf(state.campaign.ruleset), now: 0 }, fight) : [];
    if (up[0]?.side === side) return state.characters.get(up[0].id)?.name ?? '';
    await game.gm.run(thread, 'combat next');
  }
  throw new Error(`The turn never came to the ${side}`);
}

const EXTRAS: Record<string, [command: string, options: Record<string, string>][]> = {
  lemuria: [
    ['gm set', { what: 'Magician', value: '2' }],
    ['gm set', { what: 'Alchemist', value: '2' }],
    ['spell save', { name: 'Dazzle', what: 'first magnitude, line of sight' }],
    ['cast', { what: 'Dazzle' }],
    ['craft', { what: 'common healing potion' }],
  ],
  lurps: [['cast', { what: 'fire 1' }]],
};

async function outsideFights(game: Game, ruleset: string, [first, second]: string[]) {
  const { channel, gm } = game;
  const [player, other] = [game.player(first ?? ''), game.player(second ?? '')];
  await gm.run(channel, 'campaign settings', { setting: 'foe-health', value: 'figures' });
  await describeHero(game, player);
  await player.run(channel, 'macro save', { name: WRITTEN.macro, what: '3d6' });
  await player.run(channel, 'macro save', { name: `${WRITTEN.macro} too`, what: '2d6+1', as: first ?? '' });
  await player.run(channel, 'roll', { what: `2d6 ! ${WRITTEN.reason}` });
  const { message } = await player.run(channel, 'roll', { what: usualRoll(ruleset), reason: WRITTEN.reason });
  await game.edda.settle();
  const correction = await gm.onMessage(message, 'Correct');
  await gm.choose(correction.message, 'Change the modifier by', ['-8']);
  await gm.press((await gm.onMessage(message, 'Correct')).message, 'Void');
  await player.run(channel, 'roll', { what: usualRoll(ruleset), reason: WRITTEN.reason });
  await gm.run(channel, 'undo');
  await player.run(channel, 'say', { text: `${WRITTEN.post} [[d20]]` });
  await player.run(channel, 'sheet', { share: true });
  await player.run(channel, 'orders', { what: 'pass', dm: true });
  await player.submit((await player.run(channel, 'character import')).modal, {
    'The sheet': 'Name: Quokka\nStrength 1',
  });
  await other.run(channel, 'say', { text: 'The gate groans open.' });
  await other.run(channel, 'roll', { what: 'd100', secret: true });
  await other.run(channel, 'macro save', { name: 'smash', what: 'd12', as: second ?? '' });
  await other.run(channel, 'character create');
  const form = await gm.run(channel, 'table', { name: 'Omens', action: 'write' });
  await gm.submit(form.modal, { entries: 'A red moon\nA dead crow' });
  await gm.run(channel, 'table', { name: 'Omens' });
  await gm.run(channel, 'gm damage', { who: second ?? '', amount: '3' });
  await gm.run(channel, 'undo');
  for (const [command, options] of EXTRAS[ruleset.replace('demon-god', 'lemuria')] ?? [])
    await gm.run(channel, command, { ...options, [command === 'gm set' ? 'who' : 'as']: second ?? '' });
  await gm.run(channel, 'gm time', { pass: '2 days' });
  await gm.run(channel, 'gm award');
}

/** A campaign with rows in every table: a past, and a fight in progress with a held action. */
export async function richCampaign(edda: Edda, ruleset: string) {
  edda.dice = seededDice(7);
  const heroes = rulesetOf(ruleset)
    .characters.sampleHeroes.slice(0, 3)
    .map(({ name }) => name);
  const [first = '', second = '', third = ''] = heroes;
  const game = await edda.campaign(ruleset, ...heroes);
  const { channel, gm } = game;
  const player = game.player(first);
  await addFoes(game, ruleset);
  await outsideFights(game, ruleset, heroes);

  const past = await game.fight('Old Tusk', { name: 'The Gate', heroes: first });
  await untilUp(game, past, 'heroes');
  await player.run(past, 'attack', { target: 'Old Tusk', say: WRITTEN.narration });
  await untilUp(game, past, 'foes');
  await player.run(past, 'attack', { target: 'Old Tusk', say: WRITTEN.held });
  await gm.run(past, 'combat next');
  await gm.run(past, 'combat end');

  const asked = await gm.run(channel, 'gm ask', { what: usualRoll(ruleset), reason: 'The portcullis' });
  await player.press(asked.message, 'Roll');
  const thread = await game.fight('2 Old Tusk', { name: 'The Pit' });
  await gm.run(thread, 'combat add', { foes: 'Old Tusk', hidden: true });
  await gm.run(thread, 'gm condition', { who: second, name: 'Dazed', rounds: 9 });
  await gm.run(thread, 'attack', { as: await untilUp(game, thread, 'foes'), target: second, say: 'It lunges.' });
  await untilUp(game, thread, 'foes');
  await player.run(thread, 'attack', { target: 'Old Tusk 1', say: WRITTEN.held });
  await game.player(third).run(channel, 'away');
  await edda.settle();
  return { game, thread, player, heroes: [first, second, third] as const };
}
