import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Completion, Completions, View } from '../protocol.js';
import { readFile } from './files.js';
import { call, report, send, state, update } from './state.js';

const PAUSE_MS = 80;
let pause: ReturnType<typeof setTimeout> | undefined;

/** Completions wait for a pause in the typing, and are dropped if the line has moved on. */
function setLine(line: string): void {
  const isCommand = line.startsWith('/');
  update({ line, highlighted: -1, problem: undefined, ...(!isCommand && { completions: undefined, file: undefined }) });
  clearTimeout(pause);
  if (!isCommand) return;
  pause = setTimeout(async () => {
    // A line that is half typed may make no sense yet, which is no mistake.
    const completions = await call<Completions>('complete', { seat: state.seat, line }).catch(() => undefined);
    if (state.line === line && !state.busy) update({ completions, highlighted: -1 });
  }, PAUSE_MS);
}

export function fill(line: string): void {
  setLine(line);
  document.querySelector<HTMLElement>('.composer textarea')?.focus();
}

async function submit(): Promise<void> {
  const { line, file } = state;
  if (line.trim() === '' || state.busy) return;
  clearTimeout(pause);
  update({ line: '', file: undefined, completions: undefined });
  if (!(await send({ kind: 'type', line, file })) && state.line === '') update({ line, file });
}

function highlight(step: number, count: number): void {
  update({ highlighted: (Math.max(state.highlighted, step < 0 ? 0 : -1) + step + count) % count });
  document.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: 'nearest' });
}

function onKey(event: KeyboardEvent): void {
  if (event.shiftKey || event.isComposing) return;
  const choices = state.completions?.choices ?? [];
  const choice = choices[event.key === 'Tab' ? Math.max(state.highlighted, 0) : state.highlighted];
  if (choice && (event.key === 'Tab' || event.key === 'Enter')) fill(choice.line);
  else if (event.key === 'Enter') void submit();
  else if (event.key === 'Escape') update({ completions: undefined });
  else if (event.key === 'ArrowDown' && choices.length > 0) highlight(1, choices.length);
  else if (event.key === 'ArrowUp' && choices.length > 0) highlight(-1, choices.length);
  else return;
  event.preventDefault();
}

const chip = ({ label, about, line }: Completion): TemplateResult =>
  html`<button class="chip" title=${about ?? nothing} @click=${() => fill(line)}>${label}</button>`;

function filePicker(): TemplateResult {
  const pick = async ({ target }: Event): Promise<void> => {
    const file = (target as HTMLInputElement).files?.[0];
    update({ file: undefined, busy: true });
    const sent = file && (await readFile(file).catch(report));
    update({ busy: false, ...(sent && { file: sent }) });
  };
  return html`<input type="file" aria-label="Attach a file" @change=${pick}>`;
}

function popup({ heading, choices, options }: Completions): TemplateResult {
  const choice = ({ label, about, line }: Completion, index: number): TemplateResult =>
    html`<button role="option" tabindex="-1" aria-selected=${index === state.highlighted} @click=${() => fill(line)}>
      <span>${label}<small>${about}</small></span>
    </button>`;
  return html`<div class="popup">
    <div class="choices" role="listbox" aria-label="Suggestions">${choices.map(choice)}</div>
    ${heading && html`<p><b>${heading.label}</b> ${heading.about}</p>`}
    ${options.length > 0 ? html`<div class="chips"><small>Add</small>${options.map(chip)}</div>` : nothing}
  </div>`;
}

export function commandBox(view: View): TemplateResult {
  const name = view.people.find(({ id }) => id === view.seat.personId)?.name;
  const tips = view.tips.map((line) => chip({ label: line, line }));
  return html`<div class="composer">
    ${state.completions && popup(state.completions)}
    ${state.completions?.takesFile || state.file ? filePicker() : nothing}
    ${state.problem && html`<p class="problem" role="alert">${state.problem}</p>`}
    ${tips.length > 0 && !state.completions ? html`<div class="chips"><small>Try</small>${tips}</div>` : nothing}
    <div class="box">
      <textarea rows="1" aria-label="Message" placeholder="Type / for commands, as ${name}" autocapitalize="off"
        spellcheck="false" .value=${live(state.line)} @keydown=${onKey}
        @input=${({ target }: Event) => setLine((target as HTMLTextAreaElement).value)}></textarea>
      <button class="primary" ?disabled=${state.busy || state.line.trim() === ''} @click=${submit}>Send</button>
    </div>
  </div>`;
}
