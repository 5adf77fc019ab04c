import { afterEach, expect, test, vi } from "vitest";
import { createCoreTurns } from "./cores.ts";

afterEach(() => vi.useRealTimers());

test("a job waits for a core, but not for the end of a slow job", async () => {
  vi.useFakeTimers();
  const onFreeCore = createCoreTurns(1);
  const claimant = { signal: new AbortController().signal };
  const finishers = [];
  const job = () => new Promise((finish) => finishers.push(finish));
  for (let i = 0; i < 4; i++) onFreeCore(claimant, job);

  await vi.advanceTimersByTimeAsync(100);
  expect(finishers).toHaveLength(1);
  finishers[0]();
  await vi.advanceTimersByTimeAsync(100);
  expect(finishers).toHaveLength(2);
  await vi.advanceTimersByTimeAsync(950);
  expect(finishers).toHaveLength(3);
  // It gave its core up already, and has none to give a second time.
  finishers[1]();
  await vi.advanceTimersByTimeAsync(100);
  expect(finishers).toHaveLength(3);
});
