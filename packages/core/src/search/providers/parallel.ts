import { randomUUID } from "node:crypto";
import { lazy, parseJson } from "../../support/index.ts";
import { field, listOf, toHit } from "../json.ts";
import { callMcpTool } from "../mcp.ts";
import { textWithSite } from "../query.ts";
import type { Provider } from "../types.ts";

/** Parallel counts keyless searches by this. It lasts as long as the process, and says nothing about anyone. */
const sessionId = lazy(() => randomUUID().replaceAll("-", ""));

/** Parallel's public MCP server. */
export const parallel: Provider = {
  endpoint: "https://search.parallel.ai/mcp",
  isKeylessDefault: true,
  ignoresRecency: true,
  supportedLocale: () => ({}),

  async search(call) {
    const query = textWithSite(call.query);
    const input = { objective: query, search_queries: [query], session_id: sessionId() };
    const body = parseJson(await callMcpTool(call, "web_search", input));
    return listOf(field(body, "results")).map((item) => ({
      ...toHit(item, { url: "url", snippet: "excerpts", date: "publish_date" }),
      snippet: [field(item, "excerpts")].flat().join(" … "),
    }));
  },
};
