import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, onTestFinished, test, vi } from "vitest";
import { findBrowser } from "../../core/src/chromium/find.ts";
import { freePort } from "../../core/src/testing/port.ts";
import { reply, serve } from "../../core/src/testing/server.ts";
import { testTools } from "../../core/src/testing/toolkit.ts";
import { searchGoogleFirst } from "./google-first.ts";
import { createWebHelper } from "./index.ts";

const homeDir = mkdtempSync(join(tmpdir(), "webtools-ds4-"));
afterAll(() => rmSync(homeDir, { recursive: true, maxRetries: 10 }));
afterEach(() => vi.unstubAllEnvs());

const pages = {
  "/": `<title>Quay</title><main><div id="out"></div><a href="/ferry">The ferry</a></main>
    <script>out.textContent = (/Headless/.test(navigator.userAgent) ? "Hidden" : "Visible") + " at " + innerWidth</script>`,
  "/login": reply("<p>Welcome, keeper.</p>", { "content-type": "text/html", "set-cookie": "user=keeper; Max-Age=999" }),
  "/account": ({ headers: { cookie } }, response) =>
    response
      .writeHead(cookie ? 200 : 403, { "content-type": "text/html" })
      .end(cookie ? "<p>A logbook.</p>" : "Sign in."),
};

async function helperWith({ options, ...config } = {}) {
  const helper = createWebHelper({
    homeDir,
    port: await freePort(),
    headless: true,
    confirmApproval: () => true,
    allowPrivateFetch: true,
    options: { network: { allowHosts: ["127.0.0.1"], proxy: false }, ...options },
    ...config,
  });
  onTestFinished(helper.close);
  return helper;
}

test("by default the browser is visible, and is launched once after approval", async () => {
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  onTestFinished(() => void xvfb.kill());
  vi.stubEnv("DISPLAY", `:${String((await once(xvfb.stdout, "data"))[0]).trim()}`);
  const { origin } = await serve(pages);
  const [confirmApproval, log] = [vi.fn(() => true), vi.fn()];
  const helper = await helperWith({ headless: undefined, confirmApproval, log });

  const texts = await Promise.all([helper.visitPage(origin), helper.visitPageTool().invoke(`{"url": "${origin}"}`)]);
  const sections = ["<untrusted_content>\n# Quay", `URL: ${origin}/`, "## Content", "Visible at 1365"];
  for (const text of texts) {
    expect(text.split("\n\n").slice(0, 4)).toEqual(sections);
    expect(text.split("## Visible links")[1]).toBe(`\n\n- [The ferry](${origin}/ferry)\n</untrusted_content>`);
  }
  expect(confirmApproval.mock.calls).toEqual([[expect.stringContaining("visible browser")]]);
  expect(log).toHaveBeenCalledWith("Launching the browser");
});

test("the profile is private and keeps a login, for calls that name no scope", async () => {
  const { origin } = await serve(pages);
  const earlier = await helperWith();
  await expect(earlier.visitPage(`${origin}/account`)).rejects.toMatchObject({ code: "http_status" });
  await earlier.visitPage(`${origin}/login`);
  await earlier.close();
  expect(statSync(join(homeDir, ".ds4/browser")).mode & 0o777).toBe(0o700);

  const later = await helperWith();
  expect(await later.visitPage(`${origin}/account`)).toContain("logbook");
  await expect(later.visitPage(`${origin}/account`, { scope: "a stranger" })).rejects.toThrow("403");
});

test("a browser that already listens on the port is used without approval, and left running", async () => {
  const { origin } = await serve(pages);
  const port = await freePort();
  const theirs = spawn(
    findBrowser({}),
    [
      "--headless",
      `--remote-debugging-port=${port}`,
      `--user-data-dir=${join(homeDir, "theirs")}`,
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "--no-proxy-server",
      "--no-first-run",
      "--disable-background-networking",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      "about:blank",
    ],
    { stdio: "ignore" },
  );
  const exited = once(theirs, "exit");
  onTestFinished(() => theirs.kill() && exited);
  const isListening = async () => expect((await fetch(`http://127.0.0.1:${port}/json/version`)).ok).toBe(true);
  await vi.waitFor(isListening, { timeout: 50_000 });

  const helper = await helperWith({ port, confirmApproval: undefined });
  expect(await helper.visitPage(origin)).toContain("Hidden at 1365");
  await helper.close();
  await isListening();
});

