import type pg from 'pg';

/** Reads the URL's TLS settings as psql would, since providers write their URLs for it. */
export function connectionTo(url: URL): pg.PoolConfig {
  const given = url.searchParams;
  const forPg = new URL(url);
  // Of a parameter that is given twice, pg takes the last.
  const override = (parameters: string): void => {
    forPg.search += `&${parameters}`;
  };
  if (given.get('sslrootcert') === 'system') override('sslrootcert=&sslmode=verify-full');
  else if (['prefer', 'require'].includes(given.get('sslmode') ?? '')) override('uselibpqcompat=true');
  else if (given.get('sslmode') === 'verify-ca' && given.get('sslrootcert')) override('uselibpqcompat=true');
  return { connectionString: forPg.href, enableChannelBinding: given.get('channel_binding') === 'require' };
}
