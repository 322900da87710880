import { fitPools } from '../../../../src/rules/pools.js';
import type { Template } from '../../../../src/rules/ruleset/characters.js';
import { plain } from '../../../../src/text/text.js';
import type { RulesTable } from '../../../support/rules-table.js';

export const linesOf = (table: RulesTable, someone: Template) =>
  Object.fromEntries(table.rules.creation.lines(table, someone));

/** As `/gm set` does. */
export function set(table: RulesTable, name: string, figure: string, value: string) {
  const said = plain(table.rules.characters.setFigure(table, table.get(name), figure, value));
  fitPools(table, table.get(name));
  return said;
}

/** A draft after each choice in turn, written `step.menu`. */
export function drafted(table: RulesTable, choices: Record<string, string | string[]>, start?: Template) {
  const { creation } = table.rules;
  return Object.entries(choices).reduce((hero, [where, values]) => {
    const [step, menu] = where.split('.');
    return creation.choose(table, hero, step, menu, [values].flat());
  }, start ?? creation.blank(table));
}

export const LEGAL_BLOCK = `Tamsin Vey
Origin: Malakut
Strength 1, Agility 2, Mind 1, Appeal 0
Brawl 0, Melee 2, Ranged 1, Defence 1
Careers: Thief 2, Dancer 1, Beggar 0, Assassin 1
Traits: Sneaky, Thieves' Tools
Flaws: Untrustworthy
Languages: Lemurian, Sea Tongue
Weapons: Sword, Dagger
Armour: Leather coat, Boots
Gear: rope, lantern
`;
