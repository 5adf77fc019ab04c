import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { reply, serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

test("the developer's fetch makes every hop, with its cookies and compression", async () => {
  const { origin, requests } = await serve({
    "/": reply("", { location: "/page", "set-cookie": ["a=1", "b=2"] }, 302),
    "/page": reply(gzipSync("Packed words."), { "content-type": "text/plain", "content-encoding": "gzip" }),
  });
  const ownFetch = vi.fn(fetch);
  expect((await testTools({ network: { fetch: ownFetch } }).read(origin)).markdown).toBe("Packed words.");
  expect(ownFetch.mock.calls.map(([url]) => url)).toEqual([`${origin}/`, `${origin}/page`]);
  expect(requests[1].headers.cookie).toBe("a=1; b=2");
});

test("the policy holds for redirects and for what a name resolves to", async () => {
  const ownFetch = vi.fn(async () => Response.redirect("http://inner.test/"));
  const resolve = async (host) => (host === "inner.test" ? ["127.0.0.1"] : []);
  const web = testTools({ network: { fetch: ownFetch, resolve, allowPrivate: false, allowHosts: undefined } });
  await expect(web.read("http://outer.test/")).rejects.toMatchObject({ code: "blocked_by_policy" });
  expect(ownFetch).toHaveBeenCalledOnce();
});

test("a failure is worded as the built-in client's is", async () => {
  const { origin } = await serve((request) => request.socket.destroy());
  const web = testTools({ network: { fetch }, limits: { maxRetries: 0 } });
  await expect(web.read(origin)).rejects.toThrow("closed the connection");
});
