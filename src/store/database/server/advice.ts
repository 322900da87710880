import { StartupError } from '../../../process/startup-error.js';

/** Each pattern is tried on an error's code and message. Poolers give one code for everything. */
const ADVICE: [RegExp, string][] = [
  [/^28P01|(password|SASL) authentication failed/, 'refused the user name or password in DATABASE_URL.'],
  [
    /^3D000|no such database|database ".*" does not exist/,
    'has no database of the name in DATABASE_URL. Create it first.',
  ],
  [
    /no encryption|SSL off|(SSL|TLS)( connection)?( is)? required|connection is insecure/i,
    'refused a connection that was not encrypted. Put sslmode=require in DATABASE_URL, and check that it admits this machine.',
  ],
  [
    /does not support SSL/,
    'cannot encrypt. Turn on its TLS, or on a private network take sslmode out of DATABASE_URL.',
  ],
  [
    /^ERR_TLS_CERT_ALTNAME_INVALID/,
    'has a certificate for another name. Put the host name that your provider gives in DATABASE_URL.',
  ],
  [
    /^(\w*SELF_SIGNED_CERT|UNABLE_TO_VERIFY_LEAF|UNABLE_TO_GET_ISSUER_CERT|CERT_SIGNATURE_FAILURE)/,
    'has a certificate that Edda cannot verify. Download your provider’s CA certificate, and name its file in DATABASE_URL with sslrootcert=.',
  ],
  [
    /statement pooling/,
    'is a pooler in statement mode, which allows no transactions. Put it in transaction or session mode, or use the direct address.',
  ],
];

/** Why the server cannot be used, and if it is known, how to mend that. */
export function explainFailure(url: URL, error: unknown): StartupError {
  if (error instanceof StartupError) return error;
  const server = `database server at ${url.host}`;
  const { code, message } = error as NodeJS.ErrnoException;
  const advice = ADVICE.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1];
  return advice
    ? new StartupError(`The ${server} ${advice}`, { cause: error })
    : StartupError.from(`Cannot connect to the ${server}`, error);
}
