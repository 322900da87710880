import { ApplicationCommandType, ChannelType, ComponentType, InteractionType } from 'discord.js';
import { Channel } from '../model/channel.js';
import { contextOf, Interaction, type InteractionSeed } from '../model/interaction.js';
import { Message } from '../model/message.js';
import { messagePayload } from '../model/payloads.js';
import type { Choice, Modal, Reply } from '../model/reply.js';
import type { World } from '../model/world.js';
import { commandData, findCommand, findTarget, type Target, type Values } from './command-input.js';
import { type Answers, formData, pick } from './form-input.js';
import { Resolved, type Value } from './resolved.js';
import { readLine } from './typed-line.js';

export interface Delivery {
  /** Skips every check that Discord's client would make. */
  forged?: boolean;
  /** The interaction's id. One that was used before is delivered again. */
  id?: string;
}

/** Someone using Discord's client. What the client would not let them do is an error, and reaches no bot. */
export class Person {
  readonly id: string;
  readonly dms: Channel;
  readonly #world: World;

  constructor(
    world: World,
    readonly name: string,
  ) {
    this.#world = world;
    this.id = world.newId();
    this.dms = new Channel(world, { name, type: ChannelType.DM, memberIds: [this.id, world.bot.id] });
    world.people.set(this.id, this);
  }

  /** Posts an ordinary message, of which a bot with only the Guilds intent hears nothing. */
  say(channel: Channel, content: string): Message {
    this.#enter(channel);
    return new Message(this.#world, channel, { author: this, body: { content } });
  }

  async run(channel: Channel, path: string, values: Values = {}, { forged, id }: Delivery = {}): Promise<Reply> {
    const target = findTarget(this.#world, path, forged);
    const data = commandData(target, values, this.#resolved(channel), { forged });
    if (!forged) this.#reach(channel, target.command);
    return this.#send({ id, type: InteractionType.ApplicationCommand, label: `/${path}`, channel, data });
  }

  async type(channel: Channel, line: string, delivery?: Delivery): Promise<Reply> {
    const { path, values } = readLine(this.#world, channel, line);
    return this.run(channel, path, values, delivery);
  }

  async suggest(channel: Channel, path: string, values: Values, focused: string): Promise<Choice[]> {
    const data = commandData(findTarget(this.#world, path), values, this.#resolved(channel), { focused });
    const label = `Autocomplete of /${path} ${focused}`;
    return (await this.#send({ type: InteractionType.ApplicationCommandAutocomplete, label, channel, data })).choices;
  }

  async onMessage(message: Message, name: string, { forged, id }: Delivery = {}): Promise<Reply> {
    const command = findCommand(this.#world, name, ApplicationCommandType.Message);
    if (!command) throw new Error(`"${name}" is not a registered message command.`);
    if (!forged) this.#reach(this.#look(message).channel, command);
    const resolved = { messages: { [message.id]: messagePayload(this.#world, message) } };
    const data = { id: command.id, name, type: command.type, target_id: message.id, resolved };
    return this.#send({ id, type: InteractionType.ApplicationCommand, label: name, channel: message.channel, data });
  }

  async press(message: Message, label: string, { id }: Delivery = {}): Promise<Reply> {
    const enabled = this.#look(message).controls.flatMap((part) =>
      part.type === ComponentType.Button && part.custom_id && !part.disabled ? [part] : [],
    );
    const customId = enabled.find((button) => button.label === label)?.custom_id;
    if (customId) return this.pressId(message, customId, undefined, { id });
    const labels = enabled.map((button) => button.label).join(', ') || 'none';
    throw new Error(`There is no enabled button "${label}". There are: ${labels}. The message:\n${message.shown}`);
  }

  /** Sends any id at all, as a stale or altered client could. */
  async pressId(message: Message, customId: string, values?: string[], { id }: Delivery = {}): Promise<Reply> {
    const component_type = values ? ComponentType.StringSelect : ComponentType.Button;
    return this.#use(message, { custom_id: customId, component_type, values }, id);
  }

  async choose(message: Message, name: string, picks: Value[], { id }: Delivery = {}): Promise<Reply> {
    const enabled = this.#look(message).controls.flatMap((part) =>
      part.type === ComponentType.Button || part.disabled ? [] : [part],
    );
    const select = enabled.find((each) => each.placeholder === name || each.custom_id === name);
    if (!select) {
      const names = enabled.map((each) => each.placeholder ?? each.custom_id).join(', ') || 'none';
      throw new Error(`There is no enabled select "${name}". There are: ${names}.`);
    }
    const resolved = this.#resolved(message.channel);
    const values = pick(select, picks, resolved);
    const data = { custom_id: select.custom_id, component_type: select.type, values, resolved: resolved.data };
    return this.#use(message, data, id);
  }

  async submit(modal: Modal | undefined, answers: Answers = {}, { forged, id }: Delivery = {}): Promise<Reply> {
    if (!modal) throw new Error('The bot opened no form.');
    const { channel, source, user } = modal.openedBy.seed;
    if (user !== this && !forged) throw new Error(`That form was opened for ${user.name}.`);
    const data = formData(modal, answers, this.#resolved(channel));
    const label = `The form "${modal.title}"`;
    return this.#send({ id, type: InteractionType.ModalSubmit, label, channel, source, data });
  }

  #use(source: Message, data: { custom_id: string; [field: string]: unknown }, id?: string): Promise<Reply> {
    const label = `The component "${data.custom_id}"`;
    return this.#send({ id, type: InteractionType.MessageComponent, label, channel: source.channel, source, data });
  }

  #send(seed: Omit<InteractionSeed, 'user'>): Promise<Reply> {
    return Interaction.deliver(this.#world, { ...seed, user: this });
  }

  #resolved(channel: Channel): Resolved {
    return new Resolved(this.#world, this, channel);
  }

  #look(message: Message): Message {
    const hidden = message.private && message.viewerId !== this.id;
    if (hidden || message.deleted || message.channel.deleted || !message.channel.admits(this)) {
      throw new Error(`${this.name} cannot see that message.`);
    }
    return message;
  }

  /** Nothing can be sent in an archived thread, so the person reopens it first. */
  #enter(channel: Channel): void {
    if (channel.deleted || channel.isForum || !channel.admits(this) || channel.locksOut(this)) {
      throw new Error(`${this.name} cannot type in ${channel.name}.`);
    }
    if (channel.archived) channel.update({ archived: false });
  }

  #reach(channel: Channel, command: Target['command']): void {
    const needed = BigInt(command.default_member_permissions ?? 0);
    const permitted =
      command.default_member_permissions === '0'
        ? channel.permits(this, 'Administrator')
        : (channel.permissionsOf(this) & needed) === needed;
    const botIsHere = channel.guild?.hasBot ?? channel.type === ChannelType.DM;
    const contexts = command.contexts ?? (command.dm_permission === false ? [0] : [0, 1, 2]);
    const offered =
      contexts.some((context) => context === contextOf(channel)) &&
      (botIsHere || command.integration_types?.includes(1)) &&
      (!channel.guild || (permitted && channel.permits(this, 'UseApplicationCommands')));
    if (!offered) throw new Error(`Discord does not offer "${command.name}" to ${this.name} in ${channel.name}.`);
    this.#enter(channel);
  }
}
