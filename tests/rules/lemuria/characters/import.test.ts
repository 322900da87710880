import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { demonGod, lemuria } from '../../../../src/rules/lemuria/index.js';
import { heroAsJson, heroAsText, readHero } from '../../../../src/rules/sheets/transfer.js';
import { Refusal } from '../../../../src/text/refusal.js';
import { RulesTable } from '../../../support/rules-table.js';
import { LEGAL_BLOCK, linesOf } from './support.js';

const table = new RulesTable(lemuria);
const read = (pasted: string) => readHero(table, pasted);
const clean = read(LEGAL_BLOCK);

const BBCODE = `[size=5][b]Tamsin Vey[/b][/size]
[i]Origin:[/i] Malakut
[u]Attributes[/u]
[list][*]STR: +1[*]AGI: +2 (+1)[*]Mind = 1[*]Appeal - 0[/list]
[b]Combat Abilities:[/b] Brawl 0 / Melee 2 / Missile 1 / Defense 1
[b]Careers[/b]
[list]
[*]Rogue (2)
[*]Dancer: 1
[*]Beggar - 0
[*]Assassin 1
[/list]
[b]Boons:[/b] Sneaky; Thieves’ Tools
[b]Flaw:[/b] Untrustworthy
LB: 11/11 HP: 5
[b]Languages[/b]: Lemurian and Sea Tongue
Weapons: Sword (d6+1), a dagger (1d3)
Armor: 3 (leather coat & boots)
Equipment: rope, lantern`;

const MARKDOWN = `# Tamsin Vey
*Malakut*

| Strength | Agility | Mind | Appeal |
|---|---|---|---|
| 1 | 2 (1) | 1 | 0 |

## Combat
- **Brawl** 0
- **Melee**.....2
- __Ranged__: 1
- Defence
  1

## Careers
1. Thief 2
2. Dancer 1
3. Beggar 0
4. Assassin 1

### Boons & Flaws
* Sneaky
* Thieves Tools
* Untrustworthy

> Languages: Lemurian,
> Sea Tongue
**Gear:** rope, lantern
**Weapons and armour:** sword, dagger, leather coat, boots`;

const ONE_LINE =
  'Tamsin Vey, Str 1 Agi 2 Mind 1 Appeal 0 Brawl 0 Melee 2 Ranged 1 Def 1 Careers Thief 2 Dancer 1 Beggar 0 Assassin 1. Boons: Sneaky, Thieves Tools Flaws: Untrustworthy. Origin: Malakut. Languages: Lemurian, Sea Tongue. Weapons: sword, dagger. Armour: leather coat, boots. Gear: rope, lantern.';

