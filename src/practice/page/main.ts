import { html, nothing, render, type TemplateResult } from 'lit';
import type { PersonView, View } from '../protocol.js';
import { commandBox } from './command-box.js';
import { formDialog } from './form.js';
import { messageList } from './messages.js';
import { badge, channelName, sidebar } from './sidebar.js';
import { CLOSED, changes, move, refresh, state, update } from './state.js';

const toggle = (panel: 'menu' | 'pins'): void => update({ panel: state.panel === panel ? undefined : panel });

function people({ people, seat }: View): TemplateResult {
  const person = ({ id, name, role, pings }: PersonView): TemplateResult =>
    html`<button aria-pressed=${id === seat.personId} @click=${() => move({ personId: id })}>
      <b>${name}</b><small>${role}</small>${badge(pings)}
    </button>`;
  return html`<div class="people" role="group" aria-label="Play as"><small>Play as</small>${people.map(person)}</div>`;
}

function page(view: View): TemplateResult {
  const channel = view.channels.find(({ id }) => id === view.seat.channelId);
  const pins = (): TemplateResult =>
    html`<section class="pins" aria-label="Pinned messages">${messageList(view.pins, view, 'Nothing is pinned here.')}</section>`;
  return html`${sidebar(view)}
    ${state.panel && html`<div class="backdrop" @click=${() => update({ panel: undefined })}></div>`}
    <main aria-busy=${state.busy}>
      <header>
        <button class="menu" aria-label="Menu" @click=${() => toggle('menu')}>☰</button>
        <h2>${channel && channelName(channel)}</h2>
        <button aria-expanded=${state.panel === 'pins'} @click=${() => toggle('pins')}>Pins (${view.pins.length})</button>
      </header>
      ${people(view)}
      ${state.panel === 'pins' ? pins() : nothing}
      <div class="messages" role="log">${messageList(view.messages, view, 'No messages yet.')}</div>
      ${commandBox(view)}
    </main>
    ${state.form && formDialog(state.form)}`;
}

changes.addEventListener('change', () => render(state.view ? page(state.view) : state.problem, document.body));

const events = new EventSource('/api/changes');
events.onopen = () => update({ problem: undefined });
events.onmessage = refresh;
events.onerror = () => update({ problem: CLOSED });
