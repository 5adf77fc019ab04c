import { expect, test } from "vitest";
import { run } from "../testing/process.ts";

test.each([
  ["a child\n", "The fare for a child is 3 crowns."],
  ["My dog\r\n", "The fare for a dog is 1 crown"],
])("the answer depends on the person's reply %j", async (input, answer) => {
  const { status, stdout, stderr } = await run("launcher/main.ts", ["terminal"], { input });
  expect(stderr).toContain("Who is it for");
  expect(stdout).toContain(answer);
  expect(stdout).toMatch(/\[1\] http:\S+\/ferry\n$/);
  expect(status).toBe(0);
});
