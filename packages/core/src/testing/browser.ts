import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, onTestFinished } from "vitest";
import { createWebTools } from "../index.ts";
import { serve } from "./server.ts";
import { CALL_TIMEOUT_MS } from "./toolkit.ts";

const LOOPBACK_ONLY = { allowPrivate: true, allowHosts: ["127.0.0.1"], proxy: false };

/** One toolkit, and so one Chromium, for a whole test file. */
export function sharedBrowser(options = {}) {
  const web = createWebTools({ tools: ["browser", "web_fetch"], network: LOOPBACK_ONLY, cache: false, ...options });
  afterAll(() => web.close());
  return web;
}

let scopes = 0;

/** An agent that knows only what results have shown it. Tests that name the same scope save opening one each. */
export function agentOn(web, sharedScope = undefined) {
  const scope = sharedScope ?? `agent-${++scopes}`;
  const seen = [];
  if (!sharedScope) onTestFinished(() => web.browser.close({ scope }).catch(() => {}));
  const agent = {
    scope,
    async call(action, input = {}, { timeoutMs = CALL_TIMEOUT_MS } = {}) {
      const result = await web.call("browser", { action, ...input }, { scope, timeoutMs });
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
    /** Opens a page of `fixtures/browser`. */
    visitFixture: (name) =>
      agent.visit(readFileSync(join(import.meta.dirname, `fixtures/browser/${name}.html`), "utf8")),
    /** Opens a page that loads installed packages from `/npm/`. */
    async visitWithPackages(html) {
      const site = await serve((request, response) => {
        const [, file] = request.url.split("?")[0].split("/npm/");
        const path = file && join(import.meta.dirname, "../../node_modules", file);
        if (path && !existsSync(path)) return response.writeHead(404).end();
        response.writeHead(200, {
          "content-type": `text/${file?.split(".").at(-1).replace("js", "javascript") ?? "html"}; charset=utf-8`,
        });
        response.end(path ? readFileSync(path) : `<!doctype html>${html}`);
      });
      return { ...site, text: await agent.do("open", { url: site.origin }) };
    },
    /** The value of a script in the page. */
    value: async (script) => (await web.browser.evaluate(script, { scope })).value,
    ref(label) {
      const ref = /\[ref=(e\d+)\]/.exec(seen.find((line) => line.includes(`${label} [ref=`)) ?? "")?.[1];
      if (!ref) throw new Error(`No result has shown ${label}:\n${seen.slice(0, 60).join("\n")}`);
      return ref;
    },
  };
  return agent;
}

/** The lines between a result's last markers, with `*` for each ref. */
export function linesOf(text) {
  const content = text.split("<untrusted_content>\n").at(-1).split("\n</untrusted_content>")[0];
  return content
    .replace(/^(?:(?:Title|URL): .*\n)+\n/, "")
    .replace(/\[ref=e\d+\]/g, "*")
    .split("\n");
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
