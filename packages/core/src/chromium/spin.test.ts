import { EventEmitter } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { watchForSpin } from "./spin.ts";

// A busy machine cannot give a real page a whole core, so the clock and the readings are scripted here.
test.each([
  ["a worker that takes a core between calls", 0.98, false, true],
  ["the same during a call", 0.98, true, false],
  ["an animation", 0.3, false, false],
])("%s", async (_name, share, isInCall, isStopped) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const page = Object.assign(new EventEmitter(), { mainFrame: () => ({}), isClosed: () => false });
  const send = async () => ({ metrics: [{ name: "ProcessTime", value: (share * performance.now()) / 1000 }] });
  const onSpin = vi.fn();
  const watch = watchForSpin(page, { send }, { maxBusyMs: 8000, isExcused: () => false, onSpin });
  if (isInCall) watch.beginCall(0);
  await vi.advanceTimersByTimeAsync(7000);
  expect(onSpin).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(5000);
  expect(onSpin.mock.calls.length > 0).toBe(isStopped);
});
