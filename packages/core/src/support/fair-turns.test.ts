import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { createFairTurns } from "./fair-turns.ts";

function playWith(width, spare) {
  const takePlace = createFairTurns(width, spare);
  const held = new Map();
  return {
    /** A job's owner is the letter in its name. */
    ask(jobs, signal = new AbortController().signal) {
      for (const job of jobs)
        takePlace(job[0], signal).then(
          (giveBack) => held.set(job, giveBack),
          () => {},
        );
    },
    async holdersAfter(...finished) {
      await setImmediate();
      for (const job of finished) {
        held.get(job)();
        held.delete(job);
        await setImmediate();
      }
      return [...held.keys()];
    },
  };
}

test("spare places are only for owners that hold none", async () => {
  const { ask, holdersAfter } = playWith(2, 2);
  ask(["a1", "a2", "a3", "b1", "b2", "c1", "d1"]);
  expect(await holdersAfter()).toEqual(["a1", "a2", "b1", "c1"]);
  expect(await holdersAfter("a1")).toEqual(["a2", "b1", "c1", "d1"]);
});

test("owners take turns, however many jobs each has queued", async () => {
  const { ask, holdersAfter } = playWith(1, 0);
  ask(["a1", "a2", "a3", "a4", "b1", "b2"]);
  expect(await holdersAfter("a1", "a2", "b1", "a3")).toEqual(["b2"]);
});

test("a job that is cancelled while it waits loses no place", async () => {
  const { ask, holdersAfter } = playWith(1, 0);
  const controller = new AbortController();
  ask(["a1"]);
  ask(["b1", "a2"], controller.signal);
  ask(["c1"]);
  controller.abort();
  expect(await holdersAfter("a1")).toEqual(["c1"]);
});
