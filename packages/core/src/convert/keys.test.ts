import { dump } from "js-yaml";
import { describe, expect, test } from "vitest";
import { chunk } from "../chunk/index.ts";
import { reply, serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

const route = (n) => [
  `/routes/${n}`,
  { get: { summary: `List the sailings of route ${n}`, $ref: "#/components/schemas/Ticket" } },
];
const schema = (field) => ({
  type: "object",
  description: "What the purser keeps on file. ".repeat(8).trim(),
  properties: { [field]: { type: "string" } },
});
const api = {
  openapi: "3.1.0",
  servers: [{ url: "north" }, { url: "south" }],
  paths: Object.fromEntries(Array.from({ length: 40 }, (_, n) => route(n))),
  components: { schemas: { Ticket: schema("berth_code"), Vessel: schema("draught") } },
};

async function fetcher(body, type) {
  const { origin } = await serve(reply(body, { "content-type": type }));
  const web = testTools();
  const fetch = (fragment, input) => web.call("web_fetch", { url: `${origin}/api${fragment}`, ...input });
  return { fetch, origin, web };
}

describe.each([
  ["indented JSON", JSON.stringify(api, null, 2), "application/json"],
  ["minified JSON with escaped slashes", JSON.stringify(api).replaceAll("/", "\\/"), "application/json"],
  ["YAML", dump(api), "application/yaml"],
])("%s", (_, body, type) => {
  test("opens at a JSON Pointer, and shows that value alone", async () => {
    const { fetch } = await fetcher(body, type);
    const { text } = await fetch("#/components/schemas/Ticket", { max_chars: 1000 });
    expect(text).toContain("berth_code");
    expect(text).not.toContain("draught");
    expect((await fetch("#/paths/~1routes~17/get/summary")).data.content).toMatch(
      /^"?summary"?: ?"?List the sailings of route 7"?\s*$/,
    );
    expect((await fetch("#/servers/1")).data.content).toMatch(/^\W+url\W+south\W*$/);
    expect((await fetch("#/components/schemas/Crew")).text).toContain("No section #/components/schemas/Crew was found");
  });

  test("is outlined by its keys", async () => {
    const { fetch } = await fetcher(body, type);
    const { outline } = (await fetch("", { view: "outline", max_chars: 2200 })).data;
    const top = outline.filter(({ level }) => level === 1);
    expect(top.map(({ text }) => text)).toEqual(["openapi", "servers (2 items)", "paths", "components"]);
    expect(outline).toContainEqual(expect.objectContaining({ level: 2, text: "/routes/39" }));
    expect((await fetch("", { offset: top[3].offset })).data.content).toMatch(/^"?components/);
  });

  test("gives a passage its key path, and an address that opens it", async () => {
    const { fetch, origin } = await fetcher(body, type);
    const { passages } = (await fetch("", { query: "draught", max_chars: 1000 })).data;
    expect(passages.toSorted((a, b) => b.score - a.score)[0]).toMatchObject({
      headings: ["components", "schemas", "Vessel"],
      url: `${origin}/api#/components/schemas/Vessel`,
      text: expect.stringContaining("draught"),
    });
  });

  test("is chunked without loss", async () => {
    const { web, origin } = await fetcher(body, type);
    const page = await web.read(origin);
    const texts = chunk(page, { maxChars: 400 }).map(({ text }) => text);
    expect(texts.join("").replace(/\s/g, "")).toBe(page.markdown.replace(/\s/g, ""));
  });
});

test.each([
  ["JSON Lines", '{"id":1}\n{"id":9007199254740993}\n', "application/x-ndjson", "#/1/id"],
  [
    "JSON with comments that is cut short",
    '{/* "a": */ "b": [1.0], // {\n"id":9007199254740993, "c": {"d',
    "application/json",
    "#/id",
  ],
  ["several YAML documents", "id: 1\n---\n'id': 9007199254740993\n", "text/yaml", "#/1/id"],
])("a number in %s keeps its digits", async (_, body, type, pointer) => {
  const { fetch } = await fetcher(body, type);
  expect((await fetch(pointer)).data.content).toMatch(/^["']id["']: ?9007199254740993$/);
});

test("YAML that does not parse is still shown", async () => {
  const { web, origin } = await fetcher("a: {{ b }\n  c: [", "text/yaml");
  expect((await web.read(origin)).markdown).toBe("```yaml\na: {{ b }\n  c: [\n```");
});
