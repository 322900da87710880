import { diceName, rollFaces, type SimpleDice, simpleDiceText } from '../../../dice/simple.js';
import { counted, orList } from '../../../text/phrases.js';
import { Refusal } from '../../../text/refusal.js';
import { whicheverWork } from '../../attempts.js';
import type { Template } from '../../ruleset/characters.js';
import type { Action, Plan } from '../../ruleset/play.js';
import type { Scene, Situation } from '../../scene.js';
import { type Character, characterOf } from '../../state.js';
import { sum } from '../../sum.js';
import { meaningsIn, numberOf, says, wordsOf } from '../../words/said.js';
import { refuseIfFrozen } from '../play/attack/volley.js';
import { previewOf } from '../play/check-text.js';
import { rollTask } from '../play/fate.js';
import { canWorsen, missingFrom } from '../play/lifeblood.js';
import { performed } from '../play/results/resolve.js';
import { burden, difficulty, type Factors, factorsNamed, modifier, scoreOf, setupOf, together } from '../play/setup.js';
import { DIFFICULTIES } from '../play/words.js';
import { figuresOf } from '../sheet/figures.js';
import { CHANNELLING } from '../sheet/pools.js';
import { sheetOf } from '../sheet/schema.js';
import { hasTrait } from '../sheet/traits.js';
import { CANTRIP, FIRST, WOUNDS } from './magnitudes.js';
import { channelling, type Source, sorcery } from './sources.js';
import type { SpellDeed } from './spell-deed.js';
import { AIMED, DAMAGE, HARMLESS, HEALING, isChannelled, ON_THE_MIND, readSpell, type Spell } from './spell-words.js';
import { areOpposed } from './targets.js';

interface Casting {
  readonly situation: Situation;
  readonly caster: Character;
  readonly spell: Spell;
  readonly targets: readonly Character[];
  /** Someone or something in the story that has no sheet. */
  readonly targetName?: string | undefined;
  readonly targetFoe?: Template | undefined;
}

const mostOf = ({ count, sides, plus }: SimpleDice): number => count * sides + plus;

/** A spell at a foe does damage, unless it is on the mind or said to be harmless. */
function forceOf({ situation, caster, spell, targets }: Casting): SpellDeed['force'] {
  const { magnitude, said, dice } = spell;
  const heals = says(said, HEALING);
  const isNamed = heals || says(said, DAMAGE) || dice !== null;
  const isHostile = targets.some((target) => areOpposed(situation.state, caster, target));
  if (dice && says(said, HARMLESS)) throw new Refusal('A harmless spell takes no dice.');
  if (!isNamed) {
    const isAttack = isHostile && !says(said, HARMLESS) && !says(said, ON_THE_MIND);
    return isAttack && magnitude.damage ? { dice: magnitude.damage, heals } : null;
  }
  if (magnitude === CANTRIP) throw new Refusal('A cantrip neither harms nor heals. That takes the First Magnitude.');
  const usual = magnitude.damage;
  if (dice && usual && caster.ownerId !== null && mostOf(dice) > mostOf(usual)) {
    throw new Refusal(`The ${magnitude.name} does ${simpleDiceText(usual)} at most. The GM can add to it with /gm.`);
  }
  const rolled = dice ?? usual;
  if (!rolled) throw new Refusal(`Give the dice that the GM has set for the ${magnitude.name}, such as “4d6”.`);
  return { dice: rolled, heals };
}

function difficultyOf({ situation, spell: { magnitude, said } }: Casting): Factors {
  const [named] = meaningsIn(said, 'difficulty');
  if (!named) return difficulty(situation, magnitude.steps[0]);
  if (magnitude.steps.includes(named.step)) return {};
  const allowed = orList(magnitude.steps.map((step) => DIFFICULTIES[step] ?? 'Easy'));
  throw new Refusal(`A ${magnitude.name} spell is ${allowed}. If the GM rules otherwise, add a modifier such as -1.`);
}

/** Of several minds, the strongest counts. */
function mindOf({ situation, spell: { said }, targets, targetFoe }: Casting): Factors {
  if (!says(said, ON_THE_MIND)) return {};
  const typed = numberOf(said, ON_THE_MIND);
  if (targets.length === 0 && (!targetFoe || typed !== null)) {
    const notes = typed === null ? ['No target’s Mind was given, such as “mind 2”, so it counts as 0'] : [];
    return together(modifier('Target’s Mind', -(typed ?? 0)), { notes });
  }
  if (typed !== null) throw new Refusal('Leave the number out: Mind comes from the target’s sheet.');
  const minds = (targetFoe ? [targetFoe] : targets).map((target) => figuresOf(situation, target).scores.mind);
  const mind = Math.max(...minds);
  return mind === 0 ? { notes: ['The target’s Mind is 0'] } : modifier('Target’s Mind', -mind);
}

