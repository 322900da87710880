import { html, nothing, type TemplateResult } from 'lit';
import type { ChannelView, View } from '../protocol.js';
import { clockTime } from './messages.js';
import { move, send, state } from './state.js';

const SIGNS = { channel: '#', thread: '↳', direct: '@' };
const WAITS = [1, 4, 20];

export const badge = (pings: number): TemplateResult | typeof nothing =>
  pings > 0 ? html`<span class="badge" title="Pings since their last input">${pings}</span>` : nothing;

export const channelName = ({ kind, name }: ChannelView): TemplateResult =>
  html`<span class="sign" aria-hidden="true">${SIGNS[kind]}</span><span class="name">${name}</span>`;

function startAfresh(event: SubmitEvent): void {
  event.preventDefault();
  void send({ kind: 'afresh', ruleset: String(new FormData(event.target as HTMLFormElement).get('ruleset')) });
}

export function sidebar(view: View): TemplateResult {
  const channel = (one: ChannelView): TemplateResult =>
    html`<button class=${`to-${one.kind}`} aria-current=${one.id === view.seat.channelId} @click=${() => move({ channelId: one.id })}>
      ${channelName(one)}${badge(one.pings)}
    </button>`;
  const wait = (hours: number): TemplateResult =>
    html`<button ?disabled=${state.busy} @click=${() => send({ kind: 'wait', hours })}>+${hours} h</button>`;
  return html`<aside class=${state.panel === 'menu' ? 'open' : ''}>
    <h1>Edda’s practice table</h1>
    <nav aria-label="Channels">${view.channels.map(channel)}</nav>
    <section>
      <h2>Let hours pass</h2>
      <p>It is ${clockTime(view.now)}. Wait, and see reminders and standing orders.</p>
      <div class="row">${WAITS.map(wait)}</div>
    </section>
    <form @submit=${startAfresh}>
      <h2>A new campaign</h2>
      <select name="ruleset" aria-label="Ruleset">
        ${view.rulesets.map(({ id, name }) => html`<option value=${id} ?selected=${id === view.ruleset}>${name}</option>`)}
      </select>
      <button ?disabled=${state.busy}>Start afresh</button>
    </form>
    <p>This is the real bot, with no Discord behind it. Nothing played here is kept.</p>
  </aside>`;
}
