import { group, type Handler, slash } from '../src/discord/handlers.js';
import { suggestSampleHeroes, takeSampleHero } from '../src/service/heroes/samples.js';

export const character: Handler[] = [
  group('character', 'Your heroes'),
  slash({
    name: 'character pregen',
    about: 'Take one of the sample heroes',
    options: { name: { type: 'text', about: 'Which one', required: true, suggest: suggestSampleHeroes } },
    run: (request, { name }) => takeSampleHero(request, name),
  }),
];
