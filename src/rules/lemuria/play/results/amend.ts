import { andList } from '../../../../text/phrases.js';
import { Refusal } from '../../../../text/refusal.js';
import { joinText, type Text, text } from '../../../../text/text.js';
import { healthText } from '../../../pools.js';
import type { Amended } from '../../../ruleset/play.js';
import type { Scene } from '../../../scene.js';
import { characterOf, type Offer, type Result } from '../../../state.js';
import { answerWithParry } from '../attack/parry.js';
import { type Check, reroll, upgradeFor } from '../check.js';
import { defyDeath } from '../defy.js';
import { returnFate } from '../fate.js';
import { applyEffects } from './ledger.js';
import { offers } from './offers.js';
import { type ResultRecord, recordSchema, rulesFor } from './record.js';
import { resolve } from './resolve.js';

const CORRECTION = 'GM’s correction';

function takeUp(scene: Scene, result: Result, record: ResultRecord, { kind, key, characterId }: Offer): void {
  const { deed } = record;
  const rolls = rulesFor(deed).rolls(deed);
  const check = rolls.find((roll) => roll.key === key)?.check;
  if (kind === 'defy') defyDeath(scene, characterOf(scene.state, characterId));
  else if (kind === 'shake') record.shakes.push({ id: characterId, blow: key, face: scene.dice.roll(6) });
  else if (kind === 'parry' && deed.kind === 'attack') answerWithParry(scene, deed, key, result.round);
  else if (kind === 'luck' && check) reroll(check, scene.dice);
  else if (check) check.bought = upgradeFor(check);
}

function amended(scene: Scene, result: Result, record: ResultRecord, cause: string, woundedId?: number): Amended {
  const { card, data, characterIds, refundedIds } = resolve(scene, record, result.id);
  const wounded = woundedId === undefined ? undefined : characterOf(scene.state, woundedId);
  const refunded = refundedIds.map((id) => characterOf(scene.state, id).name);
  const told: Text[] = [
    ...(card.title === result.card.title ? [] : [[card.title ?? '']]),
    ...(wounded ? [text`Now ${healthText(scene, wounded)}`] : []),
    ...(refunded.length > 0 ? [[`${andList(refunded)} ${refunded.length > 1 ? 'get' : 'gets'} a refund`]] : []),
  ];
  return {
    card,
    data,
    characterIds: [...new Set([...result.characterIds, ...characterIds])],
    news: told.length > 0 ? text`${cause}. ${joinText(told, '. ')}.` : null,
  };
}

export function amend(scene: Scene, result: Result, offer: Offer): Amended {
  const { kind, key, characterId, label } = offer;
  if (!offers(scene, result).some((one) => one.kind === kind && one.key === key && one.characterId === characterId)) {
    throw new Refusal(`${label} is no longer possible on that result.`);
  }
  const record = recordSchema.parse(result.data);
  takeUp(scene, result, record, offer);
  const cause = `${characterOf(scene.state, characterId).name}: ${label}`;
  return amended(scene, result, record, cause, kind === 'defy' || kind === 'shake' ? characterId : undefined);
}

function addCorrection(check: Check, modifier: number): void {
  const value = modifier + (check.modifiers.find(({ name }) => name === CORRECTION)?.value ?? 0);
  const others = check.modifiers.filter(({ name }) => name !== CORRECTION);
  check.modifiers = value === 0 ? others : [...others, { name: CORRECTION, value }];
  if (check.bought !== upgradeFor(check)) check.bought = null;
}

export function correct(scene: Scene, result: Result, modifier: number): Amended {
  const record = result.data === null ? null : recordSchema.parse(result.data);
  const rolls = record ? rulesFor(record.deed).rolls(record.deed) : [];
  if (!record || rolls.length === 0)
    throw new Refusal('That result has no task roll, so it has no modifier to change.');
  for (const { check } of rolls.filter(({ isAnswer }) => !isAnswer)) addCorrection(check, modifier);
  return amended(scene, result, record, 'Corrected by the GM');
}

export function cancel(scene: Scene, result: Result): void {
  if (result.data === null) return;
  const record = recordSchema.parse(result.data);
  const { deed } = record;
  if (deed.kind === 'rest' && deed.calendar) throw new Refusal('Time that has passed can only be taken back by /undo.');
  applyEffects(scene, record, [], result.id);
  for (const { check } of rulesFor(deed).rolls(deed)) returnFate(scene, check);
}
