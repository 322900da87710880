import type pg from 'pg';

/** Reads the URL's TLS settings as psql would, since providers write their URLs for it. */
export function connectionTo(url: URL): pg.PoolConfig {
  const given = url.searchParams;
  const [mode, authority] = [given.get('sslmode') ?? '', given.get('sslrootcert')];
  const forPg = new URL(url);
  // Of a parameter that is given twice, pg takes the last.
  if (authority === 'system' || (mode === 'verify-ca' && !authority))
    forPg.search += '&sslrootcert=&sslmode=verify-full';
  else if (['prefer', 'require', 'verify-ca'].includes(mode)) forPg.search += '&uselibpqcompat=true';
  return { connectionString: forPg.href, enableChannelBinding: given.get('channel_binding') === 'require' };
}
