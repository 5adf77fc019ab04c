import { InMemoryTransport } from "@modelcontextprotocol/server";
import { expect, onTestFinished, test, vi } from "vitest";
import { screenshotCalls, screenshots, siteAndTools } from "../../conformance/src/testing/helpers.ts";
import { serve } from "../../core/src/testing/server.ts";
import { testTools } from "../../core/src/testing/toolkit.ts";
import { webTools } from "./index.ts";
import { connect, textOf } from "./testing/clients.ts";

async function clientOf(server, options) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  await server.connect(far);
  onTestFinished(() => server.close());
  return connect(near, options);
}

test("annotations say which tools change things", async () => {
  const client = await clientOf(webTools({ tools: ["web_fetch", "browser"] }));
  expect((await client.listTools()).tools.map(({ annotations }) => annotations)).toEqual([
    { readOnlyHint: true, destructiveHint: false, openWorldHint: true },
    { readOnlyHint: false, destructiveHint: true, openWorldHint: true },
  ]);
});

test("the text is all that a model can be shown; data and errors go in _meta", async () => {
  const { web, origin } = await siteAndTools();
  const client = await clientOf(webTools(web));
  const [found, missing] = [{ url: `${origin}/ferry` }, { url: `${origin}/missing` }];
  const [success, failure] = [await web.call("web_fetch", found), await web.call("web_fetch", missing)];
  expect(await client.callTool({ name: "web_fetch", arguments: found })).toEqual({
    content: [{ type: "text", text: success.text }],
    _meta: { "webtools/data": success.data },
  });
  expect(await client.callTool({ name: "web_fetch", arguments: missing })).toEqual({
    isError: true,
    content: [{ type: "text", text: failure.text }],
    _meta: { "webtools/error": failure.error },
  });
});

test("a client that asks for progress gets it", async () => {
  const { web, origin } = await siteAndTools();
  const onprogress = vi.fn();
  await textOf(await clientOf(webTools(web)), "web_fetch", { url: `${origin}/ferry` }, { onprogress });
  expect(onprogress.mock.calls[0]).toEqual([{ progress: 1, message: `Fetching ${origin}/ferry` }]);
});

test("progress goes on while a person answers", async () => {
  const onprogress = vi.fn();
  const onElicit = async () => {
    await vi.waitUntil(() => onprogress.mock.calls.length >= 3, { timeout: 30_000 });
    return { action: "accept", content: { answer: "Because." } };
  };
  const client = await clientOf(webTools({ tools: ["ask_user"] }), { onElicit });
  expect(await textOf(client, "ask_user", { question: "Why?" }, { onprogress })).toBe("Because.");
  expect(onprogress.mock.calls.slice(0, 3).map(([{ progress }]) => progress)).toEqual([1, 2, 3]);
});

test("data that would multiply a result is cut, and _meta says where", async () => {
  const links = Array.from({ length: 3000 }, (_, n) => `<li><a href="/berths/${n}">Berth number ${n}</a>`);
  const { origin } = await serve({ "/": `<title>Berths</title><ul>${links.join("")}</ul>` });
  const client = await clientOf(webTools(testTools()));
  const { content, _meta } = await client.callTool({ name: "web_fetch", arguments: { url: origin, view: "links" } });
  const data = _meta["webtools/data"];
  expect(JSON.stringify(_meta).length).toBeLessThan(1.7 * content[0].text.length);
  expect(_meta["webtools/cut"]).toEqual(["links"]);
  expect(data).toMatchObject({ title: "Berths", nextOffset: data.content.length });
  expect(data.links[0]).toEqual({ text: "Berth number 0", url: `${origin}/berths/0` });
});

const CODEX = { name: "codex-mcp-client" };
const nights = Array.from({ length: 700 }, (_, n) => `Night ${n}: 灯台守は "北の岸壁" で夜を明かした。`);
const logbook = `<title>Log</title><main>${nights.map((night) => `<p>${night}</p>`).join("")}</main>`;

/** Follows the offsets to the end, and gives each part. */
async function readToEnd(client, name, input) {
  const text = await textOf(client, name, input);
  const offset = Number(/offset=(\d+)\]$/.exec(text)?.[1]);
  return offset ? [text, ...(await readToEnd(client, name, { ...input, offset }))] : [text];
}

test.each(["web_fetch", "browser"])(
  "Codex gets %s's text in parts that it does not cut, with none lost",
  async (tool) => {
    const { origin } = await serve({ "/": logbook });
    const client = await clientOf(webTools(testTools({ tools: [tool], browser: {} })), CODEX);
    if (tool === "browser") await textOf(client, tool, { action: "open", url: origin });
    const parts = await readToEnd(client, tool, tool === "browser" ? { action: "read" } : { url: origin });
    for (const text of parts) {
      expect(Buffer.byteLength(JSON.stringify([{ type: "text", text }]))).toBeLessThan(11_800);
      expect(text).toContain("\n</untrusted_content>");
    }
    expect(parts.join("\n").match(/^Night.*/gm)).toEqual(nights);
  },
);

test("other clients get core's whole text, unless a limit is set", async () => {
  const { origin } = await serve({ "/": logbook });
  const sizeWith = async (options) =>
    Buffer.byteLength(await textOf(await clientOf(webTools(testTools(), options)), "web_fetch", { url: origin }));
  expect(await sizeWith({})).toBeGreaterThan(25_000);
  expect(await sizeWith({ maxResultBytes: 4000 })).toBeLessThan(4000);
});

test.each(["decline", "cancel"])(
  "a question that the person meets with %s is not taken as answered",
  async (action) => {
    const client = await clientOf(webTools({ tools: ["ask_user"] }), { onElicit: () => ({ action }) });
    expect(await textOf(client, "ask_user", { question: "Why?" })).toMatch(/not_approved.*declined to answer/);
  },
);

test("a client without elicitation gets the toolkit's own ask, or is told that nobody can be asked", async () => {
  const ask = async (options) => textOf(await clientOf(webTools(options)), "ask_user", { question: "Why?" });
  expect(await ask({ ask: () => "Because." })).toBe("Because.");
  expect(await ask({ tools: ["ask_user"] })).toContain("Nobody can be asked");
});

test("a launch that must be confirmed does not happen when the client cannot ask", async () => {
  const { web, origin } = await siteAndTools(screenshots);
  const client = await clientOf(webTools(web, { confirmLaunch: true }));
  expect(await textOf(client, ...screenshotCalls(origin)[0])).toContain("not_approved");
});

test("a confirmed browser takes a screenshot, and its tabs close with the connection", async () => {
  const { web, origin } = await siteAndTools(screenshots);
  const closeTabs = vi.spyOn(web.browser, "close");
  const onElicit = vi.fn(() => ({ action: "accept" }));
  const client = await clientOf(webTools(web, { confirmLaunch: true }), { onElicit });
  const results = [];
  for (const [name, input] of screenshotCalls(origin)) results.push(await client.callTool({ name, arguments: input }));
  expect(results[1].content).toMatchObject([
    { type: "text" },
    { type: "image", mimeType: expect.stringMatching(/^image/) },
  ]);
  expect(onElicit).toHaveBeenCalledOnce();
  expect(await textOf(await clientOf(webTools(web)), "browser", { action: "read" })).not.toContain("north quay");

  await client.close();
  await closeTabs.mock.results[0].value;
  expect(await web.browser.tabs(closeTabs.mock.calls[0][0])).toEqual([]);
});