describe('a stat block', () => {
  test('is read whole', () => {
    expect(clean).toMatchObject({ hero: { name: 'Tamsin Vey' }, unplaced: [], notes: [] });
    expect(linesOf(table, clean.hero)).toMatchObject({
      Agility: '2',
      Careers: 'Thief 2, Dancer 1, Beggar 0, Assassin 1',
      Traits: 'Sneaky, Thieves’ Tools',
      Gear: 'rope, lantern',
    });
  });

  test.each(
    Object.entries({
      'Windows line ends': LEGAL_BLOCK.replaceAll('\n', '\r\n'),
      'old Mac line ends': LEGAL_BLOCK.replaceAll('\n', '\r'),
      'a byte-order mark': `\ufeff${LEGAL_BLOCK}`,
      capitals: LEGAL_BLOCK.toUpperCase().replace('ROPE, LANTERN', 'rope, lantern'),
      'lower case': LEGAL_BLOCK.toLowerCase(),
      'odd spacing': LEGAL_BLOCK.replaceAll(' ', ' \u00a0\t').replaceAll('\n', '  \n  ').replaceAll(':', ' :'),
      'no spaces after marks': LEGAL_BLOCK.replace(/([,:]) /g, '$1'),
      'curly quotes': LEGAL_BLOCK.replace("'", '’'),
      'quoted lines': LEGAL_BLOCK.replace(/^.+$/gm, '“$&”'),
      'blank lines': `\n\n${LEGAL_BLOCK.replaceAll('\n', '\n\n \n')}`,
      semicolons: LEGAL_BLOCK.replaceAll(',', ';'),
      'a code fence': `\`\`\`text\n${LEGAL_BLOCK}\`\`\``,
      'another order': ['Name: Tamsin Vey', ...LEGAL_BLOCK.split('\n').slice(1).reverse()].join('\n'),
      colours: LEGAL_BLOCK.replace(/^.+$/gm, '\u001b[1;32m$&\u001b[0m'),
      'JSON under a heading': `My hero\n\`\`\`json\n${heroAsJson(table, clean.hero)}\`\`\``,
      BBCODE,
      MARKDOWN,
      ONE_LINE,
    }),
  )('with %s is the same hero', (_, pasted) => {
    expect(read(pasted)).toEqual(clean);
  });

  test('with a title on top is the same hero, and the title is reported', () => {
    expect(read(`Barbarians of Lemuria character sheet\n${LEGAL_BLOCK}`)).toMatchObject({
      hero: clean.hero,
      unplaced: ['“Barbarians of Lemuria character sheet”.'],
    });
  });

  test('drops nothing in silence', () => {
    const { hero, unplaced } = read(
      `${LEGAL_BLOCK}Luck 3\nStrength 2\nWeapons: spork, bow (20 arrows)\nPortrait: my avatar`,
    );
    expect(linesOf(table, hero).Strength).toBe('1');
    expect(unplaced.join('\n')).toMatch(/Luck 3.*\n.*Strength 2.*already 1.*\n.*20 arrows.*\n.*spork.*\n.*portrait/);
  });

  test('as the rulebook prints it has Strength in the damage and traits in the scores', () => {
    const { hero, notes, unplaced } = read(`RORK
Strength Agility Mind Appeal
4 -1 1 1
Weapons: Knife d3+4, Sword d6+2+4
Armour: 2 (Thick skin & bracers)
Traits
Cerulean Strength: +1 Strength, and armour is no matter.
Thick skin - Protection 1
Background: Mind 3 is what he claims.
He likes weapons, and gear.`);
    expect(linesOf(table, hero)).toMatchObject({
      Strength: '4',
      Mind: '1',
      Lifeblood: '14',
      Weapons: 'Knife, Great sword',
      Armour: 'Bracers',
    });
    expect(lemuria.creation.description(hero)).toBe('Mind 3 is what he claims.\nHe likes weapons, and gear.');
    expect([unplaced, notes[0]]).toEqual([[], 'Brawl, Melee, Ranged and Defence: not given, so 0.']);
  });

  test('from a wiki keeps a trait’s sentence with the trait', () => {
    const { hero } = read("'''Ulf'''\n==Attributes==\n*Mind: 1\n==Boons==\n*Sneaky. He moves softly, even on gravel.");
    expect([hero.name, linesOf(table, hero).Traits]).toEqual(['Ulf', 'Sneaky (He moves softly, even on gravel.)']);
  });

  test('finds the genuine weapon, and a class of armour from its dice', () => {
    const there = new RulesTable(demonGod);
    const { hero, notes } = readHero(
      there,
      'Ulf\nStrength 2\nBoons: Valgardian Blade\nWeapons: broadsword\nProtection: 1d6-2',
    );
    expect(linesOf(there, hero)).toMatchObject({ Weapons: 'Broadsword (genuine)', Armour: 'Light armour' });
    expect(notes).toContain('Broadsword is taken as the genuine weapon for Valgardian Blade.');
  });

  test.each(lemuria.characters.sampleHeroes)('$name comes back from both exports', (hero) => {
    expect(linesOf(table, read(heroAsText(table, hero)).hero)).toEqual(linesOf(table, hero));
    expect(linesOf(table, read(heroAsJson(table, hero)).hero)).toEqual(linesOf(table, hero));
  });
});

describe('what is no sheet', () => {
  const json = (change: object) => JSON.stringify({ ...JSON.parse(heroAsJson(table, clean.hero)), ...change });

  test.each([
    ['', 'no attribute'],
    ['Dear diary', 'no attribute'],
    ['x'.repeat(20_001), '20,000 characters'],
    ['Strength 5000', 'the most is 30'],
    ['{"format":', 'cut short'],
    ['{"a":1}', 'not a hero from'],
    [json({ version: 2 }), 'newer Edda'],
    [json({ sheet: { weapons: [{ name: 'X', base: 'Laser' }] } }), 'not in the rulebook'],
    [json({ ruleset: 'chess', sheet: { rooks: 2 } }), 'made for chess'],
  ])('is refused: case %#', (pasted, why) => {
    expect(() => read(pasted)).toThrow(why);
  });

  test('any jumble of a sheet’s words is read or refused', () => {
    const words = [
      ...new Set(
        `${BBCODE} ${MARKDOWN} bite +3 d0 d6+ - ( ) : " constructor __proto__ size kind attacks both`.split(/\s+/),
      ),
      '\n',
      '\n',
      ',',
    ];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...words), { maxLength: 60, size: 'max' }), (jumble) => {
        try {
          expect(heroAsText(table, read(`Mind 1 ${jumble.join(' ')}`).hero)).not.toMatch(/undefined|NaN/);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }),
      { numRuns: 400 },
    );
  });
});
