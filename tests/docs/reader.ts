import type { Person } from '../../src/practice/stand-in/stand-in.js';
import { RULESETS } from '../../src/rules/registry.js';
import { openFights } from '../../src/rules/state.js';
import { fold } from '../../src/text/names.js';
import { type Edda, Game, INVITED } from '../support/game.js';

const CREATES = /^\/campaign create /;
const TAKES_HERO = /^\/character pregen /;
const FOR_GM = /^\/(?:campaign|combat|foe|gm|undo|character give)\b|^\/table .* action:/;

const mentions = (line: string, name: string) => fold(line).includes(fold(name.split(' ')[0]));

/**
 * Follows one page's examples on a new server.
 * - Unless the page creates a campaign, it gets one, in the ruleset that its file is named for or else the first.
 * - Each sample hero that it names has a player. One that it takes itself goes to a new player, who types from then on.
 * - The GM types a GM's commands, and those `as` anyone but a hero. During a fight, everyone types in its thread.
 */
export class Reader {
  private readonly game: Game;
  private player: Person | undefined;
  private hasCampaign = false;

  constructor(
    edda: Edda,
    private readonly file: string,
    private readonly examples: readonly string[],
  ) {
    const guild = edda.discord.addGuild('Server', { botPermissions: INVITED });
    this.game = new Game(edda, guild, guild.addChannel('table'), guild.addPerson('GM', ['ManageChannels']));
  }

  async type(line: string) {
    const { game } = this;
    if (CREATES.test(line)) return this.create(line);
    if (!this.examples.some((one) => CREATES.test(one)) && !this.hasCampaign) {
      const { id } = RULESETS.find((rules) => this.file.includes(rules.id)) ?? RULESETS[0];
      await this.create(`/campaign create name:The Arena ruleset:${id}`);
    }
    if (!this.hasCampaign) return game.gm.type(game.channel, line);
    const state = await game.state();
    const as = / as:\s*(\S+)/.exec(line)?.[1];
    const named = [...state.characters.values()].find(({ name }) => as && mentions(name, as));
    const owner = game.guild.members.get(named?.ownerId ?? '');
    if (TAKES_HERO.test(line)) this.player = game.guild.addPerson(`Player ${game.guild.members.size}`);
    const person = (FOR_GM.test(line) ? undefined : as ? owner : this.player) ?? game.gm;
    const threadId = openFights(state).at(-1)?.threadId;
    return person.type(game.channel.threads.find(({ id }) => id === threadId) ?? game.channel, line);
  }

  private async create(line: string) {
    const { game, examples } = this;
    const reply = await game.gm.type(game.channel, line);
    const { campaign } = await game.state();
    this.hasCampaign = true;
    const samples = RULESETS.find(({ id }) => id === campaign.ruleset)?.characters.sampleHeroes ?? [];
    const takings = examples.filter((one) => TAKES_HERO.test(one));
    const free = samples.filter(({ name }) => !takings.some((one) => mentions(one, name)));
    const named = free.filter(({ name }) => examples.some((one) => mentions(one, name)));
    for (const { name } of named.length + takings.length > 0 ? named : free.slice(0, 1)) {
      const player = await game.addPlayer(name);
      this.player ??= player;
    }
    return reply;
  }
}
