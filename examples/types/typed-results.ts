// Never run. `./run check` compiles it.
import type { InferToolInput as MastraInput, InferToolOutput as MastraOutput } from "@mastra/core/tools";
import { webTools as aiTools } from "@webtools/ai-sdk";
import { createWebTools, type Json, type ToolInputs, type ToolResult } from "@webtools/core";
import { webTools as mastraTools } from "@webtools/mastra";
import { generateText, type InferToolInput, type InferUITools, type UIMessage } from "ai";
import { expectTypeOf } from "vitest";
import * as z from "zod";

declare const url: string;
const web = createWebTools();

const fetched = await web.call("web_fetch", { url, query: "price" });
if (fetched.ok) {
  expectTypeOf(fetched.data.title).toEqualTypeOf<string>();
  expectTypeOf(fetched.data.passages?.[0]?.url).toEqualTypeOf<string | undefined>();
  expectTypeOf(fetched.data.tables?.[0]?.rows).toEqualTypeOf<string[][] | undefined>();
  expectTypeOf(fetched.data).not.toHaveProperty("titel");
}
const found = await web.call("web_search", { query: "tides" });
if (found.ok) expectTypeOf(found.data.results.map((result) => result.url)).toEqualTypeOf<string[]>();
const opened = await web.call("browser", { action: "open", url });
if (opened.ok) expectTypeOf(opened.data.snapshot).toEqualTypeOf<string | undefined>();
const asked = await web.call("ask_user", "Which day?");
if (asked.ok) expectTypeOf(asked.data.answer).toEqualTypeOf<string>();
const renamed = await web.call("read_page", { url });
if (renamed.ok) expectTypeOf(renamed.data).toEqualTypeOf<Json>();

declare const fromModel: unknown;
export const loose: ToolResult[] = [await web.call("web_fetch", fromModel), await web.call("browser", { Action: 5 })];
// @ts-expect-error `satisfies` checks the input.
web.call("web_fetch", { url, view: "sideways" } satisfies ToolInputs["web_fetch"]);

const tools = aiTools(web);
expectTypeOf<InferToolInput<typeof tools.web_fetch>["url"]>().toEqualTypeOf<string>();
const run = await generateText({ model: "m", prompt: "", tools });
for (const result of run.staticToolResults) {
  if (result.toolName !== "web_fetch") continue;
  expectTypeOf(result.input.url).toEqualTypeOf<string>();
  if (result.output.ok) expectTypeOf(result.output.data.title).toEqualTypeOf<string>();
}
declare const message: UIMessage<unknown, never, InferUITools<typeof tools>>;
for (const part of message.parts) {
  if (part.type !== "tool-web_search" || part.state !== "output-available") continue;
  expectTypeOf(part.input.query).toEqualTypeOf<string>();
  if (part.output.ok) expectTypeOf(part.output.data.provider).toEqualTypeOf<string>();
}

const mastra = mastraTools(web);
expectTypeOf<MastraInput<typeof mastra.web_search>["query"]>().toEqualTypeOf<string>();
expectTypeOf<Extract<MastraOutput<typeof mastra.web_fetch>, { ok: true }>["data"]["title"]>().toEqualTypeOf<string>();

const fromZod = await web.readAs(url, z.object({ price: z.string().transform(Number) }));
expectTypeOf(fromZod.value).toEqualTypeOf<{ price: number }>();
const fromJson = await web.readAs(url, {
  type: "object",
  properties: { price: { type: ["number", "null"] }, sizes: { type: "array", items: { enum: ["S", "M"] } } },
  required: ["price"],
});
expectTypeOf(fromJson.value.price).toEqualTypeOf<number | null>();
expectTypeOf(fromJson.value.sizes).toEqualTypeOf<("S" | "M")[] | undefined>();
declare const schema: Record<string, unknown>;
expectTypeOf((await web.readAs(url, schema)).value).toBeUnknown();
expectTypeOf((await web.readAs<{ name: string }>(url, schema)).value.name).toEqualTypeOf<string>();

const withNames = aiTools({ names: { web_search: "search_web" } });
expectTypeOf<InferToolInput<typeof withNames.search_web>["query"]>().toEqualTypeOf<string>();
expectTypeOf(withNames).not.toHaveProperty("web_search");
const toolChoice = { type: "tool", toolName: "search_web" } as const;
await generateText({ model: "m", prompt: "", tools: aiTools<{ web_search: "search_web" }>(web), toolChoice });
