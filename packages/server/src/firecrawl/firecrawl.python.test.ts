import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { start } from "../testing/servers.ts";

const script = fileURLToPath(new URL("../testing/firecrawl_client.py", import.meta.url));

test("Firecrawl's Python SDK gets what it asks for", async () => {
  const { server, origin } = await start({ token: "secret", routes: { "/silent": () => {} } });
  // `./run test:python` sets this to the interpreter of its virtual environment.
  const python = process.env.WEBTOOLS_TEST_PYTHON ?? "python3";
  const { stdout } = await promisify(execFile)(python, [script, server.url, origin]);
  expect(JSON.parse(stdout)).toMatchObject({
    scrape: { markdown: expect.stringContaining("called Tides"), metadata: { title: "Tides", status_code: 200 } },
    missing: 404,
    search: ["Tides", "Gone"],
    searchAndScrape: expect.stringContaining("called Tides"),
    map: expect.arrayContaining([`${origin}/docs/berths`]),
    crawl: ["completed", "Berths", "Blog", "Docs", "Home", "Tides"],
    errors: [[`${origin}/gone`], [`${origin}/private/log`]],
    batch: ["completed", "Blog", "Tides"],
    cancel: [true, "cancelled"],
    cancelBatch: true,
    credits: true,
    actions: ["BadRequestError", expect.stringContaining("actions: not supported")],
    wrongKey: ["UnauthorizedError", expect.stringContaining("token")],
  });
});
