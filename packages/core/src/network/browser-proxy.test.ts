import { request } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../testing/server.ts";
import { startBrowserProxy } from "./browser-proxy.ts";
import { createNetwork } from "./index.ts";

async function start(options, trustedOrigin) {
  // Every name leads to loopback, so that nothing can leave the machine.
  const resolve = vi.fn(async () => ["127.0.0.1"]);
  const network = createNetwork({ proxy: false, resolve, ...options }, { maxConnectionsPerHost: 8 });
  const proxy = await startBrowserProxy(network, { trustedOrigin });
  onTestFinished(() => proxy.close());
  const { username, password: right } = proxy.credentials;
  const statusOf = (path, { method = "GET", password = right } = {}) =>
    new Promise((resolve, reject) => {
      const headers = { "proxy-authorization": `Basic ${btoa(`${username}:${password}`)}` };
      const answer = ({ statusCode }) => resolve(statusCode);
      request(proxy.server, { path, method, headers, agent: false }, answer)
        .on("connect", answer)
        .on("error", reject)
        .end();
    });
  return { proxy, statusOf, resolve };
}

test("serves only those who have its password, and does not pass it on", async () => {
  const site = await serve({ "/": "Page" });
  const { statusOf } = await start({ allowPrivate: true });
  expect(await statusOf(site.origin, { password: "guess" })).toBe(407);
  expect(await statusOf(site.host, { method: "CONNECT", password: "guess" })).toBe(407);
  expect(await statusOf("/not-a-proxy-request")).toBe(502);
  expect(await statusOf(site.origin)).toBe(200);
  expect(site.requests.map(({ headers }) => headers["proxy-authorization"])).toEqual([undefined]);
});

test("Google's hosts are not even looked up until a page asks for them", async () => {
  const site = await serve({ "/": "Page" });
  const { proxy, statusOf, resolve } = await start({ allowPrivate: true });
  const url = `http://update.googleapis.com:${site.port}/`;
  expect(await statusOf(url)).toBe(502);
  expect(resolve).not.toHaveBeenCalled();
  proxy.announce(url);
  expect(await statusOf(url)).toBe(200);
});

test("a trusted origin is exempt, and no other port of its host", async () => {
  const [trusted, other] = [await serve({ "/": "Page" }), await serve({ "/": "Page" })];
  const { proxy, statusOf } = await start({}, trusted.origin);
  expect([await statusOf(trusted.origin), await statusOf(other.origin)]).toEqual([200, 502]);
  expect(proxy.failureFor(new URL(other.origin)).code).toBe("blocked_by_policy");
});
