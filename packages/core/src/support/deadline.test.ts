import { expect, onTestFinished, test, vi } from "vitest";
import { createCalls } from "../tools/call.ts";
import { withinShare } from "./deadline.ts";

test("a step's share does not run while a person is waited for", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const onFailure = vi.fn();
  const step = async ({ withoutDeadline }) => {
    await withoutDeadline(() => new Promise((resolve) => setTimeout(resolve, 60_000)));
    await new Promise(() => {});
  };
  createCalls(10_000)
    .runCall({}, (context) => withinShare(0.5, context, step), { tool: "test" })
    .catch(onFailure);

  await vi.advanceTimersByTimeAsync(64_000);
  expect(onFailure).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(2000);
  expect(onFailure.mock.calls).toMatchObject([[{ code: "timeout", message: "No answer within 5 s." }]]);
});
