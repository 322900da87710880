import { capitalised } from '../../../text/phrases.js';
import { namesOf } from '../../catalogue.js';
import type { Article } from '../../ruleset/compendium.js';
import { findGod, GODS, type God } from '../data/gods.js';
import { sheetOf } from '../sheet/schema.js';
import { articleOf, own } from './article.js';

const lore = articleOf('Lore');

const godArticle = (god: God): Article =>
  articleOf('God')(
    namesOf(god).join('; '),
    [god.domain !== null && `${capitalised(god.domain)}.`, `${god.about}.`, god.dark && 'One of the Dark Gods.'],
    own((reader) => findGod(sheetOf(reader).god ?? '') === god && 'serves this god'),
  );

export const LORE_ARTICLES: readonly Article[] = [
  ...GODS.map(godArticle),
  lore(
    'The Twenty Gods',
    'The gods whom priests serve in every city. No two scholars give quite the same twenty names.',
  ),
  lore(
    'Druids; Dark Gods; Black Druids; Crimson Druids; Grey Druids; Red Druids; Yellow Druids',
    'They feed the Dark Gods with human lives. The Black serve Hadron and Tharungozoth, the Crimson Zylidith, the Grey Nemmereth, the Red Zaggath, and the Yellow Morgazzon.',
  ),
  lore(
    'Sorcerer-Kings',
    'The reptilian masters of the world before humankind, broken at Hyrdral Chasm. A few may have reached Thule.',
  ),
  lore(
    'Witch Queen; Methyn Sarr',
    'Methyn Sarr, sorceress of the Fire Coast. She serves Zaggath, and Kalukan sentinels serve her.',
  ),
  lore('Hrangarth; Blade Bearer', 'The first hero, who founded Ygddar and first carried the Orb-Blade.'),
  lore(
    'Orb-Blade; Star-Orb; Kylarth; Thangard',
    'The sword that twice beat the Sorcerer-Kings, forged from a fallen star. Kylarth lost it in the Festrel Swamp, Thangard found it, and it broke at Hyrdral Chasm.',
  ),
  lore(
    'Sky-boat; Sky Navy; allanium',
    'A 30-foot flying boat of allanium, a metal that alchemy makes lighter than air. Only Satarla has a fleet, and it makes 50 miles an hour.',
  ),
  lore('Janium', 'A dense black metal, stronger than any other. Nobody now knows how to make it.'),
  lore('Jazite', 'A precious metal that shifts colour like an opal.'),
  lore('Jemadar Guard', 'The spearwomen who protect the Queen of Malakut.'),
  lore('Raku-wine', 'A fine berry wine, at a price to match.'),
  lore(
    'Crimson Edda',
    'The most famous book of ancient lore, kept in Satarla’s Great Library. Even a copied page is a prize.',
  ),
  lore(
    'Grimoires; Jesharek’s Grimoire; Rhadathmazar; Void Manuscript',
    'Jesharek keeps his own in his tower, and Zalut holds the Rhadathmazar. The Void Manuscript, in Sorceric, sets down the arts of the Sorcerer-Kings.',
  ),
  lore(
    'Chronicles; Ygddar Codex; Oomis Chronicles; Parsool Records; Satarla Volumes; Urceb Rolls',
    'Oomis, Parsool and Satarla each guard their own history. Much of Urceb’s lies somewhere in its catacombs, and the Ygddar Codex is lost.',
  ),
  lore(
    'Dream lotus',
    'A mauve jungle flower. Magicians, priests and alchemists pay well for the visions that it brings.',
  ),
  lore('Slith', 'A flower of the Qush that drugs passers-by with its scent, and then drinks their blood.'),
];
