import { capitalised, orList } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import type { Situation } from '../../scene.js';
import type { Character, Pool } from '../../state.js';
import { says } from '../../words/said.js';
import { needPoint } from '../play/points.js';
import { count, type Effect } from '../play/results/effects.js';
import { bestCareer, type Factors, limbs, modifier, together } from '../play/setup.js';
import { markOf } from '../play/status.js';
import type { LemuriaTerm, Said } from '../play/words.js';
import { houseRules } from '../settings.js';
import { sheetOf } from '../sheet/schema.js';
import { careerRank, hasTrait } from '../sheet/traits.js';
import { CANTRIP, costOf, FIRST, type Magnitude, REQUIREMENTS, TECHNIQUE, THIRD } from './magnitudes.js';
import { debtsOf, magicPool } from './power.js';
import { DOMAIN, HEALING, LOSSES, NO_TRINKETS, type Spell, TEMPLE, TWIST } from './spell-words.js';

/** What sorcery or a god brings to a spell, and asks for it. */
export interface Source {
  readonly factors: Factors;
  readonly needsRoll: boolean;
  /** `3 Arcane Power`. */
  readonly cost: string;
  readonly pool: Pool;
  /** How much of the pool it needs. */
  readonly needs: number;
  readonly price: readonly Effect[];
  readonly lines: readonly string[];
}

const SORCERER_KINGS = 'Magic of the Sorcerer-Kings';
const LOSS_TERMS = LOSSES.map(({ term }) => term);

const nameOf = ({ names }: LemuriaTerm): string => names[0]?.toLowerCase() ?? '';

function refuseAny(said: Said, terms: readonly LemuriaTerm[], why: string): void {
  const odd = terms.find((term) => says(said, term));
  if (odd) throw new Refusal(`Leave out “${nameOf(odd)}”: ${why}.`);
}

function requirementsMet(situation: Situation, { magnitude, said }: Spell): LemuriaTerm[] {
  const { name, requirements } = magnitude;
  const choices = orList(requirements.map(nameOf));
  const allowed = magnitude === CANTRIP ? [] : [...requirements, TWIST];
  refuseAny(
    said,
    [...REQUIREMENTS, TWIST].filter((term) => !allowed.includes(term)),
    magnitude === CANTRIP ? 'a cantrip has no requirements' : `the ${name} takes ${choices}`,
  );
  const met = allowed.filter((term) => says(said, term));
  if (met.length === 0 && magnitude !== CANTRIP && houseRules(situation).firstRequirement === 'mandatory') {
    throw new Refusal(`The ${name} needs a requirement. In “how”, name any that you meet: ${choices}.`);
  }
  return met;
}

/** A point of power that is lost for good is one of those just spent, so it is not owed back. */
function powerPrice(
  situation: Situation,
  caster: Character,
  pool: Pool,
  magnitude: Magnitude,
  spent: number,
): Effect[] {
  const debts = debtsOf(situation, caster, pool);
  const owed = (debt: 'cantripDebt' | 'greaterDebt', isThis: boolean): Effect =>
    count(caster.id, debt, debts[debt] + (isThis ? spent : 0) - markOf(caster, debt));
  return [
    count(caster.id, 'power', -spent),
    owed('cantripDebt', magnitude === CANTRIP && houseRules(situation).cantripsApart),
    owed('greaterDebt', magnitude !== CANTRIP && magnitude !== FIRST),
  ];
}

export function sorcery(situation: Situation, caster: Character, spell: Spell, isAimed: boolean): Source {
  const { magnitude, said } = spell;
  const sheet = sheetOf(caster);
  const pool = magicPool(situation, caster, 'power');
  if (!pool) {
    const hint = magicPool(situation, caster, 'divine') && houseRules(situation).priests === 'fate';
    throw new Refusal(`${caster.name} is no Magician.${hint ? ' A priest here blesses or curses with /spend.' : ''}`);
  }
  refuseAny(said, [DOMAIN, TEMPLE], 'it is for a priest’s spell');
  refuseAny(said, [HEALING], 'Arcane Power cannot heal the living');
  if (magnitude !== THIRD) refuseAny(said, LOSS_TERMS, 'only the Third Magnitude has a lasting price');
  if (magnitude !== CANTRIP) refuseAny(said, [NO_TRINKETS], 'trinkets matter only to a cantrip');
  const met = requirementsMet(situation, spell);
  if (met.includes(TWIST)) needPoint(situation.state, caster);
  const isBare = magnitude === CANTRIP && (sheet.stowed || says(said, NO_TRINKETS));
  const needsRoll = magnitude !== CANTRIP || isAimed || isBare;
  const needs = magnitude === CANTRIP && needsRoll ? 2 : costOf(houseRules(situation), magnitude, met.length);
  const attribute = LOSSES.find(({ term }) => says(said, term))?.attribute;
  const lost = magnitude === THIRD ? (attribute ?? 'mostPower') : null;
  return {
    factors: together(bestCareer(caster, ['Magician']), met.includes(TECHNIQUE) ? limbs(caster) : {}, {
      boons: hasTrait(sheet, SORCERER_KINGS) ? [SORCERER_KINGS] : [],
    }),
    needsRoll,
    cost: `${needs} ${pool.name}`,
    pool,
    needs,
    price: [
      ...powerPrice(situation, caster, pool, magnitude, lost === 'mostPower' ? needs - 1 : needs),
      ...(lost ? [count(caster.id, lost, -1)] : []),
      ...(met.includes(TWIST) ? [count(caster.id, 'points', -1)] : []),
    ],
    lines: [
      ...(met.length > 0 ? [`Meets: ${met.map(nameOf).join(', ')}`] : []),
      ...(isBare ? ['Without trinkets'] : []),
      ...(lost ? [`Lost for good: 1 ${attribute ? capitalised(attribute) : pool.name}`] : []),
    ],
  };
}

export function channelling(situation: Situation, caster: Character, { said }: Spell): Source {
  if (houseRules(situation).priests === 'fate') {
    throw new Refusal('Priests in this campaign do not channel spells. They bless or curse with /spend.');
  }
  const sheet = sheetOf(caster);
  const pool = magicPool(situation, caster, 'divine');
  if (!pool) throw new Refusal(`${caster.name} is no Priest.`);
  refuseAny(said, [...REQUIREMENTS, TWIST, NO_TRINKETS, ...LOSS_TERMS], 'a god supplies the power, and sets no price');
  if (careerRank(sheet, 'Priest') === 0) refuseAny(said, [DOMAIN], 'a priest of rank 0 has no god of their own yet');
  const isGodless = says(said, DOMAIN) && !sheet.god && caster.ownerId !== null;
  return {
    factors: together(bestCareer(caster, ['Priest']), modifier('Own temple', says(said, TEMPLE) ? 1 : 0), {
      boons: says(said, DOMAIN) ? [sheet.god ? `${sheet.god}’s domain` : 'domain'] : [],
      notes: isGodless ? ['Name your god with /spell source'] : [],
    }),
    needsRoll: true,
    cost: '1 channelled spell',
    pool,
    needs: 1,
    price: [count(caster.id, 'divine', -1)],
    lines: [],
  };
}
