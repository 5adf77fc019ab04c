import { cleanText } from "../support/index.ts";
import { fenced } from "./document.ts";
import { convertJson } from "./json.ts";
import { convertMarkdown } from "./markdown.ts";
import type { Findings, TextInput } from "./types.ts";

/** Jupyter stores a text whole, or as a list of its lines. */
type Lines = string | string[];

interface Output {
  text?: Lines;
  traceback?: string[];
  data?: Record<string, Lines>;
}

interface Notebook {
  cells: { cell_type?: string; source?: Lines; outputs?: Output[] }[];
  metadata?: { language_info?: { name?: string }; kernelspec?: { language?: string } };
}

const EMBEDDED_FILE = /data:[\w/+.-]{1,100};base64,[\w+/=]+/g;
const IMAGE = "[image]";

const textOf = (lines: Lines = ""): string => (Array.isArray(lines) ? lines.join("") : String(lines));

/** A Jupyter notebook as Markdown, with code and output in fences. JSON that is none stays as it is. */
export function convertNotebook(input: TextInput): Findings {
  let blocks: string[];
  try {
    blocks = blocksOf(JSON.parse(input.text));
  } catch {
    return { ...convertJson(input), mediaType: "application/json" };
  }
  const text = cleanText(blocks.filter(Boolean).join("\n\n")).replace(EMBEDDED_FILE, "data:");
  const { document, notes = [] } = convertMarkdown({ ...input, text });
  const imageNotes = blocks.includes(IMAGE)
    ? [`The notebook's plots and images were left out, where it says ${IMAGE}.`]
    : [];
  return { document, notes: [...notes, ...imageNotes] };
}

function blocksOf({ cells, metadata }: Notebook): string[] {
  const named = metadata?.language_info?.name ?? metadata?.kernelspec?.language ?? "";
  const language = /^[\w+#-]{1,20}$/.test(named) ? named : "";
  return cells.flatMap(({ cell_type: type, source, outputs = [] }) => {
    if (!type) throw new TypeError("Not a notebook's cell");
    if (type === "markdown") return textOf(source).trim();
    return [fenced(textOf(source), type === "code" ? language : ""), ...outputs.map(writeOutput)];
  });
}

function writeOutput({ text, traceback, data = {} }: Output): string {
  if (Object.keys(data).some((type) => type.startsWith("image/"))) return IMAGE;
  if (data["text/markdown"]) return textOf(data["text/markdown"]).trim();
  return fenced(textOf(text ?? traceback?.join("\n") ?? data["text/plain"] ?? data["text/html"]), "output");
}
