import { readFile } from "node:fs/promises";
import * as original from "@langchain/classic/tools/webbrowser";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import { FakeLLM } from "@langchain/core/utils/testing";
import { ChatOpenAI } from "@langchain/openai";
import { CharacterTextSplitter } from "@langchain/textsplitters";
import { createAgent } from "langchain";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { modelCalling } from "../../../conformance/src/testing/helpers.ts";
import { reply, serve } from "../../../core/src/testing/server.ts";
import { getText, WebBrowser } from "../index.ts";

const filler = (from) =>
  Array.from(
    { length: 150 },
    (_, n) => `<p>Entry ${from + n} of the ledger lists rope, tar and canvas bought for the harbour.</p>`,
  ).join("");
const LONG = `<title>Ledger</title><main><h1>Ledger</h1>${filler(0)}<h2>Pets</h2>
  <p>A tabby named Biscuit sleeps in the office. <a href="/biscuit">Her portrait</a> hangs there.</p>${filler(150)}</main>
  <footer>Write to harbour@example.test</footer>`;
const SHORT = `<title>Note</title><p>The <b>tide</b> turns at noon. See <a href="tables">the tables</a>.</p>`;

/** Embeddings that know "feline" and "tabby" to be alike, which no match of words could. */
function embeddingsOf() {
  const vectorOf = (text) => (/feline|tabby/.test(text) ? [1, 0] : [0, 1]);
  return { embedQuery: async (text) => vectorOf(text), embedDocuments: vi.fn(async (texts) => texts.map(vectorOf)) };
}

/** Its model replies with the prompt, unless `args` brings another. */
function browserOf(Class, args = {}) {
  const browser = new Class({
    model: new FakeLLM({}),
    embeddings: embeddingsOf(),
    allowedHosts: ["127.0.0.1"],
    browser: false,
    ...args,
  });
  onTestFinished(() => browser.close?.());
  return browser;
}

describe.each([
  ["LangChain's class", original],
  ["the replacement", { WebBrowser, getText }],
])("%s", (_name, { WebBrowser, getText }) => {
  test("has the name and the schema that agents expect", () => {
    const browser = browserOf(WebBrowser);
    const { name, parameters } = convertToOpenAITool(browser).function;
    expect([name, parameters.properties]).toEqual(["web-browser", { input: { type: "string" } }]);
    expect(browser.lc_id).toEqual(["langchain", "tools", "webbrowser", "WebBrowser"]);
  });

  test.each(['"U",""', '"U","', '"U",', 'U", ', '"U"', "U/"])("summarises for %s, without embedding", async (form) => {
    const { origin } = await serve({ "/note": SHORT });
    const embeddings = embeddingsOf();
    const prompt = await browserOf(WebBrowser, { embeddings }).invoke(form.replace("U", `${origin}/note`));
    for (const part of ["turns at noon", "I need a summary", "Relevant Links:", `[the tables](${origin}/tables)`]) {
      expect(prompt).toContain(part);
    }
    expect(prompt).toMatch(/^Text:/);
    expect(embeddings.embedDocuments).not.toHaveBeenCalled();
  });

  test("finds by meaning through the embeddings", async () => {
    const { origin } = await serve({ "/": LONG });
    const prompt = await browserOf(WebBrowser).invoke({ input: `"${origin}","resident feline"` });
    for (const part of ["Biscuit", "I need resident feline", `(${origin}/biscuit)`]) expect(prompt).toContain(part);
    expect(prompt.length).toBeLessThan(9000);
  });

  test("returns the model's text as it is, inside an agent", async () => {
    const { origin } = await serve({ "/": SHORT });
    const response = "At noon.\n\nRelevant Links:\n- [Tables](http://site.test/tables)\n";
    const { url: baseURL, seen } = await modelCalling(["web-browser", { input: `"${origin}","the tide"` }]);
    const model = new ChatOpenAI({ model: "m", apiKey: "none", configuration: { baseURL } });
    const tools = [browserOf(WebBrowser, { model: new FakeLLM({ response }) })];
    await createAgent({ model, tools }).invoke({ messages: ["When?"] });
    expect(seen.at(-1).results).toEqual([response]);
  });

  test("returns failures to read as text", async () => {
    const { origin } = await serve({
      "/photo": reply(Buffer.from("\x89PNG\r\n\x1a\n\0\0", "latin1"), { "content-type": "image/png" }),
      "/reset": (request) => request.socket.destroy(),
    });
    const browser = browserOf(WebBrowser);
    expect(await browser.invoke(`"${origin}/missing",""`)).toBe("Error: http response 404");
    expect(await browser.invoke(`"${origin}/photo",""`)).toMatch(/^Error: returned page was not utf8/);
    expect(await browser.invoke(`"${origin}/reset",""`)).toMatch(/^TypeError: fetch failed/);
    expect(await browser.invoke('"not an address",""')).toMatch(/^TypeError: Invalid URL/);
  });

  test("throws failures of the model and of the embeddings", async () => {
    const { origin } = await serve({ "/": SHORT });
    const model = new FakeLLM({ thrownErrorString: "No credit" });
    await expect(browserOf(WebBrowser, { model }).invoke(origin)).rejects.toThrow("No credit");
    const error = new Error("Bad key");
    const embeddings = { ...embeddingsOf(), embedDocuments: () => Promise.reject(error) };
    await expect(browserOf(WebBrowser, { embeddings }).invoke(`${origin},tide`)).rejects.toBe(error);
  });

  test("uses headers, requestConfig and textSplitter", async () => {
    const { origin, requests } = await serve({ "/": "<p>one;two;three;four;five</p>" });
    const browser = browserOf(WebBrowser, {
      headers: { "User-Agent": "mine", DNT: 1, Host: "LEAVE-THIS-KEY-SET-BY-TOOL" },
      requestConfig: { withCredentials: false },
      textSplitter: new CharacterTextSplitter({ separator: ";", chunkSize: 5, chunkOverlap: 0 }),
    });
    const prompt = await browser.invoke(origin);
    expect(prompt).toContain("one\ntwo\nthree\nfour\n");
    expect(prompt).not.toContain("five");
    expect(requests[0].headers).toMatchObject({
      "user-agent": "mine",
      dnt: "1",
      host: expect.stringMatching(/^127/),
    });
  });

  test("getText gives one line with absolute links, and the title unless it is for a summary", () => {
    const html = `<title>Tides</title><style>p {}</style><h1>Noon</h1><p>High_water 2*3</p><script>hidden()</script>
      <ul><li>Neap</li></ul><a href="/map">Map <img alt="of the bay" src="m.png"></a>`;
    const body = "Noon High_water 2*3 Neap [Map of the bay](https://site.test/map)";
    expect(getText(html, "https://site.test/", true)).toBe(body);
    expect(getText(html, "https://site.test/", false)).toBe(`Tides ${body}`);
  });
});

