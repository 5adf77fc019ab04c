import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, onTestFinished, test } from "vitest";
import { executableOf } from "../../core/src/testing/node.ts";
import { serve as serveSite } from "../../core/src/testing/server.ts";
import { connect, overHttp, textOf } from "../../mcp/src/testing/clients.ts";
import { serve } from "./index.ts";
import { clientOf, page, start, startProcess } from "./testing/servers.ts";

/** Sends with `node:http`, since `fetch` will not set Host. */
async function statusOf(url, headers, method = "POST", body = "{}") {
  const [response] = await once(
    request(url, { method, headers }).end(method === "POST" ? body : undefined),
    "response",
  );
  return response.resume().statusCode;
}

test("the OpenAPI document is valid, and follows the tools' names", async () => {
  const { send } = await start({ token: "secret", options: { names: { web_fetch: "read_page" } } });
  const { http, ...document } = await send("GET", "/openapi.json");
  expect(await new Validator().validate(document)).toEqual({ valid: true });
  expect(Object.keys(document.paths)).toEqual(["/tools/read_page", "/tools/web_search"]);
  expect(document.security).toEqual([{ token: [] }]);
});

test("a tool's failure is a result, and a bad request is refused with its cause", async () => {
  const { post, origin, server } = await start();
  expect(await post("/tools/web_fetch/", { url: origin })).toMatchObject({ http: 200, data: { title: "Home" } });
  const missing = await post("/tools/web_fetch", { url: `${origin}/gone` });
  expect(missing).toMatchObject({ http: 200, ok: false, error: { code: "http_status" } });
  expect(await post("/tools/web_fetc", {})).toMatchObject({ http: 404, text: expect.stringContaining("web_fetch") });
  expect(await statusOf(`${server.url}/tools/web_fetch`, {}, "POST", "{oops")).toBe(400);

  const body = `\uFEFF${JSON.stringify({ url: origin })}`;
  const text = await fetch(`${server.url}/tools/web_fetch`, {
    method: "POST",
    body,
    headers: { accept: "text/plain" },
  });
  expect(await text.text()).toMatch(/<\/untrusted_content>$/);
});

test("one guard stands before every protocol, and the health check needs no token", async () => {
  const { server } = await start({ token: "secret" });
  const authorization = "Bearer secret";
  for (const path of ["/tools/web_fetch", "/v2/scrape", "/mcp", "/openapi.json"]) {
    expect(await statusOf(server.url + path, { authorization: "Bearer other" })).toBe(401);
    expect(await statusOf(server.url + path, { authorization, host: "other.example" })).toBe(403);
    expect(await statusOf(server.url + path, { authorization, origin: "https://other.example" })).toBe(403);
  }
  expect(await statusOf(`${server.url}/health`, { host: "probe" }, "GET")).toBe(200);
});

test("settings that would leave it open, or let tenants meet, are refused", async () => {
  await expect(serve({}, { host: "0.0.0.0", port: 0 })).rejects.toThrow("token is needed");
  await expect(serve({ browser: { userDataDir: "x" } }, { token: ["a", "b"], port: 0 })).rejects.toThrow("userDataDir");
  await expect(serve({}, { limits: { maxJob: 1 }, port: 0 })).rejects.toThrow('"maxJobs"');
});

test("tenants share no page, tab, session or job", async () => {
  const options = { tools: ["web_fetch", "browser"], browser: {} };
  const { server, site, origin, ...first } = await start({ token: ["first", "second"], options });
  const second = clientOf(server.url, "second");
  for (const { post } of [first, first, second]) await post("/tools/web_fetch", { url: `${origin}/docs/tides` });
  expect(site.requests.filter(({ url }) => url === "/docs/tides")).toHaveLength(2);

  await first.post("/tools/browser", { action: "open", url: `${origin}/docs/berths` });
  expect((await first.post("/tools/browser", { action: "read" })).text).toContain("Berths");
  expect((await second.post("/tools/browser", { action: "read" })).text).not.toContain("Berths");

  const transport = overHttp(`${server.url}/mcp`, { authorization: "Bearer first" });
  const client = await connect(transport);
  onTestFinished(() => client.close());
  expect(await textOf(client, "browser", { action: "open", url: origin })).toContain("Home");
  const call = {
    jsonrpc: "2.0",
    id: 1,
    method: "tools/call",
    params: { name: "browser", arguments: { action: "read" } },
  };
  expect((await second.post("/mcp", call, { "mcp-session-id": transport.sessionId })).http).toBe(404);

  const { id } = await first.sdk.startCrawl(origin);
  for (const [method, end] of [
    ["GET", ""],
    ["GET", "/errors"],
    ["DELETE", ""],
  ]) {
    expect((await second.send(method, `/v2/crawl/${id}${end}`)).http).toBe(404);
  }
});

