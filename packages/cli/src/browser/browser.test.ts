import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { processesWith } from "../../../core/src/testing/browser.ts";
import { executableOf } from "../../../core/src/testing/node.ts";
import { reply, serve } from "../../../core/src/testing/server.ts";

const folder = mkdtempSync(join(tmpdir(), "wt-"));
const sockets = join(folder, `webtools-${process.getuid()}`);
afterAll(() => rmSync(folder, { recursive: true }));
const LOOPBACK = {
  network: { allowPrivate: true, allowHosts: ["127.0.0.1"], proxy: false },
  limits: { timeoutMs: 90_000 },
};
const flagsFor = (options) => ["--options", JSON.stringify({ ...LOOPBACK, ...options })];

async function run(program, args, env) {
  const child = spawn(program, args, {
    cwd: folder,
    env: { PATH: process.env.PATH, XDG_RUNTIME_DIR: folder, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code, stdout, stderr };
}
const webtools = (args, env) => run(process.execPath, [...executableOf("cli"), ...args], env);

function session(name) {
  const browser = (...args) => webtools(["browser", ...args, "--session", name]);
  onTestFinished(() => browser("close"));
  return browser;
}

test("a session keeps its tab, its policy and its privacy until it is closed", async () => {
  const { origin } = await serve({
    "/": `<input aria-label="Sum"><button onclick="this.after(' Got ' + previousSibling.value)">Send</button>`,
  });
  const [browser, other] = [session("one"), session("two")];
  const marker = `--test-marker=${folder}`;
  const flags = flagsFor({ browser: { args: [marker] } });
  // What a killed process leaves behind.
  mkdirSync(sockets, { recursive: true, mode: 0o700 });
  writeFileSync(join(sockets, "one.sock"), "");
  expect(await browser("open", origin, ...flags)).toMatchObject({
    code: 0,
    stderr: "",
    stdout: expect.stringContaining('"Send" [ref=e2]'),
  });
  expect(statSync(sockets).mode & 0o777).toBe(0o700);
  await browser("type", "e1", "-40");
  expect(JSON.parse((await browser("click", "e2", "--json", ...flags)).stdout).data.snapshot).toBe("Got -40");
  expect(await other("click", "e2")).toMatchObject({ code: 1, stderr: expect.stringContaining('No session "two"') });

  const stricter = await browser("snapshot", ...flagsFor({ network: { allowHosts: ["secret.test"] } }));
  expect(stricter).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("network.allowHosts") });
  expect(stricter.stderr).not.toContain("secret.test");
  expect((await browser("open", origin)).stderr).toContain("network.allowPrivate");
  expect(await browser("evaluate", "1")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("browser.evaluate"),
  });

  expect((await browser("close")).code).toBe(0);
  expect([processesWith(marker), existsSync(join(sockets, "one.sock"))]).toEqual([[], false]);
});

test("a refused first command leaves no session, and two first commands share one, which ends when idle", async () => {
  const browser = session("idle");
  const { origin } = await serve({ "/": "Hello" });
  expect((await browser("open", origin)).code).toBe(3);
  const flags = flagsFor({ browser: { idleMs: 3000 } });
  const results = await Promise.all([1, 2].map(() => browser("tabs", origin, "--json", ...flags)));
  expect(results.map(({ stdout }) => JSON.parse(stdout).data.tab).sort()).toEqual(["main", "tab_2"]);
  await expect.poll(() => existsSync(join(sockets, "idle.sock")), { timeout: 20_000 }).toBe(false);
});

test("nothing is sent to a socket in a folder that others can reach", async () => {
  const base = mkdtempSync(join(folder, "x"));
  const shared = join(base, `webtools-${process.getuid()}`);
  mkdirSync(shared);
  chmodSync(shared, 0o777);
  let connections = 0;
  const stranger = createServer(() => connections++).listen(join(shared, "default.sock"));
  onTestFinished(() => stranger.close());
  const { code, stderr } = await webtools(["browser", "snapshot"], { XDG_RUNTIME_DIR: base });
  expect([code, stderr, connections]).toEqual([5, expect.stringContaining("private folder"), 0]);
});

