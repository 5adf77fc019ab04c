import { type Page, untrustedText } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { Finder } from "../find/index.ts";
import { type OpenPage, type Reader, type ReadPageOptions, readPageData } from "../read/index.ts";
import type { Model } from "../summarize/index.ts";
import { type CallContext, oneLine, timed, truncate } from "../support/index.ts";
import { type AskOptions, ask, type ModelAnswer } from "./ask.ts";
import { partsOf, relevantText } from "./excerpts.ts";
import { createGrounding } from "./grounding.ts";
import { leavesOf } from "./json.ts";
import { askInParts, hasLists } from "./lists.ts";
import { type OutputSchema, queriesOf, shapeOf } from "./shape.ts";
import type { ReadAsResult } from "./types.ts";

export type { JsonSchemaValue, ReadAsResult, StandardSchema } from "./types.ts";

export interface ReadAsSettings extends ReadPageOptions {
  /** Tells the model more about what is wanted, such as "Prices without tax". */
  instructions?: string;
  /** The most of the page's text in one call to the model. Default 24,000. */
  maxChars?: number;
  /** What the model is shown, for a Standard Schema whose library gives no JSON Schema. */
  jsonSchema?: object;
}

interface ReadAsParts {
  reader: Reader;
  finder: Finder;
  model: Model | undefined;
}

const DEFAULT_CHARS = 24_000;
const MAX_RECORD_CHARS = 8000;
const MAX_PARTS = 5;

/** Has the model fill in a schema from a page, and checks each value against that page. */
export async function readAs(
  url: URL,
  schema: unknown,
  settings: ReadAsSettings,
  { reader, finder, model }: ReadAsParts,
  context: CallContext,
): Promise<ReadAsResult<unknown>> {
  const { instructions, maxChars = DEFAULT_CHARS, jsonSchema, ...readOptions } = settings;
  if (!model) {
    throw new WebToolsError(
      "invalid_config",
      "readAs() needs a model: set the `model` option, which an adapter's fromModel() makes. With no model, web_fetch with view: \"data\" gives the page's own records and tables.",
    );
  }
  const shape = await shapeOf(schema, jsonSchema);
  const opened = await reader.open(url, { ...readOptions, mayBeEmpty: true }, context);
  // Unless the caller chose a view, a fact in a footer or a sidebar counts too.
  const readFull = readOptions.view ? undefined : opened.readFull;
  const whole = (await readFull?.()) ?? opened.page;
  const { records } = await readPageData(opened.page, opened.sent, context);
  if (!whole.markdown.trim() && records.length === 0) {
    throw new WebToolsError("unsupported_content", "The page has no text and no structured data to read values from.");
  }

  const source = { opened: { ...opened, readFull }, whole, records, maxChars };
  const asking = { model, instructions, signal: context.signal };
  const { answer, notes } = await timed(context, "model", () => fill(source, shape, asking, finder, context));
  const { ungrounded, unchecked } = checkAgainst(whole, records, answer);
  if (unchecked.length > 0) {
    notes.push(
      `True and false cannot be looked up on the page, and are unchecked: ${oneLine(unchecked.join(", "), 300)}`,
    );
  }
  if (!shape.json) {
    notes.push(
      "The schema gives no JSON Schema, so the model saw no descriptions of fields. The jsonSchema option takes one.",
    );
  }
  return { value: answer.value, ungrounded, url: whole.url, notes: [...whole.notes, ...notes] };
}

interface PageSource {
  opened: OpenPage;
  whole: Page;
  records: unknown[];
  maxChars: number;
}

/** A short page goes to the model whole. Of a long one it gets the passages for the fields, and for lists the parts. */
async function fill(
  { opened, whole, records, maxChars }: PageSource,
  shape: OutputSchema,
  asking: AskOptions,
  finder: Finder,
  context: CallContext,
): Promise<{ answer: ModelAnswer; notes: string[] }> {
  const recordLines = records.map((record) => JSON.stringify(record)).join("\n");
  const notes = recordLines.length > MAX_RECORD_CHARS ? ["The model saw only the start of the page's records."] : [];
  const heading = `Title: ${oneLine(whole.title, 300)}\nURL: ${truncate(whole.url, 500)}`;
  const recordText = recordLines && `The page's own structured data:\n${truncate(recordLines, MAX_RECORD_CHARS)}`;
  const underHeading = (...texts: string[]): string => untrustedText([heading, ...texts].filter(Boolean).join("\n\n"));
  const show = (text: string): string => underHeading(recordText, text);
  const { length } = whole.markdown;
  if (length <= maxChars) return { answer: await ask(show(whole.markdown), shape, asking), notes };

  const queries = [...queriesOf(shape), asking.instructions ?? []].flat();
  const overview = show(await relevantText(opened, queries, maxChars, finder, context));
  const { json } = shape;
  if (!hasLists(json)) {
    notes.push(`The page has ${length} characters. The model saw its opening and the passages that match the fields.`);
    return { answer: await ask(overview, shape, asking), notes };
  }
  const parts = partsOf(whole, maxChars);
  if (parts.length > MAX_PARTS) {
    notes.push(
      `Lists may be incomplete: the model saw ${MAX_PARTS} of the page's ${parts.length} parts. Raise maxChars.`,
    );
  }
  const excerpts = {
    parts: likeliestParts(parts, overview).map((part) => underHeading(part)),
    records: recordText ? underHeading(recordText) : undefined,
    overview,
  };
  return { answer: await askInParts(excerpts, { ...shape, json }, asking), notes };
}

/** The parts that hold most of the lines that were found for the fields, in page order. */
function likeliestParts(parts: string[], found: string): string[] {
  const lines = new Set(found.split("\n").filter((line) => line.trim()));
  const scored = parts.map((part, index) => ({
    index,
    hits: part.split("\n").filter((line) => lines.has(line)).length,
  }));
  const best = scored.sort((a, b) => b.hits - a.hits).slice(0, MAX_PARTS);
  return parts.filter((_, index) => best.some((part) => part.index === index));
}

function checkAgainst(
  page: Page,
  records: unknown[],
  { raw, value }: ModelAnswer,
): Record<"ungrounded" | "unchecked", string[]> {
  const isOnPage = createGrounding(page, records);
  const isFound = (leaf: unknown): boolean => (typeof leaf === "string" || typeof leaf === "number") && isOnPage(leaf);
  // A schema may transform what the model wrote, such as a price into cents.
  const written = leavesOf(raw);
  const leaves = [...leavesOf(value)].filter(([, leaf]) => leaf !== null && leaf !== undefined);
  const unchecked = leaves.filter(([, leaf]) => typeof leaf === "boolean");
  const ungrounded = leaves.filter(
    ([pointer, leaf]) => typeof leaf !== "boolean" && !isFound(leaf) && !isFound(written.get(pointer)),
  );
  return { ungrounded: ungrounded.map(([pointer]) => pointer), unchecked: unchecked.map(([pointer]) => pointer) };
}
