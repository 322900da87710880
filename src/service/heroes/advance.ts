import { LONGEST_NAME } from '../../rules/characters.js';
import type { Purchase } from '../../rules/ruleset/advancement.js';
import { affordable, buyAdvance, readWish } from '../../rules/sheets/advance.js';
import { type Character, fightOf } from '../../rules/state.js';
import { suggestNames } from '../../text/names.js';
import { andList, capitalised, counted } from '../../text/phrases.js';
import type { Control, Field, Menu, Post } from '../../text/post.js';
import { orRefusal, Refusal } from '../../text/refusal.js';
import { strong, text, toText } from '../../text/text.js';
import { fingerprint } from '../core/fingerprint.js';
import { look, privately, type Visit } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { busy } from '../core/sight.js';
import { suggestion } from '../core/suggest.js';
import { type Input, sayHere, write } from '../core/write.js';
import { asForm } from './drafts.js';
import { heroById, type Objection, pickHero, refuseIf, suggestHeroes } from './pick.js';

const MENU_SIZE = 25;
const HISTORY_SHOWN = 20;

const priced = ({ rules }: Visit, points: number): string => counted(points, rules.advancement.pointName);
const groupsOf = (purchases: readonly Purchase[]): string[] => [...new Set(purchases.map(({ group }) => group))];

/** Names a step at its price in a control. It changes once the step is bought, so a second tap buys nothing. */
const tokenOf = ({ label, cost }: Purchase): string => fingerprint(`${cost} ${label}`);

const cannotAdvance: Objection = (visit, hero) => {
  if (visit.rules.play.isDead(visit, hero)) return new Refusal(`${hero.name} is dead, and cannot advance.`);
  return fightOf(visit.state, hero) ? busy(visit, hero, 'They can advance once the fight is over.') : null;
};

function byToken(visit: Visit, hero: Character, token: string): Purchase {
  refuseIf(cannotAdvance(visit, hero));
  const purchase = affordable(visit, hero).find((one) => tokenOf(one) === token);
  if (purchase) return purchase;
  throw new Refusal(`That is already bought, or no longer within ${hero.name}’s means. /advance lists what is.`);
}

function menusOf(hero: Character, purchases: readonly Purchase[]): Menu[] {
  return Array.from({ length: Math.ceil(purchases.length / MENU_SIZE) }, (_, index) => {
    const part = purchases.slice(index * MENU_SIZE, (index + 1) * MENU_SIZE);
    const choices = part.map((one) => ({
      label: `${one.label}, for ${one.cost}`,
      value: tokenOf(one),
      ...(one.about && { about: one.about }),
    }));
    return { placeholder: andList(groupsOf(part)), route: ['advance-pick', hero.id, index], choices };
  });
}

function shopPost(visit: Visit, hero: Character): Post {
  const { advancement } = visit.rules;
  const purchases = visit.rules.play.isDead(visit, hero) ? [] : affordable(visit, hero);
  const history = advancement.history(hero);
  const offers = groupsOf(purchases).map((name): Field => {
    const items = purchases.filter(({ group }) => group === name).map(({ label, cost }) => `${label} (${cost})`);
    return { name, lines: [[items.join(', ')]] };
  });
  const past = {
    name: history.length > HISTORY_SHOWN ? `The last ${HISTORY_SHOWN} of ${history.length} steps` : 'So far',
    lines: history.slice(-HISTORY_SHOWN).map(toText),
  };
  const advice =
    purchases.length > 0 ? 'Points can be saved.' : 'That buys nothing yet. A GM gives more with /gm award.';
  const objection = cannotAdvance(visit, hero);
  const lines = [text`${strong(priced(visit, advancement.unspent(visit, hero)))}. ${objection?.text ?? advice}`];
  return {
    cards: [{ title: hero.name, lines, fields: [...offers, past] }],
    controls: objection ? [] : menusOf(hero, purchases),
  };
}

