import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { promisify } from "node:util";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { agentOn, scratchFolder } from "../testing/browser.ts";
import { NODE_FLAGS } from "../testing/node.ts";
import { freePort } from "../testing/port.ts";
import { reply, serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";
import { findBrowser } from "./find.ts";

// One Chromium stands for both: a Playwright server in a process of its own, with its debugging port open.
const remote = {};
beforeAll(async () => {
  remote.port = await freePort();
  remote.process = spawn(process.execPath, [
    join(import.meta.dirname, "testing/playwright-server.ts"),
    findBrowser(),
    remote.port,
  ]);
  remote.playwright = String((await once(remote.process.stdout, "data"))[0]).trim();
  remote.cdp = `http://127.0.0.1:${remote.port}`;
});
afterAll(() => remote.process.stdin.end());

const APP = `<div id="root"></div><script>root.innerHTML = "<p>Built. Cookies: [" + document.cookie + "]</p><button>Go</button>"</script>`;

test.each(["playwright", "cdp"])("over %s, pages render under the policy and a host need not close", async (kind) => {
  const refused = await serve({});
  const site = await serve({
    "/": `${APP}<script>new WebSocket("ws://${refused.host}"); fetch("/hop")</script>`,
    "/hop": reply("", { location: refused.origin }, 302),
  });
  const web = testTools({
    tools: ["browser"],
    browser: { connect: remote[kind] },
    network: { allowPrivate: [site.host] },
  });
  expect(await web.read(site.origin)).toMatchObject({ rendered: true, markdown: expect.stringContaining("Built.") });
  const agent = agentOn(web);
  expect(await agent.do("open", { url: site.origin })).toContain('button "Go"');
  expect((await agent.call("open", { url: `${site.origin}/hop` })).error.code).toBe("blocked_by_policy");
  expect(refused.requests).toEqual([]);

  const { origin } = await serve({ "/": APP });
  const host = promisify(execFile)(process.execPath, [
    ...NODE_FLAGS,
    join(import.meta.dirname, "testing/careless-host.ts"),
    origin,
    JSON.stringify({ connect: remote[kind] }),
  ]);
  host.child.stdin.end();
  expect((await host).stdout).toContain("Built.");
});

test.each(["playwright", "cdp"])("over %s, toolkits that share a browser leave each other alone", async (kind) => {
  const [first, second] = [1, 2].map(() => testTools({ tools: ["browser"], browser: { connect: remote[kind] } }));
  const [asker, bystander] = [agentOn(first), agentOn(second)];
  const { origin } = await asker.visit(
    `<button onclick="document.cookie = 'a=1'; this.textContent = 'Sure: ' + confirm('Sure?')">Ask</button>`,
    { "/app": APP },
  );
  await bystander.do("snapshot");
  expect(await asker.do("click", { target: "button" })).toContain("A dialog is open");
  await bystander.do("tabs");
  expect(await asker.do("accept")).toContain("Sure: true");
  expect(await bystander.do("open", { url: `${origin}/app` })).toContain("Cookies: []");
  await second.close();
  expect(await asker.do("snapshot")).toContain("Sure: true");
});

test("over CDP, a page's enormous messages are dropped, and long answers to us stay whole", async () => {
  const { browser } = testTools({ browser: { connect: remote.cdp, cdp: true } });
  const { origin } = await serve({
    "/": `${APP}<script>console.log("x".repeat(3e6)); console.log("small")</script>`,
  });
  await browser.open(origin);
  expect((await browser.logs({ query: "console" })).map(({ text }) => text)).toEqual(["console.log: small"]);
  const { result } = await browser.cdp("Runtime.evaluate", { expression: `"z".repeat(1e6)` });
  expect(result.value).toHaveLength(1e6);
});

test.each(["playwright", "cdp"])("over %s, an upload sends the file, which is on another machine", async (kind) => {
  const uploadDir = scratchFolder();
  writeFileSync(join(uploadDir, "note.txt"), "Hello");
  const { browser } = testTools({ browser: { connect: remote[kind], uploadDir, evaluate: true } });
  await browser.open((await serve({ "/": `<input type="file" id="f">` })).origin);
  await browser.upload("#f", ["note.txt"]);
  writeFileSync(join(uploadDir, "note.txt"), "Changed on this machine");
  const { value } = await browser.evaluate("[f.files[0].name, f.files[0].type, await f.files[0].text()]");
  expect(value).toEqual(["note.txt", "text/plain", "Hello"]);
});

test("a lost connection is made again on the next call", async () => {
  const endpoint = new URL(remote.playwright);
  const { port } = endpoint;
  const sockets = [];
  const relay = createServer((client) => {
    sockets.push(client);
    pipeline(client, connect(port, "127.0.0.1"), client, () => {});
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => relay.close());
  endpoint.port = relay.address().port;
  const agent = agentOn(testTools({ tools: ["browser"], browser: { connect: endpoint.href } }));
  const { origin } = await serve({ "/": APP, "/cut": () => sockets.at(-1).destroy() });
  expect((await agent.call("open", { url: `${origin}/cut` })).error.code).toBe("browser_unavailable");
  expect(await agent.do("open", { url: origin })).toContain("Built.");
});

test("a hosted browser, whose address does not name its protocol, is connected to once", async () => {
  const target = new URL((await (await fetch(`${remote.cdp}/json/version`)).json()).webSocketDebuggerUrl);
  let connections = 0;
  const hosted = createHttpServer().on("upgrade", (request, client) => {
    connections++;
    const upstream = connect(remote.port, "127.0.0.1");
    const headers = Object.entries({ ...request.headers, host: target.host }).map((pair) => `${pair.join(": ")}\r\n`);
    upstream.write(`GET ${target.pathname} HTTP/1.1\r\n${headers.join("")}\r\n`);
    pipeline(client, upstream, client, () => {});
  });
  await once(hosted.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => hosted.close());
  const { browser } = testTools({ browser: { connect: `ws://127.0.0.1:${hosted.address().port}/?key=k` } });
  const { snapshot } = await browser.open((await serve({ "/": APP })).origin);
  expect([snapshot, connections]).toEqual([expect.stringContaining("Built."), 1]);
});

test("a browser that cannot reach the proxy loads nothing, and the error names the option", async () => {
  const site = await serve({ "/": APP });
  // The remote browser's switches let it reach 127.0.0.1 alone.
  const { browser } = testTools({ browser: { connect: remote.cdp, proxyHost: "127.0.0.2" } });
  await expect(browser.open(site.origin)).rejects.toThrow("browser.proxyHost");
  expect(site.requests).toEqual([]);
});

test("a browser on the debugging port is used without approval, and keeps its own tabs and cookies", async () => {
  const site = await serve({ "/": APP, "/login": reply("Mine", { "set-cookie": "user=ada" }) });
  await using owner = await chromium.connectOverCDP(remote.cdp);
  const page = await owner.contexts()[0].newPage();
  await page.goto(`${site.origin}/login`);
  const approve = vi.fn();
  const web = testTools({ browser: { debuggingPort: remote.port, approve } });
  expect((await web.browser.open(site.origin)).snapshot).toContain("Cookies: []");
  await web.close();
  expect([await page.evaluate("document.cookie"), approve.mock.calls]).toEqual(["user=ada", []]);
  const tabs = await (await fetch(`${remote.cdp}/json`)).json();
  expect(tabs.map(({ url }) => url)).not.toContain(`${site.origin}/`);
});

test("a browser that was launched on the debugging port serves a second toolkit too", async () => {
  const { origin } = await serve({ "/": APP });
  const approve = vi.fn(() => true);
  const browser = { userDataDir: scratchFolder(), debuggingPort: await freePort(), approve };
  for (const web of [testTools({ browser }), testTools({ browser })]) {
    expect((await web.read(origin)).markdown).toContain("Built.");
  }
  expect(approve).toHaveBeenCalledTimes(1);
});

test("without the proxy, the URLs of a page's requests and redirects are still checked", async () => {
  const refused = await serve({});
  const site = await serve({
    "/": `${APP}<script>fetch("${refused.origin}")</script>`,
    "/hop": reply("", { location: refused.origin }, 302),
  });
  const { browser } = testTools({
    browser: { connect: remote.cdp, proxyHost: false },
    network: { allowPrivate: [site.host] },
  });
  expect((await browser.open(site.origin)).snapshot).toContain("Built.");
  await expect(browser.open(`${site.origin}/hop`)).rejects.toMatchObject({ code: "blocked_by_policy" });
  expect(refused.requests).toEqual([]);
});

test("an endpoint that is no browser is reported without its secret", async () => {
  const { host } = await serve({});
  const error = await testTools({ browser: { connect: `ws://${host}/?token=hush` } })
    .browser.snapshot()
    .catch((thrown) => thrown);
  expect(error.code).toBe("browser_unavailable");
  expect(error.message).not.toContain("hush");
});
