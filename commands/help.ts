import { control, type Handler, slash } from '../src/discord/handlers.js';
import { listCommands } from '../src/service/play/command-list.js';
import { help as showHelp } from '../src/service/play/help.js';

export const help: Handler[] = [
  slash({ name: 'help', about: 'What to do next, and every command', anywhere: true, run: showHelp }),
  control('help-all', listCommands),
];
