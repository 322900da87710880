import { writeFileSync } from 'node:fs';
import { HANDLERS } from '../commands/index.js';
import { commandReference, REFERENCE_FILE } from './command-reference.js';

writeFileSync(REFERENCE_FILE, commandReference(HANDLERS));
