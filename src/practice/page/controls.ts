import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Control } from '../stand-in/schemas/components.js';
import { send } from './state.js';

type Button = Extract<Control, { style: number }>;
type Select = Extract<Control, { options: unknown }>;

const BUTTON_TYPES = ['', 'primary', 'secondary', 'success', 'destructive', 'secondary'];

export function closeMenu({ target }: Event): void {
  (target as Element).closest('details')?.removeAttribute('open');
}

function button(
  { style, label, emoji, custom_id: customId, url, disabled }: Button,
  messageId: string,
): TemplateResult {
  const press = (): unknown => customId && !disabled && send({ kind: 'use', messageId, customId });
  return html`<discord-button type=${BUTTON_TYPES[style]} url=${url ?? nothing} ?disabled=${disabled} @click=${press}>
    ${emoji?.name} ${label}
  </discord-button>`;
}

function select(menu: Select, messageId: string): TemplateResult {
  const several = (menu.max_values ?? 1) > 1 || menu.min_values === 0;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    closeMenu(event);
    const values = new FormData(event.target as HTMLFormElement, event.submitter).getAll('value').map(String);
    void send({ kind: 'use', messageId, customId: menu.custom_id, values });
  };
  const chosen = menu.options.filter((option) => option.default).map(({ label }) => label);
  const options = menu.options.map(({ label, value, description, default: isChosen }) => {
    const words = html`<span>${label}<small>${description}</small></span>`;
    return several
      ? html`<label><input type="checkbox" name="value" value=${value} ?checked=${isChosen}>${words}</label>`
      : html`<button name="value" value=${value}>${words}</button>`;
  });
  return html`<details class="select" name="menu" ?inert=${menu.disabled}>
    <summary>${chosen.join(', ') || menu.placeholder}</summary>
    <form @submit=${submit}>
      ${keyed(JSON.stringify(menu), html`<div class="choices">${options}</div>`)}
      ${several ? html`<button class="primary">Done</button>` : nothing}
    </form>
  </details>`;
}

export function controlRow(row: Control[], messageId: string): TemplateResult {
  return html`<discord-action-row>
    ${row.map((part) => ('style' in part ? button(part, messageId) : 'options' in part ? select(part, messageId) : nothing))}
  </discord-action-row>`;
}
