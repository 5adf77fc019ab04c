import { expect, test } from "vitest";
import { run } from "../testing/process.ts";

test("the second answer has the change that the refresh found", async () => {
  const { status, stdout, stderr } = await run("launcher/main.ts", ["docs"]);
  expect(stdout, stderr).toMatch(
    /3 added.*From an index.* 60 requests.*0 added, 1 changed.*From an index.* 120 requests/s,
  );
  expect(status).toBe(0);
});
