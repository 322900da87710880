import type pg from 'pg';

const TLS_PARAMETERS = ['ssl', 'sslrootcert', 'sslcert', 'sslnegotiation'];

export interface Address {
  readonly config: pg.PoolConfig;
  /** For a server that will not encrypt, if the URL allows that. */
  readonly unencrypted?: pg.PoolConfig;
}

/** Reads the URL's TLS settings as psql would, since providers write their URLs for it. */
export function addressOf(url: URL): Address {
  const given = url.searchParams;
  const authority = given.get('sslrootcert');
  const isLeftOpen = !TLS_PARAMETERS.some((name) => given.has(name)) && !process.env.PGSSLMODE;
  const mode = given.get('sslmode') ?? (isLeftOpen ? 'prefer' : '');
  // Of a parameter that is given twice, pg takes the last.
  const adding = (parameters: string): pg.PoolConfig => ({
    connectionString: Object.assign(new URL(url), { search: `${url.search}&${parameters}` }).href,
    enableChannelBinding: given.get('channel_binding') === 'require',
  });

  if (authority === 'system' || (mode === 'verify-ca' && !authority)) {
    return { config: adding('sslrootcert=&sslmode=verify-full') };
  }
  if (mode === 'prefer' || mode === 'allow') {
    return { config: adding('sslmode=require&uselibpqcompat=true'), unencrypted: adding('sslmode=disable') };
  }
  return { config: adding(mode === 'require' || mode === 'verify-ca' ? 'uselibpqcompat=true' : '') };
}
