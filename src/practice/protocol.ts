import { z } from 'zod';
import type { Control } from './stand-in/schemas/components.js';
import type { Embed } from './stand-in/schemas/message.js';
import type { Form } from './stand-in/schemas/modal.js';

const id = z.string().max(20);
const line = z.string().max(8000);
const file = z.object({ name: line, base64: z.base64() });

/** Who is looking, and where. */
export const seat = z.object({ personId: id, channelId: id });

export const input = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('type'), line, file: file.optional() }),
  z.object({ kind: z.literal('use'), messageId: id, customId: line, values: z.array(line).max(25).optional() }),
  z.object({ kind: z.literal('apply'), messageId: id, command: line }),
  z.object({ kind: z.literal('dismiss'), messageId: id }),
  z.object({
    kind: z.literal('submit'),
    answers: z.record(line, z.union([line, z.array(line).max(25)])),
    files: z.record(line, z.array(file).max(10)).optional(),
  }),
  z.object({ kind: z.literal('wait'), hours: z.int().min(1).max(168) }),
  z.object({ kind: z.literal('afresh'), ruleset: line }),
]);

export const inputRequest = z.object({ seat, input });
export const completionRequest = z.object({ seat, line });

export type Seat = z.output<typeof seat>;
export type SentFile = z.output<typeof file>;
export type Input = z.output<typeof input>;

export interface Outcome {
  form?: Form;
}

export interface Named {
  id: string;
  name: string;
}

export interface PersonView extends Named {
  role: string;
  /** Pings since their last input. */
  pings: number;
}

export interface ChannelView extends Named {
  kind: 'channel' | 'thread' | 'direct';
  pings: number;
}

export interface MessageView {
  id: string;
  author: string;
  byBot: boolean;
  at: number;
  /** The command that it answers. */
  used?: { by: string; command: string };
  content: string;
  embeds: Embed[];
  rows: Control[][];
  files: (Named & { size: number })[];
  thread?: Named & { messages: number };
  private: boolean;
  loading: boolean;
  edited: boolean;
  pingsReader: boolean;
}

/** All that one person sees. */
export interface View {
  seat: Seat;
  now: number;
  ruleset: string;
  rulesets: Named[];
  people: PersonView[];
  channels: ChannelView[];
  messages: MessageView[];
  pins: MessageView[];
  messageCommands: string[];
  /** Commands worth trying from this seat. */
  tips: string[];
}

export interface Completion {
  label: string;
  about?: string;
  /** What the command box holds once it is chosen. */
  line: string;
}

export interface Completions {
  /** The option being typed, or the command. */
  heading?: { label: string; about: string };
  choices: Completion[];
  /** The options that can still be added. */
  options: Completion[];
  takesFile?: boolean;
}
