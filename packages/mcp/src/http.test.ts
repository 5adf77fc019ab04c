import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { siteAndTools } from "../../conformance/src/testing/helpers.ts";
import { createClients } from "./clients.ts";
import { createGuard } from "./guard.ts";
import { serveHttp } from "./index.ts";
import { connect, MODERN, overHttp, textOf } from "./testing/clients.ts";

async function serve(webOrOptions, options) {
  const server = await serveHttp(webOrOptions, { port: 0, ...options });
  onTestFinished(server.close);
  return server;
}

async function clientAt(transport, options) {
  const client = await connect(transport, options);
  onTestFinished(() => client.close());
  return client;
}

/** Posts with `node:http`, since `fetch` will not set Host. */
async function post(url, headers = {}, body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" })) {
  const defaults = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const [response] = await once(
    request(url, { method: "POST", headers: { ...defaults, ...headers } }).end(body),
    "response",
  );
  return { status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() };
}

const statusOf = async (...args) => (await post(...args)).status;

test("listens on loopback, and answers only its own names and origins", async () => {
  const { url } = await serve({}, { serverNames: ["Tools.Example:443"] });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
  for (const headers of [{}, { host: "localhost" }, { host: "tools.example" }, { origin: "http://localhost:6274" }]) {
    expect(await statusOf(url, headers)).toBe(200);
  }
  for (const headers of [{ host: "other.example" }, { origin: "https://other.example" }, { origin: "null" }]) {
    expect(await statusOf(url, headers)).toBe(403);
  }
});

test.each(["0.0.0.0", "::", "0", "192.0.2.1", "tools.example", "127.0.0.1.example"])("%s needs a token", (host) => {
  for (const token of [undefined, "", " "]) expect(() => createGuard({ host, token })).toThrow(/token is needed/);
  expect(createGuard({ host, token: "secret" }).tokens).toEqual(["secret"]);
});

test.each(["localhost", "127.0.0.2", "::1", "[::1]"])("%s needs no token", (host) => {
  expect(createGuard({ host }).tokens).toEqual([]);
});

test("refuses to start beyond loopback without a token", async () => {
  await expect(serveHttp({}, { host: "0.0.0.0", port: 0 })).rejects.toThrow(/token is needed/);
});

test("with a token, answers only those who send it", async () => {
  const { url } = await serve({}, { token: "secret\r\n" });
  for (const authorization of ["", "secret", "Bearer secre", "Bearer secrets", "Basic secret"]) {
    expect(await statusOf(url, { authorization })).toBe(401);
  }
  const client = await clientAt(overHttp(url, { authorization: "Bearer secret" }));
  expect((await client.listTools()).tools).toHaveLength(2);
});

test("bad requests get errors, and the next one works", async () => {
  const { url } = await serve();
  for (const body of ["{", "null", "", '{"method":"initialize"}']) expect(await statusOf(url, {}, body)).toBe(400);
  expect(await statusOf(url, { "content-length": 4 * 1024 * 1024 + 1 }, "")).toBe(413);
  expect(await statusOf(url.replace("/mcp", "/sse"))).toBe(404);
  expect(await statusOf(url)).toBe(200);
});

test("a port that is taken is named", async () => {
  const { port } = new URL((await serve()).url);
  await expect(serveHttp({}, { port: Number(port) })).rejects.toThrow(`127.0.0.1:${port} (EADDRINUSE)`);
});

