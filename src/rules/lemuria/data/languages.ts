import { finder, type Named } from '../../catalogue.js';

export interface Language extends Named {
  readonly about: string;
  readonly written: boolean;
  /** How many of a hero's languages it counts as. */
  readonly picks: number;
}

const language = (name: string, about: string, rest: Partial<Language> = {}): Language => ({
  name,
  aliases: [],
  about,
  written: true,
  picks: 1,
  ...rest,
});

export const LANGUAGES: readonly Language[] = [
  language('Lemurian', 'The common speech of the cities'),
  language('Beshaari', 'Of the desert nomads'),
  language('Cerulean', 'Of the blue giants; never written', { written: false }),
  language('Grooth', 'The beast-folk’s grunts and signs; never written', { written: false }),
  language('Haklatii', 'Of the winged folk'),
  language('Sea Tongue', 'The pirates’ cant; never written', { written: false }),
  language('Sorceric', 'Of the magicians; it counts as two', { picks: 2 }),
  language('Valgardish', 'Of the north', { aliases: ['Valgardian'] }),
  language('Ygddari', 'Of the ancient ruins', { aliases: ['Old Tongue'] }),
];

export const findLanguage = finder(LANGUAGES);
