import type { Choice } from '../text/post.js';
import type { State } from './state.js';

export interface Setting<Value extends string = string> {
  /** Stored with the campaign, so it never changes. */
  readonly key: string;
  readonly label: string;
  /** The heading that it is listed under. */
  readonly topic?: string;
  readonly standard: Value;
  readonly choices: readonly (Choice & { readonly value: Value })[];
  /** For a setting that takes more than its choices: the value to store, or a Refusal. */
  readonly parse?: (typed: string) => Value;
}

export const under = (topic: string, settings: readonly Setting[]): Setting[] =>
  settings.map((setting) => ({ ...setting, topic }));

export function settingOf<Value extends string>(state: State, setting: Setting<Value>): Value {
  return (state.campaign.settings[setting.key] as Value | undefined) ?? setting.standard;
}
