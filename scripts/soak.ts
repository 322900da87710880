import { soak } from '../tests/faults/soak.js';

const kills = Number(process.argv[2] ?? 50);
if (!Number.isInteger(kills) || kills < 1) {
  console.error('Usage: npm run soak [-- <how many kills>]');
  process.exit(2);
}

const { answered, refused, cutOff, reminders, problems } = await soak(kills, (count) =>
  console.log(`Killed ${count} of ${kills}`),
);
console.log(`${answered} actions answered, ${refused} refused, ${cutOff} cut off; ${reminders} reminders.`);
console.log(problems.join('\n') || 'Nothing was lost, half applied or posted twice.');
process.exit(problems.length > 0 ? 1 : 0);
