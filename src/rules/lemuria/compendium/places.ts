import type { Article } from '../../ruleset/compendium.js';
import { articleOf } from './article.js';

const place = articleOf('Place');

export const PLACE_ARTICLES: readonly Article[] = [
  place(
    'Axos Mountains; Axos',
    'The wall between the south and the ice of Valgard. Beasts haunt its passes, and the Haklaton its heights.',
  ),
  place('Beshaar Desert; Beshaar', 'The far south, where nomads ride flightless birds over buried palaces.'),
  place(
    'Beshaaroon Mountains',
    'They part the desert from the Qo jungle. Their tribes speak of a cave of gold with serpents for guards.',
  ),
  place('Empty Lands', 'Whatever lies beyond Shamballah. No map shows it.'),
  place(
    'Festrel Swamp',
    'The reeking delta of the Oom, where Kylarth lost his wits and the Orb-Blade, and Thangard killed the Zathog.',
  ),
  place('Fire Coast', 'A shore of lava and ash south of the Kasht, held by the Witch Queen in the name of Zaggath.'),
  place(
    'Fortress of the Witch Queen',
    'Methyn Sarr’s seat on the Fire Coast. Rumour puts what is left of the Star-Orb in its vaults.',
  ),
  place(
    'Gulf of Satarla',
    'The sea into which the Tyr and the Oom both run, and the merchants’ short cut between the cities.',
  ),
  place(
    'Halakh',
    'The desert’s market, home to assassins and the Grey Druids. Zomat Deshkar became its king in the usual way, by murder.',
  ),
  place(
    'Hyrdral Chasm',
    'The gulf north of the Klaar Plains where the Sorcerer-Kings fell, when their Cerulean slaves turned on them.',
  ),
  place(
    'Jesharek’s Tower',
    'An ancient ruin in the Axos foothills, restored by the wizard Jesharek Jool after Tyrus banned his art.',
  ),
  place('Kasht Swamp', 'Man-eaters’ country east of Halakh, said to hide a lost city.'),
  place(
    'Klaar Plains; Plains of Klaar',
    'Prairie that was farmland until the Sorcerer-Kings laid it waste. Cerulean wagons roll between its dead cities.',
  ),
  place(
    'Kolvis; Mount Kolvis; Yrzlak’s Forge',
    'The highest peak of all, a volcano of the Axos in which the Orb-Blade was made.',
  ),
  place(
    'Lysor',
    'The city to be ill in: its hospitals have no equal. Colmus Kavataz rules it, on the Gulf of Satarla.',
  ),
  place(
    'M’Lor; Lost City',
    'Swallowed by the Qo jungle a thousand years ago. The Morgaluth Xozan keeps its people as mindless thralls.',
  ),
  place('Malakut', 'Queen Suria Klodis’s city of spearmen and guild thieves, quiet for now after too many wars.'),
  place('Oom River', 'It runs south from the eastern Axos, past Oomis and through the Festrel Swamp to the gulf.'),
  place(
    'Oomis',
    'The first city built after the great war, and the one where Ceruleans come to trade. Keldon III reigns, but the Yellow Druid Ilkthar governs.',
  ),
  place('Oosal', 'A ruin near Hyrdral Chasm. Here Hurm told Thangard where to seek the Orb-Blade.'),
  place(
    'Parsool',
    'The second city, and the first for ships. Its war on pirates has taxed it close to revolt, and King Zandar Bley covets a sky-boat.',
  ),
  place('Pirate Isles', 'A chain of buccaneers’ havens, whose captains all bow to one Sea Lord.'),
  place(
    'Port of the Sea Lords; City of Pirates',
    'Gorthan Half-Hand’s town, heaped on the cliffs of the largest Pirate Isle.',
  ),
  place('Qar', 'A dead city of the first age. Its catacombs hold treasure, and something that guards it.'),
  place('Qeb', 'One of the first cities, thrown down by the Sorcerer-Kings.'),
  place('Qiddesh', 'Once a great city, and now a field of dusty stones.'),
  place('Qo Jungle; Qo', 'The forest between the Tyr and the Beshaaroon Mountains, with M’Lor lost inside it.'),
  place('Qush Jungle; Qush', 'The green heart of the continent: barely explored, and full of monsters and Grooth.'),
  place(
    'Satarla; Jewel of Lemuria',
    'The greatest city, at the mouth of the Tyr, with the Great Library and the Sky Navy. The soldier-king Davym Tarv rules it.',
  ),
  place('Sham River', 'It comes down from the western Axos, past Shamballah, to join the Tyr.'),
  place('Shamballah', 'Barvak Indalon’s city of hunters and beast-tamers, and the last stop before the Empty Lands.'),
  place('Thule', 'A bare volcanic island, to which the last Sorcerer-Kings fled. Zalut is its one city.'),
  place('Tyr River', 'The great trade river: from near Kolvis, through the Qush and past Tyrus, to Satarla.'),
  place(
    'Tyrus',
    'King Juvor’s river city of boatwrights and archers. Its Wizard-Watch hunts down magic, and it has not forgiven Satarla their war.',
  ),
  place(
    'Urceb',
    'A port on the Eastern Ocean, south of the Klaar Plains, with catacombs below. Negedzar Frome is its king.',
  ),
  place(
    'Valgard; Northern Ice Wastes',
    'The frozen north and its one rough town, under old King Kalvar. It is known for red hair and good steel.',
  ),
  place(
    'Vhendis Sea',
    'An inland sea below the Axos. A behemathon swims in it, perhaps around an island stronghold of the Sorcerer-Kings.',
  ),
  place(
    'Ygddar; First City',
    'Hrangarth’s city, now a ruin on the Klaar Plains where the Cerulean tribes trade and settle their quarrels.',
  ),
  place(
    'Zalut; City of Magicians',
    'A city of the Sorcerer-Kings that still stands, on Thule. A council of magicians rules it, and few strangers get beyond the docks.',
  ),
];
