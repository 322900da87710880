import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInLabel,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import { shorten } from '../../text/phrases.js';
import type { Button, Control, Form, FormField, Menu, Route } from '../../text/post.js';

type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

const STYLES = { primary: ButtonStyle.Primary, danger: ButtonStyle.Danger, plain: ButtonStyle.Secondary } as const;
const MOST_IN_ROW = 5;
const MOST_ROWS = 5;

export function customIdOf([name, ...args]: Route, campaignId: number): string {
  return [name, campaignId, ...args.map((arg) => String(arg).replace(/[%:]/g, encodeURIComponent))].join(':');
}

export function readCustomId(customId: string): { name: string; campaignId: number; args: string[] } {
  const [name = '', campaignId, ...args] = customId.split(':');
  const unescaped = args.map((arg) => arg.replace(/%25|%3A/g, decodeURIComponent));
  return { name, campaignId: /^\d{1,9}$/.test(campaignId ?? '') ? Number(campaignId) : -1, args: unescaped };
}

const buttonOf = ({ label, route, style, disabled }: Button, campaignId: number): APIButtonComponent => ({
  type: ComponentType.Button,
  style: STYLES[style ?? 'plain'],
  label: shorten(label, 80),
  custom_id: customIdOf(route, campaignId),
  ...(disabled && { disabled }),
});

function selectOf(
  { placeholder, route, choices, between = [1, 1] }: Menu,
  campaignId: number,
): APIStringSelectComponent {
  const options = choices.slice(0, 25).map(({ label, value, about, chosen }) => ({
    label: shorten(label, 100),
    value,
    ...(about && { description: shorten(about, 100) }),
    ...(chosen && { default: true }),
  }));
  return {
    type: ComponentType.StringSelect,
    custom_id: customIdOf(route, campaignId),
    placeholder: shorten(placeholder, 150),
    min_values: Math.min(between[0], options.length),
    max_values: Math.min(between[1], options.length),
    options,
  };
}

/** Buttons share rows, and each menu has its own. */
export function rowsOf(controls: readonly Control[], campaignId: number): Row[] {
  const rows: Row[] = [];
  for (const control of controls) {
    if ('choices' in control && control.choices.length === 0) continue;
    const component = 'choices' in control ? selectOf(control, campaignId) : buttonOf(control, campaignId);
    const row = rows.at(-1)?.components ?? [];
    const fits = component.type === ComponentType.Button && row[0]?.type === component.type && row.length < MOST_IN_ROW;
    if (fits) row.push(component);
    else rows.push({ type: ComponentType.ActionRow, components: [component] });
  }
  return rows.slice(0, MOST_ROWS);
}

function inputOf({ key, value, long, optional, files, maxLength = long ? 4000 : 200 }: FormField): APIComponentInLabel {
  const common = { custom_id: key, required: !optional };
  if (files) return { ...common, type: ComponentType.FileUpload, min_values: optional ? 0 : 1, max_values: files };
  return {
    ...common,
    type: ComponentType.TextInput,
    style: long ? TextInputStyle.Paragraph : TextInputStyle.Short,
    max_length: maxLength,
    ...(value && { value: shorten(value, maxLength) }),
  };
}

export function modalOf({ title, route, fields }: Form, campaignId: number): APIModalInteractionResponseCallbackData {
  return {
    title: shorten(title, 45),
    custom_id: customIdOf(route, campaignId),
    components: fields.map((field) => ({
      type: ComponentType.Label,
      label: shorten(field.label, 45),
      ...(field.about && { description: shorten(field.about, 100) }),
      component: inputOf(field),
    })),
  };
}
