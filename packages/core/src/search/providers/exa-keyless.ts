import { unknownLayout } from "../failure.ts";
import { callMcpTool } from "../mcp.ts";
import { textWithSite } from "../query.ts";
import type { Provider, RawHit } from "../types.ts";

// A page's own text can hold a rule too, so only one that a hit's first lines follow parts two hits.
const BETWEEN_HITS = /\n---\n\n?(?=Title: [^\n]{0,2000}\nURL: )/;
const PAGE_TEXT = /^(?:Highlights|Text):/m;

/** Exa's public MCP server, which answers in plain text. */
export const exaKeyless: Provider = {
  endpoint: "https://mcp.exa.ai/mcp",
  ignoresRecency: true,
  supportedLocale: () => ({}),

  async search(call) {
    const { query } = call;
    const input = { query: textWithSite(query), objective: query.text, numResults: Math.min(query.limit, 100) };
    const text = await callMcpTool(call, "web_search_exa", input);
    if (text.startsWith("No search results found")) return [];
    if (!text.startsWith("Title: ")) throw unknownLayout();
    return text.split(BETWEEN_HITS).map(readHit);
  },
};

function readHit(block: string): RawHit {
  const pageText = PAGE_TEXT.exec(block);
  const lines = block.slice(0, pageText?.index).split("\n");
  const labelled = (label: string): string | undefined => {
    const value = lines.find((line) => line.startsWith(label))?.slice(label.length);
    return value === "N/A" ? undefined : value;
  };
  return {
    title: labelled("Title: "),
    url: labelled("URL: "),
    snippet: pageText && block.slice(pageText.index + pageText[0].length),
    date: labelled("Published: "),
  };
}
