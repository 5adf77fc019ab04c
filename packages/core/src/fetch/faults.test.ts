import { once } from "node:events";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { reply, serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

const HTML = { "content-type": "text/html" };
const TEXT = `<p>${"The tide turns at noon. ".repeat(200)}</p>`;
const bomb = () => Buffer.alloc(300 * 1024 * 1024, "a");
const cutShort = (packed) => packed.subarray(0, -12);

function endless(_request, response) {
  const pump = () => {
    while (response.write(TEXT));
  };
  response.writeHead(200, HTML).on("drain", pump);
  pump();
}

function dripping(_request, response) {
  const timer = setInterval(() => response.write("a"), 20);
  response.writeHead(200, HTML).on("close", () => clearInterval(timer));
}

const stopsEarly = (headers) => (request, response) =>
  response.writeHead(200, { ...HTML, ...headers }).write(TEXT, () => request.socket.end());

/** The reset comes once the client has had the time to read what came before it. */
const resetsMidBody = (headers) => (request) =>
  request.socket.write(`HTTP/1.1 200 OK\r\nconnection: close\r\n${headers}\r\n${TEXT}`, () =>
    setTimeout(() => request.socket.resetAndDestroy(), 50),
  );

test.each([
  ["an endless body", "too_large", () => endless],
  ["a dripping body", "timeout", () => dripping],
  ["silence before the headers", "timeout", () => () => {}],
  ["a reset", "network", () => (request) => request.socket.resetAndDestroy()],
  ["a reset in a body with no length", "network", () => resetsMidBody("")],
  ["a body short of its length", "network", () => stopsEarly({ "content-length": 99_999 })],
  ["a chunked body without its end", "network", () => stopsEarly({})],
  ["gzip cut short", "network", () => reply(cutShort(gzipSync(TEXT)), { ...HTML, "content-encoding": "gzip" })],
  [
    "brotli cut short",
    "network",
    () => reply(cutShort(brotliCompressSync(TEXT)), { ...HTML, "content-encoding": "br" }),
  ],
  ["a part that nobody asked for", "http_status", () => reply(TEXT, { ...HTML, "content-range": "bytes 0-9/99" }, 206)],
  ["a reply that is not HTTP", "network", () => (request) => request.socket.end("SSH-2.0\r\n\r\n")],
  ["a redirect loop", "network", () => reply("", { location: "/fault" }, 302)],
  ["a redirect to nowhere", "http_status", () => reply("", {}, 302)],
  ["300 MB in gzip", "too_large", () => reply(gzipSync(bomb(), { level: 1 }), { ...HTML, "content-encoding": "gzip" })],
  [
    "300 MB in brotli",
    "too_large",
    () =>
      reply(brotliCompressSync(bomb(), { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } }), {
        ...HTML,
        "content-encoding": "br",
      }),
  ],
  ["an error page that never ends", "http_status", () => (_request, response) => response.writeHead(404).write("a")],
  [
    "a huge video",
    "unsupported_content",
    () => (_request, response) =>
      response.writeHead(200, { "content-type": "video/mp4", "content-length": 1e9 }).write(Buffer.alloc(4096)),
  ],
  ["an empty reply", "unsupported_content", () => reply("", HTML)],
])("%s gives %s, is not cached, and the next call works", async (_fault, code, route) => {
  const routes = { "/fault": route() };
  const site = await serve(routes);
  const web = testTools({ limits: { timeoutMs: code === "timeout" ? 1500 : 30_000, maxRetries: 0 } });
  expect(await web.call("web_fetch", { url: `${site.origin}/fault` })).toMatchObject({ ok: false, error: { code } });

  routes["/fault"] = "<p>Mended.</p>";
  expect((await web.read(`${site.origin}/fault`)).markdown).toBe("Mended.");
});

test("cancelling rejects with the signal's reason and closes the socket", async () => {
  const site = await serve(dripping);
  const controller = new AbortController();
  const call = testTools().call("web_fetch", { url: site.origin }, { signal: controller.signal });
  const [, response] = await once(site.server, "request");
  const reason = new Error("The person left");
  controller.abort(reason);
  await expect(call).rejects.toBe(reason);
  if (!response.closed) await once(response, "close");
});

test("one deadline covers all hops", async () => {
  const site = await serve((request, response) =>
    setTimeout(() => response.writeHead(302, { location: `${request.url}a` }).end(), 200),
  );
  await expect(testTools({ limits: { timeoutMs: 700 } }).read(site.origin)).rejects.toMatchObject({
    code: "timeout",
    retryable: true,
  });
  expect(site.requests.length).toBeLessThan(6);
});

test("HTML that stops early in a reply with no length has a note, and is not reused", async () => {
  const endings = ["", "00 kg.</p></body></html>"];
  const site = await serve(({ socket }) =>
    socket.end(`HTTP/1.1 200 OK\r\n\r\n<html><body><p>It carries 10${endings.shift()}`),
  );
  const web = testTools();
  expect((await web.read(site.origin)).notes).toEqual([expect.stringContaining("may be incomplete")]);
  expect(await web.read(site.origin)).toMatchObject({ markdown: "It carries 1000 kg.", notes: [] });
});
