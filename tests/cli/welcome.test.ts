import { expect, test } from 'vitest';
import { useEdda } from '../support/game.js';

const edda = useEdda();

async function join(closed: string[]) {
  const guild = edda.discord.addGuild('Server', { withBot: false });
  for (const name of ['general', 'table', 'chat']) {
    const channel = guild.addChannel(name);
    if (closed.includes(name)) channel.denyBot('SendMessages');
  }
  guild.addBot();
  await edda.discord.botReady();
  await edda.settle();
  return () => guild.channels.flatMap(({ name, messages }) => messages.map(({ shown }) => `${name}: ${shown}`));
}

test('added to a server, Edda says how to begin, and not again at a restart', async () => {
  const said = await join([]);
  await edda.restart();
  await edda.settle();
  expect(said()).toEqual([expect.stringMatching(/^general: .*\/campaign create/s)]);
});

test('it takes the first channel that it may write in, or keeps quiet', async () => {
  expect((await join(['general']))()).toEqual([expect.stringMatching(/^table: /)]);
  expect((await join(['general', 'table', 'chat']))()).toEqual([]);
});
