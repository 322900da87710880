import { expect, test } from 'vitest';
import { soak } from './soak.js';

test('kill -9 under load loses nothing, half applies nothing and posts nothing twice', {
  timeout: 300_000,
}, async () => {
  const { answered, problems } = await soak(3);
  expect(problems).toEqual([]);
  expect(answered).toBeGreaterThan(0);
});
