import { diceName, rollFaces, simpleDiceText } from '../../../dice/simple.js';
import { pickName, suggestNames } from '../../../text/names.js';
import { Refusal } from '../../../text/refusal.js';
import type { Action, Plan } from '../../ruleset/play.js';
import type { Situation } from '../../scene.js';
import { splitAside, splitItems } from '../../sheets/entries.js';
import { flagsOf } from '../../sheets/flags.js';
import { type Character, characterOf } from '../../state.js';
import { sum } from '../../sum.js';
import { readArmour } from '../block/items.js';
import { findArmour } from '../data/armour.js';
import { refuseIfFrozen } from '../play/attack/volley.js';
import { canWorsen, missingFrom } from '../play/lifeblood.js';
import { entryName, needRoom } from '../play/lists.js';
import { asEarned, count, type Effect, remove } from '../play/results/effects.js';
import { performed } from '../play/results/resolve.js';
import { plainDeed } from '../play/results/task.js';
import { LIMITS, type SheetArmour, sheetOf } from '../sheet/schema.js';
import { type Belonging, belongingsOf, type Potion, potionIn, receiving, takingOff } from './belongings.js';
import { PREPARATIONS } from './preparations.js';

const shortName = ({ entry }: Belonging): string => splitAside(entryName(entry)).head || entryName(entry);
const namesOf = (item: Belonging): string[] => [entryName(item.entry), shortName(item)];

function pickItem(situation: Situation, owner: Character, typed: string): Belonging {
  refuseIfFrozen(situation, owner);
  if (sheetOf(owner).stowed) throw new Refusal(`${owner.name}’s gear is out of reach.`);
  return pickName(typed, belongingsOf(owner), namesOf, `item of ${owner.name}’s`);
}

function targetOf({ state }: Situation, { targets }: Action): Character | undefined {
  if (targets.length > 1) throw new Refusal('Name one character.');
  return targets[0] && characterOf(state, targets[0].id);
}

function takingTurn(actor: Character, title: string, effects: Effect[], notes: readonly string[] = []): Plan {
  const deed = plainDeed(title, { effects, lines: notes.map((note) => [note]) });
  return { preview: title, timing: 'turn', perform: (scene) => performed(scene, deed, [actor]) };
}

/** A harmful one with no target is rolled all the same, for whatever the story names. */
function planPotion(situation: Situation, user: Character, item: Belonging, potion: Potion, action: Action): Plan {
  const cures = potion.does === 'cures';
  const target = targetOf(situation, action) ?? (cures && action.targetName === undefined ? user : undefined);
  const whom = target?.name ?? action.targetName;
  const { dice } = PREPARATIONS[potion.grade];
  if (target && !canWorsen(situation, target)) throw new Refusal(`${target.name} is past harm or help.`);
  if (target && cures && missingFrom(situation, target) === 0)
    throw new Refusal(`${target.name} has no wounds to cure.`);
  return {
    preview: `${simpleDiceText(dice)} ${cures ? 'healing' : 'damage'}`,
    timing: 'turn',
    perform: (scene) => {
      const faces = rollFaces(dice, scene.dice);
      const amount = sum(faces);
      const healed =
        target && cures ? [count(target.id, 'lifeblood', Math.min(amount, missingFrom(scene, target)))] : [];
      const deed = plainDeed(`${amount} ${cures ? 'healing' : 'damage'}${whom ? ` to ${whom}` : ''}`, {
        lines: [
          [`${shortName(item)}: ${diceName(dice, faces)}, and it is used up`],
          ...(target ? [] : [['No wound changes on any sheet']]),
        ],
        effects: [remove(user.id, item.list, item.entry), ...healed],
        blows: target && !cures ? [{ key: '0', targetId: target.id, damage: amount }] : [],
        shownIds: target ? [target.id] : [],
      });
      return performed(scene, deed, [user]);
    },
  };
}

/** Gear is used up, and armour is put on or taken off. */
export function planUse(situation: Situation, user: Character, action: Action): Plan {
  const item = pickItem(situation, user, action.what ?? '');
  const [name, target, potion] = [shortName(item), targetOf(situation, action), potionIn(item)];
  if (potion) return planPotion(situation, user, item, potion, action);
  const whom = target?.name ?? action.targetName;
  if (item.list === 'weapons') throw new Refusal(`${name} is a weapon: name it in /attack.`);
  const spare = item.list === 'gear' ? spareArmour(item.entry) : null;
  if (whom && target !== user && (spare || item.list === 'armour'))
    throw new Refusal('Hand armour over with /item give.');
  if (item.list === 'armour') {
    needRoom(user, 'gear');
    return takingTurn(user, `Takes off ${name}`, takingOff(user, item.entry));
  }
  const gone = remove(user.id, item.list, item.entry);
  if (!spare) return takingTurn(user, `Uses up ${name}${whom ? ` on ${whom}` : ''}`, [gone]);
  const { effects, notes } = receiving(user, { list: 'armour', entry: spare });
  return takingTurn(user, `Puts on ${name}`, [gone, ...effects], notes);
}

/** Only gear that is a piece of armour, or says in brackets which it counts as: not `Helm polish`. */
function spareArmour(gear: string): SheetArmour | null {
  const { head, aside } = splitAside(gear);
  return head.length <= LIMITS.name && [head, ...splitItems(aside)].some(findArmour) ? readArmour(gear, true) : null;
}

export function planGift(situation: Situation, giver: Character, action: Action): Plan {
  const item = pickItem(situation, giver, action.what ?? '');
  const target = targetOf(situation, action);
  if (!target || target === giver) throw new Refusal('Name another character to give it to.');
  if (target.ownerId === null)
    throw new Refusal('Only a hero can be given things. The GM can use /gm set for anyone else.');
  const { effects, notes } = receiving(target, item);
  const title = `Gives ${shortName(item)} to ${target.name}`;
  const given = flagsOf(situation, giver).length === 0 ? effects.map(asEarned) : effects;
  return takingTurn(giver, title, [remove(giver.id, item.list, item.entry), ...given], notes);
}

export function completeItems(_: Situation, owner: Character, { verb, what = '' }: Action): string[] {
  const items = belongingsOf(owner).filter(({ list }) => verb === 'give' || list !== 'weapons');
  return suggestNames(what, items, namesOf)
    .map(({ entry }) => entryName(entry).slice(0, 100))
    .slice(0, 25);
}
