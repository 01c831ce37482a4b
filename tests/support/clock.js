import { onTestFinished, vi } from 'vitest';

/** Time passes only by being read, so that slices and heavy work are the same on every machine. */
export function tickPerReading(milliseconds) {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += milliseconds));
  onTestFinished(() => clock.mockRestore());
}
