import { readFileSync } from "node:fs";
import Slugger from "github-slugger";
import markdownIt, { type Token } from "markdown-it";

/** What the checks need of a Markdown file. Lines count from 1. */
export interface DocPage {
  path: string;
  /** `line` is that of the code's first line. */
  samples: { code: string; line: number }[];
  links: { target: string; line: number }[];
  /** The fragments that lead somewhere on GitHub. */
  anchors: string[];
}

export interface Problem {
  path: string;
  line: number;
  message: string;
}

const parser = markdownIt({ html: true });

export function readDocument(path: string): DocPage {
  const document: DocPage = { path, samples: [], links: [], anchors: [] };
  const tokens = parser.parse(readFileSync(path, "utf8").replace(/^\ufeff/, ""), {});
  const slugger = new Slugger();
  let line = 1;
  for (const [at, token] of tokens.entries()) {
    // A table's cells have no line of their own, and take their row's.
    if (token.map) line = token.map[0] + 1;
    if (token.type === "fence" && /^\s*(?:ts|typescript)(?:\s|$)/i.test(token.info)) {
      document.samples.push({ code: token.content, line: line + 1 });
    }
    if (tokens[at - 1]?.type === "heading_open") document.anchors.push(slugger.slug(plainText(token)));
    for (const part of token.children ?? [token]) {
      if (part.type.endsWith("break")) line++;
      document.links.push(...attributes(part, "href|src").map((target) => ({ target, line })));
      document.anchors.push(...attributes(part, "id|name"));
    }
  }
  return document;
}

function plainText({ children }: Token): string {
  const words = children?.filter(({ type }) => type === "text" || type === "code_inline") ?? [];
  return words.map(({ content }) => content).join("");
}

/** The values of the named attributes, whether Markdown or HTML gave them. */
function attributes(token: Token, names: string): string[] {
  if (!token.type.startsWith("html_")) return names.split("|").flatMap((name) => token.attrGet(name)?.toString() ?? []);
  return Array.from(token.content.matchAll(new RegExp(`\\s(?:${names})="([^"]*)"`, "g")), ([, value = ""]) => value);
}
