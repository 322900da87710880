// A process to be killed: it adds to the tally for ever, and reports each number once it is committed.
import fs from 'node:fs';
import { openDatabase } from '../../src/store/database/open.js';
import { silentLog } from '../support/database.js';
import { first } from './sample-migrations.js';

const { prisma } = await openDatabase({ dataDir: process.argv[2] ?? '' }, silentLog, [first]);
process.on('message', function breakTheDisk() {
  fs.fsyncSync = () => {
    throw new Error('EIO');
  };
});
for (let n = 1; ; n++) {
  await prisma.$transaction([
    prisma.$executeRaw`INSERT INTO tally VALUES (${n})`,
    prisma.$executeRaw`INSERT INTO tally VALUES (${-n})`,
  ]);
  process.send?.(n);
}
