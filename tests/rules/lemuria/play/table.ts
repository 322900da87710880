import { person } from '../../../../src/rules/lemuria/data/people.js';
import { demonGod, lemuria } from '../../../../src/rules/lemuria/index.js';
import type { Template } from '../../../../src/rules/ruleset/characters.js';
import type { Result } from '../../../../src/rules/state.js';
import { cardText, RulesTable } from '../../../support/rules-table.js';

type Scores = Partial<Record<(typeof SCORES)[number], number>>;
type Belongings = Parameters<typeof person>[4] & { careers?: never };
const SCORES = ['strength', 'agility', 'mind', 'appeal', 'brawl', 'melee', 'ranged', 'defence'] as const;

const maker =
  (kind: Parameters<typeof person>[1]) =>
  (name: string, scores: Scores = {}, belongings: Belongings = {}, careers: Record<string, number> = {}) =>
    person(
      name,
      kind,
      SCORES.map((score) => scores[score] ?? 0),
      careers,
      { weapons: ['Sword', 'Dagger'], ...belongings },
    );

export const hero = maker('hero');
export const villain = maker('villain');
export const rabble = maker('rabble');

/** The campaign's rules, but with no dice for initiative. */
export const DEMON_GOD = { preset: 'demon-god', initiative: 'agility' };

export function tableOf(heroes: (string | Template)[], { preset, ...settings }: Record<string, string> = {}) {
  const table = new RulesTable(preset === 'demon-god' ? demonGod : lemuria, settings);
  for (const one of heroes) table.hero(one);
  return table;
}

export function fightOf(heroes: (string | Template)[], foes: string | Template, settings: Record<string, string> = {}) {
  const table = tableOf(heroes, settings);
  table.fight(typeof foes === 'string' ? foes : foes.name, { own: typeof foes === 'string' ? [] : [foes] });
  return table;
}

export const shown = (result: Result) => cardText(result.card);
export const labels = (result: Result) => result.offers.map(({ label }) => label);
export const life = (table: RulesTable, name: string) => table.pool(name).current;
export const conditions = (table: RulesTable, name: string) => table.get(name).conditions.map((one) => one.name);
export const stateOf = (table: RulesTable, name: string) => table.rules.play.fallen(table, table.get(name));

export const points = (table: RulesTable, name: string) =>
  table.pool(name, table.get(name).kind === 'hero' ? 'Hero Points' : 'Villain Points').current;

export function refusal(attempt: () => unknown) {
  try {
    attempt();
  } catch (error) {
    if ((error as Error).name === 'Refusal') return (error as Error).message;
    throw error;
  }
  throw new Error('It was not refused');
}
