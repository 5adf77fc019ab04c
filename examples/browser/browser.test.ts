import { expect, test } from "vitest";
import { run } from "../testing/process.ts";

test("the agent fills in every field in a real browser, and reports what the site received", async () => {
  const { status, stdout, stderr } = await run("launcher/main.ts", ["browser"]);
  expect(stdout, stderr).toContain("A berth is held for Petrel (9.5 m) on Saturday, with shore power.");
  expect(status).toBe(0);
});
