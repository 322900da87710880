import { simpleDiceText } from '../../../dice/simple.js';
import { capitalised, signed } from '../../../text/phrases.js';
import { joinText } from '../../../text/text.js';
import { namesOf } from '../../catalogue.js';
import type { Article } from '../../ruleset/compendium.js';
import type { Situation } from '../../scene.js';
import { ARMOUR, type Armour, findArmour } from '../data/armour.js';
import { findWeapon, GENUINE_WEAPONS, IMPROVISED, WEAPONS, type Weapon } from '../data/weapons.js';
import { type HouseRules, houseRules } from '../settings.js';
import { armourOf } from '../sheet/armour.js';
import { wield } from '../sheet/arms.js';
import { armourLines, protectionText, SPECIAL_EFFECTS, weaponLine } from '../sheet/card.js';
import { figuresOf } from '../sheet/figures.js';
import { BLANK_SHEET, type Sheet, sheetOf } from '../sheet/schema.js';
import { articleOf, own } from './article.js';

const STRENGTH = { full: ' + Strength', half: ' + half Strength', none: '' } as const;

function weaponFacts(house: HouseRules, weapon: Weapon): (string | false)[] {
  const { ability, damage, strength, toHit, increment, thrown, loadRounds, special } = weapon;
  if (!house.improvised && weapon.entangles) return ['An entangling weapon, which this campaign does not use.'];
  if (!house.improvised && weapon === IMPROVISED) return ['Brawl, with the damage of the weapon that it is most like.'];
  const effect = weapon.entangles
    ? 'It entangles, and does no damage.'
    : `Damage ${simpleDiceText(damage)}${STRENGTH[strength]}.`;
  return [
    `${weapon === IMPROVISED ? 'Brawl or Melee' : capitalised(ability)}${toHit ? `, at ${signed(toHit)} to hit` : ''}.`,
    effect,
    increment !== null && `Range increment ${increment} ft.`,
    thrown !== null &&
      `${thrown.ceruleansOnly ? 'A Cerulean can throw it' : 'It can be thrown'}, in increments of ${thrown.increment} ft${thrown.toHit ? `, at ${thrown.toHit}` : ''}.`,
    weapon.twoHanded && 'It needs both hands.',
    loadRounds > 0 && `It takes ${loadRounds} rounds to load.`,
    weapon.charge && 'It adds d3 in, or against, a charge.',
    special !== null && `It carries ${SPECIAL_EFFECTS[special]}.`,
  ];
}

/** In the reader's hands: their own if they have one, and otherwise any. */
function weaponArticle(situation: Situation, house: HouseRules, weapon: Weapon): Article {
  const isUsed = house.improvised || !(weapon.entangles || weapon === IMPROVISED);
  const inHand = own((reader) => {
    const figures = figuresOf(situation, reader);
    const { sheet } = figures;
    const carried = sheet.weapons.find(({ base }) => findWeapon(base) === weapon);
    return isUsed && weaponLine(figures, wield(sheet, weapon, carried));
  });
  return articleOf('Weapon')(namesOf(weapon).join('; '), weaponFacts(house, weapon), inHand);
}

function armourFacts(house: HouseRules, piece: Armour): (string | false)[] {
  const alone = armourOf(house, { ...BLANK_SHEET, armour: [{ name: piece.name, base: piece.name }] });
  return [
    `Protection ${protectionText(alone.protection)}${alone.armourClass && piece.place !== 'suit' ? `, as ${alone.armourClass} armour unless something heavier is worn` : ''}.`,
    alone.agility !== 0 && `Agility ${alone.agility}.`,
    alone.defenceCap !== null && `Defence at most ${alone.defenceCap}.`,
    alone.tasks !== 0 && `${alone.tasks} on tasks outside a fight.`,
    ...alone.hindrances.map(({ task }) => `-1 on ${task}.`),
    alone.barsTwoHanded && 'It rules out two-handed weapons.',
  ];
}

/** The sheet with this piece on, in place of whatever it cannot be worn with. */
function wearing(sheet: Sheet, piece: Armour): Sheet {
  const fits = (other: Armour | undefined): boolean =>
    other?.place !== piece.place &&
    (other?.place === 'shield' || piece.place === 'shield' || ![other?.place, piece.place].includes('suit'));
  const kept = sheet.armour.filter(({ base }) => fits(findArmour(base)));
  return { ...sheet, stowed: false, armour: [...kept, { name: piece.name, base: piece.name }] };
}

function armourArticle(situation: Situation, house: HouseRules, piece: Armour): Article {
  const tried = own((reader) => {
    const sheet = sheetOf(reader);
    const isWorn = !sheet.stowed && sheet.armour.some(({ base }) => findArmour(base) === piece);
    const figures = figuresOf(situation, isWorn ? reader : { kind: reader.kind, sheet: wearing(sheet, piece) });
    return joinText([isWorn ? 'wears it' : 'if it were put on', ...armourLines(figures)], '\n');
  });
  return articleOf('Armour')(namesOf(piece).join('; '), armourFacts(house, piece), tried);
}

export function gearArticles(situation: Situation): Article[] {
  const house = houseRules(situation);
  return [
    ...WEAPONS.map((weapon) => weaponArticle(situation, house, weapon)),
    ...GENUINE_WEAPONS.map(({ name, base }) =>
      articleOf('Weapon')(
        name,
        `A ${base.toLowerCase()} in all its figures. It gives a boon die to someone with its ${house.traitWord.toLowerCase()}.`,
      ),
    ),
    ...ARMOUR.map((piece) => armourArticle(situation, house, piece)),
  ];
}
