import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Channel, StandIn } from '../src/practice/stand-in/stand-in.js';
import { pack } from '../src/service/data/file.js';
import { HEADER_ROOM, LARGEST_PART, sealed } from '../src/service/data/parts.js';
import { seededDice } from '../tests/support/dice.js';
import { EddaProcess } from '../tests/support/edda-process.js';
import { PLACES, type Place } from './places.js';
import { median, printTable, timed } from './timing.js';

/*
 * What the heaviest jobs cost the built Edda and its other servers, in a campaign of 50,000 posts of the greatest length.
 * On Linux: npm run build && npx tsx bench/heavy-jobs.ts
 */
const POSTS = 50_000;
const POST_LENGTH = 3900;
const TRANSCRIPTS = 40;

const dice = seededDice(1);
const letter = () => 'eeetttaaooiinnsshrdlcumwfgypb'[dice.roll(29) - 1];
const WORDS = Array.from({ length: 8000 }, () => Array.from({ length: 1 + dice.roll(7) }, letter).join(''));

/** A few words are common and most are rare, so that it packs about as prose does. */
function prose() {
  let words = '';
  while (words.length < POST_LENGTH) words += `${WORDS[Math.floor(WORDS.length ** (dice.roll(10_000) / 10_001))]} `;
  return words;
}

async function* campaignText() {
  const line = (model: string, row: object) => `${JSON.stringify([model, row])}\n`;
  const campaign = { name: 'Saga', ruleset: 'lemuria', settings: {}, homeChannelId: '1', hour: 0, adventure: 1 };
  yield line('Campaign', { ...campaign, nextId: 2 * POSTS + 1, peopleIds: [] });
  const said = { channelId: '1', at: 0, undone: false };
  const entry = { ...said, userId: '2', audienceId: '1', summary: 'A post', dice: [], changes: [], undoneIn: null };
  for (let id = 1; id < 2 * POSTS; id += 2) {
    const post = { speaker: { name: 'Narrator', portrait: null }, content: [{ prose: prose() }] };
    yield line('Entry', { ...entry, id, messageIds: [id + 1], secret: false, undoable: false });
    yield line('Message', { ...said, id: id + 1, lane: '1', kind: 'say', post });
  }
}

async function campaignFiles() {
  const chunks = [];
  for await (const chunk of pack(campaignText())) chunks.push(chunk);
  const [whole, share] = [Buffer.concat(chunks), LARGEST_PART - HEADER_ROOM];
  const parts = Math.ceil(whole.length / share);
  return Array.from({ length: parts }, (_, at) => ({
    name: `${at + 1}.edda`,
    bytes: sealed(whole.subarray(at * share, (at + 1) * share), { exportId: 'bench', part: at + 1, parts }),
  }));
}

const megabytesOf = ({ child }: EddaProcess) =>
  Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) / 1024;

async function measure(place: Place, files: Awaited<ReturnType<typeof campaignFiles>>) {
  const discord = await StandIn.start({ keepRequests: false, patienceMs: 15 * 60_000 });
  const { env, remove } = await place.create();
  const server = () => {
    const guild = discord.addGuild('Server');
    return { channel: guild.addChannel('table'), gm: guild.addPerson('GM', ['ManageChannels']) };
  };
  const [busy, calm] = [server(), server()];
  const lastFile = ({ messages }: Channel) => messages.at(-1)?.files[0]?.name ?? '';
  const jobs = {
    [`Import of ${files.length} parts`]: async () =>
      busy.gm.submit((await busy.gm.run(busy.channel, 'campaign import')).modal, { files }),
    Export: async () => {
      await busy.gm.run(busy.channel, 'campaign export');
      await discord.until(() => /(\d+)-of-\1\.edda$/.test(lastFile(busy.channel)));
    },
    [`${TRANSCRIPTS} transcripts at once`]: async () => {
      const replies = await Promise.all(
        Array.from({ length: TRANSCRIPTS }, () => busy.gm.run(busy.channel, 'transcript')),
      );
      if (replies.some(({ message }) => message.files.length !== 2)) throw new Error('A transcript was refused');
    },
  };
  const inputs = [
    async () => (await calm.gm.run(calm.channel, 'say')).kind === 'modal',
    async () => (await calm.gm.suggest(calm.channel, 'roll', { what: 'agil' }, 'what')).length > 0,
  ];
  const rows: (string | number)[][] = [
    ['', 'Seconds', 'MB before', 'MB more', 'Inputs', 'Failed', 'Median ms', 'Worst'],
  ];
  for (const [name, job] of Object.entries(jobs)) {
    // A fresh process for each, so that none finds memory that another has left free.
    const edda = await EddaProcess.start(discord, env);
    await calm.gm.run(calm.channel, 'campaign create', { name: 'Calm', ruleset: 'lemuria' });
    await calm.gm.run(calm.channel, 'character pregen', { name: 'Krongar' });
    for (const input of inputs) await input();
    await sleep(30_000);
    const memory = [megabytesOf(edda)];
    const answers: Promise<{ ms: number; value: boolean }>[] = [];
    const sampler = setInterval(() => memory.push(megabytesOf(edda)), 20);
    const other = setInterval(() => answers.push(...inputs.map((one) => timed(() => one().catch(() => false)))), 250);
    const { ms } = await timed<unknown>(job);
    for (const timer of [sampler, other]) clearInterval(timer);
    const answered = await Promise.all(answers);
    const [times, before = 0] = [answered.map((one) => one.ms), memory[0]];
    const counts = [answered.length, answered.filter(({ value }) => !value).length].map(String);
    rows.push([name, ms / 1000, before, Math.max(...memory) - before, ...counts, median(times), Math.max(...times)]);
    await edda.stop();
  }
  printTable(`Heavy jobs, ${place.name}`, rows);
  await discord.stop();
  await remove();
}

const files = await campaignFiles();
for (const place of PLACES) await measure(place, files);
