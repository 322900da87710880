import { z } from 'zod';

export const snowflake = z.string().regex(/^\d{1,20}$/);

export const webUrl = z.url({ protocol: /^(https?|attachment)$/ }).max(2048);

/** Text that Discord requires: spaces alone count as none. */
export function filled(max: number): z.ZodString {
  return z.string().max(max).regex(/\S/, 'Must not be blank');
}

export function distinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

export function totalLength(texts: readonly string[]): number {
  return texts.reduce((sum, text) => sum + text.length, 0);
}

export const webhookName = filled(80)
  .refine((name) => !/clyde|discord/i.test(name), 'Must not contain "clyde" or "discord"')
  .refine((name) => !/^(everyone|here)$/i.test(name.trim()), 'Must not be "everyone" or "here"');
