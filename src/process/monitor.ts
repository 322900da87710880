import { once } from 'node:events';
import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { createAdaptorServer } from '@hono/node-server';
import { Hono } from 'hono';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Meter } from './meter.js';
import type { Settings } from './settings.js';
import { StartupError } from './startup-error.js';

const DATABASE_PATIENCE = 2000;
const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10];

export interface Probes {
  isListening(): boolean;
  /** Whether each is getting its work done. */
  loops(): { readonly outbox: boolean; readonly timers: boolean };
  /** It asks the database, and so also shows whether that answers. */
  backlog(): Promise<{ readonly due: number; readonly oldestMs: number }>;
  waitingForDatabase(): number;
}

export interface Monitor {
  readonly meter: Meter;
  stop(): void;
}

function meterOf(registry: Registry): Meter {
  const registers = [registry];
  const inputs = new Histogram({
    name: 'edda_input_seconds',
    help: 'From an input’s arrival until Discord had its answer',
    labelNames: ['kind', 'outcome'],
    buckets: SECONDS,
    registers,
  });
  const deferrals = new Counter({ name: 'edda_deferrals_total', help: 'Answers too slow to be direct', registers });
  const deliveries = new Counter({
    name: 'edda_deliveries_total',
    help: 'Tries at a post or an edit',
    labelNames: ['outcome'],
    registers,
  });
  return {
    input: (kind, outcome, seconds) => inputs.observe({ kind, outcome }, seconds),
    deferral: () => deferrals.inc(),
    delivery: (outcome) => deliveries.inc({ outcome }),
  };
}

function routesOf(registry: Registry, probes: Probes): Hono {
  const gauge = (name: string, help: string): Gauge => new Gauge({ name, help, registers: [registry] });
  const gateway = gauge('edda_gateway_up', '1 when every shard of this process is connected');
  const database = gauge('edda_database_up', '1 when the database answers');
  const outbox = gauge('edda_outbox_up', '1 unless the outbox of this process is stuck');
  const timers = gauge('edda_timers_up', '1 unless the timers of this process are stuck');
  const waiting = gauge('edda_database_waiting', 'Queries and transactions that wait for a connection');
  const due = gauge('edda_outbox_due', 'Posts and edits that are due, across all processes');
  const oldest = gauge('edda_outbox_oldest_seconds', 'How long the first of them has been due');
  let asking: ReturnType<Probes['backlog']> | undefined;
  const backlog = (): Promise<Awaited<typeof asking>> => {
    // However often it is scraped, a slow database is asked once.
    asking ??= probes.backlog().finally(() => {
      asking = undefined;
    });
    return Promise.race([asking.catch(() => undefined), sleep(DATABASE_PATIENCE, undefined, { ref: false })]);
  };
  return new Hono()
    .get('/health', async (context) => {
      const parts = { database: (await backlog()) !== undefined, gateway: probes.isListening(), ...probes.loops() };
      return context.json(parts, Object.values(parts).every(Boolean) ? 200 : 503);
    })
    .get('/metrics', async (context) => {
      waiting.set(probes.waitingForDatabase());
      const found = await backlog();
      gateway.set(Number(probes.isListening()));
      database.set(Number(found !== undefined));
      outbox.set(Number(probes.loops().outbox));
      timers.set(Number(probes.loops().timers));
      due.set(found?.due ?? Number.NaN);
      oldest.set((found?.oldestMs ?? Number.NaN) / 1000);
      return context.text(await registry.metrics(), 200, { 'content-type': registry.contentType });
    });
}

/** Serves `/health` and `/metrics`. */
export async function startMonitor({ host, port }: NonNullable<Settings['metrics']>, probes: Probes): Promise<Monitor> {
  const registry = new Registry();
  const { fetch } = routesOf(registry, probes);
  const server = createAdaptorServer({ fetch, overrideGlobalObjects: false }) as Server;
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw StartupError.from('Cannot listen on EDDA_METRICS_PORT', error);
  });
  collectDefaultMetrics({ register: registry });
  return { meter: meterOf(registry), stop: () => server.close().closeAllConnections() };
}
