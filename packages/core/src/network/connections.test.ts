import { once } from "node:events";
import { Agent, createServer } from "node:http";
import https from "node:https";
import { connect } from "node:net";
import tls from "node:tls";
import { expect, onTestFinished, test, vi } from "vitest";
import { reply, serve } from "../testing/server.ts";
import { selfSigned } from "../testing/tls.ts";
import { testTools } from "../testing/toolkit.ts";

const PAGE = "<p>The tide turns at noon.</p>";
const named = { allowHosts: ["site.test", "127.0.0.1"], resolve: async () => ["127.0.0.1"] };

async function listen(server, port = 0, host = "127.0.0.1") {
  await once(server.listen(port, host), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

async function serveTls({ trusted }) {
  const identity = selfSigned();
  if (trusted) {
    const before = tls.getCACertificates();
    tls.setDefaultCACertificates([identity.cert]);
    onTestFinished(() => tls.setDefaultCACertificates(before));
  }
  return listen(https.createServer(identity, reply(PAGE, { "content-type": "text/html" })));
}

/** A forward proxy that answers plain requests itself and tunnels to loopback. */
async function serveProxy() {
  const proxy = await serve(reply(PAGE, { "content-type": "text/html" }));
  proxy.server.on("connect", (request, client) => {
    proxy.requests.push(request);
    const upstream = connect(Number(request.url.split(":")[1]), "127.0.0.1", () => {
      client.write("HTTP/1.1 200 OK\r\n\r\n");
      client.pipe(upstream).pipe(client);
    });
    for (const socket of [client, upstream]) socket.on("error", () => {});
  });
  return proxy;
}

test("loopback is refused by default, by address or by name, before any connection", async () => {
  const site = await serve({ "/": PAGE });
  const connected = vi.fn();
  site.server.on("connection", connected);
  const web = testTools({ network: { ...named, allowPrivate: false } });
  for (const url of [site.origin, `http://site.test:${site.port}/`]) {
    await expect(web.read(url)).rejects.toMatchObject({
      code: "blocked_by_policy",
      message: expect.stringContaining("allowPrivate"),
    });
  }
  expect(connected).not.toHaveBeenCalled();
});

test("every kind of redirect is checked", async () => {
  const inner = await serve({ "/": PAGE });
  const outer = await serve({
    "/status": reply("", { location: inner.origin }, 307),
    "/header": reply("Moved", { refresh: `0; url=${inner.origin}` }),
    "/meta": `<meta http-equiv=refresh content="0;url=${inner.origin}">`,
    "/file": reply("", { location: "file:///nothing-here" }, 302),
  });
  const web = testTools({ network: { allowPrivate: [outer.host] } });
  for (const path of ["/status", "/header", "/meta", "/file"]) {
    await expect(web.read(outer.origin + path)).rejects.toMatchObject({ code: "blocked_by_policy" });
  }
  expect(inner.requests).toEqual([]);
});

test("a name that resolves differently the second time does not reach the second address", async () => {
  const allowed = await serve(reply(PAGE, { "content-type": "text/html", connection: "close" }));
  const reached = vi.fn((_request, response) => response.end("secret"));
  await listen(createServer(reached), allowed.port, "127.0.0.2");
  const resolve = vi.fn().mockResolvedValueOnce(["127.0.0.1"]).mockResolvedValue(["127.0.0.2"]);
  const web = testTools({ network: { ...named, allowPrivate: [allowed.host], resolve } });

  expect((await web.read(`http://site.test:${allowed.port}/a`)).markdown).toContain("tide");
  await expect(web.read(`http://site.test:${allowed.port}/b`)).rejects.toMatchObject({ code: "blocked_by_policy" });
  expect(reached).not.toHaveBeenCalled();
});

test("connections are kept alive and limited for each host", async () => {
  const site = await serve((_request, response) => setTimeout(() => response.end("tide"), 10));
  const web = testTools({ limits: { maxConnectionsPerHost: 3 } });
  await Promise.all(Array.from({ length: 20 }, (_, index) => web.read(`${site.origin}/${index}`)));
  expect(site.requests).toHaveLength(20);
  expect(new Set(site.requests.map((request) => request.socket)).size).toBe(3);
});

test("the limit for a host holds for all scopes together", async () => {
  const site = await serve((_request, response) => setTimeout(() => response.end("tide"), 10));
  const web = testTools({ limits: { maxConnectionsPerHost: 2 } });
  await Promise.all(Array.from({ length: 8 }, (_, user) => web.read(site.origin, { scope: `user-${user}` })));
  expect(site.requests).toHaveLength(8);
  expect(new Set(site.requests.map((request) => request.socket)).size).toBe(2);
});

test("a request on a connection that the server has just closed is sent again, even with no retries", async () => {
  const site = await serve(({ socket, url }, response) => {
    if (socket.isUsed) return socket.destroy();
    socket.isUsed = true;
    response.end(`tide ${url}`);
  });
  const web = testTools({ limits: { maxRetries: 0 } });
  for (const path of ["/a", "/b"]) expect((await web.read(site.origin + path)).markdown).toContain(`tide ${path}`);
  expect(site.requests.map(({ url }) => url)).toEqual(["/a", "/b", "/b"]);
});

test("a reply that switches protocols fails at once, and frees its place", async () => {
  const site = await serve({ "/up": reply("", { connection: "upgrade", upgrade: "tide" }, 101), "/": PAGE });
  const web = testTools({ limits: { maxConnectionsPerHost: 1, maxRetries: 0 } });
  await expect(web.read(`${site.origin}/up`)).rejects.toMatchObject({ code: "network" });
  expect((await web.read(site.origin)).markdown).toContain("tide");
});

test("nothing is sent on a connection that the policy has not checked", async () => {
  const site = await serve({ "/": PAGE });
  const replaced = vi.spyOn(Agent.prototype, "addRequest");
  replaced.mockImplementation((request) => request.onSocket(connect(site.port, "127.0.0.1")));
  onTestFinished(() => replaced.mockRestore());
  await expect(testTools().read(site.origin)).rejects.toMatchObject({ code: "invalid_config" });
  expect(site.requests).toEqual([]);
});

test("configured headers and a URL's password stay with their origin, and out of results and events", async () => {
  const other = await serve({ "/": PAGE });
  const own = await serve(reply("", { location: other.origin }, 302));
  const events = [];
  const web = testTools({
    network: { headers: { [own.host]: { "X-Key": "sesame" } } },
    onEvent: (event) => events.push(event),
  });
  const result = await web.call("web_fetch", { url: `http://ann:sesame@${own.host}/` });

  expect(own.requests[0].headers).toMatchObject({ "x-key": "sesame", authorization: `Basic ${btoa("ann:sesame")}` });
  expect(Object.keys(other.requests[0].headers)).not.toContain("x-key");
  expect(Object.keys(other.requests[0].headers)).not.toContain("authorization");
  expect(result.ok).toBe(true);
  expect(JSON.stringify([result, events])).not.toContain("sesame");
});

test("HTTPS is read when the certificate is trusted and names the host, and refused otherwise", async () => {
  const web = testTools({ network: { ...named, allowHosts: ["test"] } });
  const untrusted = await serveTls({ trusted: false });
  const refusal = { code: "network", retryable: false, message: expect.stringContaining("NODE_EXTRA_CA_CERTS") };
  await expect(web.read(`https://site.test:${untrusted}/`)).rejects.toMatchObject(refusal);

  const trusted = await serveTls({ trusted: true });
  expect((await web.read(`https://site.test:${trusted}/`)).markdown).toContain("tide");
  await expect(web.read(`https://other.test:${trusted}/`)).rejects.toMatchObject(refusal);
});

test("a proxy gets plain requests whole and HTTPS as a tunnel, with its credentials", async () => {
  const [proxy, port] = [await serveProxy(), await serveTls({ trusted: true })];
  const web = testTools({ network: { ...named, proxy: `http://ann:p%40ss@${proxy.host}` } });
  expect((await web.read("http://site.test/a?b")).markdown).toContain("tide");
  expect((await web.read(`https://site.test:${port}/`)).markdown).toContain("tide");
  expect(proxy.requests.map(({ method, url, headers }) => [method, url, headers["proxy-authorization"]])).toEqual([
    ["GET", "http://site.test/a?b", `Basic ${btoa("ann:p@ss")}`],
    ["CONNECT", `site.test:${port}`, `Basic ${btoa("ann:p@ss")}`],
  ]);
});

test("the policy holds through a proxy, which is itself trusted", async () => {
  const proxy = await serveProxy();
  const resolve = async (host) => (host === "inner.test" ? ["127.0.0.1"] : []);
  const web = testTools({ network: { allowHosts: ["test"], allowPrivate: false, proxy: proxy.origin, resolve } });
  await expect(web.read("http://inner.test/")).rejects.toMatchObject({ code: "blocked_by_policy" });
  expect(proxy.requests).toEqual([]);
  expect((await web.read("http://known-to-the-proxy.test/")).markdown).toContain("tide");
});

test("proxy variables are honoured, NO_PROXY too", async () => {
  const [proxy, site] = [await serveProxy(), await serve({ "/": "<p>Direct.</p>" })];
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("http_proxy", proxy.origin).stubEnv("no_proxy", "127.0.0.1");
  const web = testTools({ network: { ...named, proxy: undefined } });
  expect((await web.read(`http://site.test:${site.port}/`)).markdown).toContain("tide");
  expect((await web.read(site.origin)).markdown).toBe("Direct.");
});

test("an unknown name and a refused connection say so", async () => {
  const site = await serve({});
  await once(site.server.close(), "close");
  const web = testTools({ network: { ...named, resolve: async () => [] } });
  await expect(web.read("http://site.test/")).rejects.toMatchObject({
    code: "network",
    message: expect.stringContaining("not found"),
  });
  await expect(web.read(site.origin)).rejects.toMatchObject({
    code: "network",
    message: expect.stringContaining("refused"),
  });
});

test("a name that only a private network could have is not left to the proxy", async () => {
  const proxy = await serveProxy();
  const network = { allowHosts: undefined, allowPrivate: ["wiki"], proxy: proxy.origin, resolve: async () => [] };
  const web = testTools({ network });
  for (const host of ["intranet", "billing.internal"])
    await expect(web.read(`http://${host}/`)).rejects.toMatchObject({ code: "blocked_by_policy" });
  for (const host of ["wiki", "site.test"]) await web.read(`http://${host}/`);
  expect(proxy.requests.map(({ url }) => url)).toEqual(["http://wiki/", "http://site.test/"]);
});

test("a token for a bare host name stays off plain HTTP, and a refusal says so", async () => {
  const site = await serve(reply("", {}, 401));
  const [url, headers] = [`http://site.test:${site.port}`, { "site.test": { authorization: "pilot" } }];
  for (const [network, options] of [[{ ...named, headers }], [named, { headers }]]) {
    const { error } = await testTools({ network }).call("web_fetch", { url }, options);
    expect(error).toMatchObject({ status: 401, message: expect.stringContaining(`give them for "${url}"`) });
  }
  expect(site.requests.map((request) => request.headers.authorization)).toEqual([undefined, undefined]);
});
