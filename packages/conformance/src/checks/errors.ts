import assert from "node:assert/strict";
import { listen } from "../loopback.ts";
import { inTurns } from "../session.ts";
import { type Checks, call, outcomes } from "./context.ts";

export const errorChecks: Checks = {
  async "bad input gets core's message, and the loop goes on"({ shared, origin }) {
    const url = `${origin}/ferry`;
    const bad = [
      call("web_fetch", {}),
      call("web_fetch", { url, view: "sideways" }),
      call("web_fetch", { url, offset: "soon" }),
      call("web_search", { query: "" }),
      call("browser", { action: "juggle" }),
      call("ask_user", {}),
    ];
    const results = await (await shared()).compare(inTurns(...bad, call("web_fetch", { url })));
    assert.deepEqual(outcomes(results), [...bad.map(() => "invalid_input"), "ok"]);
  },

  async "failed reads and searches get core's message, and the loop goes on"({ withHost, origin }) {
    let refusedRequests = 0;
    const refused = await listen((_request, response) => response.end(`Request ${++refusedRequests}`));
    const urls = {
      blocked_by_policy: refused.origin,
      network: `${origin}/reset`,
      http_status: `${origin}/missing`,
      bot_challenge: `${origin}/challenge`,
      too_large: `${origin}/huge`,
      unsupported_content: `${origin}/archive.zip`,
    };
    const options = {
      names: { web_fetch: "read_page" },
      browser: { executablePath: "/nonexistent/chromium" },
      search: [{ provider: "searxng", baseUrl: `${origin}/broken` }],
    };
    await withHost({ options }, async (host) => {
      const results = await host.compare(
        inTurns(
          ...Object.values(urls).map((url) => call("read_page", { url })),
          call("web_search", { query: "ferry" }),
          call("browser", { action: "open", url: `${origin}/ferry` }),
          call("read_page", { url: `${origin}/ferry` }),
        ),
      );
      assert.deepEqual(outcomes(results), [...Object.keys(urls), "search_failed", "browser_unavailable", "ok"]);
      assert.equal(refusedRequests, 0, "A request reached a server that the policy refuses.");
    }).finally(refused.close);
  },

  async "a passed deadline is a result, not a cancellation"({ withHost, origin }) {
    await withHost({ options: { limits: { timeoutMs: 200 } } }, async (host) => {
      const results = await host.compare(inTurns(call("web_fetch", { url: `${origin}/silent` })));
      assert.deepEqual(outcomes(results), ["timeout"]);
    });
  },

  async "a browser that the person refuses gets core's message"({ withHost, origin }) {
    await withHost({ approve: async () => false }, async (host) => {
      const results = await host.compare(inTurns(call("browser", { action: "open", url: `${origin}/ferry` })));
      assert.deepEqual(outcomes(results), ["not_approved"]);
    });
  },
};
