import { simpleDiceText } from '../../../../dice/simple.js';
import { capitalised } from '../../../../text/phrases.js';
import { Refusal } from '../../../../text/refusal.js';
import { namesOf } from '../../../catalogue.js';
import { findCondition, plainCondition } from '../../../combat/conditions.js';
import { orderOf } from '../../../combat/order.js';
import { noSheetNote } from '../../../combat/story-targets.js';
import { healthOf } from '../../../pools.js';
import type { Action, Plan } from '../../../ruleset/play.js';
import type { Situation } from '../../../scene.js';
import { type Character, type Condition, characterOf, fightOf, heroesOf } from '../../../state.js';
import { completeWords } from '../../../words/complete.js';
import { readWords, tryWords } from '../../../words/read.js';
import { meaningsIn, numberOf, says, wordsOf } from '../../../words/said.js';
import type { Vocabulary } from '../../../words/vocabulary.js';
import { SCHOOL_DAMAGE, WEAPON_DAMAGE } from '../../data/armour.js';
import { ABJURATION, FIRE, SCHOOLS } from '../../data/skills.js';
import { BELCH, INSTANT, RANK_COSTS, rankOfSpell, SPELLS, type Spell } from '../../data/spells.js';
import { d6 } from '../../data/weapons.js';
import { amountOf, fractionsOf } from '../../settings.js';
import { armourOf } from '../../sheet/kit.js';
import { rankOf, sheetOf } from '../../sheet/schema.js';
import { isSchoolSpecialist } from '../../sheet/talents.js';
import { soakedPowder } from '../attack/guns.js';
import type { Setup } from '../check.js';
import { previewOf } from '../check-text.js';
import { BURNING, bears, CONDITIONS, FIREPROOF } from '../conditions.js';
import { requirePoints } from '../pools.js';
import { quarryOf } from '../protection.js';
import { woundsOf } from '../results/effects.js';
import { performed } from '../results/resolve.js';
import { turnUse } from '../turns.js';
import {
  checkWords,
  DISTANCE_TERMS,
  feetIn,
  keyword,
  type LurpsTerm,
  type Meaning,
  type Said,
  setupFor,
  skillIn,
  skillTerms,
  typeTerms,
} from '../words.js';
import type { CastDeed, Subject } from './deed.js';

const HIGHEST_BLOCKED = 3;
const TOUCH = 5;

const RANK = keyword('Rank, level', { number: 'after' });
const DAMAGE = keyword('Damage, harm, attack', { slot: 'purpose' });
const HEAL = keyword('Heal, cure', { slot: 'purpose', number: 'optional' });
const HARMLESS = keyword('Harmless, no damage', { slot: 'purpose' });
const PARTLY = keyword('Partly, partial, partially', { unlikely: true });
const termsOfSchools = skillTerms(SCHOOLS, { slot: 'spell', number: 'optional' });
const SPELL_TERMS = SPELLS.map(
  (spell): LurpsTerm => ({ names: namesOf(spell), meaning: { is: 'spell', spell }, slot: 'spell' }),
);
const DETAILS = [DAMAGE, HEAL, HARMLESS, PARTLY, RANK, ...DISTANCE_TERMS, ...typeTerms(WEAPON_DAMAGE)];

const castWords = (caster: Character): Vocabulary<Meaning> =>
  checkWords([...termsOfSchools(caster), ...SPELL_TERMS, ...DETAILS], 'fire 2');

interface Casting {
  readonly name: string;
  readonly school: string;
  readonly rank: number;
  readonly cost: number;
  readonly spell?: Spell;
}

function castingOf(said: Said): Casting {
  const spell = meaningsIn(said, 'spell')[0]?.spell;
  const feet = feetIn(said) ?? 0;
  if (says(said, PARTLY) && spell !== BELCH) throw new Refusal(`Only ${BELCH.name} can catch someone partly.`);
  if (spell) {
    const fixed =
      [RANK, DAMAGE, HEAL, HARMLESS].some((term) => says(said, term)) || meaningsIn(said, 'type').length > 0;
    if (fixed) throw new Refusal(`${spell.name} has its own rank and effect. For others, cast freely: “fire 2”.`);
    if (feet > (spell.feet ?? TOUCH))
      throw new Refusal(`${spell.name} ${spell.feet ? `reaches ${spell.feet} feet` : 'needs a touch'}.`);
    return { name: spell.name, school: FIRE, rank: rankOfSpell(spell), cost: spell.cost, spell };
  }
  const school = skillIn(said)?.name ?? (says(said, HEAL) ? ABJURATION : undefined);
  if (!school) throw new Refusal('Name a school and a rank, such as “fire 2”, or a spell, such as “flamelance”.');
  const ranks = [
    said.find(({ meaning }) => meaning.is === 'skill')?.number ?? null,
    numberOf(said, RANK),
    numberOf(said, HEAL),
  ];
  const [rank = 0, other] = new Set(ranks.filter((one) => one !== null));
  const cost = RANK_COSTS[rank - 1];
  if (cost === undefined || other !== undefined)
    throw new Refusal(
      `Give one rank from 1 to ${RANK_COSTS.length}, as in “${school.split(' ')[0]?.toLowerCase()} 2”.`,
    );
  return { name: `${school} ${rank}`, school, rank, cost };
}

