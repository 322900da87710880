import type { Option } from '../src/discord/handlers.js';
import type { Verb } from '../src/rules/ruleset/play.js';
import type { Box } from '../src/service/play/prospect.js';
import { suggestAction, suggestActors, suggestSubjects } from '../src/service/play/suggest.js';

type TextOption = Omit<Option, 'required'> & { readonly type: 'text' };

/** Stands in for a name that is still to be typed. */
const UNNAMED = 'Unnamed';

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
  suggest: suggestSubjects,
} as const satisfies Option;

/** A box of an action, whose autocomplete offers only what would be accepted. Any `name` option is the action's note. */
export const boxOption = (verb: Verb, box: Box | 'as', about: string): TextOption => ({
  type: 'text',
  about,
  suggest: (request, _, typed, options) => {
    const note = typed.note ?? typed.name ?? (options.name?.required ? UNNAMED : undefined);
    return suggestAction(request, verb, box, { ...typed, note }, options);
  },
});

export const actorOption = (verb: Verb): TextOption => boxOption(verb, 'as', AS.about);

export const targetOption = (verb: Verb, about: string): TextOption => boxOption(verb, 'target', about);
