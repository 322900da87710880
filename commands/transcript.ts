import { control, type Handler, numberIn, slash } from '../src/discord/handlers.js';
import { suggestFightsOnRecord, transcript as writeTranscript } from '../src/service/story/transcript.js';

export const transcript: Handler[] = [
  slash({
    name: 'transcript',
    about: 'The campaign or one fight, as Markdown and as a web page',
    options: {
      fight: { type: 'text', about: 'One fight, in place of the whole campaign', suggest: suggestFightsOnRecord },
      players: { type: 'flag', about: 'For a GM: leave out the secrets, for a copy to share' },
    },
    run: (request, { fight, players }) => writeTranscript(request, { fight, forPlayers: !!players, part: 1, after: 0 }),
  }),
  control('transcript', (request, { args: [fight, copy, part, after] }) =>
    writeTranscript(request, {
      fight: numberIn(fight),
      forPlayers: copy === 'players',
      part: numberIn(part) || 1,
      after: numberIn(after),
    }),
  ),
];
