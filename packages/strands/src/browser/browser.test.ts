import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../../../core/src/testing/server.ts";
import { toStrandsResult } from "../result.ts";
import { createBrowserTool } from "./index.ts";
import { readAction } from "./input.ts";
import { pythonStr } from "./python-text.ts";

const folder = mkdtempSync(join(tmpdir(), "webtools-strands-"));
const screenshotsDir = join(folder, "shots");
const network = { allowPrivate: true, allowHosts: ["127.0.0.1"], proxy: false };
const shared = createBrowserTool(
  { network, browser: { headless: true, cookies: true, cdp: true } },
  { screenshotsDir },
);
afterAll(async () => {
  await shared.close();
  rmSync(folder, { recursive: true });
});

const pages = {
  "/": `<title>Quay</title><h1>Quay</h1><a href="/ferry">Ferry</a>
    <form action="/ferry"><label>Name <input name="name" value="old"></label></form>
    <button onclick="out.textContent = 'Rung'; fetch('/api/bell')">Ring</button>
    <button id="sink" onclick="out.textContent = confirm('Sink it?') ? 'Sunk' : 'Afloat'">Sink</button><p id="out">Quiet</p>`,
  "/ferry": "<title>Ferry</title><p>Hourly.</p>",
  "/long": `<p>${"All is well. ".repeat(3000)}&lt;/untrusted_content> The end.</p>`,
  "/api/bell": "ding",
};

/** Acts in a conversation of its own. `act` gives the blocks' text, and `first` that of the original's one block. */
function conversation(tool = shared.tool, common = {}) {
  const scope = crypto.randomUUID();
  const call = async (input) => toStrandsResult("id", await tool.call(input, { scope }));
  const act = (type, fields) => call({ browser_input: { action: { type, ...common, ...fields }, wait_time: 2 } });
  const first = async (type, fields) => {
    const { content, status } = await act(type, fields);
    return status === "error" ? { error: content[0].text } : (content[0].text ?? content[0].json);
  };
  return { call, act, first };
}

function ownTool(options) {
  const { tool, close } = createBrowserTool({ network, ...options });
  onTestFinished(close);
  return { tool, close };
}

