import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { descendants, runningProcesses } from "../../conformance/src/processes.ts";
import { siteAndTools } from "../../conformance/src/testing/helpers.ts";
import { readArguments } from "./arguments.ts";
import { withKeyNotice } from "./environment.ts";
import { BIN, connect, MODERN, overHttp, overStdio, textOf } from "./testing/clients.ts";

const run = (...args) => spawnSync(process.execPath, [BIN, ...args], { encoding: "utf8" });

function start(args, env) {
  const child = spawn(process.execPath, [BIN, ...args], { env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill());
  return child;
}

test("options come from a flag, a file or the environment, and plain flags win", () => {
  const json = '{"tools": ["browser"], "network": {"robots": true}}';
  const folder = mkdtempSync(join(tmpdir(), "webtools-mcp-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "options.json");
  writeFileSync(file, `\uFEFF${json.replaceAll(" ", "\r\n")}\r\n`);
  const toolkitFor = (args, WEBTOOLS_OPTIONS) => readArguments(args, { WEBTOOLS_OPTIONS }).toolkit;

  for (const source of [json, file]) {
    expect(toolkitFor(["--options", source], "{}")).toMatchObject(JSON.parse(json));
    expect(toolkitFor([], source)).toMatchObject(JSON.parse(json));
  }
  expect(toolkitFor(["--tools", "web_fetch, ask_user", "--allow-private"], json)).toMatchObject({
    tools: ["web_fetch", "ask_user"],
    network: { robots: true, allowPrivate: true },
  });
});

test("a line that is too long or not JSON is refused, and the next one is answered", async () => {
  const child = start([]);
  const ping = (id, pad) => `${JSON.stringify({ jsonrpc: "2.0", id, method: "ping", params: { pad } })}\n`;
  child.stdin.write(`${ping(1, "x".repeat(34e6))}{oops\n${ping(2, "x".repeat(12e6))}`);
  const replies = [];
  for await (const line of createInterface(child.stdout)) if (replies.push(JSON.parse(line)) === 3) break;
  expect(replies).toMatchObject([
    { error: { code: -32700, message: expect.stringContaining("the limit is") } },
    { error: { code: -32700, message: expect.stringContaining("not JSON") } },
    { id: 2, result: {} },
  ]);
});

test("--print-config carries the shell's variables to a client that passes on none, in another folder", async () => {
  const { site, origin } = await siteAndTools();
  const cwd = mkdtempSync(join(tmpdir(), "webtools-mcp-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, "options.json"), JSON.stringify({ network: site.options.network, search: "searxng" }));
  const env = { SEARXNG_URL: origin, WEBTOOLS_OPTIONS: "options.json", https_proxy: origin, OTHER_SECRET: "x" };
  const { stdout } = spawnSync(process.execPath, [BIN, "--print-config", "--tools", "web_search"], { cwd, env });
  const configuration = JSON.parse(stdout).mcpServers.webtools;
  expect(Object.keys(configuration.env)).toEqual(["SEARXNG_URL", "WEBTOOLS_OPTIONS", "https_proxy"]);

  const client = await connect(new StdioClientTransport({ ...configuration, stderr: "ignore" }));
  onTestFinished(() => client.close());
  expect(await textOf(client, "web_search", { query: "ferry" })).toContain(`${origin}/ferry`);
});

test("a server that got no variables says so, and one that got a placeholder refuses it", () => {
  const runWith = (env) => spawnSync(process.execPath, [BIN], { env, encoding: "utf8" });
  expect(runWith({}).stderr).toMatch(/no search key and no proxy.*--print-config/);
  const placeholder = ["$", "{BRAVE_API_KEY}"].join("");
  expect(runWith({ BRAVE_API_KEY: placeholder })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("did not fill it in"),
  });
});

test("the first search without a key tells the model so, unless a provider was chosen", async () => {
  const { web } = await siteAndTools();
  async function notices(env, options) {
    const [, search] = withKeyNotice(web.tools, env, options);
    const texts = [];
    for (const query of ["", "ferry", "ferry"]) texts.push((await search.call({ query })).text);
    return texts.map((text) => text.includes("No search key"));
  }
  expect(await notices({}, {})).toEqual([false, true, false]);
  expect(await notices({ BRAVE_API_KEY: "key" }, {})).not.toContain(true);
  expect(await notices({}, { search: "duckduckgo" })).not.toContain(true);
});

test("--help and --version print and exit", () => {
  expect(run("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("--allow-private") });
  expect(run("--version").stdout).toMatch(/^\d+\.\d+\.\d+/);
});

test.each([
  [["--htpp"], "--htpp"],
  [["--port", "80"], "only with --http"],
  [["--http", "--port", "eighty"], '"eighty"'],
  [["--tools", "web_fetc"], "web_fetch"],
  [["--options", "{oops"], "JSON"],
  [["--http", "--host", "0.0.0.0"], "token is needed"],
])("%j is refused with its cause", (args, cause) => {
  const { status, stdout, stderr } = run(...args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/\n +at /);
});

test("asks the person in rounds over stdio", async () => {
  const onElicit = ({ message }) => ({ action: "accept", content: { answer: `${message} Because.` } });
  const client = await connect(overStdio(["--tools", "ask_user"]), { ...MODERN, onElicit });
  onTestFinished(() => client.close());
  expect(await textOf(client, "ask_user", { question: "Why?" })).toBe("Why? Because.");
});

test("exits with its browser when stdin closes", async () => {
  const { site, origin } = await siteAndTools();
  const child = start(["--tools", "browser", "--options", JSON.stringify(site.options)]);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const request = async (method, params) => {
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: method, method, params })}\n`);
    return (await lines.next()).value;
  };
  await request("initialize", {
    protocolVersion: "2025-06-18",
    capabilities: {},
    clientInfo: { name: "t", version: "1" },
  });
  const open = { name: "browser", arguments: { action: "open", url: `${origin}/ferry` } };
  expect(await request("tools/call", open)).toContain("The ferry to Gull Point");
  const browser = descendants()
    .filter(({ name }) => name.includes("chrom"))
    .map(({ pid }) => pid);
  expect(browser).not.toEqual([]);

  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
  await expect
    .poll(() => runningProcesses().filter(({ pid }) => browser.includes(pid)), { timeout: 20_000 })
    .toEqual([]);
});

test("--http serves with the token from the environment, outlives stdin, and stops on SIGTERM", async () => {
  const { site, origin } = await siteAndTools();
  const env = { WEBTOOLS_MCP_TOKEN: "secret", WEBTOOLS_OPTIONS: JSON.stringify(site.options) };
  const child = start(["--http", "--port", "0"], env);
  child.stdin.end();
  const [url] = /http:\S+/.exec((await once(createInterface(child.stderr), "line"))[0]);
  expect((await fetch(url)).status).toBe(401);
  const client = await connect(overHttp(url, { authorization: "Bearer secret" }));
  onTestFinished(() => client.close());
  expect(await textOf(client, "web_fetch", { url: `${origin}/ferry` })).toContain("north quay");

  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([0, null]);
});
