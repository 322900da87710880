import { finder, type Named } from '../../catalogue.js';

export interface God extends Named {
  /** Null for a god of whom only the name is remembered. */
  readonly domain: string | null;
  readonly about: string;
  /** Served by druids. Nemmereth has priests as well. */
  readonly dark: boolean;
}

const among =
  (dark: boolean) =>
  (name: string, domain: string | null, about: string, ...aliases: string[]): God => ({
    name,
    aliases,
    domain,
    about,
    dark,
  });

const god = among(false);
const darkGod = among(true);
const forgotten = (name: string): God => god(name, null, 'Only the name survives, in old chronicles');

export const GODS: readonly God[] = [
  god('Afyra', 'life and healing', 'Physicians pray to her, as do those who hope for a child', 'Lady of Healing'),
  god('Charkond', 'war', 'The patron of all who fight for a living', 'Lord of Battle'),
  god('Chiomalla', 'crops and the harvest', 'Dear to farmers, bakers and innkeepers', 'Lady of the Harvest'),
  god('Dyr', 'storms and thunder', 'Few people dare to neglect him', 'Thunder Lord'),
  god('Fillana', 'the stars and the night', 'She watches over navigators, and those who work after dark'),
  forgotten('Fyrzon'),
  forgotten('Grondil'),
  god('Hurm', 'kingship and fatherhood', 'He rules the other gods, and everyone honours him', 'Father-God'),
  god('Iondal', 'song and revelry', 'The toast of minstrels, taverns and idle nobles', 'Lord of Song'),
  god('Karyzon', 'wind and messages', 'He runs the gods’ errands, and has few mortal followers', 'Wind Lord'),
  god('Knothakon', 'wisdom and the ages', 'The patron of the learned', 'Lord of Aeons'),
  forgotten('Kryphondus'),
  god('Lilandra', 'love', 'Her temples are houses of pleasure, and courtesans her keenest followers', 'Seductress'),
  god('Piandra', 'luck', 'The gambler’s goddess, and everyone’s last resort', 'Lady of Fortune'),
  god('Quathoomar', 'travel', 'Wayfarers took him up from the Ceruleans, whose shamans serve him', 'Pathfinder'),
  god('Sa’Tel', 'the stars', 'He cast down the Star-Orb, so that the Sorcerer-Kings might be beaten'),
  god('Shazzadion', 'the sea', 'Honest crews and pirates alike call on him', 'Ruler of the Waves'),
  god('Yrzlak', 'the forge', 'The smiths’ patron, who made the Orb-Blade inside Mount Kolvis', 'Godsmith'),
  god('Zalkyr', 'the sun and light', 'He has worshippers in every land', 'Lord of Light'),
  forgotten('Zarymphyxos'),
  darkGod('Hadron', 'the Void', 'Master of the Sorcerer-Kings, and now of the Black Druids', 'Lord of the Void'),
  darkGod('Morgazzon', 'madness', 'The Yellow Druids’ demon, who haunts the Festrel Swamp', 'Demon of Madness'),
  darkGod('Nemmereth', 'death', 'One of the Twenty to his priests, and a hungry lord to the Grey Druids', 'Death God'),
  darkGod('Tharungozoth', 'slaughter and pain', 'Black Druids and torturers serve him', 'Tharungozath', 'Pain Lord'),
  darkGod('Zaggath', 'fire', 'The Red Druids and the Witch Queen serve him on the Fire Coast', 'Lord of Fire'),
  darkGod('Zylidith', 'blood and sacrifice', 'His Crimson Druids pay for each spell with a life', 'Lord of Blood'),
];

export const findGod = finder(GODS);