/** The address of a balancer that sends each request to the next of the servers. */
async function roundRobin(servers) {
  let turn = 0;
  const balancer = createServer((incoming, outgoing) => {
    const { method, headers } = incoming;
    const upstream = request(servers[turn++ % servers.length].url, { method, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(upstream.on("error", () => outgoing.destroy()));
    outgoing.once("close", () => upstream.destroy());
  });
  await once(balancer.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => balancer.close().closeAllConnections());
  return `http://127.0.0.1:${balancer.address().port}/mcp`;
}

test.each([
  ["a session", {}],
  ["no session", MODERN],
])("two servers behind a round-robin balancer answer a client with %s alike", async (_case, options) => {
  const { site, web, origin } = await siteAndTools();
  const url = await roundRobin([await serve(site.options), await serve(site.options)]);
  const client = await clientAt(overHttp(url), options);

  const page = ["web_fetch", { url: `${origin}/logbook`, max_chars: 1000 }];
  const search = ["web_search", { query: "ferry fares" }];
  for (const call of [page, page, search, search]) {
    const expected = await web.call(...call);
    expect([expected.ok, await textOf(client, ...call)]).toEqual([true, expected.text]);
  }
});

test("without sessions, questions and cancellations work behind such a balancer", async () => {
  const cancel = new AbortController();
  const hangup = Promise.withResolvers();
  const silent = (_request, response) => {
    response.once("close", hangup.resolve);
    cancel.abort();
  };
  const { site, origin } = await siteAndTools({}, { "/silent": silent });
  // The deadline is far off, so that only cancellation can close the socket in time.
  const options = { ...site.options, tools: ["web_fetch", "ask_user"], limits: { timeoutMs: 120_000 } };
  const url = await roundRobin([await serve(options), await serve(options)]);
  const onElicit = () => ({ action: "accept", content: { answer: "Sunday" } });
  const client = await clientAt(overHttp(url), { ...MODERN, onElicit });

  expect(await textOf(client, "ask_user", { question: "Which day?" })).toBe("Sunday");
  await expect(textOf(client, "web_fetch", { url: `${origin}/silent` }, { signal: cancel.signal })).rejects.toThrow();
  await hangup.promise;
});

test("a call that a session's client cancels has its response closed, with no answer", async () => {
  const cancel = new AbortController();
  const { site, origin } = await siteAndTools({}, { "/silent": () => cancel.abort() });
  const { url } = await serve({ ...site.options, limits: { timeoutMs: 120_000 } });
  const client = await clientAt(overHttp(url));
  client.onerror = vi.fn();
  const closings = [];
  const watch = ({ request, response }) => request.method === "POST" && closings.push(once(response, "close"));
  subscribe("http.server.request.start", watch);
  onTestFinished(() => void unsubscribe("http.server.request.start", watch));

  await expect(textOf(client, "web_fetch", { url: `${origin}/silent` }, { signal: cancel.signal })).rejects.toThrow();
  await closings[0];
  expect(await textOf(client, "web_fetch", { url: `${origin}/ferry` })).toContain("north quay");
  expect(client.onerror).not.toHaveBeenCalled();
});

test("clients that cannot be told apart share no page, and one that names a scope keeps its own", async () => {
  let reads = 0;
  const counting = (_request, response) => response.end(`Read ${++reads} times.`);
  const { site, origin } = await siteAndTools({}, { "/count": counting });
  const { url } = await serve(site.options);
  const named = { "Webtools-Scope": "secret" };
  const counts = [];
  for (const headers of [{}, {}, named, named]) {
    const text = await textOf(await clientAt(overHttp(url, headers), MODERN), "web_fetch", { url: `${origin}/count` });
    counts.push(/Read (\d)/.exec(text)[1]);
  }
  expect(counts).toEqual(["1", "2", "3", "3"]);
});

test("a client that cannot be told from others may read, but gets no tabs", async () => {
  const { web, origin } = await siteAndTools({ tools: ["web_fetch", "browser"] });
  const { url } = await serve(web);
  const call = async (name, input) =>
    (
      await post(
        url,
        {},
        JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: input } }),
      )
    ).text;
  expect(await call("web_fetch", { url: `${origin}/ferry` })).toContain("north quay");
  expect(await call("browser", { action: "open", url: `${origin}/ferry` })).toContain("Webtools-Scope");
  await expect(connect(overHttp(url), MODERN)).rejects.toThrow("2026-07-28");
});

test("a negotiating client gets a session for its tabs, which close when it leaves or goes quiet", async () => {
  const { web, origin } = await siteAndTools({ tools: ["browser"] });
  const { url } = await serve(web, { idleMs: 2000 });
  const tabsOf = (id) => web.browser.tabs({ scope: `mcp:${id}` });
  const transports = [overHttp(url), overHttp(url)];
  for (const transport of transports) {
    const client = await clientAt(transport, { versionNegotiation: { mode: "auto" } });
    await textOf(client, "browser", { action: "open", url: `${origin}/ferry` });
  }
  const [polite, quiet] = transports.map(({ sessionId }) => sessionId);
  expect([(await tabsOf(polite)).length, (await tabsOf(quiet)).length]).toEqual([1, 1]);

  await transports[0].terminateSession();
  expect([(await tabsOf(polite)).length, (await tabsOf(quiet)).length]).toEqual([0, 1]);
  await transports[1].close();
  await expect.poll(() => tabsOf(quiet), { timeout: 30_000 }).toEqual([]);
});

test("a session that has ended gets 404, and another server's gets it where the session is needed", async () => {
  const { web, origin } = await siteAndTools({
    tools: ["web_fetch", "browser", "ask_user"],
    names: { ask_user: "ask" },
  });
  const [home, other] = [await serve(web), await serve(web)];
  const transport = overHttp(home.url);
  await clientAt(transport);
  const headers = { "mcp-session-id": transport.sessionId };
  const call = ({ url }, name, input) =>
    statusOf(
      url,
      headers,
      JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: input } }),
    );

  expect(await call(other, "web_fetch", { url: `${origin}/ferry` })).toBe(200);
  expect(await call(other, "ask", { question: "Why?" })).toBe(404);
  expect(await call(other, "browser", { action: "read" })).toBe(404);
  const confirming = await serve(web, { confirmLaunch: true });
  expect(await call(confirming, "web_fetch", { url: `${origin}/ferry` })).toBe(404);
  expect(await statusOf(home.url, headers)).toBe(200);
  await transport.terminateSession();
  expect(await statusOf(home.url, headers)).toBe(404);
});

test("past 1,000 clients the quietest is forgotten, but never one with an open request", async () => {
  const onEnd = vi.fn();
  const clients = createClients(60_000, onEnd);
  onTestFinished(clients.endAll);
  clients.use("busy", new Promise(() => {}));
  for (let id = 1; id <= 1000; id++) await clients.use(`quiet ${id}`, Promise.resolve());
  expect(onEnd.mock.calls).toEqual([["quiet 1"]]);
});
