import { startBaseline } from './baseline.js';
import { addCampaigns, addHistory } from './growth.js';

/* The built bot and the baseline, in a process of their own and on one database. `Stage` drives it. */

const built = (path: string) => import(`${process.env.EDDA_DIST}${path}.js`);
const [{ startEdda }, { createLogger }, { readSettings }, { HANDLERS }] = await Promise.all(
  ['src/app', 'src/process/logger', 'src/process/settings', 'commands/index'].map(built),
);

const unused = new Set<string>();
const refusals: string[] = [];
for (const handler of HANDLERS.filter(({ run }: { run?: unknown }) => run)) {
  const { run, type, name } = handler;
  unused.add(`${type} ${name}`);
  handler.run = async (...args: unknown[]) => {
    unused.delete(`${type} ${name}`);
    try {
      return await run(...args);
    } catch (error) {
      refusals.push(`${name}: ${error}`);
      throw error;
    }
  };
}

const settings = readSettings(process.env);
const { bot, database, stop } = await startEdda({ ...settings, token: settings.discordToken }, createLogger(settings));
// The stand-in has no global limit, so the outbox does all its work during the run and none is put off.
bot.client.rest.options.globalRequestsPerSecond = Number.POSITIVE_INFINITY;
const { BASELINE_TOKEN = '', BASELINE_API_URL = '' } = process.env;
const baseline = await startBaseline(database.prisma, BASELINE_TOKEN, BASELINE_API_URL);

export const calls = {
  settle: () => bot.settle(),
  megabytes: () => process.memoryUsage.rss() / 1e6,
  unused: () => [...unused],
  refusals: () => refusals.splice(0),
  addHistory: (entries: number) => addHistory(database.prisma, entries),
  addCampaigns: (campaigns: number) => addCampaigns(database.prisma, campaigns),
  stop: () => baseline.destroy().then(stop),
};

process.on('message', async ({ name, value }: { name: keyof typeof calls; value: number }) => {
  process.send?.({ value: await calls[name](value) });
  if (name === 'stop') process.exit(0);
});
process.on('disconnect', () => process.exit(1));
process.send?.({});
