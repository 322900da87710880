import { ButtonStyle, ComponentType } from 'discord.js';
import { z } from 'zod';
import { distinct, filled, snowflake, webUrl } from './basics.js';

export const id = z.int().min(0).nullish();
export const customId = z.string().min(1).max(100);
export const option = z.strictObject({
  label: filled(100),
  value: z.string().min(1).max(100),
  description: z.string().max(100).nullish(),
  default: z.boolean().nullish(),
});

const emoji = z
  .strictObject({ id: snowflake.nullish(), name: z.string().max(32).nullish(), animated: z.boolean().nullish() })
  .refine(({ id, name }) => id || /^\p{Emoji}/u.test(name ?? ''), 'Invalid emoji')
  .nullish();

const button = z
  .strictObject({
    type: z.literal(ComponentType.Button),
    id,
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: filled(80).nullish(),
    emoji,
    custom_id: customId.optional(),
    url: webUrl.max(512).nullish(),
    disabled: z.boolean().nullish(),
  })
  .refine((part) => part.label || part.emoji, 'A button needs a label or an emoji')
  .refine(
    (part) => (part.style === ButtonStyle.Link ? part.url && !part.custom_id : part.custom_id && !part.url),
    'A link button takes only a url, and any other only a custom_id',
  );

const selectFields = {
  id,
  custom_id: customId,
  placeholder: z.string().max(150).nullish(),
  min_values: z.int().min(0).max(25).nullish(),
  max_values: z.int().min(1).max(25).nullish(),
  disabled: z.boolean().nullish(),
  required: z.boolean().nullish(),
};

export const stringSelect = z
  .strictObject({
    ...selectFields,
    type: z.literal(ComponentType.StringSelect),
    options: z.array(option.extend({ emoji })).min(1).max(25),
  })
  .refine(({ options }) => distinct(options.map(({ value }) => value)), 'Option values must differ')
  .refine((part) => (part.max_values ?? 1) <= part.options.length, 'max_values is more than there are options')
  .refine((part) => (part.min_values ?? 1) <= (part.max_values ?? 1), 'min_values is more than max_values')
  .refine((part) => part.options.filter((each) => each.default).length <= (part.max_values ?? 1), 'Too many defaults');

export const entitySelect = z.strictObject({
  ...selectFields,
  type: z.literal([
    ComponentType.UserSelect,
    ComponentType.RoleSelect,
    ComponentType.MentionableSelect,
    ComponentType.ChannelSelect,
  ]),
  channel_types: z.array(z.int()).nullish(),
  default_values: z
    .array(z.strictObject({ id: snowflake, type: z.enum(['user', 'role', 'channel']) }))
    .max(25)
    .nullish(),
});

export const textDisplay = z.strictObject({ type: z.literal(ComponentType.TextDisplay), id, content: filled(4000) });

const control = z.discriminatedUnion('type', [button, stringSelect, entitySelect]);

const row = z
  .strictObject({ type: z.literal(ComponentType.ActionRow), id, components: z.array(control).min(1).max(5) })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === ComponentType.Button),
    'A select needs a row to itself',
  );

const spoiler = z.boolean().nullish();
const media = z.strictObject({ url: webUrl });
const picture = z.strictObject({ media, description: z.string().max(1024).nullish(), spoiler });
const thumbnail = picture.extend({ type: z.literal(ComponentType.Thumbnail), id });

const block = z.discriminatedUnion('type', [
  row,
  textDisplay,
  z.strictObject({
    type: z.literal(ComponentType.Section),
    id,
    components: z.array(textDisplay).min(1).max(3),
    accessory: z.discriminatedUnion('type', [button, thumbnail]),
  }),
  z.strictObject({ type: z.literal(ComponentType.MediaGallery), id, items: z.array(picture).min(1).max(10) }),
  z.strictObject({ type: z.literal(ComponentType.File), id, file: media, spoiler }),
  z.strictObject({
    type: z.literal(ComponentType.Separator),
    id,
    divider: z.boolean().nullish(),
    spacing: z.literal([1, 2]).nullish(),
  }),
]);

export const colour = z.int().min(0).max(0xffffff).nullish();

export const component = z.discriminatedUnion('type', [
  block,
  z.strictObject({
    type: z.literal(ComponentType.Container),
    id,
    accent_color: colour,
    spoiler,
    components: z.array(block).min(1),
  }),
]);

export type Component = z.output<typeof component>;
export type Control = z.output<typeof control>;
type Part = Component | Control | z.output<typeof thumbnail>;

/** Every component, at any depth, in reading order. */
export function flatten(parts: readonly Part[]): Part[] {
  return parts.flatMap((part) => [
    part,
    ...('components' in part ? flatten(part.components) : []),
    ...('accessory' in part ? [part.accessory] : []),
  ]);
}

export function displayedTexts(parts: readonly Part[]): string[] {
  return flatten(parts).flatMap((part) => (part.type === ComponentType.TextDisplay ? [part.content] : []));
}
