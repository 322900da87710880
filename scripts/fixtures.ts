import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { RULESETS } from '../src/rules/registry.js';
import { backUp } from '../src/store/backup/back-up.js';
import { richCampaign } from '../tests/data/rich.js';
import { exported } from '../tests/data/support.js';
import { Edda } from '../tests/support/game.js';

// Each release has a folder of its own, and those of earlier releases are never made again.
const { version } = JSON.parse(await readFile('package.json', 'utf8'));
const folder = join('tests/fixtures', version);
await mkdir(folder);

const edda = new Edda();
await edda.open();
try {
  for (const { id } of RULESETS) {
    const { game, heroes } = await richCampaign(edda, id);
    await writeFile(join(folder, `${id}.edda`), await exported(game));
    const { message } = await game.gm.run(game.channel, 'character export', { name: heroes[1] });
    await writeFile(join(folder, `${id}.hero.json`), message.files[0]?.bytes ?? '');
  }
  await edda.settle();
  const trouble = [...edda.errors, ...edda.discord.faults];
  if (trouble.length > 0) throw new Error(trouble.join('\n'));
  await backUp(edda.database, join(folder, 'backup.edda.gz'));
} finally {
  await edda.close();
}
console.log(`Wrote ${folder}`);