/** A menu is easily mis-tapped, so it asks before it buys. */
function confirmPost(visit: Visit, hero: Character, purchase: Purchase): Post {
  const { label, cost, about, pick } = purchase;
  const route = ['advance-buy', hero.id, tokenOf(purchase)] as const;
  const buy: Control = pick
    ? { placeholder: `Buy it with this ${pick.noun}`, route, choices: pick.choices }
    : { label: 'Buy', route, style: 'primary' };
  const typeOwn: Control = { label: 'Type your own', route: ['advance-type', hero.id, tokenOf(purchase)] };
  return {
    content: text`${strong(label)} costs ${hero.name} ${priced(visit, cost)}${pick ? `, and comes with a ${pick.noun}` : ''}.${about ? ` ${about}.` : ''}`,
    controls: [buy, { label: 'Back', route: ['advance', hero.id] }, ...(pick?.isOpen ? [typeOwn] : [])],
  };
}

function buy(input: Input, hero: Character, what: string): void {
  refuseIf(cannotAdvance(input, hero));
  const { purchase, picked } = buyAdvance(input, hero, what);
  const extra = picked ?? purchase.brings;
  const bought = `${purchase.label}${extra ? `, with ${extra}` : ''}`;
  input.entry.summary = `${hero.name} advanced: ${bought}`;
  const left = input.rules.advancement.unspent(input, hero);
  sayHere(input, {
    content: text`${strong(hero.name)} advances: ${bought}. It cost ${priced(input, purchase.cost)}, leaving ${left}.`,
  });
}

export async function advance(request: Request, what: string | undefined, as: string | undefined): Promise<Answer> {
  const visit = await look(request);
  const hero = pickHero(visit, as);
  if (what === undefined) return privately(visit, shopPost(visit, hero));
  refuseIf(cannotAdvance(visit, hero));
  const { purchase, picked } = readWish(visit, hero, what);
  if (purchase.pick && picked === null) return privately(visit, confirmPost(visit, hero, purchase));
  return write(request, { summary: 'Advanced' }, (input) => {
    buy(input, heroById(input, hero.id), what);
  });
}

/** With no hero's id, for the caller's own; with a token, the question before buying. */
export async function browseAdvances(request: Request, heroId: number, token?: string): Promise<Answer> {
  const visit = await look(request);
  const hero = heroId === 0 ? pickHero(visit, undefined) : heroById(visit, heroId);
  const post = token === undefined ? shopPost(visit, hero) : confirmPost(visit, hero, byToken(visit, hero, token));
  return privately(visit, post, { replace: true });
}

/** For a pick that takes the player's own words. */
export async function openPickForm(request: Request, heroId: number, token: string): Promise<Answer> {
  const visit = await look(request);
  const { label, pick } = byToken(visit, heroById(visit, heroId), token);
  const field = { key: 'pick', label: capitalised(pick?.noun ?? label), maxLength: LONGEST_NAME };
  return asForm(visit, { title: `Buy ${label}`, route: ['advance-buy', heroId, token], fields: [field] });
}

export function buyChosen(
  request: Request,
  heroId: number,
  token: string,
  picked: string | undefined,
): Promise<Answer> {
  return write(request, { summary: 'Advanced' }, (input) => {
    const hero = heroById(input, heroId);
    const [name] = byToken(input, hero, token).names;
    buy(input, hero, picked === undefined ? name : `${name} with ${picked}`);
    return { private: shopPost(input, hero), replace: true };
  });
}

export async function suggestAdvances(request: Request, typed: string, as: string | undefined): Promise<Suggestion[]> {
  const visit = await look(request);
  const hero = pickHero(visit, as);
  refuseIf(cannotAdvance(visit, hero));
  const purchases = suggestNames(typed, affordable(visit, hero), ({ names }) => names);
  return purchases.map(({ names: [name], label, cost }) =>
    suggestion(name, `${label === name ? '' : `${label}: `}costs ${cost}`),
  );
}

/** The heroes who can advance, and can have `what` if that is given. */
export const suggestAdvancers = (request: Request, typed: string, what: string | undefined): Promise<Suggestion[]> =>
  suggestHeroes(request, typed, (visit, hero) => {
    const wish = what === undefined ? null : orRefusal(() => readWish(visit, hero, what));
    return wish instanceof Refusal ? wish : cannotAdvance(visit, hero);
  });
