import { extract } from "@webtools/core";

/** In order: a fenced block, a code span, an escaped character, and the marks of headings, lists, tables and emphasis. */
const MARKUP =
  /^[ >]*(`{3,}).*\n([\s\S]*?)\n[ >]*\1$|(`+)(.+?)\3|\\([!-/:-@[-`{-~])|^[ >]*(?:#+ |- |\d+\. |\|[-:| ]+$|\|)?|(?<= )\|(?= |$)|(?<!\w)\*+(?=\S)|(?<=\S)\*+(?!\w)|\*\*|~~/gm;
const IMAGE = /!\[([^[\]\n]*)\]\((?:[^()\s]|\([^()\s]*\))*\)/g;

/**
 * A page's readable text on one line, with links as `[text](absolute url)`, as from LangChain's function. For a
 * summary it is the body alone; otherwise the title comes first.
 */
export function getText(html: string, baseUrl: string, summary: boolean): string {
  const { title, markdown } = extract(html, { url: baseUrl, view: "full" });
  const body = markdown
    .replace(IMAGE, "$1")
    .replace(MARKUP, (_mark, _fence, block, _ticks, code, escaped) => block ?? code ?? escaped ?? "");
  return `${summary ? "" : title} ${body}`.replace(/\s+/g, " ").trim();
}
