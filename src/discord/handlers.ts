import type { Answer, Request, Suggestion } from '../service/core/request.js';
import { LONGEST_SUGGESTION } from '../service/core/suggest.js';

/** A file that a user attached. Nothing is fetched until `read` is called. */
export interface Upload {
  readonly name: string;
  readonly size: number;
  readonly url: string;
  read(): Promise<Uint8Array>;
}

interface ValueOf {
  text: string;
  integer: number;
  flag: boolean;
  /** The user's id. */
  user: string;
  file: Upload;
}

/** What the other boxes hold while one is being typed in. Any of them may be empty. */
export type Typed = Readonly<Record<string, string | undefined>>;

/** Make each line with `suggestion` or `objection`. A Refusal that it throws is shown as an objection. */
export type Suggest = (
  request: Request,
  typed: string,
  others: Typed,
  options: Options,
) => Promise<readonly Suggestion[]>;

export interface Option {
  readonly type: keyof ValueOf;
  readonly about: string;
  readonly required?: boolean;
  readonly choices?: readonly Suggestion[];
  readonly suggest?: Suggest;
  /** For text, its length (200 unless given); for an integer, its value. */
  readonly max?: number;
  readonly min?: number;
  /** It holds someone's own writing, which a refusal always hands back. */
  readonly prose?: boolean;
}

export const LONGEST_TEXT = 200;

/** How much Discord lets a text box hold. A label may be sent in place of a value, and must fit too. */
export const roomIn = ({ max = LONGEST_TEXT, suggest }: Option): number => max + (suggest ? LONGEST_SUGGESTION : 0);

export type Options = Readonly<Record<string, Option>>;

type Values<O extends Options> = {
  [Name in keyof O]: ValueOf[O[Name]['type']] | (O[Name]['required'] extends true ? never : undefined);
};

export interface SlashCommand {
  readonly type: 'slash';
  /** `attack`, or `combat start` for a subcommand. */
  readonly name: string;
  readonly about: string;
  /** It also works in direct messages, and where Edda is installed only for the user. */
  readonly anywhere?: boolean;
  readonly options: Options;
  run(request: Request, values: Record<string, unknown>): Promise<Answer>;
}

/** What came with a press, a choice or a form. None of it can be trusted. */
export interface Press {
  /** The arguments of the control's route. */
  readonly args: readonly string[];
  readonly chosen: readonly string[];
  /** A form's fields, by key; those left blank are absent. */
  readonly fields: Typed;
  /** The files that were attached to a form. */
  readonly uploads: readonly Upload[];
  /** The first file of the message that holds the control. */
  readonly file?: Upload;
}

export interface ControlHandler {
  readonly type: 'control';
  readonly name: string;
  run(request: Request, press: Press): Promise<Answer>;
}

export interface MessageCommand {
  readonly type: 'message';
  readonly name: string;
  run(request: Request, messageId: string): Promise<Answer>;
}

/** The description of a command that has subcommands. */
export interface CommandGroup {
  readonly type: 'group';
  readonly name: string;
  readonly about: string;
}

export type Handler = SlashCommand | ControlHandler | MessageCommand | CommandGroup;

/** The values' types follow from the options, so the two cannot drift apart. */
export function slash<const O extends Options>(
  command: Pick<SlashCommand, 'name' | 'about' | 'anywhere'> & {
    readonly options?: O;
    run(request: Request, values: Values<O>): Promise<Answer>;
  },
): SlashCommand {
  return { type: 'slash', options: {}, ...command } as SlashCommand;
}

export const group = (name: string, about: string): CommandGroup => ({ type: 'group', name, about });

/** Handles the buttons, menus and forms whose route starts with `name`. */
export const control = (name: string, run: ControlHandler['run']): ControlHandler => ({ type: 'control', name, run });

export const messageCommand = (name: string, run: MessageCommand['run']): MessageCommand => ({
  type: 'message',
  name,
  run,
});

/** An id or count from a route. One that is no such number becomes 0, which no row has. */
export const numberIn = (arg: string | undefined): number => (/^\d{1,9}$/.test(arg ?? '') ? Number(arg) : 0);
