import { openPracticeTable } from '../practice/server/server.js';
import { createLogger } from '../process/logger.js';
import { stopSignal } from '../process/stop-signal.js';
import { PORTAL } from './token.js';

/** It reads no settings, so it can reach neither Discord nor a real database. */
export async function practise(port = 0): Promise<void> {
  const stopping = stopSignal();
  console.log('Setting up the practice table…');
  const table = await openPracticeTable(port, createLogger({ logLevel: 'error' }));
  console.log(`
The practice table is open at ${table.address}
It is the real bot, with no Discord behind it. Nothing played there is kept. Ctrl+C closes it.

To run Edda in your own Discord server:
  1. Create an application at ${PORTAL}
  2. On its Bot page, press Reset Token, and copy the token.
  3. Put DISCORD_TOKEN=<the token> in a file called .env, in this folder.
  4. Start Edda again, and open the invite link that it prints.`);
  await stopping;
  await table.close();
}
