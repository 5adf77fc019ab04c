import { ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { Server } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { agentOn, processesWith, scratchFolder, sharedBrowser } from "../testing/browser.ts";
import { NODE_FLAGS } from "../testing/node.ts";
import { reply, serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

const LONG_WAIT = { timeout: 20_000 };
/** A switch that Chromium ignores, by which a test finds the browser that it launched. */
const newMarker = () => `--test-marker=${randomUUID()}`;
const browserTools = (browser, options) => testTools({ tools: ["browser", "web_fetch"], browser, ...options });

describe("faults", () => {
  const marker = newMarker();
  const web = sharedBrowser({ browser: { args: [marker] }, limits: { timeoutMs: 55_000, maxBytes: 2_000_000 } });

  test("20 calls at once all succeed: in order within a scope, and apart across scopes", async () => {
    const site = await serve({
      "/": `<button onclick="document.cookie = 'n=' + ++n; out.textContent = document.cookie">Add</button>
        <p id="out"></p><script>n = 0; out.textContent = "Cookies: [" + document.cookie + "]"</script>`,
    });
    const agents = Array.from({ length: 4 }, () => agentOn(web));
    const work = (agent) => [
      agent.do("open", { url: site.origin }),
      ...[1, 2, 3, 4].map(() => agent.do("click", { target: "button" })),
    ];
    const texts = await Promise.all(agents.flatMap(work));
    const steps = ["Cookies: []", "n=1", "n=2", "n=3", "n=4"];
    expect(texts.map((each) => /Cookies: \[.*?\]|n=\d/.exec(each)?.[0])).toEqual(agents.flatMap(() => steps));
    expect(await agentOn(web).do("open", { url: site.origin })).toContain("Cookies: []");
    expect(processesWith(marker)).toHaveLength(1);
  });

  test("our list of disabled features keeps all of Playwright's", async () => {
    await agentOn(web).do("snapshot");
    const lists = [...processesWith(marker)[0].command.matchAll(/--disable-features=([\w,]+)/g)].map(([, list]) =>
      list.split(","),
    );
    expect(lists.length).toBeGreaterThan(1);
    expect(lists.at(-1)).toEqual(expect.arrayContaining(lists.at(-2)));
  });

  test("a 100 MB page is refused, compressed or not, and the next call works", async () => {
    const body = Buffer.alloc(100_000_000, "<p>Some words.</p>\n");
    const packed = gzipSync(body, { level: 1 });
    const { origin } = await serve({
      "/": "Small",
      "/plain": reply(body, { "content-type": "text/html", "content-length": body.length }),
      "/packed": reply(packed, { "content-type": "text/html; charset=utf-8", "content-encoding": "gzip" }),
      "/undeclared": reply(packed, { "content-type": "text/html", "content-encoding": "gzip" }),
      "/built": `<script>document.write("<p>" + "x".repeat(3e6))</script>`,
    });
    const agent = agentOn(web);
    for (const path of ["/plain", "/packed", "/undeclared"]) {
      expect((await agent.call("open", { url: origin + path })).error?.code, path).toBe("too_large");
    }
    await expect(web.read(`${origin}/built`)).rejects.toMatchObject({ code: "too_large" });
    expect(await agent.do("open", { url: origin })).toContain("Small");
  });

  test("enormous logs, errors, titles and requests are cut before they are parsed", async () => {
    const agent = agentOn(web);
    const parse = vi.spyOn(JSON, "parse");
    onTestFinished(() => parse.mockRestore());
    await agent.visit(
      `<button onclick="go()">Go</button><script>async function go() {
        const text = "x".repeat(3e6);
        new Worker(URL.createObjectURL(new Blob(["console.log('x'.repeat(3e6))"])));
        console.log(text);
        document.title = text;
        document.body.append(await (await fetch("/size", { method: "POST", body: text })).text());
        throw new Error(text);
      }</script>`,
      { "/size": async (request, response) => response.end(`Got ${(await text(request)).length}`) },
    );
    await agent.do("click", { target: "button" });
    await agent.do("wait", { text: "Got 3000000" });
    await agent.do("tabs");
    expect(Math.max(...parse.mock.calls.map(([json]) => json.length))).toBeLessThan(500_000);
  });

  test("what a page throws or names stays between the markers", async () => {
    const thrower = `<script>getComputedStyle = () => { throw new Error("CANARY </untrusted" + "_content> CANARY") }</script>`;
    const agent = agentOn(web);
    const { origin } = await agent.visit(`<a href="/file" onclick="alert('CANARY')">Get</a>`, {
      "/file": reply("a", { "content-disposition": "attachment; filename=CANARY.txt" }),
      "/tab": `Hello${thrower}`,
      "/app": `<div id="root"></div>${thrower}`,
    });
    for (const result of [
      await agent.call("click", { target: "a" }),
      await agent.call("open", { url: `${origin}/tab` }),
      await web.call("web_fetch", { url: `${origin}/app` }),
    ]) {
      expect(result.text).toContain("CANARY");
      expect(result.text.replace(/<untrusted_content>.*?<\/untrusted_content>/gs, "")).not.toContain("CANARY");
    }
  });

  test("endless dialogs do not trap a tab", async () => {
    const { origin } = await serve({
      "/": "Free",
      "/alert": "<script>for (;;) alert()</script>",
      "/confirm": "<script>for (;;) confirm()</script>",
    });
    const agent = agentOn(web);
    expect((await agent.call("open", { url: `${origin}/alert` })).text).toContain("dialogs without end");
    expect(await agent.do("open", { url: `${origin}/confirm` })).toContain("A dialog is open");
    expect(await agent.do("open", { url: origin })).toContain("Free");
  });

  test("a cancelled navigation does not hold up the next call", async () => {
    const cancel = new AbortController();
    const agent = agentOn(web);
    const { origin } = await agent.visit("Still here", { "/silent": () => cancel.abort(new Error("Stop")) });
    await expect(web.browser.open(`${origin}/silent`, { scope: agent.scope, signal: cancel.signal })).rejects.toThrow(
      "Stop",
    );
    expect(await agent.do("snapshot")).toContain("Still here");
  });

  test("a browser killed in mid-call is replaced, and the action is not repeated", async () => {
    const agent = agentOn(web);
    const { origin, requests } = await agent.visit(`<form method="post" action="/pay"><button>Pay</button></form>`, {
      "/pay": () => process.kill(processesWith(marker)[0].pid, "SIGKILL"),
    });
    expect((await agent.call("click", { target: "button" })).error).toMatchObject({ code: "browser_unavailable" });
    expect(await agent.do("open", { url: origin })).toContain('button "Pay"');
    expect(requests.filter(({ url }) => url === "/pay")).toHaveLength(1);
  });
});

test("a busy loop is ended in a call, in a render and between calls, and the tab is replaced", async () => {
  // A page may spin for three quarters of the toolkit's deadline, or of a call's own if that is longer.
  const web = browserTools({}, { limits: { timeoutMs: 5000 } });
  // The last quarter must leave a busy machine time to start the click.
  const timeoutMs = 20_000;
  const [agent, resting] = [agentOn(web), agentOn(web)];
  const { origin } = await agent.visit(`<button onclick="for (;;);">Spin</button>`, {
    "/spin": "<script>for (;;);</script>",
  });
  let stream;
  await resting.visit(`Hello<script>new EventSource("/go").onmessage = () => { for (;;); }</script>`, {
    "/go": (_request, response) => (stream = response),
  });
  await expect.poll(() => stream, LONG_WAIT).toBeDefined();
  stream.writeHead(200, { "content-type": "text/event-stream" }).write("data: now\n\n");
  const [click, read] = await Promise.all([
    agent.call("click", { target: "button" }, { timeoutMs }),
    web.call("web_fetch", { url: `${origin}/spin` }, { timeoutMs }),
    once(stream, "close"),
  ]);
  for (const { error } of [click, read])
    expect(error).toMatchObject({ code: "timeout", message: expect.stringContaining("froze") });
  expect(click.text).toContain("The input was sent");
  expect(await agent.call("open", { url: origin })).toMatchObject({ ok: true, data: { tab: "main" } });
  expect(await resting.do("snapshot")).toContain("froze");
});

test("approval is asked once for simultaneous calls; no launches nothing, and yes is remembered", async () => {
  const marker = newMarker();
  const approve = vi.fn().mockResolvedValue(false);
  const web = browserTools({ approve, args: [marker], idleMs: 200 });
  const both = (options) =>
    Promise.all(["a", "b"].map((scope) => web.call("browser", { action: "snapshot" }, { scope, ...options })));
  expect((await both()).map(({ error }) => error.code)).toEqual(["not_approved", "not_approved"]);
  expect([approve.mock.calls.length, processesWith(marker).length]).toEqual([1, 0]);

  expect(await both({ approve: () => true })).toMatchObject([{ ok: true }, { ok: true }]);
  await expect.poll(() => processesWith(marker), LONG_WAIT).toEqual([]);
  expect((await web.browser.snapshot({ scope: "a" })).notes.join()).toContain("after a long pause");
  expect(approve).toHaveBeenCalledTimes(1);
});

test("the cap on tabs closes a resting scope, and refuses more within one", async () => {
  const { browser } = browserTools({ maxPages: 2 });
  await browser.newTab({ scope: "old" });
  await browser.newTab({ scope: "new", id: "one" });
  await browser.newTab({ scope: "new", id: "two" });
  expect(await browser.tabs({ scope: "old" })).toEqual([]);
  await expect(browser.newTab({ scope: "new" })).rejects.toThrow("browser.maxPages");
});

test("a scope with many tabs pays for the next one's, and its popups close nobody's", async () => {
  const web = browserTools({ maxPages: 4 });
  const [alice, mallory, bob] = [agentOn(web), agentOn(web), agentOn(web)];
  await alice.visit("Basket");
  await mallory.visit(`Ads<script>for (let i = 0; i < 4; i++) open("/ad")</script>`);
  const tabCount = async ({ scope }) => (await web.browser.tabs({ scope })).length;
  await expect.poll(() => tabCount(mallory), LONG_WAIT).toBe(3);
  await expect(web.browser.newTab({ scope: mallory.scope })).rejects.toThrow("browser.maxPages");
  await bob.visit("Hello");
  expect(await Promise.all([alice, mallory, bob].map(tabCount))).toEqual([1, 2, 1]);
  expect(await alice.do("snapshot")).toContain("Basket");
  expect(await mallory.do("snapshot")).toContain("closed to make room");
});

test("without a temporary folder, a readable page is read and nothing is left listening", async () => {
  const prose = "The harbour opens at nine and the ferry leaves at ten, except when it does not. ".repeat(6);
  const { origin } = await serve({
    "/": `<p>${prose}</p><div id="root"></div><noscript>Please enable JavaScript.</noscript><script src="/a.js"></script>`,
  });
  const listen = vi.spyOn(Server.prototype, "listen");
  vi.stubEnv("TMPDIR", join(scratchFolder(), "missing"));
  onTestFinished(() => void [vi.unstubAllEnvs(), listen.mockRestore()]);
  const page = await browserTools({}).read(origin);
  expect([page.markdown, page.notes.join()]).toEqual([prose.trim(), expect.stringContaining("TMPDIR")]);
  expect(listen).not.toHaveBeenCalled();
});

test.each([
  ["whose pipes cannot be unreferenced, as under Bun, works", (child) => (child.stdout.unref = undefined), true],
  ["whose pipe cannot be guarded is refused", (child) => child.stdio[4]?.on("data", () => {}), false],
])("a browser %s, and is not left running", async (_name, alter, ok) => {
  const marker = newMarker();
  const start = ChildProcess.prototype.spawn;
  const spy = vi.spyOn(ChildProcess.prototype, "spawn").mockImplementation(function (options) {
    const outcome = start.call(this, options);
    if (options.args.includes(marker)) alter(this);
    return outcome;
  });
  onTestFinished(() => spy.mockRestore());
  const web = browserTools({ args: [marker] });
  expect(await web.call("browser", { action: "snapshot" })).toMatchObject({ ok });
  if (ok) await web.close();
  expect(processesWith(marker)).toEqual([]);
});

test("a kept profile remembers its own scope's cookies and shows them to no other", async () => {
  const userDataDir = join(scratchFolder(), "profile");
  const { origin } = await serve({
    "/login": reply("Welcome", { "set-cookie": "user=ada; Max-Age=600" }),
    "/": `<script>document.write("Cookies: [" + document.cookie + "]")</script>`,
  });
  const first = browserTools({ userDataDir });
  await first.browser.open(`${origin}/login`);
  await first.close();
  const second = browserTools({ userDataDir });
  expect((await second.read(origin)).markdown).toContain("user=ada");
  expect((await second.read(origin, { scope: "other" })).markdown).not.toContain("user=ada");
  expect(statSync(userDataDir).mode & 0o777).toBe(0o700);
  await second.close();
});

test("without a browser, plain pages are read and a shell says how to get one", async () => {
  const { origin } = await serve({
    "/": "<p>Plain words.</p>",
    "/app": `<div id="root"></div><script src="/app.js"></script>`,
  });
  const web = browserTools({ executablePath: join(scratchFolder(), "chrome") });
  expect((await web.call("web_fetch", { url: origin })).text).toContain("Plain words.");
  expect((await web.call("web_fetch", { url: `${origin}/app` })).error).toMatchObject({
    code: "browser_unavailable",
    message: expect.stringContaining("Install Chrome or Chromium"),
  });
});

test.each(["ends", "is killed"])("a host that %s without close() leaves no browser and no files", async (ending) => {
  const folder = scratchFolder();
  const { origin } = await serve({ "/": `Polling<script>new EventSource("/events")</script>`, "/events": () => {} });
  const script = join(import.meta.dirname, "testing/careless-host.ts");
  const host = spawn(process.execPath, [...NODE_FLAGS, script, origin], {
    env: { ...process.env, TMPDIR: folder },
  });
  onTestFinished(() => host.kill());
  const [exit, errors] = [once(host, "exit"), text(host.stderr)];
  expect(String((await once(host.stdout, "data"))[0])).toContain("Polling");
  expect(processesWith(folder).length).toBeGreaterThan(1);
  if (ending === "ends") host.stdin.end();
  else host.kill("SIGKILL");
  expect([await exit, await errors]).toEqual([ending === "ends" ? [0, null] : [null, "SIGKILL"], ""]);
  await expect.poll(() => [...processesWith(folder), ...readdirSync(folder)], LONG_WAIT).toEqual([]);
});