test("a tenant at its limit of calls is refused, and holds up no other", async () => {
  const held = [];
  const routes = { "/slow": (_request, response) => held.push(response) };
  const { server, origin, post } = await start({ token: ["busy", "other"], routes, limits: { maxCalls: 12 } });
  const slow = Array.from({ length: 12 }, (_, n) =>
    post("/tools/web_fetch", { url: `${origin}/slow?${n}` }, { "webtools-scope": `${n}` }).catch(() => {}),
  );
  await expect.poll(async () => (await post("/tools/none", {})).http).toBe(429);
  expect(await post("/v2/scrape", { url: origin })).toMatchObject({ http: 429, success: false, code: "over_limit" });
  expect((await clientOf(server.url, "other").post("/tools/web_fetch", { url: origin })).ok).toBe(true);
  await server.close();
  await Promise.all(slow);
});

test("a body past the limit is refused, whether or not it states its length", async () => {
  const { server, origin } = await start({ limits: { maxBodyBytes: 1000 } });
  const url = `${server.url}/v2/scrape`;
  const chunked = { "transfer-encoding": "chunked" };
  expect(await statusOf(url, { "content-length": 1e9 }, "POST", "")).toBe(413);
  expect(await statusOf(url, chunked, "POST", " ".repeat(2000))).toBe(413);
  expect(await statusOf(url, chunked, "POST", JSON.stringify({ url: origin }))).toBe(200);
});

test("each call has one log line, with no credential", async () => {
  const { server, site, lines, post } = await start({ token: "hush1" });
  const url = `http://me:hush2@${site.host}/docs/tides?key=hush3`;
  await post("/tools/web_fetch", { url });
  await post("/v2/scrape?api_key=hush4", { url, headers: { cookie: "hush5" } });
  await post("/hush6", {}, { authorization: "Bearer hush7" });
  const client = await connect(overHttp(`${server.url}/mcp`, { authorization: "Bearer hush1" }));
  await textOf(client, "web_fetch", { url: `${site.origin}/gone` });
  await client.close();
  const params = { name: "web_search", arguments: { query: "tides" } };
  const headers = { authorization: "Bearer hush1", accept: "application/json, text/event-stream" };
  const body = new Blob([JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params })], {
    type: "application/json",
  });
  await (await fetch(`${server.url}/mcp`, { method: "POST", headers, body })).text();
  await server.close();

  const call = { method: "POST", status: 200, tenant: 1, host: site.host };
  expect(lines.filter(({ route, tool }) => route !== "/mcp" || tool)).toMatchObject([
    { ...call, route: "/tools/:name", tool: "web_fetch", outcome: "ok" },
    { ...call, route: "/v2/scrape", tool: "read", outcome: "ok" },
    { status: 401, outcome: "unauthorized" },
    { ...call, route: "/mcp", tool: "web_fetch", outcome: "http_status" },
    { route: "/mcp", tool: "web_search", outcome: "ok" },
  ]);
  expect(JSON.stringify(lines)).not.toContain("hush");
});

test("on SIGTERM the executable takes no more calls, lets the running one finish, and exits", async () => {
  const site = await serveSite(() => {});
  const { child, exited, url, log } = await startProcess(site);
  const reply = clientOf(url).sdk.scrape(site.origin);
  const [, response] = await once(site.server, "request");
  child.kill("SIGTERM");
  await expect
    .poll(() =>
      fetch(`${url}/health`).then(
        ({ ok }) => ok,
        () => false,
      ),
    )
    .toBe(false);
  response.writeHead(200, { "content-type": "text/html" }).end(page("Late"));
  expect((await reply).metadata.title).toBe("Late");
  expect(await exited).toEqual([0, null]);
  expect(log.map((line) => JSON.parse(line))).toMatchObject([{ route: "/v2/scrape", status: 200 }]);
});

test.each([
  [["--port", "eighty"], '"eighty"'],
  [["--port", "0", "--token", " "], "--token is empty"],
  [["--port", "0", "--redis", "localhost"], "redis://"],
])("%j is refused with its cause", (args, cause) => {
  const { status, stderr } = spawnSync(process.execPath, [...executableOf("server"), ...args], { encoding: "utf8" });
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
