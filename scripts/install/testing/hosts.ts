import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished } from "vitest";
import { newProject } from "./projects.ts";
import { run, start } from "./shell.ts";
import { FACT, LOOPBACK, SITE_REPORT } from "./site.ts";

/** Checks that a project's `webtools-server` starts, and answers in each of its protocols. */
export async function expectServerWorks(project, origin, env) {
  const command = ["node_modules/.bin/webtools-server", "--port", "0", "--options", JSON.stringify(LOOPBACK)];
  const server = start(project, command, env);
  onTestFinished(() => void server.kill());
  const [url] = /http:\S+/.exec((await once(createInterface(server.stdout), "line"))[0]);
  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const post = async (path, body) =>
    (await fetch(url + path, { method: "POST", headers, body: JSON.stringify(body) })).text();

  const page = { url: `${origin}/page` };
  const mcpCall = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "web_fetch", arguments: page } };
  expect(await post("/tools/web_fetch", page)).toContain(FACT);
  expect(await post("/mcp", mcpCall)).toContain(FACT);
  const job = JSON.parse(await post("/v2/crawl", { ...page, includePaths: ["^/page$"] }));
  await expect.poll(async () => (await fetch(job.url)).text(), { timeout: 60_000 }).toContain(FACT);
}

/** Installs the Python package into a new environment, in a folder with no npm package, and reads with it. */
export async function expectPythonWorks(folder, requirement, origin, env) {
  newProject(folder);
  const python = join(folder, "venv/bin/python");
  await run(folder, ["python3", "-m", "venv", "venv"]);
  await run(folder, [python, "-m", "pip", "install", "--quiet", requirement], {
    ...env,
    npm_config_prefer_offline: "true",
  });
  expect(await run(folder, [python, "-m", "pip", "freeze"])).toMatch(/^webtools\b.*\n$/);

  const paths = Object.keys(SITE_REPORT);
  const report = await run(folder, [python, "read_page.py", origin, JSON.stringify(LOOPBACK), ...paths], env);
  expect(JSON.parse(report)).toEqual(
    Object.fromEntries([...paths, "crawl"].map((name) => [name, expect.stringContaining(FACT)])),
  );
  await expect(run(folder, [python, "-c", "import webtools_strands"])).rejects.toThrow("[strands] extra");
}
