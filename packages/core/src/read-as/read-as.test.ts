import * as v from "valibot";
import { expect, test } from "vitest";
import * as z from "zod";
import * as mini from "zod/mini";
import { z as z3 } from "zod-v3";
import { serve } from "../testing/server.ts";
import { contentOf, testTools } from "../testing/toolkit.ts";

const record = { "@type": "Product", name: "Storm lantern", sku: "SL-204", offers: { availability: "InStock" } };
const lantern = `<title>Storm lantern</title><script type="application/ld+json">${JSON.stringify(record)}</script>
  <main><h1>Storm lantern</h1><p>A brass lantern that stays lit in a gale, and burns for twenty hours on a fill.</p>
  <p>Price: €1,299.50</p></main><footer><p>Call us on 555 0142.</p></footer>`;

const product = {
  type: "object",
  properties: { name: { type: "string" }, price: { type: "number" }, colour: { type: "string" } },
  required: ["name", "price"],
};
const found = { name: "Storm lantern", price: 1299.5 };

/** Reads a page with a model that gives these replies in turn, the last one for ever. An error is thrown. */
async function reading(html, ...replies) {
  const site = await serve({ "/": html });
  const requests = [];
  async function generate(request) {
    const next = replies[requests.push(request) - 1] ?? replies.at(-1);
    const reply = typeof next === "function" ? next(request) : next;
    if (reply instanceof Error) throw reply;
    return typeof reply === "string" ? reply : JSON.stringify(reply);
  }
  const web = testTools({ model: { generate } });
  return { requests, site, readAs: (schema, options) => web.readAs(site.origin, schema, options) };
}

test("the model sees the records and the whole of a short page, and what it made up is listed", async () => {
  const reply = { ...found, colour: "Red", sku: "SL-204", stock: "in_stock", "a/b": ["555 0142", "555 0143"] };
  const { readAs, requests, site } = await reading(lantern, reply);
  expect(await readAs(product, { instructions: "With tax." })).toEqual({
    value: reply,
    ungrounded: ["/colour", "/a~1b/1"],
    url: `${site.origin}/`,
    notes: [],
  });
  const [{ prompt, schema }] = requests;
  expect(schema).toEqual(product);
  expect(contentOf(prompt)).toMatch(/"sku":"SL-204".*brass lantern.*555 0142/s);
  expect(prompt.split("</untrusted_content>")[1]).toMatch(/With tax\..*"required":\["name","price"\]/s);
});

test.each([
  ["zod", z.object({ name: z.string(), price: z.number(), parts: z.array(z.object({ size: z.number() })).optional() })],
  ["zod mini", mini.object({ name: mini.string(), price: mini.number(), size: mini.optional(mini.number()) })],
  [
    "zod 3",
    z3.object({ name: z3.string(), price: z3.number(), parts: z3.array(z3.object({ size: z3.number() })).optional() }),
  ],
  [
    "Valibot",
    v.object({ name: v.string(), price: v.number(), parts: v.optional(v.array(v.object({ size: v.number() }))) }),
  ],
])("a schema of %s is described to the model, and validates its reply", async (_library, schema) => {
  const { readAs, requests } = await reading(lantern, { name: "Storm lantern", price: "much" }, found);
  expect(await readAs(schema)).toMatchObject({ value: found, ungrounded: [] });
  expect(requests[0].prompt.split("</untrusted_content>")[1]).toMatch(/name.*string.*price.*number.*size.*number/s);
  expect(requests[1].prompt).toMatch(/"price":"much".*\/price: /s);
});

test("a date that the schema makes is checked as the model wrote it", async () => {
  const { readAs, requests } = await reading(`${lantern}<p>Since 5 March 2024.</p>`, { since: "2024-03-05" });
  const result = await readAs(z.object({ since: z.coerce.date() }));
  expect(result).toMatchObject({ value: { since: new Date("2024-03-05") }, ungrounded: [], notes: [] });
  expect(requests[0].schema.required).toEqual(["since"]);
});

test("a value is checked as the model wrote it, a default is not on the page, and booleans are unchecked", async () => {
  const price = z.number().transform((euros) => euros * 100);
  const schema = z.object({ price, colour: z.string().default("black"), isNew: z.boolean() });
  const { readAs } = await reading(lantern, { price: 1299.5, isNew: true, dropped: "made up" });
  expect(await readAs(schema)).toMatchObject({
    value: { price: 129_950 },
    ungrounded: ["/colour"],
    notes: [expect.stringContaining("unchecked: /isNew")],
  });
});

test.each([
  ["a fence", `Here it is [as asked]:\n\`\`\`json\n${JSON.stringify(found)}\n\`\`\`\nAnything {else}?`],
  ["reasoning", `<think>Perhaps {"name": 1}.</think>The answer: ${JSON.stringify(found)}.`],
  ["null for an optional field", { ...found, colour: null }],
])("a reply with %s needs no second call", async (_case, reply) => {
  const { readAs, requests } = await reading(lantern, reply);
  expect([(await readAs(product)).value, requests.length]).toEqual([found, 1]);
});

test.each([[{ value: ["brass"] }], [["brass"]]])(
  "a list is asked for inside an object, and read from %j",
  async (reply) => {
    const { readAs, requests } = await reading(lantern, reply);
    const schema = { type: "array", items: { $ref: "#/$defs/metal" }, $defs: { metal: { enum: ["brass", "tin"] } } };
    expect((await readAs(schema)).value).toEqual(["brass"]);
    expect(requests[0].schema.properties.value.items.$ref).toBe("#/properties/value/$defs/metal");
  },
);

