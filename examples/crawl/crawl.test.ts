import { expect, test } from "vitest";
import { run } from "../testing/process.ts";

test("the workers read each page of the bundled site once", async () => {
  const { status, stdout, stderr } = await run("launcher/main.ts", ["crawl"]);
  const paths = Array.from(stdout.matchAll(/^Worker \d: http:\/\/[^/]+(\S+)/gm), ([, path]) => path);
  expect(paths.sort(), stderr).toEqual(["/berths", "/ferry", "/guide", "/tides"]);
  expect(status).toBe(0);
});
