import { once } from "node:events";
import { expect, test } from "vitest";
import { serve } from "../../core/src/testing/server.ts";
import { MAX_LINE_BYTES } from "./lines.ts";
import { loopback, soon, startHost } from "./testing/host.ts";

const bin = new URL("testing/bin.ts", import.meta.url);
const options = { ...loopback, browser: false };
const paragraphs = Array.from(
  { length: 60 },
  (_, n) => `<p>Crossing ${n} leaves the north quay at ${n} past noon.</p>`,
);
const page = `<title>Ferry</title><main><h1>Ferry</h1>${paragraphs.join("")}</main>`;

async function start(params = {}) {
  const site = await serve({ "/": page, "/silent": () => {} });
  const host = startHost(bin);
  const { result: handshake } = await host.initialize({ options, ...params });
  const fetchPage = (input, more) =>
    host.request("call", { name: "web_fetch", input: { url: site.origin, ...input }, ...more });
  /** Starts a call that the site never answers, and gives its socket. */
  const hang = async (id) => {
    host.send({ id, method: "call", params: { name: "web_fetch", input: { url: `${site.origin}/silent` } } });
    return (await once(site.server, "request"))[0].socket;
  };
  return { host, handshake, fetchPage, hang };
}

test("the handshake comes first, can be tried again, and tells a newer host what is spoken", async () => {
  const host = startHost(bin);
  expect((await host.request("list")).error.code).toBe(-32002);
  expect((await host.request("initialize", {})).error.message).toContain('"protocol"');
  expect((await host.initialize({ options: { netwrok: {} } })).error).toMatchObject({
    message: expect.stringContaining("network"),
    data: { code: "invalid_config" },
  });
  expect((await host.initialize({ protocol: 7, options, callbacks: { dream: {} }, later: true })).result).toEqual({
    protocol: 1,
    name: "test-bridge",
    version: "1.2.3",
    methods: ["list", "ping", "call"],
    callbacks: ["ask", "approve", "generate", "embed"],
    maxLineBytes: MAX_LINE_BYTES,
  });
  expect((await host.initialize({})).error.message).toContain("already");
  expect((await host.request("list")).result.tools.map(({ name }) => name)).toEqual([
    "web_fetch",
    "web_search",
    "noisy",
  ]);
});

test("bad lines get errors, printing goes to stderr, and the bridge lives on", async () => {
  const { host, fetchPage } = await start();
  host.child.stdin.write(`{"jsonrpc":\n[]\n"${"x".repeat(MAX_LINE_BYTES)}"\n`);
  host.send({ method: "from/the/future" });
  expect((await host.request("toString")).error.code).toBe(-32601);
  expect((await host.request("call", { name: "web_fetch", scope: 5 })).error.code).toBe(-32602);
  expect((await host.request("call", { name: "fetch" })).result).toMatchObject({
    ok: false,
    text: expect.stringContaining("web_fetch"),
  });
  expect((await host.request("call", { name: "noisy" })).result.text).toBe("done");
  expect((await fetchPage({}, { data: false })).result).toEqual({
    ok: true,
    text: expect.stringContaining("north quay"),
  });
  const unaddressed = host.messages().filter(({ id }) => id === null);
  expect(unaddressed.map(({ error }) => error.code)).toEqual([-32700, -32600, -32700]);
  await soon(() => expect(host.stderr).toContain("logged\nwritten\n"));
});

test("calls run at once, events go only to those that ask, and a cancel closes the socket", async () => {
  const { host, fetchPage, hang } = await start();
  const socket = await hang("slow");
  const { id } = await fetchPage({}, { events: true });
  const events = host.messages().filter(({ method }) => method === "event");
  expect(new Set(events.map(({ params }) => params.request))).toEqual(new Set([id]));
  expect(events.map(({ params }) => params.event.type)).toEqual(expect.arrayContaining(["progress", "timing"]));

  host.send({ id: "slow", method: "list" });
  expect((await host.answerTo(null)).error.message).toContain("still in use");
  host.send({ method: "cancel", params: { id: "slow" } });
  expect((await host.answerTo("slow")).error.code).toBe(-32800);
  await soon(() => expect(socket.destroyed).toBe(true));
});

