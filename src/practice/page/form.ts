import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { SentFile } from '../protocol.js';
import type { Field, Form, Input } from '../stand-in/schemas/modal.js';
import { readFile } from './files.js';
import { markdown } from './markdown.js';
import { report, send, state, update } from './state.js';

const PARAGRAPH = 2;
const FILE_UPLOAD = 19;

function box(input: Input): TemplateResult | typeof nothing {
  if (input.type === FILE_UPLOAD)
    return html`<input type="file" name=${input.custom_id} ?multiple=${(input.max_values ?? 1) > 1} ?required=${input.required ?? true}>`;
  if (!('style' in input)) return nothing;
  const { custom_id: name, value, max_length: most, placeholder: hint } = input;
  const required = input.required ?? true;
  return input.style === PARAGRAPH
    ? html`<textarea name=${name} rows="5" maxlength=${most} placeholder=${hint} ?required=${required} .value=${value ?? ''}></textarea>`
    : html`<input name=${name} maxlength=${most} placeholder=${hint} ?required=${required} .value=${value ?? ''}>`;
}

function field(one: Field): TemplateResult {
  if ('content' in one) return html`<p>${markdown(one.content)}</p>`;
  if ('components' in one) return html`<label><b>${one.components[0].label}</b>${box(one.components[0])}</label>`;
  return html`<label><b>${one.label}</b><small>${one.description}</small>${box(one.component)}</label>`;
}

async function sendForm(data: FormData): Promise<void> {
  const answers: Record<string, string> = {};
  const files: Record<string, SentFile[]> = {};
  for (const [name, value] of data) {
    if (typeof value === 'string') answers[name] = value;
    // A picker that was left empty gives one file with no name.
    else if (value.name !== '') files[name] = [...(files[name] ?? []), await readFile(value)];
  }
  await send({ kind: 'submit', answers, files });
}

function submit(event: SubmitEvent): void {
  event.preventDefault();
  sendForm(new FormData(event.target as HTMLFormElement)).catch(report);
}

// A dialog can be shown only once it is in the document.
const show = (dialog?: Element): void => queueMicrotask(() => (dialog as HTMLDialogElement | undefined)?.showModal());
const cancel = (): void => update({ form: undefined });

export function formDialog(form: Form): unknown {
  return keyed(
    form,
    html`<dialog aria-label=${form.title} ${ref(show)} @close=${cancel}>
      <form autocomplete="off" @submit=${submit}>
        <h2>${form.title}</h2>
        ${form.components.map(field)}
        ${state.problem && html`<p class="problem">${state.problem}</p>`}
        <footer>
          <button type="button" @click=${cancel}>Cancel</button>
          <button class="primary" ?disabled=${state.busy}>Submit</button>
        </footer>
      </form>
    </dialog>`,
  );
}
