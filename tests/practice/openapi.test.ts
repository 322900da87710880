import { expect, test } from 'vitest';
import { openApiInspector } from '../support/openapi.js';

const inspect = openApiInspector();

test.runIf(inspect)("requests are checked against the meant branch of Discord's description", () => {
  const execute = (username: string) => inspect?.({ method: 'POST', path: '/webhooks/1/a', body: { username } });
  expect(execute('Krongar')).toBeUndefined();
  expect(execute('')).toContain('username');
  expect(inspect?.({ method: 'GET', path: '/nowhere', body: undefined })).toContain('no such operation');
});
