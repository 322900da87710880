import type { Handler } from '../src/discord/handlers.js';
import { advance } from './advance.js';
import { ask } from './ask.js';
import { attack } from './attack.js';
import { away } from './away.js';
import { campaign } from './campaign.js';
import { cast } from './cast.js';
import { character } from './character.js';
import { combat } from './combat.js';
import { craft } from './craft.js';
import { defend } from './defend.js';
import { campaignFiles } from './export.js';
import { foe } from './foe.js';
import { gm } from './gm.js';
import { heal } from './heal.js';
import { help } from './help.js';
import { heroes } from './heroes.js';
import { lookup } from './lookup.js';
import { macro } from './macro.js';
import { orders } from './orders.js';
import { privacy } from './privacy.js';
import { question } from './question.js';
import { recap } from './recap.js';
import { rest } from './rest.js';
import { roll } from './roll.js';
import { say } from './say.js';
import { sheet } from './sheet.js';
import { spend } from './spend.js';
import { table } from './table.js';
import { time } from './time.js';
import { transcript } from './transcript.js';
import { turn } from './turn.js';
import { undo } from './undo.js';
import { whoPosted } from './who-posted.js';

export const HANDLERS: readonly Handler[] = [
  ...advance,
  ...ask,
  ...attack,
  ...away,
  ...campaign,
  ...campaignFiles,
  ...cast,
  ...character,
  ...combat,
  ...craft,
  ...defend,
  ...foe,
  ...gm,
  ...heal,
  ...help,
  ...heroes,
  ...lookup,
  ...macro,
  ...privacy,
  ...question,
  ...recap,
  ...rest,
  ...orders,
  ...roll,
  ...say,
  ...sheet,
  ...spend,
  ...table,
  ...time,
  ...turn,
  ...transcript,
  ...undo,
  ...whoPosted,
];
