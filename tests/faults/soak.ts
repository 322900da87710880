import { setTimeout as sleep } from 'node:timers/promises';
import { type Brawl, MOVES, type Move } from './brawl.js';
import { eventually, NO_REMINDER, Stage } from './stage.js';

const BUSY_FIGHTS = 4;
const LONGEST_LIFE = 1500;
/** About how long a process takes to start and be killed, over which the reminders are spread. */
const ROUND = 3000;

/** Acts without a pause until told to stop. An answer that a dead process never gave is not waited for. */
export function underLoad(brawls: Brawl[]) {
  const moves = Object.keys(MOVES) as Move[];
  let isOn = true;
  for (const brawl of [...brawls, ...brawls]) {
    void (async () => {
      while (isOn) await Promise.all([brawl.act(moves[Math.floor(Math.random() * moves.length)]), sleep(100)]);
    })();
  }
  return () => {
    isOn = false;
  };
}

/** Kills Edda at random moments while fights are played and reminders fall due, and then checks everything. */
export async function soak(kills: number, onKill: (count: number) => void = () => {}) {
  const stage = await Stage.open();
  try {
    const quiet = await stage.prepare(Array.from({ length: kills }, (_, n) => (n + 2) * ROUND));
    const busy = await stage.prepare(Array(BUSY_FIGHTS).fill(NO_REMINDER));
    for (let count = 1; count <= kills; count++) {
      const { edda } = await stage.start();
      const stopLoad = underLoad(busy);
      await sleep(500 + Math.random() * LONGEST_LIFE);
      await edda.stop('SIGKILL');
      stopLoad();
      onKill(count);
    }
    const host = await stage.start();
    await eventually('every reminder', () => quiet.every(({ reminders }) => reminders > 0));
    const problems = await stage.audit(host);
    for (const { reminders } of quiet) if (reminders !== 1) problems.push(`A fight had ${reminders} reminders`);
    const total = (told: Parameters<Brawl['count']>[0]) => busy.reduce((sum, brawl) => sum + brawl.count(told), 0);
    return {
      answered: total('counted'),
      refused: total('not counted'),
      cutOff: total('nothing'),
      reminders: quiet.length,
      problems: [...problems, ...stage.discord.faults],
    };
  } finally {
    await stage.close();
  }
}
