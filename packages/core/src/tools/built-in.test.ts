import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

const core = join(import.meta.dirname, "../..");
const root = join(core, "../..");

const page = `<html lang="en"><title>Ferry</title><meta name="author" content="Harbour office">
  <script type="application/ld+json">{"@type": "Product", "name": "Ticket"}</script>
  <main><h1>Ferry</h1>${"<p>The ferry leaves the north quay every hour, and the crossing is short.</p>".repeat(9)}
  <h2 id="fares">Fares</h2><table><caption>Fares</caption><tr><th>Ticket</th><th>Fare</th></tr><tr><td>Adult</td><td>8</td></tr></table>
  <p>See <a href="/tides">the tides</a> and <a href="/gone">the weather</a> before you go.</p></main>`;

function typeErrors(lines) {
  const folder = mkdtempSync(join(core, "node_modules/.types-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const source = [`import type { ToolData, ToolInputs } from "../../src/tools/built-in.ts";`, ...lines];
  writeFileSync(join(folder, "check.mts"), source.join(";\n"));
  const config = { extends: join(root, "tsconfig.json"), include: [], files: ["check.mts"] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  return spawnSync(process.execPath, [tsc, "--project", folder], { encoding: "utf8" }).stdout;
}

/** Inputs with every field of a schema, which between them have every choice. */
function samplesOf({ type, enum: choices, items, properties }) {
  if (choices) return choices;
  if (items) return [samplesOf(items)];
  if (!properties) return [{ string: "", integer: 1, boolean: true }[type]];
  const fields = Object.entries(properties).map(([name, field]) => [name, samplesOf(field)]);
  const first = Object.fromEntries(fields.map(([name, [sample]]) => [name, sample]));
  return fields.flatMap(([name, samples]) => samples.map((sample) => ({ ...first, [name]: sample })));
}

test("the declared types have exactly the schemas' fields, and all that real results hold", async () => {
  const { origin } = await serve({ "/": page, "/tides": "<title>Tides</title><p>High water is at noon.</p>" });
  const search = async () => ["/", "/gone"].map((path) => ({ title: "Ferry", url: origin + path, snippet: "Fares" }));
  const web = testTools({
    tools: ["web_fetch", "web_search", "browser", "ask_user"],
    browser: { render: "never" },
    search,
    ask: () => "Yes",
  });
  const views = web.tools[0].inputSchema.properties.view.enum;
  const calls = [
    ...views.map((view) => ["web_fetch", { url: origin, view, max_chars: 700 }]),
    ["web_fetch", { url: origin, query: "adult fare" }],
    ["web_fetch", { url: origin, query: "zebra" }],
    ["web_fetch", { url: origin, query: "high water", follow: true }],
    ["web_search", { query: "fare" }],
    ["web_search", { query: "fare", read: true }],
    ["ask_user", { question: "Go?" }],
  ];

  const lines = web.tools.flatMap(({ name, inputSchema }) =>
    samplesOf(inputSchema).map((input) => `(${JSON.stringify(input)}) satisfies Required<ToolInputs["${name}"]>`),
  );
  for (const [name, input] of calls) {
    const { data } = await web.call(name, input);
    lines.push(`(${JSON.stringify(data)}) satisfies ToolData["${name}"]`);
  }

  // The last line shows that the compiler looked.
  const errors = typeErrors([...lines, `({ answer: 5 }) satisfies ToolData["ask_user"]`]);
  expect(errors.trim().split("\n")).toEqual([expect.stringContaining(`check.mts(${lines.length + 2},`)]);
});
