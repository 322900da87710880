import type { Card } from '../../text/post.js';
import type { Text } from '../../text/text.js';
import type { Scene, Situation } from '../scene.js';
import type { Character, Condition, Offer, Result } from '../state.js';
import type { Template } from './characters.js';

export type Verb = 'roll' | 'attack' | 'defend' | 'cast' | 'heal' | 'spend' | 'rest' | ExtraVerb;

/** A ruleset is asked about these only if it lists them in `extraVerbs`. A new thing's name comes as the `note`. */
export type ExtraVerb = 'craft' | 'use' | 'give' | 'save-spell' | 'forget-spell' | 'choose-source';

export interface Target {
  readonly id: number;
  /** How many of the attacks go to it; null for an even share of the rest. */
  readonly count: number | null;
}

/** What a character tries, as plain data so that it can be stored. The words are as they were typed. */
export interface Action {
  readonly verb: Verb;
  readonly what?: string;
  readonly how?: string;
  readonly weapon?: string;
  readonly targets: readonly Target[];
  /** A target that is only a name, outside a fight. */
  readonly targetName?: string;
  /** The foe of that name, whose figures count although nothing keeps its wounds. */
  readonly targetFoe?: Template;
  /** A roll's reason, or a spend's note. */
  readonly note?: string;
  /** Standing orders chose it, so there is nobody to ask when it needs a choice made. */
  readonly unasked?: boolean;
}

export interface Outcome {
  /** Its title leads with the outcome. The caller adds the actor's name and portrait, and any narration. */
  readonly card: Card;
  /** Kept as the result's `data`; null when there is nothing to amend or void. */
  readonly data: unknown;
  /** Everyone it concerns besides the actors, bystanders who fell to it included. */
  readonly characterIds: readonly number[];
}

export interface Performed extends Outcome {
  /** The actors whose turn it used. Those left out may still act. */
  readonly spentIds: readonly number[];
}

/**
 * `turn`: only on the actor's turn. `guard`: also at once, by someone who has not acted this round.
 * `roll`: at any time. `aside`: at any time, and the actor's earlier offers stay open.
 */
export type Timing = 'turn' | 'guard' | 'roll' | 'aside';

/** An action that has been understood and found legal. Nothing has been rolled or changed yet. */
export interface Plan {
  /** What it will roll and the exact chance: `Agility 1 + Thief 1, Hard -2: 28%`. */
  readonly preview: string;
  readonly timing: Timing;
  /** A rest that moves the calendar on, which only a GM may call. */
  readonly passesTime?: boolean;
  perform(scene: Scene): Performed;
}

export interface Amended extends Outcome {
  /** For the table, when the outcome changed. */
  readonly news: Text | null;
}

export interface Initiative {
  /** As the tracker shows it. */
  readonly score: number;
  /** Compared item by item, highest first: the score, then the tie-breaks. */
  readonly rank: readonly number[];
}

export interface ConditionKind extends Condition {
  readonly about: string;
}

export interface PlayRules {
  readonly extraVerbs?: readonly ExtraVerb[];
  /** The defences that need no typing, each a `how` of `defend`. The first is the default standing order. */
  readonly defences: readonly string[];
  /** The name of the lasting offer of kind `defy`, which standing orders can take, if the game has one. */
  readonly lastResort?: string;
  /** Those that a GM can put on by name. */
  readonly conditions: readonly ConditionKind[];

  /** Understands an action by one character, by those who share a place, or a whole party's rest; or refuses it. */
  plan(situation: Situation, actors: readonly Character[], action: Action): Plan;
  /** Whole values for one of the action's boxes that go on from what is typed in it, best first. `plan` may refuse some. */
  complete(situation: Situation, actor: Character, action: Action, box: 'what' | 'how' | 'weapon'): string[];
  /** The rolls most worth one tap on the sheet, each a `what` of `roll`. At most 25. */
  quickRolls(situation: Situation, character: Character): string[];
  /**
   * Whether every word is one that a sheet roll takes, with the names on the `roller`'s own sheet. `afterDice`, it
   * leaves out what would be a fair reason for them.
   */
  areRuleWords(situation: Situation, words: string, how?: { roller?: Character; afterDice?: boolean }): boolean;

  /** The spends that the rules allow on a result now. The caller drops those of characters in its `closedTo`. */
  offers(situation: Situation, result: Result): Offer[];
  /** Takes up one of `offers`, changing the present state by the difference. */
  amend(scene: Scene, result: Result, offer: Offer): Amended;
  /** Adds to the modifier of a result's roll, keeping its dice. */
  correct(scene: Scene, result: Result, modifier: number): Amended;
  /** Takes back, by the difference, all that a result did and all that was spent on it. */
  cancel(scene: Scene, result: Result): void;
  /** Spends that stay open while a state lasts, such as Defy Death. A key must change once its offer is used. */
  lastingOffers(situation: Situation, character: Character): Offer[];
  takeLastingOffer(scene: Scene, character: Character, offer: Offer): Outcome;

  /** Damage (below 0) or healing that no armour changes, as a GM gives it. */
  adjustHealth(scene: Scene, character: Character, amount: number): Outcome;
  /** The same from a condition, with no result of its own. */
  harm(scene: Scene, character: Character, damage: number): void;
  /** Null while they are up; otherwise a word or two, such as `dying`. */
  fallen(situation: Situation, character: Character): string | null;
  /** Whether they have fallen and will get worse without help. */
  isDying(situation: Situation, character: Character): boolean;
  /** Whether they are past all healing. A spend, such as Defy Death, may still bring them back. */
  isDead(situation: Situation, character: Character): boolean;
  /** Whether further damage can still matter to someone who has fallen. */
  canWorsen(situation: Situation, character: Character): boolean;
  /** Why someone who is up can take no action at all, such as `asleep`; otherwise null. */
  helpless(situation: Situation, character: Character): string | null;

  /** Called once for each place in the order. */
  initiative(scene: Scene, character: Character): Initiative;
  /** Called for each character once they have a place. */
  onJoin?(scene: Scene, character: Character): void;
  /** The order has come to them, fallen or not: bleeding and the like. Their conditions tick just after. */
  onTurn(scene: Scene, character: Character): void;
  /** A condition's rounds have run out, and it has been removed. */
  onExpiry?(scene: Scene, character: Character, condition: Condition): void;
  /** They are about to leave a fight, or it is ending. */
  onLeave(scene: Scene, character: Character): void;
}
