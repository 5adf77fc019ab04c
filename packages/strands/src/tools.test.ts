import { Agent, InterruptResponseContent } from "@strands-agents/sdk";
import { startScriptedModel } from "@webtools/conformance";
import { expect, onTestFinished, test } from "vitest";
import { loopback, startHost } from "../../bridge/src/testing/host.ts";
import { serve } from "../../core/src/testing/server.ts";
import { fromModel, strandsBrowser, webTools } from "./index.ts";
import { modelAt } from "./testing/model.ts";

const page = "<title>Ferry</title><main><p>The ferry leaves the north quay every hour.</p><button>Book</button></main>";

async function scripted(script) {
  const model = await startScriptedModel(script);
  onTestFinished(model.close);
  return modelAt(model.url);
}

test("an agent streams progress, and its model writes the summary", async () => {
  const { origin } = await serve({ "/": page });
  const model = await scripted(({ tools, results }) => {
    if (tools.length === 0) return "Boats leave hourly.";
    return results[0] ?? [{ name: "web_fetch", input: { url: origin, view: "summary" } }];
  });
  await using tools = webTools({ ...loopback, model: fromModel(model) });
  const events = await Array.fromAsync(new Agent({ model, tools, printer: false }).stream("Go."));
  expect(events.find(({ type }) => type === "toolStreamUpdateEvent").event.data).toBe(`Fetching ${origin}/`);
  expect(String(events.at(-1).result)).toContain("Boats leave hourly.");
});

test.each([true, false, "no"])("a call that needs approval interrupts, and runs only on true: %s", async (response) => {
  const { origin, requests } = await serve({ "/": page });
  const model = await scripted(({ results }) => results[0] ?? [{ name: "web_fetch", input: { url: origin } }]);
  await using tools = webTools(loopback, { needsApproval: ["web_fetch"] });
  const agent = new Agent({ model, tools, printer: false });
  const [interrupt] = (await agent.invoke("Go.")).interrupts;
  expect([interrupt.reason, requests]).toEqual([{ tool: "web_fetch", input: { url: origin } }, []]);
  const result = await agent.invoke([new InterruptResponseContent({ interruptId: interrupt.id, response })]);
  expect(String(result)).toContain(response === true ? "north quay" : "not_approved");
});

test("images arrive as bytes, and the replacement's blocks as Strands' own", async () => {
  const { origin } = await serve({ "/": page });
  await using tools = webTools({
    ...loopback,
    tools: ["browser"],
    names: { browser: "tab" },
    browser: { screenshots: true },
  });
  await using browser = strandsBrowser({ ...loopback, browser: { headless: true } });
  const { tool } = new Agent({ model: await scripted(() => ""), tools: [...tools, browser] });
  await tool.tab.invoke({ action: "open", url: origin });
  const [, image] = (await tool.tab.invoke({ action: "screenshot" })).content;
  expect([...image.source.bytes.subarray(0, 2)]).toEqual({ png: [0x89, 0x50], jpeg: [0xff, 0xd8] }[image.format]);

  const { content } = await tool.browser.invoke({ browser_input: { action: { type: "list_local_sessions" } } });
  expect(content).toMatchObject([{ type: "jsonBlock", json: { sessions: [], totalSessions: 0 } }]);
});

test("the executable answers tool uses that are piped to it", async () => {
  const { origin } = await serve({ "/": page });
  const options = JSON.stringify({ ...loopback, browser: { headless: true } });
  const host = startHost(new URL("../dist/bin.js", import.meta.url), "--options", options);
  const uses = [
    { toolUseId: "a", name: "web_fetch", input: { url: origin } },
    { toolUseId: "b", name: "browser", input: { action: { type: "navigate", url: origin } } },
    { toolUseId: "c", name: "browser", input: { action: { type: "get_text", selector: "button" } } },
    { toolUseId: "d", name: "teleport", input: {} },
  ];
  host.child.stdin.end(uses.map((use) => JSON.stringify(use)).join("\n"));
  expect(await host.exited).toBe(0);
  const [a, b, c, d] = host.messages().sort((x, y) => x.toolUseId.localeCompare(y.toolUseId));
  expect(a).toEqual({
    toolUseId: "a",
    status: "success",
    content: [{ text: a.output }],
    output: expect.stringContaining("north quay"),
  });
  expect(b.output).toContain('button "Book" [ref=');
  expect(c.output).toBe("Text content: Book");
  expect(d).toMatchObject({ status: "error", output: expect.stringContaining("web_fetch, web_search, browser") });
});
