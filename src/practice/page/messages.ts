import '@skyra/discord-components-core';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { MessageView, View } from '../protocol.js';
import { withoutMarkdown } from '../stand-in/model/markdown.js';
import type { Embed } from '../stand-in/schemas/message.js';
import { avatarOf } from './avatar.js';
import { closeMenu, controlRow } from './controls.js';
import { markdown } from './markdown.js';
import { move, send } from './state.js';

export const clockTime = (at: number): string =>
  new Date(at).toLocaleString(undefined, { weekday: 'short', hour: 'numeric', minute: '2-digit' });

/** Pictures are left out, since they would come from outside. */
function embed({ color, author, title, description, fields, footer }: Embed): TemplateResult {
  const field = ({ name, value, inline }: NonNullable<Embed['fields']>[number]): TemplateResult =>
    html`<discord-embed-field class=${inline ? 'inline' : ''} field-title=${withoutMarkdown(name)}
      >${markdown(value)}</discord-embed-field>`;
  return html`<discord-embed slot="embeds" color=${`#${(color ?? 0).toString(16).padStart(6, '0')}`}
    author-name=${author?.name ?? nothing} embed-title=${title ? withoutMarkdown(title) : nothing}>
    ${description && html`<discord-embed-description slot="description">${markdown(description)}</discord-embed-description>`}
    ${fields && html`<discord-embed-fields slot="fields">${fields.map(field)}</discord-embed-fields>`}
    ${footer && html`<discord-embed-footer slot="footer">${footer.text}</discord-embed-footer>`}
  </discord-embed>`;
}

function file({ id, name, size }: MessageView['files'][number]): TemplateResult {
  return html`<a class="file" slot="attachments" href="/files/${id}/${encodeURIComponent(name)}" download>
    ${name}<small>${Math.ceil(size / 1024)} KB</small>
  </a>`;
}

function thread({ id, name, messages }: NonNullable<MessageView['thread']>): TemplateResult {
  return html`<button class="thread" slot="thread" @click=${() => move({ channelId: id })}>
    <b>${name}</b> <span>${messages} ${messages === 1 ? 'message' : 'messages'} ›</span>
  </button>`;
}

function apps(messageId: string, commands: string[]): TemplateResult {
  const item = (command: string): TemplateResult =>
    html`<button @click=${() => send({ kind: 'apply', messageId, command })}>Apps › ${command}</button>`;
  return html`<details class="apps" name="menu" slot="reactions">
    <summary aria-label="More">⋯</summary>
    <div class="choices" @click=${closeMenu}>${commands.map(item)}</div>
  </details>`;
}

function message(shown: MessageView, view: View): TemplateResult {
  const { id, author, used } = shown;
  return html`<discord-message data-id=${id} author=${author} avatar=${avatarOf(author)} ?bot=${shown.byBot}
    .timestamp=${clockTime(shown.at)} ?edited=${shown.edited && shown.content !== ''} ?ephemeral=${shown.private}
    ?highlight=${shown.pingsReader} .dismissMessageClicked=${() => send({ kind: 'dismiss', messageId: id })}>
    ${used && html`<discord-command slot="reply" author=${used.by} avatar=${avatarOf(used.by)} command=${used.command.replace('/', '')}></discord-command>`}
    ${shown.loading ? `${author} is thinking…` : markdown(shown.content)}
    ${shown.files.map(file)}
    ${shown.embeds.map(embed)}
    <discord-attachments slot="components">${shown.rows.map((row) => controlRow(row, id))}</discord-attachments>
    ${shown.thread && thread(shown.thread)}
    ${shown.private ? nothing : apps(id, view.messageCommands)}
  </discord-message>`;
}

export function messageList(messages: MessageView[], view: View, whenEmpty: string): TemplateResult {
  if (messages.length === 0) return html`<p class="empty">${whenEmpty}</p>`;
  return html`<discord-messages no-background>
    ${repeat(
      messages,
      ({ id }) => id,
      (one) => message(one, view),
    )}
  </discord-messages>`;
}
