import { ComponentType, MessageFlags } from 'discord.js';
import { z } from 'zod';
import { refuse } from '../errors.js';
import type { Upload } from '../model/message.js';
import { distinct, filled, snowflake, totalLength, webhookName, webUrl } from './basics.js';
import { type Component, colour, component, displayedTexts, flatten } from './components.js';

export const FILE_LIMIT = 10 * 1024 * 1024;

/** Discord would take it, and a day later show nothing. */
const picture = webUrl.refine((url) => !/\.discordapp\.\w+\/.*[?&]ex=/.test(url), 'A signed address expires');

const image = z.strictObject({ url: picture }).nullish();

const embed = z.strictObject({
  type: z.literal('rich').optional(),
  title: z.string().max(256).nullish(),
  description: z.string().max(4096).nullish(),
  url: webUrl.nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  color: colour,
  footer: z.strictObject({ text: filled(2048), icon_url: webUrl.nullish() }).nullish(),
  author: z.strictObject({ name: filled(256), url: webUrl.nullish(), icon_url: webUrl.nullish() }).nullish(),
  image,
  thumbnail: image,
  fields: z
    .array(z.strictObject({ name: filled(256), value: filled(1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
});

const mentionIds = z.array(snowflake).max(100).refine(distinct, 'Ids must differ').nullish();

const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: mentionIds,
    roles: mentionIds,
    replied_user: z.boolean().nullish(),
  })
  .refine(
    (allowed) => !allowed.parse?.some((kind) => kind !== 'everyone' && allowed[kind]?.length),
    'A type in parse conflicts with its list of ids',
  );

const COMMON_FLAGS = MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications | MessageFlags.IsComponentsV2;

function flagsWithin(allowed: number): z.ZodOptional<z.ZodNullable<z.ZodInt>> {
  return z
    .int()
    .refine((flags) => (flags & ~allowed) === 0, 'This flag cannot be set here')
    .nullish();
}

// discord.js sends tts and the nonce fields on every route, and Discord ignores them where they mean nothing.
const common = z.strictObject({
  content: z.string().max(2000).nullish(),
  embeds: z.array(embed).max(10).nullish(),
  components: z.array(component).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  attachments: z.array(z.looseObject({ id: z.union([snowflake, z.int()]) })).nullish(),
  flags: flagsWithin(COMMON_FLAGS),
  tts: z.boolean().nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});

export const channelMessage = common.extend({
  message_reference: z
    .strictObject({
      type: z.literal(0).nullish(),
      message_id: snowflake,
      channel_id: snowflake.nullish(),
      guild_id: snowflake.nullish(),
      fail_if_not_exists: z.boolean().nullish(),
    })
    .nullish(),
});

export const firstPost = common.extend({ flags: flagsWithin(COMMON_FLAGS & ~MessageFlags.IsComponentsV2) });

export const answerMessage = common.extend({ flags: flagsWithin(COMMON_FLAGS | MessageFlags.Ephemeral) });

export const deferral = z.strictObject({ flags: flagsWithin(MessageFlags.Ephemeral) });

export const webhookMessage = common.extend({
  username: webhookName.nullish(),
  avatar_url: picture.nullish(),
  thread_name: filled(100).nullish(),
  applied_tags: z.array(snowflake).max(5).nullish(),
});

export type Embed = z.output<typeof embed>;
export type MessageBody = z.output<typeof channelMessage> & z.output<typeof webhookMessage>;

/** An embed's texts in reading order. Discord draws no markdown in the author or the footer. */
export function embedTexts(each: Embed, draw: (markdown: string) => string = String): string[] {
  const fields = each.fields?.flatMap(({ name, value }) => [name, value]) ?? [];
  const drawn = [each.title ?? '', each.description ?? '', ...fields].map((text) => draw(text));
  return [each.author?.name ?? '', ...drawn, each.footer?.text ?? ''];
}

interface Whole {
  content: string;
  embeds: Embed[];
  components: Component[];
  files: Upload[];
  flags: number;
}

/** The limits on a message as a whole, which hold after an edit as they do for a new one. */
export function checkWhole({ content, embeds, components, files, flags }: Whole): void {
  if (!content && embeds.length + components.length + files.length === 0) refuse('emptyMessage');
  if (files.some(({ bytes }) => bytes.length > FILE_LIMIT)) refuse('tooLarge');
  const parts = flatten(components);
  const isBlank = (each: Embed): boolean => !embedTexts(each).join('').trim() && !each.image && !each.thumbnail;
  const rules: [broken: boolean, why: string][] = [
    [files.length > 10, 'more than 10 files'],
    [totalLength(embeds.flatMap((each) => embedTexts(each))) > 6000, 'embeds total more than 6000 characters'],
    [embeds.some(isBlank), 'an embed is empty'],
    [!distinct(parts.flatMap((part) => ('custom_id' in part ? [part.custom_id] : []))), 'a custom_id is repeated'],
  ];
  if (flags & MessageFlags.IsComponentsV2) {
    rules.push(
      [content !== '' || embeds.length > 0, 'content and embeds cannot go with the V2 flag'],
      [parts.length > 40, 'more than 40 components'],
      [totalLength(displayedTexts(components)) > 4000, 'text displays total more than 4000 characters'],
    );
  } else {
    rules.push(
      [components.length > 5, 'more than 5 rows'],
      [components.some(({ type }) => type !== ComponentType.ActionRow), 'only rows can be sent without the V2 flag'],
    );
  }
  for (const [broken, why] of rules) if (broken) refuse('invalidBody', why);
}
