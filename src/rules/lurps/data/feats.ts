import { finder } from '../../catalogue.js';
import { type Described, described } from './people.js';

export const SKILL_SPECIALIST = 'Skill Specialist';
export const SCHOOL_SPECIALIST = 'School Specialist';
export const NO_MISFIRES = 'No Misfires';
export const OPPORTUNIST = 'Attack of Opportunity';

export interface Feat extends Described {
  readonly group: 'General' | 'Martial' | 'Magic' | 'Ranged';
  /** What must be named with it, in brackets. */
  readonly of?: 'skill' | 'school' | 'weapon';
}

/** The rulebook gives most feats and flaws a name and nothing more. */
const named = (names: string, about: string): Described[] =>
  names.split(', ').map((name) => described(name, about, ...(name.includes('/') ? name.split('/') : [])));

const feats = (group: Feat['group'], names: string): Feat[] =>
  named(names, `A ${group.toLowerCase()} feat. The GM says what it does`).map((feat) => ({ ...feat, group }));

const applied = (group: Feat['group'], name: string, about: string, of?: Feat['of']): Feat => ({
  ...described(name, about),
  group,
  ...(of && { of }),
});

export const FEATS: readonly Feat[] = [
  {
    ...applied('General', 'Weapon Specialist', 'SPE moves with one weapon, even through Simple', 'weapon'),
    aliases: ['Weapon Specialisation', 'Weapon Specialization'],
  },
  applied('General', SKILL_SPECIALIST, 'Advantage on one skill', 'skill'),
  applied('General', OPPORTUNIST, 'Any melee weapon can take an opening as a rapier does'),
  { ...applied('General', 'Dual Weapon Fighting', 'A weapon in each hand'), aliases: ['Duel Weapon Fighting'] },
  applied('General', 'Literate', 'Can read and write, as most cannot'),
  ...feats(
    'General',
    'Poison Application, Favoured Enemy, Speak Language, Play Instruments, Artistic, Uncanny Dodge, Animal Affinity, ' +
      'Catch Arrow/Deflect Arrow, Improved Critical, Social Contact, Military Rank, Holds His Beer, ' +
      'Knows Tavern Songs, Can Cook Well, Orienteer',
  ),
  ...feats(
    'Martial',
    'Practiced Disarming, Armour Training, Power Attack, Defensive Stance, Aggressive Stance, Rage, Trained Charge, ' +
      'Trained Grapple, Feint, Coup de Grace, Everything’s a Weapon',
  ),
  applied('Magic', SCHOOL_SPECIALIST, 'No roll for the pettiest spells of one school', 'school'),
  applied('Magic', 'Minor Magics', 'Small conjuring tricks'),
  ...feats(
    'Magic',
    'Requires Staff/Wand, Still Spell, Silent Spell, Empower Spell, Enlarge Spell, Shape Spell, Extend Spell, ' +
      'Day Magic, Night Magic, Learned Spell',
  ),
  { ...applied('Ranged', NO_MISFIRES, 'A gun still fires on a natural 20'), aliases: ['No Misfire'] },
  ...feats(
    'Ranged',
    'Rapid Reload, Shot on the Run, Multishot, Far Shot, Aimed Shot, Recover Arrows, Throw Anything, ' +
      'Point Blank Shot, Disengage, Target Organ, Shot in the Dark, Curved Shot, Bowstaff Training',
  ),
];

export const FLAWS: readonly Described[] = named(
  'Addiction, Alcoholic, Aura of Bad Magic, Bad Balance, Bad Hearing, Bad Sight, Bad Smell/Colour Blind, Blindness, ' +
    'Bloodlust, Cannot Ride, Cannot Swim, Cannot Use Magic Items, Cannot Wear Metal, Clean Freak, Code of Honour, ' +
    'Coward, Cursed, Deep Sleeper, Fascinated By, Fat/Thin, Fey Background, Fiendish Background, ' +
    'Frugal/Over-Spender, Gambler, Glutton, Grandiose, Honest, Illiteracy, Need Device to Cast Spells, ' +
    'Odd Coloured Eyes, One Arm, Phobia, Pride, Racist, Sickly, Slow, Slow Healer, Social Circle, Weak',
  'The GM says when it tells. At creation, two flaws earn a feat',
);

export const findFeat = finder(FEATS);
export const findFlaw = finder(FLAWS);