test("fetch reads several URLs in order, and sends a header only to their sites", async () => {
  const elsewhere = await serve({ "/": "<main><p>Moved here.</p></main>" });
  const site = await serve({
    "/a": ({ headers }, response) =>
      response
        .writeHead(200, { "content-type": "text/html" })
        .end(`<p>Outside.</p><div id="x"><p>For ${headers["x-key"]}.</p><p class="ad">Buy.</p></div>`),
    "/hop": reply("", { location: elsewhere.origin }, 302),
  });
  const urls = ["/a", "/missing", "/hop"].map((path) => site.origin + path);
  const flags = ["-H", "X-Key: a:b", "--include", "#x, main", "--exclude", ".ad", "--raw", ...flagsFor()];
  expect(await webtools(["fetch", ...urls, ...flags])).toEqual({
    code: 4,
    stdout: "For a:b.\n\nMoved here.\n",
    stderr: expect.stringContaining("/missing: Error (http_status)"),
  });
  expect(elsewhere.requests.map(({ headers }) => headers["x-key"])).toEqual([undefined]);
  const refused = await webtools(["fetch", urls[0], "--header", "Bearer hush", ...flagsFor()]);
  expect([refused.code, refused.stderr.includes("hush")]).toEqual([2, false]);
});

test("every command of the skill runs, and does what it is there for", async () => {
  const page = (title, body) => `<title>${title}</title><main><h1>${title}</h1>${body}</main>`;
  const fares = page("Fares", "<p>A child pays 4.20 for the crossing.</p>");
  const site = await serve((request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const results = [{ title: "Guide", url: `${site.origin}/guide`, content: "The ferry timetable" }];
    if (pathname === "/search")
      return response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ results }));
    const html = {
      "/": page("Home", '<a href="/fares">What a child pays</a>'),
      "/guide": page("Guide", "<p>The ferry leaves at ten, says the timetable.</p>"),
      "/fares": fares,
      "/book": `<input aria-label="Name" id="who"><select id="deck"><option>Lower deck<option>Upper deck</select><input type="checkbox" id="dog">
        <button onclick="console.error('Late'); this.after('Booked: ' + [who.value, deck.value, dog.checked])">Book</button>`,
    }[pathname];
    response.writeHead(html ? 200 : 404, { "content-type": "text/html" }).end(html);
  });
  writeFileSync(join(folder, "saved.html"), fares);
  const options = { ...LOOPBACK, search: "searxng" };
  const env = { TOKEN: "t", SEARXNG_URL: site.origin, WEBTOOLS_OPTIONS: JSON.stringify(options) };
  for (const name of ["default", "look"]) session(name);

  const skill = readFileSync(join(import.meta.dirname, "../../skills/webtools/SKILL.md"), "utf8");
  const executable = [process.execPath, ...executableOf("cli")].map((part) => `'${part}'`).join(" ");
  const outputs = [];
  for (const line of skill.match(/^webtools .*/gm)) {
    const command = line
      .replace(/https:\/\/example\.com|http:\/\/localhost:3000/g, site.origin)
      .replace("--options '{", `--options '${JSON.stringify(LOOPBACK).slice(0, -1)},`);
    const ownEnv = line.includes("--session") ? {} : env;
    const { code, stdout, stderr } = await run("sh", ["-c", command.replace("webtools", executable)], ownEnv);
    expect(code, `${line}\n${stderr}`).toBe(0);
    outputs.push(stdout);
  }
  const [ten, child, booked] = ["leaves at ten", "4.20", "Booked: Ann Ames,Upper deck,true"];
  const expected = [
    ...[ten, ten, "Guide", child, child, child, child],
    ...[
      'button "Book" [ref=e4]',
      "[checked]",
      "Upper deck",
      booked,
      "console.error: Late",
      booked,
      "Ann Ames",
      "No tabs",
    ],
    ...[ten, "page.jpg", "Result: Guide", "No tabs"],
  ];
  expect(outputs).toEqual(expected.map((words) => expect.stringContaining(words)));
  expect(readFileSync(join(folder, "page.jpg")).toString("hex", 0, 3)).toBe("ffd8ff");
});
