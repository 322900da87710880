import { control, type Handler, messageCommand, numberIn, slash } from '../src/discord/handlers.js';
import { openNarration } from '../src/service/story/narration.js';
import { openRewordForm, reword, takePostBack } from '../src/service/story/reword.js';
import { openSayForm, say as post } from '../src/service/story/say.js';
import { suggestSpeakers } from '../src/service/story/speaker.js';
import { LONGEST_POST, LONGEST_SPEAKER, sayForm } from '../src/service/story/speech.js';
import { fileText } from '../src/text/file-text.js';
export const say: Handler[] = [
  slash({
    name: 'say',
    about: 'Post in character, with rolls in [[double brackets]]',
    options: {
      text: {
        type: 'text',
        about: 'Your post. Leave it out to write in a form, with paragraphs',
        max: LONGEST_POST,
        prose: true,
      },
      as: {
        type: 'text',
        about: 'Who speaks: one of your heroes or, for a GM, any name',
        max: LONGEST_SPEAKER,
        suggest: suggestSpeakers,
      },
    },
    run: (request, { text, as }) => (text === undefined ? openSayForm(request, as) : post(request, text, as)),
  }),
  control('say', (request, { fields }) => post(request, fields.text, fields.as)),
  // Messages from Edda 0.1.0 have this button.
  control('say-again', async (_, { args: [as], file }) => ({
    kind: 'form',
    form: sayForm(as, file && fileText(await file.read())),
  })),
  control('narration', (request, { args: [holdId] }) => openNarration(request, numberIn(holdId))),
  control('say-edit', (request, { args: [id] }) => openRewordForm(request, numberIn(id))),
  control('say-save', (request, { args: [id], fields }) => reword(request, numberIn(id), fields.text)),
  control('say-back', (request, { args: [id] }) => takePostBack(request, numberIn(id))),
  messageCommand('Edit post', openRewordForm),
];