/** Outside a fight, only heroes can be named, and they are all friends. */
const isFriend = ({ state }: Situation, caster: Character, { id }: Character): boolean =>
  state.combatants.get(id)?.side === state.combatants.get(caster.id)?.side;

function partyOf(situation: Situation, caster: Character): Character[] {
  const { state } = situation;
  const fight = fightOf(state, caster);
  const near = fight ? orderOf(state, fight).map(({ id }) => characterOf(state, id)) : heroesOf(state);
  return near.filter((one) => isFriend(situation, caster, one) && (fight || one.active || one === caster));
}

function targetsOf(situation: Situation, caster: Character, { spell }: Casting, action: Action): Character[] {
  if (action.targets.some(({ count }) => count !== null)) throw new Refusal('Name each target once, with no number.');
  const named = [...new Set(action.targets.map(({ id }) => characterOf(situation.state, id)))];
  if (spell?.effect === 'self') {
    if (action.targetName !== undefined || named.some((one) => one !== caster))
      throw new Refusal(`${spell.name} is cast on oneself. Leave “target” out.`);
    return [caster];
  }
  if (action.targetName !== undefined) return [];
  if (spell?.effect === 'party' && named.length === 0) return partyOf(situation, caster);
  if (spell?.effect !== 'cauterizes' && spell?.effect !== 'glow') return named;
  if (named.length > 1) throw new Refusal(`${spell.name} touches one target.`);
  if (named.some((one) => !isFriend(situation, caster, one)))
    throw new Refusal(`${spell.name} needs a willing target.`);
  return named.length > 0 ? named : [caster];
}

/** Unless the words say otherwise, a free-form spell harms foes and spares friends. Abjuration heals friends and harms nobody. */
function purposeOf({ spell, school }: Casting, said: Said, isFriendly: boolean): Subject['gets'] {
  if (spell?.effect === 'burns' || says(said, DAMAGE)) return 'harm';
  if (spell) return spell.effect === 'cauterizes' ? 'cautery' : spell.effect ? 'condition' : 'nothing';
  if (says(said, HARMLESS)) return 'nothing';
  if (says(said, HEAL) || (isFriendly && school === ABJURATION)) return 'healing';
  return isFriendly || school === ABJURATION ? 'nothing' : 'harm';
}

function subjectsOf(situation: Situation, caster: Character, casting: Casting, action: Action, said: Said): Subject[] {
  const subjects = targetsOf(situation, caster, casting, action).map((target): Subject => {
    const gets = purposeOf(casting, said, isFriend(situation, caster, target));
    const isProof = casting.school === FIRE && casting.rank <= HIGHEST_BLOCKED && bears(target, FIREPROOF);
    return {
      ...quarryOf(target),
      gets: gets === 'harm' && isProof ? 'blocked' : gets,
      health: healthOf(situation, target).current,
      wounds: woundsOf(situation, target),
      burn: findCondition(target, BURNING.name)?.damage?.plus ?? 0,
    };
  });
  if (subjects.length > 0) return subjects;
  const gets = purposeOf(casting, said, false);
  if (gets === 'healing' && !action.targetName) throw new Refusal('Name whom it heals, in “target”.');
  const unnamed = casting.spell || says(said, DAMAGE) ? 'Its target' : 'If it does harm';
  const name = capitalised(action.targetName ?? unnamed);
  const armour = action.targetFoe ? armourOf(sheetOf(action.targetFoe)) : [];
  return [{ id: null, name, armour, gets, health: 0, wounds: { missing: 0, beyond: 0 }, burn: 0 }];
}

function conditionOf({ state }: Situation, spell: Spell | undefined): Condition | null {
  if (spell?.effect === 'glow') return plainCondition(spell.name, { untilHour: state.campaign.hour + 1 });
  if (spell?.effect === 'self') return plainCondition(spell.name, { lingers: true });
  const kind = CONDITIONS.find(({ name }) => name === spell?.name);
  return kind ? plainCondition(kind.name, { rounds: kind.rounds }) : null;
}

