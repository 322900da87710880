#!/usr/bin/env bash
# Runs a command with EDDA_TEST_DATABASE_URL naming a throwaway server from Debian's postgresql package.
set -euo pipefail

if [ $# -eq 0 ]; then
  echo "Usage: $0 <command...>" >&2
  exit 2
fi

initdb=$(printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -n 1)
if [ ! -x "$initdb" ]; then
  echo 'Postgres is not installed. Run: apt-get install postgresql' >&2
  exit 1
fi
bin=$(dirname "$initdb")

folder=$(mktemp -d /tmp/edda-postgres.XXXXXX)
owner=()
# Postgres refuses to run as root.
if [ "$(id -u)" -eq 0 ]; then
  chown postgres "$folder"
  owner=(runuser -u postgres --)
fi

as_owner() { (cd "$folder" && "${owner[@]}" "$@"); }

stop() {
  as_owner "$bin/pg_ctl" stop --pgdata data --mode immediate --silent || true
  rm -rf "$folder"
}
trap stop EXIT

password=$(node -p 'crypto.randomUUID()')
echo "$password" | as_owner tee password >/dev/null
as_owner "$initdb" --pgdata data --username edda --pwfile password --auth scram-sha-256 \
  --encoding UTF8 --locale C.UTF-8 --no-sync >/dev/null

port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(s.address().port)); s.close(); })')
as_owner "$bin/pg_ctl" start --pgdata data --log log --wait --silent \
  --options "-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories=''" || { cat "$folder/log" >&2; exit 1; }

EDDA_TEST_DATABASE_URL="postgresql://edda:$password@127.0.0.1:$port/postgres" "$@"
