import { type Handler, messageCommand } from '../src/discord/handlers.js';
import { showWriter } from '../src/service/story/writer.js';

export const whoPosted: Handler[] = [messageCommand('Who posted this?', showWriter)];
