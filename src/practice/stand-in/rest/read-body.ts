import type { IncomingMessage } from 'node:http';
import { refuse } from '../errors.js';
import type { Upload } from '../model/message.js';

const REQUEST_LIMIT = 25 * 1024 * 1024;

function parseJson(text: string): unknown {
  try {
    return text === '' ? undefined : JSON.parse(text);
  } catch {
    return refuse('invalidJson');
  }
}

export async function readBody(request: IncomingMessage): Promise<{ body: unknown; files: Upload[] }> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= REQUEST_LIMIT) chunks.push(chunk);
  }
  if (size > REQUEST_LIMIT) refuse('tooLarge');
  const bytes = Buffer.concat(chunks);
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/')) return { body: parseJson(bytes.toString()), files: [] };
  const parts = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const files: Upload[] = [];
  for (const part of parts.values()) {
    if (typeof part !== 'string') files.push({ name: part.name, bytes: Buffer.from(await part.arrayBuffer()) });
  }
  return { body: parseJson(String(parts.get('payload_json') ?? '{}')), files };
}
