import { type Handler, slash } from '../src/discord/handlers.js';
import { help as showHelp } from '../src/service/play/help.js';

export const help: Handler[] = [
  slash({ name: 'help', about: 'What Edda can do for you here', anywhere: true, run: showHelp }),
];
