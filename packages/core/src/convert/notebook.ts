import { type StructuredText, withInsertions, writeMarkdown } from "../document/index.ts";
import { cleanText } from "../support/index.ts";
import { convertJson } from "./json.ts";
import { describeMarkdown } from "./markdown.ts";
import type { ConverterResult, TextInput } from "./types.ts";

/** Jupyter stores a text whole, or as a list of its lines. */
type Lines = string | string[];

interface CellOutput {
  text?: Lines;
  traceback?: string[];
  data?: Record<string, Lines>;
}

interface Notebook {
  cells: { cell_type?: string; source?: Lines; outputs?: CellOutput[] }[];
  metadata?: { language_info?: { name?: string }; kernelspec?: { language?: string } };
}

const EMBEDDED_FILE = /data:[\w/+.-]{1,100};base64,[\w+/=]+/g;
const IMAGE = "[image]";

const textOf = (lines: Lines = ""): string =>
  cleanText(Array.isArray(lines) ? lines.join("") : String(lines)).replace(EMBEDDED_FILE, "data:");

const prose = (lines: Lines | undefined): StructuredText => ({ markdown: textOf(lines).trim() });

const code = (lines: Lines | undefined, language: string): StructuredText =>
  writeMarkdown([{ kind: "code", text: textOf(lines), language }]);

/** A Jupyter notebook as Markdown, with code and output in fences. JSON that is none stays as it is. */
export function convertNotebook(input: TextInput): ConverterResult {
  let parts: StructuredText[];
  try {
    parts = partsOf(JSON.parse(input.text));
  } catch {
    return { ...convertJson(input), mediaType: "application/json" };
  }
  // Each cell has a structure of its own, so a fence that one leaves open does not take in the next.
  const insertions = parts.filter(({ markdown }) => markdown).map((part) => ({ ...part, offset: 0 }));
  const { document, notes = [] } = describeMarkdown(
    withInsertions({ markdown: "", anchors: {} }, insertions),
    input.url,
  );
  const imageNotes = parts.some(({ markdown }) => markdown === IMAGE)
    ? [`The notebook's plots and images were left out, where it says ${IMAGE}.`]
    : [];
  return { document, notes: [...notes, ...imageNotes] };
}

function partsOf({ cells, metadata }: Notebook): StructuredText[] {
  const named = metadata?.language_info?.name ?? metadata?.kernelspec?.language ?? "";
  const language = /^[\w+#-]{1,20}$/.test(named) ? named : "";
  return cells.flatMap(({ cell_type: type, source, outputs = [] }) => {
    if (!type) throw new TypeError("Not a notebook's cell");
    if (type === "markdown") return prose(source);
    return [code(source, type === "code" ? language : ""), ...outputs.map(writeOutput)];
  });
}

function writeOutput({ text, traceback, data = {} }: CellOutput): StructuredText {
  if (Object.keys(data).some((type) => type.startsWith("image/"))) return prose(IMAGE);
  if (data["text/markdown"]) return prose(data["text/markdown"]);
  return code(text ?? traceback?.join("\n") ?? data["text/plain"] ?? data["text/html"], "output");
}
