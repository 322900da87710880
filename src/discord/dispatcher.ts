import { type AutocompleteInteraction, type Interaction, REST, type RepliableInteraction } from 'discord.js';
import type { Logger } from '../process/logger.js';
import type { InputOutcome, Meter } from '../process/meter.js';
import type { RateLimits } from '../process/settings.js';
import { faultText } from '../service/core/fault.js';
import type { Answer, Request, Service, Suggestion } from '../service/core/request.js';
import { isObjection, LONGEST_SUGGESTION, MOST_SUGGESTIONS, objection } from '../service/core/suggest.js';
import { Refusal } from '../text/refusal.js';
import { Arrivals } from './arrivals.js';
import { callerOf } from './caller.js';
import { FloodGate, TYPING_FACTOR } from './flood.js';
import { type Handler, LONGEST_TEXT, type SlashCommand } from './handlers.js';
import { commandNameOf, pressOf, typedIn, valuesOf } from './input.js';
import { takeDown } from './outbox/threads.js';
import { DEFER_AFTER, Responder } from './respond.js';
import { Retries } from './retries.js';
import { holdsStrayOption } from './stray-options.js';
import { readCustomId } from './view/controls.js';

const UNKNOWN = 'Edda no longer knows that command or button. /help lists what it can do.';

/** A late answer may carry a file of many megabytes, over a home connection. */
const UPLOAD_PATIENCE = 120_000;

export interface Dispatching {
  readonly service: Service;
  readonly handlers: readonly Handler[];
  readonly log: Logger;
  /** Inputs a minute, if not `RATE_LIMITS`. */
  readonly rateLimits?: RateLimits;
  readonly meter?: Meter;
}

/** An autocomplete cannot be deferred, and with no answer Discord's client shows an error. */
function withinTime<T>(work: Promise<T>, otherwise: T): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, DEFER_AFTER, otherwise);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The one place where an interaction meets its handler, and where whatever that throws is caught. */
export class Dispatcher {
  private readonly handlers: ReadonlyMap<string, Handler>;
  private readonly arrivals = new Arrivals();
  private readonly retries = new Retries((name) => this.commandCalled(name));
  private readonly inputs: FloodGate;
  private readonly typing: FloodGate;
  private readonly lateRest: REST;

  constructor(
    private readonly options: Dispatching,
    { options: { api, handlerSweepInterval } }: REST,
    private readonly onWrite: () => void,
  ) {
    const handlers = [...options.handlers, ...this.retries.handlers];
    this.handlers = new Map(handlers.map((handler) => [`${handler.type} ${handler.name}`, handler]));
    this.inputs = new FloodGate(options.rateLimits);
    this.typing = new FloodGate(options.rateLimits, TYPING_FACTOR);
    // Discord exempts these from a bot's 50 requests a second. The client does not, and the outbox would queue behind them.
    this.lateRest = new REST({
      api,
      handlerSweepInterval,
      timeout: UPLOAD_PATIENCE,
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    });
  }

  /** Never rejects. */
  async dispatch(interaction: Interaction): Promise<void> {
    const { log, meter } = this.options;
    const arrivedAt = performance.now();
    const outcome = await this.handle(interaction).catch((error: unknown): InputOutcome => {
      log.warn({ err: error, interaction: interaction.id }, 'An answer did not reach Discord');
      return 'missed';
    });
    const kind = interaction.isAutocomplete() ? 'autocomplete' : interaction.isCommand() ? 'command' : 'control';
    meter?.input(kind, outcome, (performance.now() - arrivedAt) / 1000);
  }

  private async handle(interaction: Interaction): Promise<InputOutcome> {
    if (this.arrivals.isRepeat(interaction)) return 'repeated';
    const request = { ...this.options.service, caller: callerOf(interaction) };
    return interaction.isAutocomplete() ? this.suggest(interaction, request) : this.answer(interaction, request);
  }

  private find<Type extends Handler['type']>(type: Type, name: string): Extract<Handler, { type: Type }> {
    const handler = this.handlers.get(`${type} ${name}`);
    if (!handler) throw new Refusal(UNKNOWN);
    return handler as Extract<Handler, { type: Type }>;
  }

