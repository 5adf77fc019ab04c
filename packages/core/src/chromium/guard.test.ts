import { setTimeout as delay } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { reply, serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

/** Replaces a method of an object with one whose result passes through `change`. */
function changeResult(object, method, change) {
  const original = object[method].bind(object);
  const spy = vi.spyOn(object, method).mockImplementation(async (...args) => change(await original(...args)));
  onTestFinished(() => spy.mockRestore());
  return object;
}

/** A busy renderer is late to turn its events on, while the browser's process goes ahead with a navigation. */
function slowToListen(session) {
  const send = session.send.bind(session);
  session.send = async (method, params) => {
    if (method === "Page.enable" || method === "Network.enable") await delay(1000);
    return send(method, params);
  };
  return session;
}

test("a new tab's first document is measured, however late the tab begins to report", async () => {
  changeResult(chromium, "launch", (browser) =>
    changeResult(browser, "newContext", (context) => changeResult(context, "newCDPSession", slowToListen)),
  );
  const packed = gzipSync(`<!--${"x".repeat(200_000)}-->Small`);
  const { origin } = await serve({
    "/": reply(packed, { "content-type": "text/html; charset=utf-8", "content-encoding": "gzip" }),
  });
  const web = testTools({ tools: ["browser"], browser: {}, limits: { maxBytes: 100_000 } });
  expect((await web.call("browser", { action: "open", url: origin })).error?.code).toBe("too_large");
});