function notesOf({ spell, school }: Casting, said: Said, subjects: readonly Subject[]): string[] {
  if (spell?.effect === 'burns' || spell?.effect === 'cauterizes') return [];
  if (spell) return [spell.lasts === INSTANT ? spell.about : `${spell.about}. Lasts ${spell.lasts}`];
  if (says(said, HARMLESS) || !subjects.some(({ gets }) => gets === 'nothing')) return [];
  if (school === ABJURATION) return ['It heals only a friend named in “target”, and harms only if “damage” is given'];
  return ['It does friends no harm, unless “damage” is given'];
}

function aimNotes(action: Action, said: Said, harms: boolean): string[] {
  const feet = feetIn(said);
  const unkept = harms ? noSheetNote(action, 'no armour') : `On ${action.targetName}: no sheet changes`;
  return [
    ...(feet === null ? [] : [`At ${feet} feet, with no penalty`]),
    ...(action.targetName === undefined ? [] : [unkept]),
  ];
}

/** So that nobody learns too late that an illusion does damage. */
function effectText({ subjects, dice, halved, type }: CastDeed): string {
  const gets = (what: Subject['gets']): boolean => subjects.some((one) => one.id !== null && one.gets === what);
  const amount = `${simpleDiceText(d6(dice))}${halved ? '/2' : ''}`;
  if (gets('harm')) return ` · ${amount} ${type} damage`;
  return gets('healing') ? ` · heals ${amount}` : '';
}

export function planCast(situation: Situation, caster: Character, action: Action): Plan {
  const said = readWords(wordsOf(action), castWords(caster));
  const casting = castingOf(said);
  const { name, school, rank, cost, spell } = casting;
  const rolled: Setup = { ...setupFor(caster, school, said), twenty: 'Fumble', criticalTo: 1 };
  requirePoints(situation, caster, 'MAN', cost);
  const isSure = rank <= amountOf(situation, 'pettyRank') && isSchoolSpecialist(sheetOf(caster), school);
  const subjects = subjectsOf(situation, caster, casting, action, said);
  const harms = subjects.some(({ gets }) => gets === 'harm' || gets === 'blocked');
  const [typed] = meaningsIn(said, 'type');
  if (typed && !harms) throw new Refusal(`This spell does no damage. Leave out “${typed.type}”, or add “damage”.`);
  const hasAmount = subjects.some(({ gets }) => gets !== 'nothing' && gets !== 'condition');
  const deed: CastDeed = {
    kind: 'cast',
    casterId: caster.id,
    name,
    school,
    cost,
    fractions: fractionsOf(situation),
    setup: isSure ? null : rolled,
    dice: hasAmount ? (spell ? 1 : rank) : 0,
    halved: says(said, PARTLY) || spell?.effect === 'cauterizes',
    type: typed?.type ?? SCHOOL_DAMAGE[SCHOOLS.findIndex((one) => one.name === school)] ?? 'fire',
    subjects,
    condition: conditionOf(situation, spell),
    soaking: soakedPowder(situation, caster),
    notes: [...notesOf(casting, said, subjects), ...aimNotes(action, said, harms)],
  };
  return {
    preview: `${cost} MAN, ${isSure ? 'no roll' : previewOf(rolled)}${effectText(deed)}`,
    timing: 'turn',
    perform: (scene) => {
      const done = performed(scene, structuredClone(deed), turnUse(scene, caster, spell?.swift));
      return { ...done, characterIds: [...new Set([...done.characterIds, ...subjects.flatMap(({ id }) => id ?? [])])] };
    },
  };
}

/** A school comes with each of its ranks, since a school alone cannot be cast. */
export function completeCast(caster: Character, typed: string, box: 'what' | 'how'): string[] {
  const words = castWords(caster);
  const isSpell = ({ slot }: LurpsTerm): boolean => slot === 'spell';
  if (box === 'how') return completeWords(typed, { ...words, terms: words.terms.filter((term) => !isSpell(term)) });
  const knowsFire = rankOf(sheetOf(caster), FIRE) > 0;
  const wholes = completeWords(typed, words).map((whole) => {
    const said = tryWords(whole, words) ?? [];
    const spell = said.find(({ term }) => term && isSpell(term));
    if (spell?.meaning.is === 'spell') return knowsFire || typed !== '' ? [whole] : [];
    if (!spell) return [];
    return spell.number !== null || says(said, RANK)
      ? [whole]
      : spell === said.at(-1)
        ? RANK_COSTS.map((_, below) => `${whole} ${below + 1}`)
        : [];
  });
  return wholes.flat().slice(0, 25);
}
