#!/usr/bin/env bash
# Runs a command with a throwaway PgBouncer, from Debian's package, in front of the server in EDDA_TEST_DATABASE_URL.
# It pools by transaction, and offers TLS for "localhost" under a CA of its own, which EDDA_TEST_CA_FILE names.
set -euo pipefail
PATH=$PATH:/usr/sbin

if [ $# -eq 0 ] || [ -z "${EDDA_TEST_DATABASE_URL:-}" ]; then
  echo "Usage: scripts/with-postgres.sh $0 <command...>" >&2
  exit 2
fi
if ! command -v pgbouncer >/dev/null; then
  echo 'PgBouncer is not installed. Run: apt-get install pgbouncer' >&2
  exit 1
fi

folder=$(mktemp -d /tmp/edda-pgbouncer.XXXXXX)
trap 'kill $(jobs -p) || true; rm -rf "$folder"' EXIT

certify() {
  openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -days 2 -subj "/CN=$1" \
    -keyout "$folder/$1.key" -out "$folder/$1.crt" "${@:2}" 2>"$folder/log" || { cat "$folder/log" >&2; exit 1; }
}
certify ca
certify localhost -CA "$folder/ca.crt" -CAkey "$folder/ca.key" -addext subjectAltName=DNS:localhost

part() { node -p "decodeURIComponent(new URL(process.env.EDDA_TEST_DATABASE_URL).$1)"; }
user=$(part username)
password=$(part password)
port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(s.address().port)); s.close(); })')

echo "\"$user\" \"$password\"" >"$folder/users"
cat >"$folder/pgbouncer.ini" <<INI
[databases]
* = host=$(part hostname) port=$(part 'port || 5432') auth_user=$user
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = $port
unix_socket_dir =
auth_type = scram-sha-256
auth_file = $folder/users
pool_mode = transaction
; Each transaction gets the session that has waited longest, so nothing can count on keeping one.
server_round_robin = 1
client_tls_sslmode = allow
client_tls_key_file = $folder/localhost.key
client_tls_cert_file = $folder/localhost.crt
INI

owner=()
# PgBouncer refuses to run as root.
if [ "$(id -u)" -eq 0 ]; then
  chown -R postgres "$folder"
  owner=(--user postgres)
fi
pgbouncer "${owner[@]}" "$folder/pgbouncer.ini" >"$folder/log" 2>&1 &
until grep -q 'process up' "$folder/log"; do
  kill -0 $! 2>/dev/null || { cat "$folder/log" >&2; exit 1; }
  sleep 0.05
done

url=$(node -p "Object.assign(new URL(process.env.EDDA_TEST_DATABASE_URL), { host: '127.0.0.1:$port' }).href")
EDDA_TEST_DATABASE_URL=$url EDDA_TEST_CA_FILE=$folder/ca.crt "$@"
