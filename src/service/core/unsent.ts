import { z } from 'zod';
import { fileText } from '../../text/file-text.js';
import type { Form, Post } from '../../text/post.js';
import { type Phrase, text } from '../../text/text.js';
import type { Answer, Attachment } from './request.js';

/** Messages that carry such a file stay in Discord, so a later Edda must still read this. */
const UNSENT = z.object({
  campaignId: z.int(),
  form: z.object({
    title: z.string(),
    route: z.tuple([z.string()], z.union([z.string(), z.number()])),
    fields: z.array(
      z.object({
        key: z.string(),
        label: z.string(),
        about: z.string().optional(),
        value: z.string().optional(),
        long: z.boolean().optional(),
        optional: z.boolean().optional(),
        maxLength: z.int().optional(),
        files: z.int().optional(),
      }),
    ),
  }),
});

export interface HandedBack {
  readonly post: Post;
  readonly files: readonly Attachment[];
}

/**
 * Says why, with a button that opens `form`. The message's own file holds the form, so the button needs neither this
 * process nor the database, and works for as long as the message lasts.
 */
export function formBack(why: Phrase, form: Form, campaignId = 0): HandedBack {
  const controls = [{ label: 'Edit and send again', route: ['form-again'], style: 'primary' }] as const;
  return {
    post: { content: text`${why}\nWhat you typed is kept.`, controls },
    files: [{ name: 'unsent.json', bytes: Buffer.from(JSON.stringify({ campaignId, form })) }],
  };
}

/** For text that cannot be sent again as it was. */
export const textBack = (why: Phrase, typed: string): HandedBack => ({
  post: { content: text`${why}\nWhat you typed is attached.` },
  files: [{ name: 'unsent.txt', bytes: Buffer.from(typed) }],
});

export const reopenForm = (file: Uint8Array): Answer => ({ kind: 'form', ...UNSENT.parse(JSON.parse(fileText(file))) });
