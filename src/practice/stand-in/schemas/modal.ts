import { ComponentType } from 'discord.js';
import { z } from 'zod';
import { distinct, filled } from './basics.js';
import { customId, entitySelect, id, option, stringSelect, textDisplay } from './components.js';

const common = { id, custom_id: customId, required: z.boolean().nullish() };
const counts = { min_values: z.int().min(0).max(10).nullish(), max_values: z.int().min(1).max(10).nullish() };

const textInput = z
  .strictObject({
    ...common,
    type: z.literal(ComponentType.TextInput),
    style: z.literal([1, 2]),
    label: filled(45).nullish(),
    min_length: z.int().min(0).max(4000).nullish(),
    max_length: z.int().min(1).max(4000).nullish(),
    value: z.string().max(4000).nullish(),
    placeholder: z.string().max(100).nullish(),
  })
  .refine((input) => (input.value?.length ?? 0) <= (input.max_length ?? 4000), 'The value is longer than max_length');

const input = z.discriminatedUnion('type', [
  textInput,
  stringSelect,
  entitySelect,
  z.strictObject({
    ...common,
    ...counts,
    type: z.literal(ComponentType.FileUpload),
    file_types: z.array(z.string()).nullish(),
  }),
  z.strictObject({ ...common, type: z.literal(ComponentType.RadioGroup), options: z.array(option).min(2).max(10) }),
  z.strictObject({
    ...common,
    ...counts,
    type: z.literal(ComponentType.CheckboxGroup),
    options: z.array(option).min(1).max(10),
  }),
  z.strictObject({ type: z.literal(ComponentType.Checkbox), id, custom_id: customId, default: z.boolean().nullish() }),
]);

const field = z.discriminatedUnion('type', [
  textDisplay,
  z.strictObject({
    type: z.literal(ComponentType.Label),
    id,
    label: filled(45),
    description: z.string().max(100).nullish(),
    component: input
      .refine((each) => !('disabled' in each && each.disabled), 'Nothing in a form may be disabled')
      .refine((each) => !('label' in each && each.label), 'An input inside a Label has no label of its own'),
  }),
  z.strictObject({
    type: z.literal(ComponentType.ActionRow),
    id,
    components: z.tuple([textInput.refine((each) => each.label, 'A text input in a row needs a label')]),
  }),
]);

export type Input = z.output<typeof input>;
export type Field = z.output<typeof field>;

export function labelledInput(each: Field): { label: string; input: Input } | undefined {
  if (each.type === ComponentType.TextDisplay) return undefined;
  if (each.type === ComponentType.Label) return { label: each.label, input: each.component };
  return { label: each.components[0].label ?? '', input: each.components[0] };
}

export const form = z
  .strictObject({ custom_id: customId, title: filled(45), components: z.array(field).min(1).max(5) })
  .refine(
    ({ components }) => distinct(components.flatMap((each) => labelledInput(each)?.input.custom_id ?? [])),
    'A custom_id is repeated',
  );

export type Form = z.output<typeof form>;
