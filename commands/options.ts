import type { Option } from '../src/discord/handlers.js';
import type { ExtraVerb, Verb } from '../src/rules/ruleset/play.js';
import { suggestExtra } from '../src/service/play/extras.js';
import { suggestActors, suggestBox, suggestCharacters, suggestTargets } from '../src/service/play/suggest.js';

type TextOption = Omit<Option, 'required'> & { readonly type: 'text' };

export const AS = {
  type: 'text',
  about: 'Who does it, if not your active hero or the foe whose turn it is',
  suggest: suggestActors,
} as const satisfies Option;

export const SAY = { type: 'text', about: 'Narration to go with it', max: 1500, prose: true } as const satisfies Option;

export const WHO = {
  type: 'text',
  about: 'A character, a group, several with commas, or “all” for the heroes',
  required: true,
  suggest: suggestCharacters,
} as const satisfies Option;

export const targetOption = (verb: Verb, about: string): TextOption => ({
  type: 'text',
  about,
  suggest: (request, _, typed) => suggestTargets(request, verb, typed),
});

/** A box of an action that not every ruleset has. Its `name` option is the action's note. */
export const extraOption = (verb: ExtraVerb, box: 'what' | 'target', about: string): TextOption => ({
  type: 'text',
  about,
  suggest: (request, _, typed) => suggestExtra(request, verb, box, { ...typed, note: typed.name }),
});

/** A box of an action, whose autocomplete shows what would be rolled. */
export const boxOption = (verb: Verb, box: 'what' | 'how' | 'weapon', about: string): TextOption => ({
  type: 'text',
  about,
  suggest: (request, _, typed) => suggestBox(request, verb, box, typed),
});