test("the host is asked, can fail, and hears when a question is withdrawn", async () => {
  const { host } = await start({ callbacks: { ask: {} } });
  const ask = (id, question) => {
    host.send({
      id,
      method: "call",
      params: { name: "ask_user", input: { question, choices: ["a", "b"] }, scope: "s" },
    });
    return host.received(({ method, params }) => method === "ask" && params.request === id);
  };
  const first = await ask(1, "Which?");
  expect(first.params).toEqual({ request: 1, question: "Which?", choices: ["a", "b"], scope: "s" });
  host.send({ id: first.id, result: { answer: "b" } });
  expect((await host.answerTo(1)).result).toMatchObject({ ok: true, text: expect.stringContaining("b") });

  host.send({ id: (await ask(2, "Again?")).id, error: { code: 1, message: "Nobody is home" } });
  expect((await host.answerTo(2)).result).toMatchObject({ ok: false, text: expect.stringContaining("Nobody is home") });
  host.send({ id: (await ask(3, "Again?")).id, result: { answer: 5 } });
  expect((await host.answerTo(3)).result).toMatchObject({ ok: false, text: expect.stringContaining('valid "answer"') });

  const { id } = await ask(4, "Still there?");
  host.send({ method: "cancel", params: { id: 4 } });
  expect((await host.received(({ method }) => method === "cancel")).params).toEqual({ id });
});

test("the host's model summarises and its embedder ranks, in batches of its size", async () => {
  const { host, fetchPage } = await start({ callbacks: { generate: {}, embed: { batchSize: 2 } } });
  const batches = [];
  host.onMessage = ({ id, method, params }) => {
    if (method === "generate") host.send({ id, result: { text: "Boats leave hourly." } });
    if (method !== "embed") return;
    batches.push(params);
    host.send({
      id,
      result: { vectors: params.texts.map((text) => (/vessel|Crossing 47/.test(text) ? [1, 0] : [0, 1])) },
    });
  };
  expect((await fetchPage({ view: "summary" })).result.data.summary).toContain("Boats leave hourly.");
  expect((await fetchPage({ query: "vessel", max_chars: 700 })).result.text).toContain("Crossing 47");
  expect(Math.max(...batches.map(({ texts }) => texts.length))).toBe(2);
  expect(new Set(batches.map(({ kind }) => kind))).toEqual(new Set(["query", "passage"]));
});

test("when stdin closes, a question fails, a hanging call is cancelled and the bridge exits", async () => {
  const { host, hang } = await start({ callbacks: { ask: {} } });
  await hang("slow");
  host.send({ id: "question", method: "call", params: { name: "ask_user", input: { question: "Hello?" } } });
  host.child.stdin.end();
  expect(await host.exited).toBe(0);
  expect((await host.answerTo("question")).result.text).toContain("closed the connection");
  expect((await host.answerTo("slow")).error.code).toBe(-32800);
});

test("exits on SIGTERM, and when nobody reads its output", async () => {
  const [signalled, unread] = [await start(), await start()];
  signalled.host.child.kill("SIGTERM");
  unread.host.child.stdout.destroy();
  unread.host.send({ id: 1, method: "list" });
  expect(await Promise.all([signalled.host.exited, unread.host.exited])).toEqual([0, 0]);
});

test("flags give default options, the version and usage errors", async () => {
  const host = startHost(bin, "--options", JSON.stringify({ tools: ["web_fetch"] }));
  await host.initialize();
  expect((await host.request("list")).result.tools.map(({ name }) => name)).toEqual(["web_fetch", "noisy"]);

  const [version, bad] = [startHost(bin, "--version"), startHost(bin, "--options", "{sk-key")];
  expect([await version.exited, version.lines]).toEqual([0, ["1.2.3"]]);
  expect([await bad.exited, bad.lines]).toEqual([2, []]);
  expect(bad.stderr).toMatch(/^The options are not valid JSON.*\s+Usage: test-bridge/);
});
