import { control, type Handler, numberIn } from '../src/discord/handlers.js';
import { answerQuestion } from '../src/service/play/act.js';
import { Refusal } from '../src/text/refusal.js';

export const question: Handler[] = [
  control('answer', async (request, { args: [choice], file }) => {
    if (!file) throw new Refusal('Discord no longer has what you typed. Give the command again.');
    return answerQuestion(request, await file.read(), numberIn(choice));
  }),
];
