import { bodyLimit } from 'hono/body-limit';
import { every } from 'hono/combine';
import { createMiddleware } from 'hono/factory';
import { secureHeaders } from 'hono/secure-headers';
import { FILE_LIMIT } from '../stand-in/schemas/message.js';

const LOOPBACK = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/** Another site's page must not reach the table, whether by its address or by a name that it points at loopback. */
const ownPageOnly = createMiddleware(async (context, next) => {
  const { host = '', origin = `http://${host}` } = context.req.header();
  if (LOOPBACK.test(host) && origin === `http://${host}`) return next();
  return context.json({ error: 'The practice table answers only its own page.' }, 403);
});

const nothingFromOutside = secureHeaders({
  strictTransportSecurity: false,
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    imgSrc: ["'self'", 'data:'],
    // The message components colour themselves with style attributes.
    styleSrcAttr: ["'unsafe-inline'"],
    baseUri: ["'none'"],
    frameAncestors: ["'none'"],
  },
});

// A file grows by a third in base64.
const withinDiscordsLimit = bodyLimit({
  maxSize: Math.ceil((FILE_LIMIT * 4) / 3) + 65_536,
  onError: (context) => context.json({ error: `Files can be at most ${FILE_LIMIT / 1024 ** 2} MB in all.` }, 413),
});

export const guards = every(ownPageOnly, nothingFromOutside, withinDiscordsLimit);
