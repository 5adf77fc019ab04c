import { existsSync, globSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { DomUtils, parseDocument } from "htmlparser2";
import { extract } from "../../../core/src/extract/index.ts";
import { hashPoint } from "./corpus.ts";
import { markdownToText } from "./plain-text.ts";

type ManualElement = ReturnType<typeof DomUtils.findAll>[number];

/** Debian's packages, with the elements of their templates that are not a page's body. */
const MANUALS = [
  {
    name: "python3-doc",
    folder: "/usr/share/doc/python3/html",
    frame: /^(?:related|sphinxsidebar|footer|mobile-nav)$/,
  },
  { name: "postgresql-doc-15", folder: "/usr/share/doc/postgresql-doc-15/html", frame: /^nav(?:header|footer)$/ },
  { name: "sqlite3-doc", folder: "/usr/share/doc/sqlite3", frame: /^nosearch$/ },
];

export interface ManualResult {
  manual: string;
  pages: number;
  codeBlocks: number;
  codeBlocksLost: number;
  tables: number;
  tablesLost: number;
  /** Of the text in the body's paragraphs, list items and terms. */
  textKept: number;
}

const letters = (text: string): string => text.normalize("NFKC").replace(/[^\p{L}\p{N}]+/gu, "");

/** Checks that the main view has every code block and table of each manual, as another parser finds them. */
export function checkManuals(sample: number, onLoss: (file: string, text: string) => void): ManualResult[] {
  return MANUALS.map(({ name, folder, frame }) => {
    if (!existsSync(folder)) throw new Error(`${folder} is missing. Install Debian's ${name}.`);
    const files = globSync(`${folder}/**/*.html`).filter((file) => hashPoint(file) < sample);
    const result = {
      manual: name,
      pages: files.length,
      codeBlocks: 0,
      codeBlocksLost: 0,
      tables: 0,
      tablesLost: 0,
      textKept: 0,
    };
    let textChars = 0;
    for (const file of files) {
      const html = readFileSync(file, "utf8");
      const output = letters(markdownToText(extract(html, { url: pathToFileURL(file).href }).markdown));
      const isPresent = (element: ManualElement): boolean => textsOf(element).every((text) => output.includes(text));
      const body = bodyElements(html, frame);
      for (const element of body) {
        if (element.name === "pre" || element.name === "table") {
          const kind = element.name === "pre" ? "codeBlocks" : "tables";
          result[kind]++;
          if (isPresent(element)) continue;
          result[`${kind}Lost`]++;
          onLoss(file, textsOf(element).find((text) => !output.includes(text)) ?? "");
        } else if (/^(?:p|li|dt)$/.test(element.name)) {
          const chars = textsOf(element).join("").length;
          textChars += chars;
          if (isPresent(element)) result.textKept += chars;
        }
      }
    }
    return { ...result, textKept: result.textKept / textChars };
  });
}

function bodyElements(html: string, frame: RegExp): ManualElement[] {
  const document = parseDocument(html);
  const isLeftOut = ({ name, attribs }: ManualElement): boolean =>
    /^(?:script|style|svg|form)$/.test(name) ||
    frame.test(attribs.class ?? "") ||
    /display:\s*none/.test(attribs.style ?? "");
  for (const element of DomUtils.findAll(isLeftOut, document)) DomUtils.removeElement(element);
  return DomUtils.findAll(() => true, document);
}

/** A code block must be there in one piece, and anything else text by text, since Markdown adds list numbers between. */
function textsOf(element: ManualElement): string[] {
  const parts = element.name === "pre" ? [element] : DomUtils.filter((node) => node.type === "text", element);
  return parts.map((part) => letters(DomUtils.textContent(part))).filter(Boolean);
}
