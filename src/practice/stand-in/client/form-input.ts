import { ComponentType } from 'discord.js';
import { type Form, type Input, labelledInput } from '../schemas/modal.js';
import type { Resolved, Value } from './resolved.js';

export type Answers = Record<string, Value | Value[] | undefined>;

interface Picker {
  custom_id: string;
  options?: { label: string; value: string }[];
  min_values?: number | null;
  max_values?: number | null;
}

/** The values that picking these labels, values, people, channels or files would send. */
export function pick(picker: Picker, picks: Value[], resolved: Resolved, usualMost = 1): string[] {
  const { options, custom_id } = picker;
  const [least, most] = [picker.min_values ?? 1, picker.max_values ?? usualMost];
  if (picks.length < least || picks.length > most) throw new Error(`"${custom_id}" takes ${least} to ${most} values.`);
  return picks.map((each) => {
    if (!options) return String(resolved.add(each));
    const option = options.find(({ label }) => label === each) ?? options.find(({ value }) => value === each);
    if (!option) throw new Error(`There is no option "${each}", only: ${options.map((o) => o.label).join(', ')}.`);
    return option.value;
  });
}

function fill(label: string, input: Input, answer: Answers[string], resolved: Resolved): object {
  if (input.type === ComponentType.Checkbox) return { value: Boolean(answer ?? input.default) };
  const required = input.required ?? true;
  if (input.type === ComponentType.TextInput) {
    const value = String(answer ?? input.value ?? '');
    if (value === '' && required) throw new Error(`"${label}" is required.`);
    if (value !== '' && (value.length < (input.min_length ?? 0) || value.length > (input.max_length ?? 4000))) {
      throw new Error(`"${label}" is outside its declared limits.`);
    }
    return { value };
  }
  const options = 'options' in input ? input.options : [];
  const picks = [answer ?? options.filter((option) => option.default).map(({ value }) => value)].flat();
  if (picks.length === 0 && required) throw new Error(`"${label}" is required.`);
  const usualMost = input.type === ComponentType.CheckboxGroup ? options.length : 1;
  const values = picks.length === 0 ? [] : pick(input, picks, resolved, usualMost);
  return input.type === ComponentType.RadioGroup ? { value: values[0] ?? null } : { values };
}

/** The `data` of a submitted form. A field with no answer keeps what the bot put in it. */
export function formData(form: Form, answers: Answers, resolved: Resolved): object {
  const inputs = form.components.flatMap((field) => labelledInput(field) ?? []);
  for (const key of Object.keys(answers)) {
    if (!inputs.some(({ label, input }) => key === label || key === input.custom_id)) {
      throw new Error(`The form has no field "${key}", only: ${inputs.map(({ label }) => label).join(', ')}.`);
    }
  }
  const components = form.components.map((field, index) => {
    const outer = { type: field.type, id: 2 * index + 1 };
    const labelled = labelledInput(field);
    if (!labelled) return outer;
    const { label, input } = labelled;
    const filled = fill(label, input, answers[label] ?? answers[input.custom_id], resolved);
    const component = { type: input.type, id: outer.id + 1, custom_id: input.custom_id, ...filled };
    return field.type === ComponentType.Label ? { ...outer, component } : { ...outer, components: [component] };
  });
  return { custom_id: form.custom_id, components, resolved: resolved.data };
}
