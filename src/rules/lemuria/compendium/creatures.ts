import type { Article } from '../../ruleset/compendium.js';
import { articleOf } from './article.js';

const creature = articleOf('Creature');

export const CREATURE_ARTICLES: readonly Article[] = [
  creature('Andrak', 'A black lion twice as long as a man is tall, hunting the plains and the Axos.'),
  creature('Banth', 'The slow, horned reptile that hauls the Ceruleans’ wagons.'),
  creature(
    'Behemathon',
    'A ten-armed squid that can pull a war galley under. It swallows whatever two tentacles catch.',
  ),
  creature('Bouphon', 'A horned ox of the riverbanks, kept for its meat, its hide and its strong back.'),
  creature(
    'Cathgan',
    'A little red viper of the southern sands. Its venom paralyses at once, and kills within the hour.',
  ),
  creature('Chark; jungle dragon', 'A towering, ever-hungry lizard of the jungles, with teeth like swords.'),
  creature(
    'Deodarg; dragon-cat',
    'A jungle hunter bred by the Sorcerer-Kings, with a spare heart and a spare brain. It never loses a trail.',
  ),
  creature('Drakk', 'A beaked, leather-winged reptile of the peaks. What both claws seize, it carries to its nest.'),
  creature('Eldaphon', 'A shaggy tusker that Ceruleans ride to war, when it lets them.'),
  creature(
    'Jemadar',
    'A red, six-legged man-eater of the Beshaaroon foothills, armed with fangs, claws and a barbed tail.',
  ),
  creature('Jit', 'A spotted yellow spider of the wet lands. The danger is the eggs that its bite leaves behind.'),
  creature('Jondelle', 'A fleet grazer of the flatlands, which would far rather run than fight.'),
  creature('Kalathorn', 'An armoured sea serpent as long as two galleys.'),
  creature('Kroark', 'The two-legged riding lizard of a land with no horses. A well-broken one costs dearly.'),
  creature('Phong', 'A red bat as big as a cat, which lives on blood.'),
  creature('Poad', 'A river dragon that overturns barges when it is hungry, as it usually is.'),
  creature('Sand-runner; desert-runner', 'The swift flightless bird that the Beshaari ride.'),
  creature('Snow ape', 'A hulking ape of the ice and the high peaks. Some have four arms.'),
  creature('Snow worm', 'A furred white serpent of the snows, which lies in wait and breathes a mist of sleep.'),
  creature('Uzeg', 'A hairless, green-eyed rat with long fangs, found everywhere and largest in sewers.'),
  creature('Xolag', 'A flesh-eating fungus that can creep a little, and snares its meals with two fronds.'),
  creature(
    'Xolth',
    'A blind, boneless worm of the deep places, which never stops growing. It feeds by flowing over its prey.',
  ),
  creature('Yorth', 'A horned, spine-backed snake of the jungles and foothills.'),
  creature(
    'Zathog',
    'A venomous horror of the swamps. Thangard killed one in the Festrel, and nobody knows if it was the last.',
  ),
  creature('Zula', 'A bright jungle moth the size of a bird, and quite harmless.'),
];
