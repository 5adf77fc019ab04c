import { extract } from "@webtools/core";

const FENCE = /^[ >]*(`{3,})/;
/** In order: a code span, an escaped character, and the marks of headings, lists, tables and emphasis. */
const MARKUP =
  /(?<!`)(`{1,8})(?!`)(.{1,2000}?)\1|\\([!-/:-@[-`{-~])|^[ >]*(?:#+ |- |\d+\. |\|[-:| ]+$|\|)?|(?<= )\|(?= |$)|(?<!\w)\*{1,3}(?=\S)|(?<=\S)\*{1,3}(?!\w)|\*\*|~~/g;
const IMAGE = /!\[([^[\]\n]*)\]\((?:[^()\s]|\([^()\s]*\))*\)/g;

/**
 * A page's readable text on one line, with links as `[text](absolute url)`, as from LangChain's function. For a
 * summary it is the body alone; otherwise the title comes first.
 */
export function getText(html: string, baseUrl: string, summary: boolean): string {
  const { title, markdown } = extract(html, { url: baseUrl, view: "full" });
  const body = plainLines(markdown).join(" ");
  return `${summary ? "" : title} ${body}`.replace(/\s+/g, " ").trim();
}

function plainLines(markdown: string): string[] {
  let openFence: string | undefined;
  return markdown.split("\n").map((line) => {
    const fence = FENCE.exec(line)?.[1];
    if (fence && (!openFence || fence === openFence)) {
      openFence = openFence ? undefined : fence;
      return "";
    }
    if (openFence) return line;
    return line.replace(IMAGE, "$1").replace(MARKUP, (_mark, _ticks, code, escaped) => code ?? escaped ?? "");
  });
}
