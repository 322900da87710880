import { makeActive } from '../../rules/characters.js';
import { flagLines, flagsOf } from '../../rules/sheets/flags.js';
import { type Character, fightOf, heroesOf, type State } from '../../rules/state.js';
import { counted } from '../../text/phrases.js';
import { Refusal } from '../../text/refusal.js';
import { joinText, strong, type Text, text, toText } from '../../text/text.js';
import { look, privately, requireGm, type Visit, words } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { sayHere, write } from '../core/write.js';
import { paged } from '../posts/pages.js';
import { poolsLine } from '../posts/sheet.js';
import { pickHero } from './pick.js';
import { jsonFile, withFiles } from './transfer.js';

/** A player who has heroes always has an active one. */
function keepOneActive(state: State, ownerId: string | null): void {
  const own = heroesOf(state).filter((hero) => hero.ownerId === ownerId);
  const newest = own.at(-1);
  if (newest && !own.some(({ active }) => active)) makeActive(state, newest);
}

export function useHero(request: Request, name: string): Promise<Answer> {
  return write(request, { summary: 'Changed hero' }, (input) => {
    const hero = pickHero(input, name);
    makeActive(input.state, hero);
    input.entry.summary = `${hero.name} became the active hero`;
    const who = hero.ownerId === input.caller.userId ? 'You now play' : text`${{ user: hero.ownerId ?? '' }} now plays`;
    return { private: words(text`${who} ${strong(hero.name)}.`) };
  });
}

export function retireHero(request: Request, name: string): Promise<Answer> {
  return write(request, { summary: 'Retired a hero' }, (input) => {
    const hero = pickHero(input, name);
    if (fightOf(input.state, hero))
      throw new Refusal(`${hero.name} is in a fight. A GM can take them out with /combat remove.`);
    Object.assign(hero, { retired: true, active: false });
    keepOneActive(input.state, hero.ownerId);
    input.entry.summary = `${hero.name} retired`;
    sayHere(input, words(text`${strong(hero.name)} retires.`));
    const farewell = words(text`${strong(hero.name)} is retired. /character import with this file brings them back.`);
    return { answer: withFiles(privately(input, farewell), jsonFile(input, hero)) };
  });
}

export function giveHero(request: Request, name: string, userId: string): Promise<Answer> {
  return write(request, { summary: 'Handed a hero over' }, (input) => {
    requireGm(input, 'hand a hero to another player');
    const hero = pickHero(input, name);
    const former = hero.ownerId;
    if (former === userId) throw new Refusal(`${hero.name} is already theirs.`);
    Object.assign(hero, { ownerId: userId, active: false });
    for (const ownerId of [former, userId]) keepOneActive(input.state, ownerId);
    input.entry.summary = `Handed ${hero.name} over`;
    sayHere(input, { content: text`${{ user: userId }} now plays ${strong(hero.name)}.`, ping: [userId] });
  });
}

export function approveHero(request: Request, name: string): Promise<Answer> {
  return write(request, { summary: 'Approved a hero' }, (input) => {
    requireGm(input, 'approve a hero');
    const hero = pickHero(input, name);
    const flags = flagsOf(input, hero);
    if (flags.length === 0) throw new Refusal(`${hero.name} is not flagged, and needs no approval.`);
    hero.approved = true;
    input.entry.summary = `Approved ${hero.name}`;
    sayHere(input, {
      content: text`The GM approves ${strong(hero.name)} as they are.`,
      cards: [{ lines: flags.map(toText) }],
    });
  });
}

function overview(visit: Visit, hero: Character): Text {
  const { characters, advancement } = visit.rules;
  const [unspent, fight] = [advancement.unspent(visit, hero), fightOf(visit.state, hero)];
  const facts = [
    characters.publicFigures(visit, hero),
    ...hero.conditions.map(({ name }) => name),
    ...(unspent > 0 ? [`${counted(unspent, advancement.pointName)} to spend`] : []),
    ...(fight ? [`in ${fight.name}`] : []),
  ];
  const heading = text`${strong(hero.name)} · ${{ user: hero.ownerId ?? '' }}${hero.active ? '' : ' · in reserve'}`;
  return joinText(
    [heading, characters.summary(hero), poolsLine(visit, hero), facts.join(' · '), ...flagLines(visit, hero), ''],
    '\n',
  );
}

export async function showParty(request: Request, page: number): Promise<Answer> {
  const visit = await look(request);
  requireGm(visit, 'see the party overview');
  const heroes = heroesOf(visit.state).toSorted((a, b) => Number(b.active) - Number(a.active));
  if (heroes.length === 0) throw new Refusal('There are no heroes yet. Players get one with /character create.');
  const card = {
    title: 'The party',
    lines: heroes.map((hero) => overview(visit, hero)),
    footer: `Adventure ${visit.state.campaign.adventure}`,
  };
  return privately(visit, paged(card, page, ['party']), { replace: true });
}