test("nothing is launched without a yes, a browser or a permitted address", async () => {
  const { origin } = await serve(pages);
  const visit = async (config) => (await helperWith(config)).visitPageTool().invoke({ url: origin });
  expect(await visit({ confirmApproval: undefined })).toMatch(/^Error \(not_approved\).*ConfirmApproval/);
  expect(await visit({ confirmApproval: () => false })).toMatch(/^Error \(not_approved\)/);
  expect(await visit({ allowPrivateFetch: false })).toMatch(/^Error \(blocked_by_policy\)/);
  vi.stubEnv("WEBTOOLS_CHROME", "");
  vi.stubEnv("DS4_CHROME", join(homeDir, "from-the-variable"));
  expect(await visit()).toMatch(/^Error \(browser_unavailable\).*from-the-variable/);
  expect(await visit({ chromePath: join(homeDir, "from-the-config") })).toContain("from-the-config");
});

test("searches go to the configured provider or the one named, and unknown ones are refused", async () => {
  const json = (body) => reply(JSON.stringify(body), { "content-type": "application/json" });
  const hit = (title) => ({ url: "http://127.0.0.1/ferry", title, content: "Hourly.", description: "Hourly." });
  const searxng = await serve(json({ results: [hit("Ferry by SearXNG")] }));
  const brave = await serve(json({ type: "search", web: { results: [hit("Ferry by Brave")] } }));
  const search = [
    { provider: "searxng", baseUrl: searxng.origin },
    { provider: "brave", baseUrl: brave.origin, apiKey: "key" },
  ];
  const helper = await helperWith({ searchProvider: " Brave ", options: { search } });
  expect(await helper.googleSearchTool().invoke('{"query": "ferry"}')).toContain(
    "- [Ferry by Brave](http://127.0.0.1/ferry)",
  );
  expect(await helper.search("ferry", "searxng")).toContain("Ferry by SearXNG");
  await expect(helper.search("ferry", "yahoo")).rejects.toThrow(/"yahoo".*duckduckgo, bing, google/);
  await expect(helperWith({ searchProvider: "baidu" })).rejects.toThrow(/"baidu".*duckduckgo, bing, google/);
  await expect(helperWith({ chromPath: "x" })).rejects.toThrow('Did you mean "chromePath"?');
});

test("google_search reads Google's page in the helper's browser, which needs approval too", async () => {
  const hit = '<a href="http://127.0.0.1/ferry"><h3>Ferry times</h3></a><div class="VwiC3b">Hourly.</div>';
  const { origin } = await serve({
    "/search": `<div id="search"><div id="rso"><div class="g">${hit}</div></div></div>`,
  });
  const options = { search: { provider: "google", baseUrl: origin } };
  const unapproved = await helperWith({ options, confirmApproval: undefined });
  await expect(unapproved.googleSearch("ferry")).rejects.toThrow("ConfirmApproval");
  expect(await (await helperWith({ options })).googleSearch("ferry")).toContain(
    "URL: https://www.google.com/search?q=ferry\n\n<untrusted_content>\n## Visible links\n\n- [Ferry times](http://127.0.0.1/ferry)",
  );
});

async function startSearxng() {
  const results = [{ url: "http://127.0.0.1/ferry", title: "Ferry by SearXNG" }];
  return (await serve(reply(JSON.stringify({ results }), { "content-type": "application/json" }))).origin;
}

test("when Google does not answer, the chain does, and the result says who", async () => {
  const google = await serve({ "/search": '<form id="captcha-form"></form>' });
  const search = [
    { provider: "searxng", baseUrl: await startSearxng() },
    { provider: "google", baseUrl: google.origin },
  ];
  const web = testTools({ search, browser: {} });
  expect(await searchGoogleFirst(web, "ferry", {})).toMatchObject({
    results: [{ title: "Ferry by SearXNG" }],
    notes: ["Google did not answer, so these results are from searxng."],
  });
});

test("a provider that the environment sets up is asked in Google's place", async () => {
  vi.stubEnv("SEARXNG_URL", await startSearxng());
  // With no browser, a turn to Google would send nothing, but leave its note.
  const text = await (await helperWith({ options: { browser: false } })).googleSearch("ferry");
  expect(text).toContain("- [Ferry by SearXNG](http://127.0.0.1/ferry)");
  expect(text).not.toContain("Google did not answer");
});

test("empty input gets ds4's words", async () => {
  const helper = await helperWith();
  await expect(helper.googleSearch(" ")).rejects.toThrow("search requires query");
  expect(await helper.visitPageTool().invoke("{}")).toBe("Error (invalid_input): visit_page requires url");
});

test("an offset continues the copy that was cut, and a new visit is fresh", async () => {
  let visits = 0;
  const { origin } = await serve((_, response) => response.end(`Edition ${++visits}.\n\n`.repeat(200)));
  const tool = (await helperWith({ options: { browser: false, limits: { maxChars: 1000 } } })).visitPageTool();
  const [, offset] = /offset=(\d+)/.exec(await tool.invoke({ url: origin }));
  expect(await tool.invoke({ url: origin, offset })).toContain("Edition 1.");
  expect(await tool.invoke({ url: origin })).toContain("Edition 2.");
});
