import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { agentOn, scratchFolder } from "../testing/browser.ts";
import { reply, serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";
import { findBrowser } from "./find.ts";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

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
    join(import.meta.dirname, "testing/careless-host.ts"),
    origin,
    JSON.stringify({ connect: remote[kind] }),
  ]);
  host.child.stdin.end();
  expect((await host).stdout).toContain("Built.");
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
