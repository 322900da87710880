import type { AutocompleteInteraction, Interaction, RepliableInteraction } from 'discord.js';
import type { Logger } from '../process/logger.js';
import { AnsweredFault } from '../service/core/fault.js';
import { words } from '../service/core/look.js';
import type { Answer, Request, Service, Suggestion } from '../service/core/request.js';
import { LONGEST_SUGGESTION, MOST_SUGGESTIONS } from '../service/core/suggest.js';
import { shorten } from '../text/phrases.js';
import { Refusal } from '../text/refusal.js';
import type { Handler } from './handlers.js';
import { callerOf, commandNameOf, pressOf, typedIn, valuesOf } from './input.js';
import { Responder } from './respond.js';
import { readCustomId } from './view/controls.js';

const UNKNOWN = 'Edda no longer knows that command or button. /help lists what it can do.';
const FAULT = 'Something went wrong in Edda, and nothing was changed. Try again in a moment.';

/** The one place where an interaction meets its handler, and where whatever that throws is caught. */
export class Dispatcher {
  private readonly handlers: ReadonlyMap<string, Handler>;

  constructor(
    private readonly service: Service,
    handlers: readonly Handler[],
    private readonly log: Logger,
    private readonly onWrite: () => void,
  ) {
    this.handlers = new Map(handlers.map((handler) => [`${handler.type} ${handler.name}`, handler]));
  }

  /** Never rejects. */
  async dispatch(interaction: Interaction): Promise<void> {
    try {
      if (interaction.isAutocomplete()) await this.suggest(interaction);
      else await this.answer(interaction);
    } catch (error) {
      this.log.warn({ err: error, interaction: interaction.id }, 'An answer did not reach Discord');
    }
  }

  private find<Type extends Handler['type']>(type: Type, name: string): Extract<Handler, { type: Type }> {
    const handler = this.handlers.get(`${type} ${name}`);
    if (!handler) throw new Refusal(UNKNOWN);
    return handler as Extract<Handler, { type: Type }>;
  }

  private requestOf(interaction: Interaction): Request {
    return { ...this.service, caller: callerOf(interaction) };
  }

  private async run(interaction: RepliableInteraction): Promise<Answer> {
    const request = this.requestOf(interaction);
    if (interaction.isChatInputCommand()) {
      const command = this.find('slash', commandNameOf(interaction));
      return command.run(request, valuesOf(interaction, command));
    }
    if (interaction.isMessageContextMenuCommand()) {
      return this.find('message', interaction.commandName).run(request, interaction.targetId);
    }
    if (!interaction.isMessageComponent() && !interaction.isModalSubmit()) throw new Refusal(UNKNOWN);
    return this.find('control', readCustomId(interaction.customId).name).run(request, pressOf(interaction));
  }

  private async answer(interaction: RepliableInteraction): Promise<void> {
    const responder = new Responder(this.service, interaction);
    const answer = await this.run(interaction).catch((error: unknown): Answer => {
      if (error instanceof Refusal) return { kind: 'private', post: words(error.text) };
      this.log.error({ err: error, interaction: interaction.id }, 'An input failed');
      return error instanceof AnsweredFault ? error.answer : { kind: 'private', post: words(FAULT) };
    });
    try {
      await responder.send(answer);
    } finally {
      if ('wrote' in answer) this.onWrite();
    }
    if ('afterwards' in answer) await answer.afterwards?.();
  }

  private async suggestions(interaction: AutocompleteInteraction): Promise<readonly Suggestion[]> {
    const command = this.find('slash', commandNameOf(interaction));
    const { name } = interaction.options.getFocused(true);
    const typed = typedIn(interaction, command);
    return (await command.options[name]?.suggest?.(this.requestOf(interaction), typed[name] ?? '', typed)) ?? [];
  }

  private async suggest(interaction: AutocompleteInteraction): Promise<void> {
    const suggestions = await this.suggestions(interaction).catch((error: unknown) => {
      if (!(error instanceof Refusal))
        this.log.error({ err: error, interaction: interaction.id }, 'Autocomplete failed');
      return [];
    });
    const usable = suggestions.filter(({ value }) => value !== '' && value.length <= LONGEST_SUGGESTION);
    await interaction.respond(
      usable
        .slice(0, MOST_SUGGESTIONS)
        .map(({ label, value }) => ({ name: shorten(label, LONGEST_SUGGESTION), value })),
    );
  }
}
