import { makeActive } from '../../rules/characters.js';
import { flagLines, flagsOf } from '../../rules/sheets/flags.js';
import { type Character, fightOf, heroesOf } from '../../rules/state.js';
import { counted } from '../../text/phrases.js';
import type { Post } from '../../text/post.js';
import { orRefusal, Refusal } from '../../text/refusal.js';
import { joinText, strong, type Text, text } from '../../text/text.js';
import { look, privately, requireGm, type Visit, words } from '../core/look.js';
import type { Answer, Request } from '../core/request.js';
import { busy, fightSeenOf } from '../core/sight.js';
import { sayHere, write } from '../core/write.js';
import { paged } from '../posts/pages.js';
import { poolsLine } from '../posts/sheet.js';
import { heroById, type Objection, ownHeroes, pickHero, refuseIf } from './pick.js';
import { jsonFile, withFiles } from './transfer.js';

/** A player who has heroes always has an active one, and a living one if they can. */
function keepOneActive(visit: Visit, ownerId: string): void {
  const own = ownHeroes(visit, ownerId);
  const living = own.filter((hero) => !visit.rules.play.isDead(visit, hero));
  const best = living.length > 0 ? living : own;
  const newest = best.at(-1);
  if (newest && !best.some(({ active }) => active)) makeActive(visit.state, newest);
}

export const cannotUse: Objection = (visit, hero) =>
  visit.rules.play.isDead(visit, hero)
    ? new Refusal(`${hero.name} is dead. Take another hero with /character create or /character pregen.`)
    : null;

/** By name, or by the id that a button carries. */
export function useHero(request: Request, which: string | number): Promise<Answer> {
  return write(request, { summary: 'Changed hero' }, (input) => {
    const hero = typeof which === 'number' ? heroById(input, which) : pickHero(input, which);
    refuseIf(cannotUse(input, hero));
    makeActive(input.state, hero);
    input.entry.summary = `${hero.name} became the active hero`;
    const who = hero.ownerId === input.caller.userId ? 'You now play' : text`${{ user: hero.ownerId ?? '' }} now plays`;
    return { private: words(text`${who} ${strong(hero.name)}.`) };
  });
}

export const cannotRetire: Objection = (visit, hero) =>
  fightOf(visit.state, hero) ? busy(visit, hero, 'A GM can take them out with /combat remove.') : null;

export function retireHero(request: Request, name: string): Promise<Answer> {
  return write(request, { summary: 'Retired a hero' }, (input) => {
    const hero = pickHero(input, name);
    refuseIf(cannotRetire(input, hero));
    Object.assign(hero, { retired: true, active: false });
    keepOneActive(input, hero.ownerId ?? '');
    input.entry.summary = `${hero.name} retired`;
    sayHere(input, words(text`${strong(hero.name)} retires.`));
    const farewell = words(text`${strong(hero.name)} is retired. /character import with this file brings them back.`);
    return { answer: withFiles(privately(input, farewell), jsonFile(input, hero)) };
  });
}

export const cannotGiveTo =
  (userId: string | undefined): Objection =>
  (visit, hero) =>
    orRefusal(() => requireGm(visit, 'hand a hero to another player')) ??
    (hero.ownerId === userId ? new Refusal(`${hero.name} is already theirs.`) : null);

export function giveHero(request: Request, name: string, userId: string): Promise<Answer> {
  return write(request, { summary: 'Handed a hero over' }, (input) => {
    const hero = pickHero(input, name);
    refuseIf(cannotGiveTo(userId)(input, hero));
    const former = hero.ownerId ?? '';
    Object.assign(hero, { ownerId: userId, active: false });
    for (const ownerId of [former, userId]) keepOneActive(input, ownerId);
    input.entry.summary = `Handed ${hero.name} over`;
    const played = ownHeroes(input, userId).find(({ active }) => active) ?? hero;
    const inReserve: Post = {
      content: text`${{ user: userId }} is handed ${strong(hero.name)}, and still plays ${played.name}. /character use switches between them.`,
      controls: cannotUse(input, hero) ? [] : [{ label: `Play ${hero.name}`, route: ['hero-use', hero.id] }],
    };
    sayHere(input, {
      ...(played === hero ? words(text`${{ user: userId }} now plays ${strong(hero.name)}.`) : inReserve),
      ping: [userId],
    });
  });
}

function overview(visit: Visit, hero: Character): Text {
  const { characters, advancement } = visit.rules;
  const [unspent, fight] = [advancement.unspent(visit, hero), fightSeenOf(visit, hero)];
  const facts = [
    characters.publicFigures(visit, hero),
    ...hero.conditions.map(({ name }) => name),
    ...(unspent > 0 ? [`${counted(unspent, advancement.pointName)} to spend`] : []),
    ...(fight ? [`in ${fight.name}`] : []),
  ];
  const heading = text`${strong(hero.name)} · ${{ user: hero.ownerId ?? '' }}${hero.active ? '' : ' · in reserve'}`;
  return joinText(
    [
      heading,
      characters.summary(hero),
      poolsLine(visit, hero),
      facts.join(' · '),
      ...flagLines(visit, hero),
      ...flagsOf(visit, hero),
      '',
    ],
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
