import type { APIEmbed, APIEmbedField } from 'discord.js';
import { shorten } from '../../text/phrases.js';
import type { Card, Field, Tone } from '../../text/post.js';
import { cut, escaped, toMarkdown } from './markdown.js';

const COLOURS: Record<Tone, number> = {
  great: 0xe3b341,
  good: 0x3ba55d,
  bad: 0x80848e,
  dire: 0xda373c,
  plain: 0x8a6d4b,
};

const LIMITS = { embeds: 10, total: 6000, description: 4096, fields: 25, field: 1024, heading: 256, footer: 512 };
/** Room for the shortest text that is worth showing. */
const LEAST = 20;
const BLANK = '\u200b';

const SIGNED = /^(https?:\/\/(?:cdn|media)\.discordapp\.(?:com|net)\/(?:ephemeral-)?attachments\/[^?]+)\?.*/i;

/** A link to a picture on Discord expires with its signature. Given without one, Discord keeps it fresh. */
export const lasting = (picture: string): string => picture.replace(SIGNED, '$1');

/** A field too long for Discord goes on in nameless ones. */
function fieldsOf({ name, lines, inline }: Field, forGm: boolean): APIEmbedField[] {
  const values: string[] = [];
  for (const line of lines.map((one) => toMarkdown([one], forGm))) {
    for (const piece of line.length > LIMITS.field
      ? (line.match(/[\s\S]{1,1000}(?:\s|$)|(?:\\?[\s\S]){1,250}/gu) ?? [])
      : [line]) {
      const last = values.at(-1);
      if (last !== undefined && last.length + piece.length < LIMITS.field)
        values[values.length - 1] = `${last}\n${piece}`;
      else values.push(cut(piece, LIMITS.field));
    }
  }
  return values
    .filter((value) => value.trim() !== '')
    .map((value, index) => ({
      name: (index === 0 && cut(escaped(name), LIMITS.heading)) || BLANK,
      value,
      inline: !!inline,
    }));
}

/** The cards within Discord's limits. What does not fit is cut from the end. */
export function embedsOf(cards: readonly Card[], forGm: boolean): APIEmbed[] {
  let room = LIMITS.total;
  const embeds: APIEmbed[] = [];
  for (const card of cards.slice(0, LIMITS.embeds)) {
    const title = cut(escaped(card.title ?? ''), LIMITS.heading);
    // Discord shows an author and a footer as plain text.
    const author = shorten(card.author ?? '', LIMITS.heading);
    const footer = shorten(card.footer ?? '', LIMITS.footer);
    room -= title.length + author.length + footer.length;
    if (room < LEAST) break;
    const description = toMarkdown(card.lines, forGm, Math.min(room, LIMITS.description));
    room -= description.length;
    const fields: APIEmbedField[] = [];
    for (const field of (card.fields ?? []).flatMap((one) => fieldsOf(one, forGm)).slice(0, LIMITS.fields)) {
      if (room - field.name.length < LEAST) break;
      const value = cut(field.value, room - field.name.length);
      room -= field.name.length + value.length;
      fields.push({ ...field, value });
    }
    embeds.push({
      color: COLOURS[card.tone ?? 'plain'],
      ...(title && { title }),
      ...(author && { author: { name: author } }),
      ...(description.trim() && { description }),
      ...(fields.length > 0 && { fields }),
      ...(footer && { footer: { text: footer } }),
      ...(card.portrait && { thumbnail: { url: lasting(card.portrait) } }),
    });
  }
  return embeds;
}
