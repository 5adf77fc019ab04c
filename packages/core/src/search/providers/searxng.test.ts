import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../../testing/server.ts";
import { failureOf, searchTools, withProvider } from "../testing/engines.ts";

// Written out whole, because the packaged example settings list outside engines.
const settings = (port, engineOrigin) => `
general: {instance_name: test}
search: {autocomplete: "", default_lang: en, safe_search: 0, ban_time_on_fail: 0, max_ban_time_on_fail: 0}
server: {bind_address: 127.0.0.1, port: ${port}, secret_key: test, base_url: false, http_protocol_version: "1.0"}
ui: {static_path: /usr/share/python3-searx/static, templates_path: /usr/share/python3-searx/templates, default_theme: oscar, default_locale: en}
outgoing: {request_timeout: 20}
enabled_plugins: []
locales: {en: English}
doi_resolvers: {none: "http://127.0.0.1/"}
default_doi_resolver: none
engines:
- {name: stub, shortcut: s, engine: json_engine, categories: general, enable_http: true, paging: true, search_url: "${engineOrigin}/?q={query}&p={pageno}", results_query: hits, url_query: url, title_query: title, content_query: text}
`;

/** Starts Debian's searx with one loopback engine. */
async function startSearx(engineOrigin) {
  const { server, port, origin } = await serve({});
  await once(server.close(), "close");
  const folder = await mkdtemp(join(tmpdir(), "webtools-searx-"));
  const path = join(folder, "settings.yml");
  await writeFile(path, settings(port, engineOrigin));
  const searx = spawn("searx-run", { env: { PATH: process.env.PATH, SEARX_SETTINGS_PATH: path }, stdio: "ignore" });
  onTestFinished(async () => {
    if (searx.kill("SIGKILL")) await once(searx, "exit");
    await rm(folder, { recursive: true });
  });
  await once(searx, "spawn");
  await vi.waitFor(() => fetch(`${origin}/config`), { timeout: 60_000, interval: 200 });
  return origin;
}

test("a real searx server gives results, no results and engine failures", { timeout: 120_000 }, async () => {
  const engine = await serve((request, response) => {
    const query = new URL(request.url, "http://127.0.0.1").searchParams.get("q");
    const hits = query === "nothing" ? [] : [{ url: "https://tides.example/", title: "Tides", text: `On ${query}` }];
    response.writeHead(query === "broken" ? 500 : 200, { "content-type": "application/json; charset=utf-8" });
    response.end(JSON.stringify({ hits }));
  });
  vi.stubEnv("SEARXNG_URL", `${await startSearx(engine.origin)}/`);
  onTestFinished(() => vi.unstubAllEnvs());
  const web = searchTools("searxng");

  expect(await web.search("tide & 潮")).toEqual({
    provider: "searxng",
    results: [{ title: "Tides", url: "https://tides.example/", snippet: "On tide & 潮" }],
  });
  // Unquoted, the server would take these for a choice of engine and of language.
  expect((await web.search("!s :fr tide")).results[0].snippet).toBe('On "!s" ":fr" tide');
  expect((await web.search("nothing")).results).toEqual([]);
  expect((await failureOf(web.search("broken"))).message).toContain("its engines did not answer: stub: HTTP error");
});

test("a refusal by its limiter names the settings that let us in", async () => {
  const { web } = await withProvider({ provider: "searxng" }, "Too Many Requests", 429);
  expect(await failureOf(web.search("tide"))).toMatchObject({
    retryable: false,
    message: expect.stringMatching(/pass_ip.*server\.limiter/),
  });
});