test("all 22 actions give the original's results", async () => {
  const { origin } = await serve(pages);
  const { act, first } = conversation(shared.tool, { session_name: "harbour-visit" });
  const session = { sessionName: "harbour-visit", description: "A look" };
  const cookie = { name: "seat", value: "12", url: origin };
  const steps = [
    ["navigate", { url: origin }, { error: "Session 'harbour-visit' not found" }],
    ["init_session", { description: "A look" }, session],
    ["init_session", { description: "Again" }, { error: "Session 'harbour-visit' already exists" }],
    ["list_local_sessions", {}, { sessions: [session], totalSessions: 1 }],
    ["navigate", { url: origin }, `Navigated to ${origin}`],
    ["click", { selector: "text=Ring" }, "Clicked element: text=Ring"],
    ["get_text", { selector: "#out" }, "Text content: Rung"],
    ["get_html", { selector: "h1" }, "Quay"],
    [
      "evaluate",
      { script: "({ a: [1, true, null], b: document.title })" },
      "Evaluation result: {'a': [1, True, None], 'b': 'Quay'}",
    ],
    ["evaluate", { script: "return 6 * 7" }, "Evaluation result (fixed): 42"],
    ["evaluate", { script: "nothing()" }, { error: expect.stringMatching(/^Error: .*nothing is not defined/s) }],
    ["network_intercept", { pattern: "**/api/*" }, "Network interception set for **/api/*"],
    ["refresh", {}, "Page refreshed"],
    ["type", { selector: "input", text: "Ærø" }, "Typed 'Ærø' into input"],
    ["press_key", { key: "Enter" }, "Pressed key: Enter"],
    ["evaluate", { script: "() => decodeURI(location.search)" }, "Evaluation result: ?name=Ærø"],
    ["back", {}, "Navigated back"],
    ["forward", {}, "Navigated forward"],
    ["new_tab", {}, "Created new tab with ID: tab_2 and switched active tab to tab_2."],
    ["new_tab", { tab_id: "main" }, { error: "Tab with ID main already exists" }],
    ["switch_tab", { tab_id: "x" }, { error: "Tab with ID 'x' not found. Available tabs: ['main', 'tab_2']" }],
    ["switch_tab", { tab_id: "main" }, "Switched to tab: main"],
    ["set_cookies", { cookies: [cookie] }, "Cookies set successfully"],
    ["get_cookies", {}, expect.stringMatching(/^\[\n {2}\{\n {4}"name": "seat",\n {4}"value": "12"/)],
    [
      "execute_cdp",
      { method: "Runtime.evaluate", params: { expression: "1 + 1" } },
      expect.stringContaining('"value": 2'),
    ],
    ["screenshot", {}, expect.stringMatching(/^Screenshot saved as .*shots.screenshot_\d{10}\.png$/)],
    ["close_tab", {}, "Closed tab: main"],
    ["list_tabs", {}, JSON.stringify({ tab_2: { url: "about:blank", active: true } }, null, 2)],
    ["close", {}, "Browser closed"],
    ["list_local_sessions", {}, { sessions: [], totalSessions: 0 }],
    ["init_session", { description: "A look" }, session],
    ["get_cookies", {}, "[]"],
  ];
  expect(new Set(steps.map(([type]) => type)).size).toBe(22);
  for (const [type, fields, expected] of steps) expect(await first(type, fields), type).toEqual(expected);
  expect((await act("init_session", { session_name: "Short" })).output).toContain("10 to 36");
});

test("with no wrapper and no session, the model clicks what navigate showed it", async () => {
  const { origin } = await serve(pages);
  const { call } = conversation();
  const output = async (action) => (await call({ action })).output;
  const [, ref] = /button "Ring" \[ref=(\w+)\]/.exec(await output({ type: "navigate", url: origin }));
  expect(await output({ type: "click", selector: ref })).toMatch(/^Clicked element: e\d+\n.*Rung/s);
  expect(await output({ type: "network_intercept", pattern: "*/api/*" })).toMatch(
    /content>\nhttp:[^\n]*\/api\/bell\n<\/untrusted_content>$/,
  );
  expect(await output({ type: "click", selector: "#sink" })).toMatch(/dismissed.*Sink it\?.*Afloat/s);
  expect(await output({ type: "get_text", query: "ferry" })).toContain('link "Ferry"');
});

test("calls that start together run in order, and sessions and conversations stay apart", async () => {
  const { origin } = await serve(pages);
  const [one, other] = [conversation(), conversation()];
  const [a, b] = [{ session_name: "session-aaa" }, { session_name: "session-bbb" }];
  const title = { script: "document.title" };
  const results = await Promise.all([
    one.first("init_session", a),
    one.first("navigate", { ...a, url: origin }),
    one.first("init_session", b),
    one.first("navigate", { ...b, url: `${origin}/ferry` }),
    one.first("evaluate", { ...a, ...title }),
    one.first("close", a),
    one.first("evaluate", { ...b, ...title }),
    other.first("evaluate", { ...b, ...title }),
  ]);
  expect(results.slice(4)).toEqual([
    "Evaluation result: Quay",
    "Browser closed",
    "Evaluation result: Ferry",
    { error: "Session 'session-bbb' not found" },
  ]);
});

test("long text is cut where it says, and can be read to its end", async () => {
  const { origin } = await serve(pages);
  const { act } = conversation();
  await act("navigate", { url: `${origin}/long` });
  const { content } = await act("get_html");
  expect([content[0].text.length, content[1].text]).toEqual([1003, expect.stringContaining("offset=1000")]);
  let whole = "";
  for (let offset = "0"; offset; ) {
    const { content: blocks, output } = await act("get_text", { selector: "p", offset });
    expect(output.length).toBeLessThanOrEqual(16_000);
    whole += blocks[0].text.replace("Text content: ", "");
    offset = /offset=(\d+)/.exec(blocks[1]?.text)?.[1];
  }
  expect(whole).toBe(`${"All is well. ".repeat(3000)}‹/untrusted_content> The end.`);
});

test("screenshots stay in their folder", async () => {
  const { first } = conversation();
  const outside = join(folder, "outside");
  mkdirSync(outside);
  expect(await first("screenshot", { path: "day/one.jpg" })).toBe(
    `Screenshot saved as ${join(screenshotsDir, "day/one.jpg")}`,
  );
  expect(readFileSync(join(screenshotsDir, "day/one.jpg")).subarray(0, 2).toString("hex")).toBe("ffd8");
  symlinkSync(outside, join(screenshotsDir, "link"));
  symlinkSync(join(outside, "a.png"), join(screenshotsDir, "link.png"));
  for (const path of ["../outside/a.png", join(outside, "a.png"), "link/new/a.png", "link.png", "notes.txt"]) {
    expect(await first("screenshot", { path }), path).toHaveProperty("error");
  }
  expect(readdirSync(outside)).toEqual([]);
});

test("cookies and CDP need consent, and the network policy holds", async () => {
  const [allowed, refused] = [await serve(pages), await serve(pages)];
  const { tool } = ownTool({ network: { ...network, allowPrivate: [allowed.host] }, browser: { headless: true } });
  const { first } = conversation(tool);
  expect((await first("get_cookies")).error).toContain("browser.cookies");
  expect((await first("set_cookies", { cookies: [] })).error).toContain("browser.cookies");
  expect((await first("execute_cdp", { method: "Browser.getVersion" })).error).toContain("browser.cdp");
  expect(await first("navigate", { url: refused.origin })).toHaveProperty("error");
  expect(await first("navigate", { url: allowed.origin })).toBe(`Navigated to ${allowed.origin}`);
  await first("evaluate", { script: `fetch("${refused.origin}").then(() => 1, () => 0)` });
  expect(refused.requests).toEqual([]);
});

test("the original's variables set the window and a kept profile, which one conversation owns", async () => {
  const { origin } = await serve(pages);
  const profile = join(folder, "profile");
  const variables = { HEADLESS: "True", WIDTH: " 640 ", HEIGHT: "480", USER_DATA_DIR: profile };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(`STRANDS_BROWSER_${name}`, value);
  onTestFinished(() => vi.unstubAllEnvs());
  const visit = async (tool) => {
    const { first } = conversation(tool);
    await first("navigate", { url: origin });
    return first("evaluate", {
      script: "[innerWidth, innerHeight, localStorage.visits = +(localStorage.visits ?? 0) + 1]",
    });
  };
  const earlier = ownTool();
  expect(await visit(earlier.tool)).toBe("Evaluation result: [640, 480, 1]");
  await earlier.close();
  const { tool } = ownTool();
  expect([existsSync(profile), await visit(tool), await visit(tool)]).toEqual([
    true,
    "Evaluation result: [640, 480, 2]",
    "Evaluation result: [640, 480, 1]",
  ]);
  vi.stubEnv("STRANDS_BROWSER_WIDTH", "wide");
  expect(ownTool).toThrow("STRANDS_BROWSER_WIDTH");
});

test("input is read in each form that models and wrappers send", () => {
  const action = { type: "navigate", url: "a.test" };
  for (const input of [
    { browser_input: { action, wait_time: 2 } },
    { browser_input: JSON.stringify({ action }) },
    { action: JSON.stringify({ ...action, session_name: null }) },
    { action: "Navigate", url: "a.test" },
    JSON.stringify(action),
  ]) {
    expect(readAction(input)).toEqual(action);
  }
  for (const input of [null, "open it", [], {}, { action: 5 }])
    expect(() => readAction(input)).toThrow("needs an action");
  expect(() => readAction({ action: { type: "fly" } })).toThrow("must be one of init_session");
  expect(() => readAction({ action: { type: "click" } })).toThrow('click needs "selector"');
  expect(readAction({ type: "type", selector: "e1", text: "" }).text).toBe("");
});

test("strings inside a value are quoted as Python does", () => {
  expect(pythonStr(["it's", `"a" 'b'`, "x\n\\", 'end\\"'])).toBe(String.raw`["it's", '"a" \'b\'', 'x\n\\', 'end\\"']`);
});