describe("beyond LangChain's class", () => {
  test("getText keeps words in order and code as it is, and leaves hidden text out", () => {
    const html = `<p>A <b>bold</b>, <i>slanted</i> <code>*p | q</code></p><p hidden>Secret</p><pre># c\n**x</pre>
      <table><tr><th>a</th><th>b</th></tr><tr><td>1</td><td>2</td></tr></table>`;
    expect(getText(html, "https://site.test/", true)).toBe("A bold, slanted *p | q # c **x a b 1 2");
  });

  test("commas inside the address and the task survive, and so does a final slash that is needed", async () => {
    const { origin } = await serve({ "/a,b/": SHORT });
    const prompt = await browserOf(WebBrowser).invoke(`"${origin}/a,b/","tide, and when"`);
    expect(prompt).toContain("I need tide, and when");
    expect(prompt).toContain("turns at noon");
  });

  test.each([
    ["throws", () => Promise.reject(new Error("Too many inputs"))],
    ["answers for the first alone", async () => [[0, 1]]],
  ])("embeddings that take one input at a time work, if a batch %s", async (_case, onBatch) => {
    const { origin } = await serve({ "/": LONG });
    const single = embeddingsOf();
    const embeddings = {
      ...single,
      embedDocuments: (texts) => (texts.length > 1 ? onBatch() : single.embedDocuments(texts)),
    };
    expect(await browserOf(WebBrowser, { embeddings }).invoke(`${origin},resident feline`)).toContain("Biscuit");
  });

  test("a second question neither fetches nor embeds the page again, and can be answered from the footer", async () => {
    const { origin, requests } = await serve({ "/": LONG });
    const embeddings = embeddingsOf();
    const browser = browserOf(WebBrowser, { embeddings });
    await browser.invoke(`${origin},resident feline`);
    embeddings.embedDocuments.mockClear();
    expect(await browser.invoke(`${origin},where to write`)).toContain("harbour@example.test");
    expect([requests.length, embeddings.embedDocuments.mock.calls]).toEqual([1, []]);
  });

  test("finds the defining sentence on Python's datetime page", async () => {
    const { origin } = await serve(reply(await readFile("/usr/share/doc/python3-doc/html/library/datetime.html")));
    const prompt = await browserOf(WebBrowser).invoke(`"${origin}","what timespec does in isoformat"`);
    expect(prompt).toContain("specifies the number of additional components of the time to include");
    expect(prompt).not.toMatch(/offset \d+\]/);
    expect(prompt.length).toBeLessThan(7000);
  });

  test("a summary draws on the whole of a long page, and works for plain text", async () => {
    const { origin } = await serve({ "/": LONG, "/plain": reply("Plain words.", { "content-type": "text/plain" }) });
    const prompt = await browserOf(WebBrowser).invoke(origin);
    expect(prompt).toContain("Biscuit");
    expect(prompt.length).toBeLessThan(9500);
    expect(await browserOf(WebBrowser).invoke(`${origin}/plain`)).toContain("Plain words.");
  });

  test("private addresses are refused unless allowed, and no input is a message too", async () => {
    const { origin, requests } = await serve({ "/": SHORT });
    const browser = browserOf(WebBrowser, { allowedHosts: undefined });
    expect(await browser.invoke(origin)).toMatch(/^Error: Refused by the network policy/);
    expect(await browser.invoke({})).toMatch(/^TypeError: Invalid URL/);
    expect(requests).toEqual([]);
  });

  test("fetch and requestConfig.dispatcher carry the request", async () => {
    const { origin, requests } = await serve({});
    const fetch = vi.fn(async () => new Response(SHORT, { headers: { "content-type": "text/html" } }));
    const dispatcher = { dispatch() {} };
    expect(await browserOf(WebBrowser, { fetch, requestConfig: { dispatcher } }).invoke(origin)).toContain("at noon");
    expect([fetch.mock.calls[0][1].dispatcher, requests]).toEqual([dispatcher, []]);
  });

  test("refuses a login or a key that would go to any site", async () => {
    for (const args of [{ headers: { "X-Key": "1" } }, { axiosConfig: { auth: { username: "ann", password: "1" } } }])
      expect(() => browserOf(WebBrowser, args)).toThrow('{ "example.com": {');
    const { origin, requests } = await serve({ "/": SHORT });
    await browserOf(WebBrowser, { headers: { [origin]: { "X-Key": "1" } } }).invoke(origin);
    expect(requests[0].headers["x-key"]).toBe("1");
  });

  test("axiosConfig sets the proxy and the deadline", async () => {
    const site = await serve({ "/slow": () => {} });
    const proxy = await serve(reply(SHORT));
    const auth = { username: "ann", password: "p@ss" };
    const axiosConfig = { withCredentials: true, proxy: { host: "127.0.0.1", port: proxy.port, auth } };
    expect(await browserOf(WebBrowser, { axiosConfig }).invoke(site.origin)).toContain("at noon");
    const basic = `Basic ${btoa("ann:p@ss")}`;
    expect(proxy.requests[0].headers).toMatchObject({ "proxy-authorization": basic });
    expect(await browserOf(WebBrowser, { axiosConfig: { timeout: 50 } }).invoke(`${site.origin}/slow`)).toContain(
      "50 ms",
    );
  });

  test("callbacks see the model's run under the tool's", async () => {
    const { origin } = await serve({ "/": SHORT });
    const handlers = { handleToolStart: vi.fn(), handleLLMStart: vi.fn() };
    await browserOf(WebBrowser).invoke(origin, { callbacks: [handlers] });
    await vi.waitFor(() => expect(handlers.handleLLMStart).toHaveBeenCalledOnce(), 20_000);
    expect(handlers.handleLLMStart.mock.calls[0][3]).toBe(handlers.handleToolStart.mock.calls[0][2]);
  });

  test("an option that cannot be honoured is an error", () => {
    expect(() => browserOf(WebBrowser, { axiosConfig: { httpsAgent: {} } })).toThrow("cannot apply httpsAgent");
  });

  test("cancelling closes the socket", async () => {
    const controller = new AbortController();
    const { origin, requests } = await serve(() => controller.abort(new Error("Stopped")));
    await expect(browserOf(WebBrowser).invoke(origin, { signal: controller.signal })).rejects.toThrow("Stopped");
    await vi.waitFor(() => expect(requests[0].socket.destroyed).toBe(true), 20_000);
  });
});
