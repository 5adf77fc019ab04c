import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { withRoom } from "./room.ts";

const MB = 1024 * 1024;

test("large bodies wait for room, while a small one and another owner's go on", async () => {
  const { signal } = new AbortController();
  const admitted = new Map();
  const read = (name, owner, bytes) =>
    withRoom({ owner, signal }, async ({ makeRoom }) => {
      await makeRoom(bytes, signal);
      await new Promise((finish) => admitted.set(name, finish));
      admitted.delete(name);
    });
  const reads = Array.from({ length: 50 }, (_, index) => read(index, "a", 19 * MB));
  await setImmediate();
  // One fits in the free room, and four have passes.
  expect(admitted.size).toBe(5);

  reads.push(read("small", "a", 1000), read("other", "b", 19 * MB));
  await setImmediate();
  expect([...admitted.keys()].slice(5)).toEqual(["small", "other"]);

  while (admitted.size > 0) {
    expect(admitted.size).toBeLessThanOrEqual(7);
    for (const finish of admitted.values()) finish();
    await setImmediate();
  }
  expect(await Promise.all(reads)).toHaveLength(52);
});
