import type { Form } from '../schemas/modal.js';
import type { Interaction } from './interaction.js';
import type { Message } from './message.js';

export interface Choice {
  name: string;
  value: string | number;
}

/** A form that the bot has opened for someone. */
export interface Modal extends Form {
  readonly openedBy: Interaction;
}

interface Answer {
  message?: Message;
  modal?: Modal;
  choices?: Choice[];
}

/** How the bot answered an interaction. */
export class Reply {
  readonly interactionId: string;
  readonly deferred: boolean;
  readonly private: boolean;
  readonly modal: Modal | undefined;
  readonly choices: Choice[];
  /** What the message showed at the time of the answer, or a form's title. */
  readonly text: string;
  readonly #message: Message | undefined;

  constructor(
    readonly kind: 'message' | 'update' | 'modal' | 'choices',
    interaction: Interaction,
    { message, modal, choices = [] }: Answer,
  ) {
    this.interactionId = interaction.id;
    this.deferred = interaction.deferred;
    this.private = message?.private ?? true;
    this.modal = modal;
    this.choices = choices;
    this.text = message?.shown ?? modal?.title ?? '';
    this.#message = message;
  }

  get message(): Message {
    if (!this.#message) throw new Error(`The bot answered with no message, but with: ${this.kind} ${this.text}`);
    return this.#message;
  }
}
