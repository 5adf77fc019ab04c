import { expect, test } from "vitest";
import * as z from "zod";
import { serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";
import { parseInput } from "./input.ts";
import { jsonSchemaOf, strictSchema } from "./schema.ts";

/** What a model gives when it must fill in every field: the emptiest value that the schema admits. */
function forced({ properties }, wanted) {
  const emptiest = ({ type, enum: choices, minimum = 0, description = "" }) =>
    choices?.[0] ?? { string: "", integer: minimum, array: [], boolean: /default true/i.test(description) }[type];
  return Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, wanted[name] ?? emptiest(field)]));
}

const paragraphs = (topic) =>
  `<p>Notes on the ${topic}, kept by the <a href="/keeper">keeper</a> each night.</p>`.repeat(9);
const page = `<title>Log</title><main><h2>Lamp</h2>${paragraphs("lamp")}<h2 id="fog">Fog</h2>${paragraphs("fog")}</main>`;

test("a fetch in which every field is forced gives the same as a plain one, and keeps its fragment", async () => {
  const { origin } = await serve({ "/": page });
  const [tool] = testTools({ cache: false }).tools;
  const plain = await tool.call({ url: `${origin}/#fog` });
  expect(plain.text).not.toContain("Lamp");
  expect((await tool.call(forced(tool.inputSchema, { url: `${origin}/#fog` }))).text).toBe(plain.text);
});

test("a search in which every field is forced has no filter", async () => {
  const seen = [];
  const search = async (_query, { limit, site, recency }) => {
    seen.push({ limit, site, recency });
    return [{ title: "Tides", url: "https://example.com/", snippet: "Twice a day." }];
  };
  const [, tool] = testTools({ search, cache: false }).tools;
  await tool.call({ query: "tides" });
  await tool.call(forced(tool.inputSchema, { query: "tides" }));
  expect(seen).toEqual([{ limit: 10 }, { limit: 10 }]);
});

test("content at hand, which no model asks for, starts at the top for an offset of 0", async () => {
  const content = { body: page, url: "https://example.com/#fog" };
  expect((await testTools().present(content, { offset: 0 })).text).toContain("Lamp");
});

const form = z.object({
  mode: z.enum(["fast", "slow"]).optional(),
  fields: z.array(z.object({ target: z.string(), text: z.string().optional() })).optional(),
});
const readForm = (raw) => parseInput(raw, jsonSchemaOf(form), form);

test("a strict schema closes every object, requires every field, and has neither nulls nor bounds", () => {
  const items = {
    type: "object",
    properties: { target: { type: "string" }, text: { type: "string" } },
    required: ["target", "text"],
    additionalProperties: false,
  };
  expect(strictSchema(jsonSchemaOf(form))).toEqual({
    type: "object",
    properties: {
      mode: { type: "string", enum: ["fast", "slow"] },
      fields: { type: "array", items },
    },
    required: ["mode", "fields"],
    additionalProperties: false,
  });
  const bounded = strictSchema(jsonSchemaOf(z.object({ limit: z.int().min(1).max(20).optional() })));
  expect(bounded.properties.limit).toEqual({ type: "integer", description: "0: default. At most 20" });
});

test("objects in a list are read as loosely as the input itself, and a fault names its place", () => {
  const loose = '[{"Target": "e1", "text": 42}, {"target": "e2", "text": null}, {"target": "e3", "text": ""}]';
  expect(readForm({ fields: loose }).fields).toEqual([
    { target: "e1", text: "42" },
    { target: "e2" },
    { target: "e3", text: "" },
  ]);
  expect(() => readForm({ fields: [{ target: "e1" }, { text: "a" }] })).toThrow('"fields.1.target" is required.');
  expect(() => readForm({ fields: [{ taget: "e1" }] })).toThrow("target");
});
