import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, onTestFinished } from "vitest";
import { createWebTools } from "../index.ts";
import { serve } from "./server.ts";

export const LOOPBACK_ONLY = { allowPrivate: true, allowHosts: ["127.0.0.1"], proxy: false };

/** One toolkit, and so one Chromium, for a whole test file. */
export function sharedBrowser(options = {}) {
  const web = createWebTools({ tools: ["browser", "web_fetch"], network: LOOPBACK_ONLY, cache: false, ...options });
  afterAll(() => web.close());
  return web;
}

let scopes = 0;

/** An agent in a scope of its own, which knows only what results have shown it. */
export function agentOn(web) {
  const scope = `agent-${++scopes}`;
  const seen = [];
  onTestFinished(() => web.browser.close({ scope }).catch(() => {}));
  const agent = {
    scope,
    async call(action, input = {}) {
      const result = await web.call("browser", { action, ...input }, { scope });
      seen.unshift(...result.text.split("\n"));
      return result;
    },
    /** The text of an action that must succeed. */
    async do(action, input) {
      const result = await agent.call(action, input);
      if (!result.ok) throw new Error(result.text);
      return result.text;
    },
    /** Serves a page at `/`, with any further routes, and opens it. */
    async visit(html, routes = {}) {
      const site = await serve({ "/": html, ...routes });
      return { ...site, text: await agent.do("open", { url: site.origin }) };
    },
    ref(label) {
      const ref = /\[ref=(e\d+)\]/.exec(seen.find((line) => line.includes(`${label} [ref=`)) ?? "")?.[1];
      if (!ref) throw new Error(`No result has shown ${label}:\n${seen.slice(0, 60).join("\n")}`);
      return ref;
    },
  };
  return agent;
}

/** An empty folder that lasts for the current test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "wt-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** The live processes whose command line holds `marker`. */
export function processesWith(marker) {
  return readdirSync("/proc").flatMap((pid) => {
    try {
      const command = readFileSync(`/proc/${pid}/cmdline`, "utf8");
      return command.includes(marker) ? [{ pid: Number(pid), command }] : [];
    } catch {
      return [];
    }
  });
}