function delayLines({ dice: source }: Scene, { magnitude, said }: Spell): string[] {
  return magnitude.delays
    .filter(({ requirement }) => says(said, requirement))
    .map(({ requirement, dice, times, unit }) => {
      const faces = rollFaces(dice, source);
      return `${requirement.names[0]}: ${diceName(dice, faces)}, so ${counted(sum(faces) * times, unit)}`;
    });
}

function refuseTargets({ situation, spell: { magnitude }, targets }: Casting, force: SpellDeed['force']): void {
  if (targets.length > 1 && (magnitude === CANTRIP || magnitude === FIRST)) {
    throw new Refusal(`A ${magnitude.name} spell has one target. Several take the Second Magnitude.`);
  }
  const past = force && targets.find((target) => !canWorsen(situation, target));
  if (past) throw new Refusal(`${past.name} is past harm or help.`);
}

/** Everything about a casting but whether the caster can pay for it now. */
export function draftSpell(casting: Casting): Plan & { readonly source: Source } {
  const { situation, caster, spell, targets, targetName } = casting;
  const { magnitude, said } = spell;
  const [career] = meaningsIn(said, 'career');
  if (career) throw new Refusal(`Leave out “${career.name}”: only Magician or Priest counts on a spell.`);
  const isAimed =
    targetName !== undefined ||
    targets.some((target) => target !== caster) ||
    says(said, AIMED) ||
    says(said, ON_THE_MIND);
  const source = isChannelled(situation, caster, said)
    ? channelling(situation, caster, spell)
    : sorcery(situation, caster, spell, isAimed);
  const force = forceOf(casting);
  refuseTargets(casting, force);
  const named = factorsNamed(situation, caster, said);
  if (!source.needsRoll && [named.modifiers, named.boons, named.flaws].some(({ length }) => length > 0)) {
    throw new Refusal('That cantrip needs no roll. If it is meant to affect someone, add “aimed”.');
  }
  const mind = scoreOf(figuresOf(situation, caster), 'mind');
  const factors = together(
    mind,
    source.factors,
    difficultyOf(casting),
    named,
    mindOf(casting),
    burden(situation, caster),
  );
  const setup = setupOf(caster, factors);
  const does = force ? `, ${simpleDiceText(force.dice)} ${force.heals ? 'healing' : 'damage'}` : '';
  const perform: Plan['perform'] = (scene) => {
    const check = source.needsRoll ? rollTask(scene, setup, caster.id) : null;
    const heading = [spell.name, magnitude.name].filter(Boolean).join(': ');
    const deed: SpellDeed = {
      kind: 'spell',
      casterId: caster.id,
      about: [`${heading}, for ${source.cost}`, ...source.lines, ...delayLines(scene, spell)],
      check,
      price: [...source.price],
      wounds: magnitude.wounds && says(said, WOUNDS) ? { dice: magnitude.wounds } : null,
      force: force && { ...force },
      ...(targetName !== undefined && { targetName }),
      targets: targets.map((target) => ({
        id: target.id,
        missing: missingFrom(scene, target),
        mayResist: target !== caster && !force?.heals && hasTrait(sheetOf(target), 'Magic Resistance'),
      })),
      notes: [
        ...factors.notes,
        ...(force?.heals ? ['Whether the god heals is the GM’s call'] : []),
        ...(force && targets.length === 0 ? ['No sheet changes'] : []),
      ],
    };
    return performed(scene, deed, [caster]);
  };
  const preview = `Costs ${source.needs}${source.pool.name === CHANNELLING ? ' spell' : ''}${does}; ${source.needsRoll ? previewOf(setup) : 'no roll'}`;
  return { source, preview, timing: 'turn', perform };
}

/** Of a group, the first who can pay casts, and the others keep their turn. */
export function planCasting(situation: Situation, actors: readonly Character[], action: Action): Plan {
  if (action.targets.some(({ count }) => count !== null))
    throw new Refusal('A spell is not shared out: name its targets.');
  const targets = [...new Set(action.targets.map(({ id }) => characterOf(situation.state, id)))];
  const [plan] = whicheverWork(actors, (caster) => {
    refuseIfFrozen(situation, caster);
    const { source, ...drafted } = draftSpell({
      situation,
      caster,
      spell: readSpell(caster, wordsOf(action)),
      targets,
      targetName: action.targetName,
      targetFoe: action.targetFoe,
    });
    const { pool, needs } = source;
    if (pool.current >= needs) return drafted;
    throw new Refusal(
      pool.name === CHANNELLING
        ? `${caster.name} has channelled all that they can. /rest devotions restores their spells.`
        : `That costs ${source.cost}, and ${caster.name} has ${pool.current}. Requirements lower the cost, and time brings power back.`,
    );
  });
  return plan as Plan;
}
