import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import type { ApiRequest, Inspect } from '../../src/practice/stand-in/stand-in.js';

type Operations = Record<string, { operationId: string; requestBody?: { content: Record<string, unknown> } }>;
type Body = Record<string, unknown>;

const CALLBACKS: Record<number, string> = {
  4: 'CreateMessageInteractionCallbackRequest',
  5: 'CreateMessageInteractionCallbackRequest',
  6: 'UpdateMessageInteractionCallbackRequest',
  7: 'UpdateMessageInteractionCallbackRequest',
  8: 'ApplicationCommandAutocompleteCallbackRequest',
  9: 'ModalInteractionCallbackRequest',
};

/** A bad body can pass through a sibling branch of `anyOf`, so these operations name the branch that is meant. */
const BRANCHES: Record<string, (body: Body) => string | undefined> = {
  create_interaction_response: (body) => CALLBACKS[Number(body.type)],
  create_thread: (body) => (body.message ? 'CreateForumThreadRequest' : 'CreateTextThreadWithoutMessageRequest'),
  update_channel: () => 'UpdateThreadRequestPartial',
  execute_webhook: () => 'IncomingWebhookRequestPartial',
};

/** The description is stricter than Discord's documentation about two types. */
function asDescribed(key: string, value: unknown) {
  if (key === 'default_member_permissions' && typeof value === 'string') return Number(value);
  if (key === 'attachments' && Array.isArray(value)) return value.map((file) => ({ ...file, id: String(file.id) }));
  return value;
}

function build(file: string): Inspect {
  const description = JSON.parse(readFileSync(file, 'utf8'));
  const ajv = new Ajv2020({ strict: false, validateSchema: false, inlineRefs: false, code: { optimize: false } });
  formats.default(ajv);
  ajv.addFormat('snowflake', /^(0|[1-9]\d*)$/).addFormat('nonce', true);
  ajv.addSchema(description, 'discord');
  const paths = Object.entries<Operations>(description.paths)
    .map(([template, operations]) => ({
      template,
      operations,
      pattern: new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]+')}$`),
    }))
    .sort((a, b) => a.template.split('{').length - b.template.split('{').length);

  return ({ method, path, body }: ApiRequest) => {
    const verb = method.toLowerCase();
    const found = paths.find(({ pattern, operations }) => operations[verb] && pattern.test(path));
    const operation = found?.operations[verb];
    if (!found || !operation) return 'OpenAPI: no such operation';
    if (!operation.requestBody?.content['application/json']) return undefined;
    const sent = JSON.parse(JSON.stringify(body ?? {}), asDescribed);
    const branch = BRANCHES[operation.operationId]?.(sent);
    const template = encodeURIComponent(found.template.replaceAll('/', '~1'));
    const pointer = branch
      ? `components/schemas/${branch}`
      : `paths/${template}/${verb}/requestBody/content/application~1json/schema`;
    const validate = ajv.getSchema(`discord#/${pointer}`);
    if (!validate) return `OpenAPI: no schema at ${pointer}`;
    return validate(sent) ? undefined : `OpenAPI: ${ajv.errorsText(validate.errors?.slice(0, 8))}`;
  };
}

let inspect: Inspect | undefined;

/** Checks requests against the OpenAPI description that DISCORD_OPENAPI_FILE names, if it names one. */
export function openApiInspector(): Inspect | undefined {
  const file = process.env.DISCORD_OPENAPI_FILE;
  if (file) inspect ??= build(file);
  return inspect;
}