  private commandCalled(name: string): SlashCommand | undefined {
    return this.handlers.get(`slash ${name}`) as SlashCommand | undefined;
  }

  private async run(interaction: RepliableInteraction, request: Request): Promise<Answer> {
    if (interaction.isChatInputCommand()) {
      const command = this.find('slash', commandNameOf(interaction));
      return command.run(
        request,
        valuesOf(command, (name) => interaction.options.get(name)),
      );
    }
    if (interaction.isMessageContextMenuCommand()) {
      return this.find('message', interaction.commandName).run(request, interaction.targetId);
    }
    if (!interaction.isMessageComponent() && !interaction.isModalSubmit()) throw new Refusal(UNKNOWN);
    return this.find('control', readCustomId(interaction.customId).name).run(request, pressOf(interaction));
  }

  private async decide(interaction: RepliableInteraction, request: Request): Promise<[InputOutcome, Answer]> {
    const tooFast = await this.inputs.objection(request.caller);
    if (tooFast) return ['limited', this.retries.answer(interaction, `${tooFast} Nothing was changed.`)];
    try {
      const answer = await this.run(interaction, request);
      if (answer.kind === 'form') this.retries.noteOpened(interaction.user.id, answer.form, answer.campaignId);
      return [answer.kind === 'repeat' ? 'repeated' : 'answered', answer];
    } catch (error) {
      if (error instanceof Refusal) return ['refused', this.retries.answer(interaction, error.text)];
      this.options.log.error({ err: error, interaction: interaction.id }, 'An input failed');
      return ['failed', this.retries.answer(interaction, faultText(error))];
    }
  }

  private async answer(interaction: RepliableInteraction, request: Request): Promise<InputOutcome> {
    const age = this.arrivals.ageOf(interaction);
    const asker = new Responder(request, interaction, this.lateRest, age);
    // Held up on its way, it may already have been shown as failed, and then it must not count.
    if (age >= DEFER_AFTER && (await asker.expectDelay()) === 'accepted') this.arrivals.wasFresh(interaction);
    if (asker.hasGone) return 'missed';
    const [outcome, answer] = await this.decide(interaction, { ...request, asker });
    if (asker.wasDeferred) this.options.meter?.deferral();
    try {
      await asker.send(answer);
    } finally {
      if ('wrote' in answer) this.onWrite();
    }
    if ('takeDown' in answer) await takeDown(interaction.client.rest, answer.takeDown ?? []);
    if ('afterwards' in answer) await answer.afterwards?.();
    return asker.hasGone ? 'missed' : outcome;
  }

  private async suggestions(
    interaction: AutocompleteInteraction,
    request: Request,
  ): Promise<[InputOutcome, readonly Suggestion[]]> {
    const tooFast = await this.typing.objection(request.caller);
    const command = this.commandCalled(commandNameOf(interaction));
    const { name } = interaction.options.getFocused(true);
    const option = command?.options[name];
    if (!command || !option?.suggest) return ['refused', []];
    const typed = typedIn(interaction, command);
    const box = typed[name] ?? '';
    if (tooFast) return ['limited', [objection(box, tooFast)]];
    if (holdsStrayOption(command, name, box)) return ['answered', []];
    try {
      const found = await option.suggest(request, box, typed, command.options);
      return ['answered', found.filter((one) => isObjection(one) || one.value.length <= (option.max ?? LONGEST_TEXT))];
    } catch (error) {
      if (error instanceof Refusal) return ['refused', [objection(box, error.text)]];
      this.options.log.error({ err: error, interaction: interaction.id }, 'Autocomplete failed');
      return ['failed', []];
    }
  }

  private async suggest(interaction: AutocompleteInteraction, request: Request): Promise<InputOutcome> {
    const [outcome, suggestions] = await withinTime(this.suggestions(interaction, request), ['answered', []]);
    const usable = suggestions.filter(({ value }) => value !== '' && value.length <= LONGEST_SUGGESTION);
    await interaction.respond(usable.slice(0, MOST_SUGGESTIONS).map(({ label, value }) => ({ name: label, value })));
    return outcome;
  }
}
