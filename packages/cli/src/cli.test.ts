import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { afterAll, expect, test } from "vitest";
import { reply, serve } from "../../core/src/testing/server.ts";

const BIN = fileURLToPath(new URL("../dist/bin.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "webtools-cli-"));
afterAll(() => rmSync(folder, { recursive: true }));

const start = (args, env) =>
  spawn(process.execPath, [BIN, ...args], { cwd: folder, env: { PATH: process.env.PATH, ...env } });

async function webtools(args, { input = "", env } = {}) {
  const child = start(args, env);
  child.stdin.end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code, stdout, stderr };
}

test("fetch answers a question on a long manual in at most 1,200 tokens, with nothing on stderr", async () => {
  const site = await serve({ "/": readFileSync("/usr/share/doc/python3/html/library/datetime.html", "utf8") });
  const query = "what does the timespec argument of isoformat do";
  const { code, stdout, stderr } = await webtools(["fetch", site.origin, "--query", query, "--allow-private"]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toContain("specifies the number of additional components of the time to include");
  expect(countTokens(stdout)).toBeLessThanOrEqual(1200);
});

test("extract reads a file in a legacy charset and standard input alike", async () => {
  const html = Buffer.from("<META CHARSET=iso-8859-1>\r\n<P>Caf\xe9 with <A HREF=menu>a menu</A>.", "latin1");
  writeFileSync(join(folder, "saved page.htm"), html);
  const flags = ["--raw", "--url", "https://example.com/"];
  const expected = { code: 0, stdout: "Café with [a menu](https://example.com/menu).\n", stderr: "" };
  expect(await webtools(["extract", "saved page.htm", ...flags])).toEqual(expected);
  expect(await webtools(["extract", "-", ...flags], { input: html })).toEqual(expected);
});

test("--raw prints the content and not what a note quotes, and says on stderr what was cut", async () => {
  const input = `<p>${"High water is at noon. ".repeat(40)}</p>`;
  const flags = ["--raw", "--url", "https://example.com/#nowhere", "--max-chars", "700"];
  const { stdout, stderr } = await webtools(["extract", "-", ...flags], { input });
  expect(stdout).toMatch(/^(?:High water is at noon\. )+\n$/);
  expect(stderr).toMatch(/^\[Note: No section.*\n\[Cut: \d+ more characters/s);
});

test("--csv prints tables, in which a cell that looks like a formula stays text", async () => {
  const input =
    '<table><tr><th>Boat<th>Due<tr><td>=1+1<td>-14<tr><td>Wren, "II"<td>@x</table><table><tr><td>a<td>b</table>';
  const first = await webtools(["extract", "-", "--csv", "--table", "1"], { input });
  expect(first).toEqual({ code: 0, stdout: `Boat,Due\n'=1+1,-14\n"Wren, ""II""",'@x\n`, stderr: "" });
  const missing = await webtools(["extract", "-", "--csv", "--table", "3"], { input });
  expect(missing).toMatchObject({ code: 2, stderr: expect.stringContaining("from 1 to 2") });
});

test("--max-chars and --offset page through, --raw is uncut, and --json holds the whole result", async () => {
  const input = "The ->> operator gives text.\n\n".repeat(1000);
  const json = async (...flags) => JSON.parse((await webtools(["extract", "-", "--json", ...flags], { input })).stdout);
  const first = await json("--max-chars", "20000");
  const rest = await json("--offset", String(first.data.nextOffset));
  expect(first.text.length).toBeGreaterThan(16_000);
  expect(first.data.content + rest.data.content).toBe(input.trim());
  expect((await webtools(["extract", "-", "--raw"], { input })).stdout).toBe(`${input.trim()}\n`);
  expect((await json("--query", "->>")).text).toContain("[offset 0]");
});

test("search prints the results of the provider in the options", async () => {
  const results = [{ title: "Tide tables", url: "https://example.com/tides", content: "High water at noon." }];
  const engine = await serve(reply(JSON.stringify({ results }), { "content-type": "application/json" }));
  const env = { WEBTOOLS_OPTIONS: JSON.stringify({ search: [{ provider: "searxng", baseUrl: engine.origin }] }) };
  expect((await webtools(["search", "tide", "tables"], { env })).stdout).toContain("https://example.com/tides");
  expect(new URL(engine.requests[0].url, engine.origin).searchParams.get("q")).toBe("tide tables");
});

test("failures go to stderr, with an exit code for each kind", async () => {
  const site = await serve({ "/image": reply(Buffer.alloc(64), { "content-type": "image/png" }) });
  for (const [args, code, cause] of [
    [["fech"], 2, 'Did you mean "fetch"?'],
    [["fetch"], 2, "needs a URL"],
    [["fetch", site.origin, "--max_chars", "5"], 2, 'Did you mean "--max-chars"?'],
    [["search", "a", "--view", "full"], 2, "does not take --view"],
    [["extract", "missing\u001b[2J.html"], 2, "missing.html does not exist"],
    [["fetch", site.origin], 3, "--allow-private"],
    [["fetch", site.origin, "--allow-private"], 4, "404"],
    [["fetch", `${site.origin}/image`, "--allow-private"], 5, "image/png"],
  ]) {
    expect(await webtools(args)).toEqual({ code, stdout: "", stderr: expect.stringContaining(cause) });
  }
});

test("an interrupt ends a fetch with 130", async () => {
  const site = await serve(() => {});
  const child = start(["fetch", site.origin, "--allow-private"]);
  await once(site.server, "request");
  child.kill("SIGINT");
  expect((await once(child, "close"))[0]).toBe(130);
});

test("--help lists every command", async () => {
  expect((await webtools(["--help"])).stdout).toMatch(/fetch <url>.*extract <file\|->.*search.*doctor/s);
});

test("doctor reports each part, names fixes, and shows no secret", async () => {
  const env = { HTTPS_PROXY: "http://ann:sesame@127.0.0.1:9", BRAVE_API_KEY: "sesame" };
  const healthy = await webtools(["doctor"], { env });
  expect(healthy.stdout).toMatch(
    /ok +Node.*ok +Browser.*starts.*ok +Proxy +https goes through http:\/\/127.0.0.1:9.*brave.*BRAVE_API_KEY/s,
  );
  expect(healthy.stdout).not.toContain("sesame");
  expect(healthy.code).toBe(0);

  const broken = await webtools(["doctor", "--provider", "brave"], { env: { WEBTOOLS_CHROME: join(folder, "none") } });
  expect(broken.stdout).toMatch(/FAIL +Browser.*Fix: WEBTOOLS_CHROME.*FAIL +Search +brave.*BRAVE_API_KEY/s);
  expect(broken.code).toBe(1);
});
