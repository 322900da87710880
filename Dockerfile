FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
# Installing also generates the database client and compiles. Prisma's command line is an optional peer of its client.
RUN npm ci && npm prune --omit=dev --omit=optional --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/prisma prisma
COPY --from=build /app/dist dist

ENV NODE_ENV=production EDDA_DATA_DIR=/data EDDA_METRICS_PORT=9464
RUN install -d -o node -g node -m 700 /data
VOLUME /data
USER node

HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.EDDA_METRICS_PORT}/health`).then((r) => process.exit(r.ok ? 0 : 1))"]

ENTRYPOINT ["node", "/app/dist/src/cli.js"]
CMD ["start"]
