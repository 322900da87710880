# Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env, then run: docker compose up -d
services:
  # Its health check is in the Dockerfile.
  bot:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Set DISCORD_TOKEN in .env}
      DATABASE_URL: postgresql://edda@postgres:5432/edda
      # Kept out of the address, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
      DISCORD_API_URL: ${DISCORD_API_URL:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      EDDA_SHARDS: ${EDDA_SHARDS:-}
      EDDA_SHARD_COUNT: ${EDDA_SHARD_COUNT:-}
      EDDA_USER_LIMIT: ${EDDA_USER_LIMIT:-}
      EDDA_SERVER_LIMIT: ${EDDA_SERVER_LIMIT:-}
    volumes:
      - bot:/data

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: edda
      POSTGRES_DB: edda
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on the socket before it is ready.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=edda]
      interval: 5s
      timeout: 5s
      retries: 12

volumes:
  bot:
  postgres:
