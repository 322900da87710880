import { z } from 'zod';
import { TABLE_SETTINGS } from '../../rules/combat/settings.js';
import { RULESETS } from '../../rules/registry.js';
import type { Template } from '../../rules/ruleset/characters.js';
import type { Ruleset } from '../../rules/ruleset/ruleset.js';
import type { Row } from '../../store/data/rows.js';
import { shorten } from '../../text/phrases.js';
import { orRefusal, Refusal } from '../../text/refusal.js';
import { badFile, unsound } from './file.js';
import { EXPORTED, EXPORTED_MODELS, type Exported, type Line } from './tables.js';

const anyLine = z.tuple([z.string(), z.unknown()]);

const FROM_NEWER = 'If it comes from a newer Edda, this one needs an upgrade';

const named = (model: string, row: unknown): string => {
  const { id, name } = (row ?? {}) as Row;
  const which = typeof name === 'string' ? ` “${shorten(name, 60)}”` : typeof id === 'number' ? ` ${id}` : '';
  return `${model.replace(/\B[A-Z]/g, ' $&').toLowerCase()}${which}`;
};

export function readLine(value: unknown): Line {
  const [model = '', unread] = anyLine.safeParse(value).data ?? [];
  if (!EXPORTED_MODELS.includes(model as Exported))
    throw unsound(`it holds a kind of record that is unknown. ${FROM_NEWER}`);
  const { data, error } = EXPORTED[model as Exported].shape.safeParse(unread);
  if (data) return [model as Exported, data];
  const [column] = error.issues[0]?.path ?? [];
  const fault = column ? `an impossible value for “${String(column)}”` : `fields that are unknown. ${FROM_NEWER}`;
  throw unsound(`${named(model, unread)} has ${fault}`);
}

function requireSettings(rules: Ruleset, settings: Record<string, string>): void {
  for (const [key, value] of Object.entries(settings)) {
    const setting = [...rules.settings, ...TABLE_SETTINGS].find((one) => one.key === key);
    if (setting?.choices.some((choice) => choice.value === value)) continue;
    if (orRefusal(() => setting?.parse?.(value)) !== value)
      throw unsound(`the setting “${shorten(key, 40)}” cannot be “${shorten(value, 40)}”`);
  }
}

/** The ruleset of a file's first line. */
export function rulesIn([model, campaign]: Line): Ruleset {
  if (model !== 'Campaign') throw unsound('it does not start with a campaign');
  const rules = RULESETS.find(({ id }) => id === campaign.ruleset);
  if (!rules) throw badFile(`That campaign plays “${shorten(String(campaign.ruleset), 40)}”, which this Edda lacks.`);
  requireSettings(rules, campaign.settings as Record<string, string>);
  return rules;
}

function faultIn(rules: Ruleset, { kind, sheet }: Pick<Template, 'kind' | 'sheet'>): string | null {
  const { foes, foeBlanks } = rules.characters;
  if (kind !== 'hero' && ![...foeBlanks, ...foes].some((foe) => foe.kind === kind)) return 'is of no known kind';
  const checked = orRefusal(() => rules.creation.checkSheet(sheet));
  return checked instanceof Refusal ? `has a sheet that cannot be read (${checked.message.replace(/\.$/, '')})` : null;
}

function faultOf(rules: Ruleset, [model, row]: Line, nextId: number): string | null {
  const { stored } = rules;
  if (model === 'Campaign') return 'is a second campaign';
  if (Number(row.id) >= nextId) return 'has an id that the campaign has not reached';
  if (model === 'Character' && !stored.status.safeParse(row.status).success) return 'has a state that cannot be read';
  if (model === 'Character' || model === 'Foe') return faultIn(rules, row as unknown as Template);
  if (model === 'HeroDraft') return faultIn(rules, row.hero as Template) ?? faultIn(rules, row.base as Template);
  if (model === 'Result' && row.data && !stored.record.safeParse(row.data).success)
    return 'has dice that cannot be read';
  return null;
}

/** Whether the campaign and its ruleset can take a row that has the right shape. */
export function requireFit(rules: Ruleset, line: Line, nextId: number): void {
  const fault = faultOf(rules, line, nextId);
  if (fault) throw unsound(`${named(...line)} ${fault}`);
}