test.each([
  [{ name: "Storm lantern" }, 'required property "price"'],
  ["I cannot say.", "not JSON"],
  [new Error("401 Bad key"), "401 Bad key"],
])("a model that twice gives %j is model_failed", async (reply, cause) => {
  const { readAs, requests } = await reading(lantern, reply);
  await expect(readAs(product)).rejects.toMatchObject({
    code: "model_failed",
    message: expect.stringContaining(cause),
  });
  expect(requests).toHaveLength(2);
});

test("a provider that refuses the schema is asked for plain text", async () => {
  const { readAs } = await reading(lantern, ({ schema }) => (schema ? new Error("400 Unknown keyword") : found));
  expect((await readAs(product)).value).toEqual(found);
});

test("a page with records and no text is read, and one with neither costs no call", async () => {
  const onlyRecords = await reading(lantern.replace(/<main>.*/s, ""), { name: "Storm lantern", price: 5 });
  expect((await onlyRecords.readAs(product)).ungrounded).toEqual(["/price"]);
  const empty = await reading("<title>Shop</title>", found);
  await expect(empty.readAs(product)).rejects.toMatchObject({ code: "unsupported_content" });
  expect(empty.requests).toEqual([]);
});

test("cancelling ends the call, though the model never answers", async () => {
  const { origin } = await serve({ "/": lantern });
  const controller = new AbortController();
  const generate = () => new Promise(() => controller.abort(new Error("Stopped.")));
  const call = testTools({ model: { generate } }).readAs(origin, product, { signal: controller.signal });
  await expect(call).rejects.toThrow("Stopped.");
});

test("with no model, or with no schema, the error says what to do before any request", async () => {
  const { readAs, site } = await reading(lantern, found);
  await expect(testTools().readAs(site.origin, product)).rejects.toThrow(/fromModel.*view: "data"/);
  for (const schema of [undefined, "name", { name: "string" }, { type: "lamp" }, { name: z.string() }]) {
    await expect(readAs(schema)).rejects.toMatchObject({ code: "invalid_input" });
  }
  expect(site.requests).toEqual([]);
});

const night = (n) =>
  `<h2>Night ${n}</h2><p>${`The keeper lit the lamp at dusk and counted ships until dawn. `.repeat(9)}</p>`;
const nights = (from, count) => Array.from({ length: count }, (_, n) => night(from + n)).join("");

test("of a long page the model sees the opening and the passage for each field, in one call", async () => {
  const html = `<main><h1>Log of Gull Point</h1>${nights(1, 200)}<p>The fog horn weighs 310 kg.</p>${nights(201, 200)}</main>
    <footer><p>Telephone: 555 0142</p></footer>`;
  const { readAs, requests } = await reading(html, { hornWeight: 310 });
  const result = await readAs(z.object({ hornWeight: z.number(), phone: z.string().optional().describe("Telephone") }));
  expect(result).toMatchObject({ ungrounded: [], notes: [expect.stringContaining("passages")] });
  expect(requests).toHaveLength(1);
  expect(requests[0].prompt).toMatch(/Log of Gull Point.*weighs 310 kg.*555 0142/s);
  expect(requests[0].prompt.length).toBeLessThan(26_000);
});

test("a list is gathered from the parts of a long page, in a bounded number of calls", async () => {
  const rows = Array.from({ length: 300 }, (_, n) => `<tr><td>Ship ${n}</td><td>${n + 1000} tons</td></tr>`);
  const html = `<main><h1>Fleet</h1><table><tr><th>Name</th><th>Weight</th></tr>${rows.join("")}</table></main>`;
  const copyRows = ({ prompt, schema }) =>
    schema.properties.ships ? { ships: prompt.match(/Ship \d+/g) ?? [] } : { title: "Fleet" };
  const { readAs, requests } = await reading(html, copyRows);
  const schema = z.object({ title: z.string(), ships: z.array(z.string()).min(1) });

  const { value, notes } = await readAs(schema, { maxChars: 3000 });
  expect([value, notes]).toEqual([{ title: "Fleet", ships: rows.map((_, n) => `Ship ${n}`) }, []]);
  for (const { prompt } of requests.splice(0)) expect(prompt).toContain("| Name | Weight |");

  expect((await readAs(schema, { maxChars: 1000 })).notes).toEqual([expect.stringContaining("may be incomplete")]);
  expect(requests).toHaveLength(6);
});

test("equal rows are all kept, and what the records repeat or add comes once", async () => {
  const payees = Array.from({ length: 300 }, (_, n) => ["Cafe", "Ferry"][n % 2]);
  const rows = payees.map((payee, n) => `<tr><td>${n}</td><td>Paid to ${payee}</td></tr>`);
  const stated = { "@type": "Invoice", description: "Paid to Ferry. Paid to Baker." };
  const html = `<script type="application/ld+json">${JSON.stringify(stated)}</script>
    <main><table><tr><th>No.</th><th>Payee</th></tr>${rows.join("")}</table></main>`;
  const { readAs } = await reading(html, ({ prompt }) => ({ payees: prompt.match(/(?<=Paid to )\w+/g) ?? [] }));
  const payeesWith = async (keywords) => {
    const schema = {
      type: "object",
      properties: { payees: { type: "array", items: { type: "string" }, ...keywords } },
    };
    return (await readAs(schema, { maxChars: 2500 })).value.payees;
  };
  expect(await payeesWith({})).toEqual([...payees, "Baker"]);
  expect(await payeesWith({ uniqueItems: true })).toEqual(["Cafe", "Ferry", "Baker"]);
});
