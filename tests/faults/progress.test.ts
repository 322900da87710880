import { expect, onTestFinished, test, vi } from 'vitest';
import { Progress } from '../../src/discord/progress.js';

test('a loop is stuck while a pass hangs or has failed, and not while it rests or makes headway', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const progress = new Progress();
  const stuckAfter = (seconds: number) => {
    vi.advanceTimersByTime(seconds * 1000);
    return progress.isStuck;
  };
  const hanging = progress.of(async () => {
    expect(stuckAfter(15)).toBe(false);
    progress.step();
    expect([stuckAfter(15), stuckAfter(15)]).toEqual([false, true]);
    throw new Error('Timed out');
  });
  await expect(hanging).rejects.toThrow('Timed out');
  expect(progress.isStuck).toBe(true);
  await progress.of(async () => {});
  expect(stuckAfter(600)).toBe(false);
});
