import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import Firecrawl from "firecrawl";
import { onTestFinished, vi } from "vitest";
import { executableOf } from "../../../core/src/testing/node.ts";
import { serve as serveSite } from "../../../core/src/testing/server.ts";
import { serve } from "../index.ts";

// Firecrawl's SDK would send loopback requests to a proxy that the environment names.
process.env.no_proxy = ["127.0.0.1", process.env.no_proxy].filter(Boolean).join(",");

/** Toolkit options that read and search a site on loopback, and reach nothing else. */
export const optionsFor = ({ origin, host }) => ({
  network: { allowPrivate: [host], allowHosts: ["127.0.0.1"], proxy: false },
  search: { provider: "searxng", baseUrl: origin },
  limits: { timeoutMs: 100_000, maxRetries: 0 },
  browser: false,
  ocr: false,
});

const WORDS = ["anchor", "beacon", "capstan", "dinghy", "estuary", "fathom", "galley", "harbour", "inlet", "jetty"];

/** A page with a text of its own, and these links. */
export function page(title, ...links) {
  const words = [...title].map((letter) => WORDS[letter.codePointAt(0) % WORDS.length]).join(" ");
  const list = links.map((href) => `<li><a href="${href}">${href}</a></li>`).join("");
  return `<html lang="en"><title>${title}</title><meta name="description" content="About ${title}">
    <nav>Menu of the harbour<ul>${list}</ul></nav>
    <main><h1>${title}</h1><p>This is the page called ${title}, which tells of ${words} at some length.</p>
    <p class="fare">The fare is nine pounds for each passenger.</p></main></html>`;
}

export const HARBOUR = {
  "/": page("Home", "/docs/", "/blog/one", "/gone", "/private/log"),
  "/docs/": page("Docs", "/docs/tides", "/docs/berths", "/"),
  "/docs/tides": page("Tides"),
  "/docs/berths": page("Berths"),
  "/blog/one": page("Blog"),
  "/private/log": page("Log"),
  "/manual": (_request, response) => response.writeHead(301, { location: "/docs/" }).end(),
  "/robots.txt": (_request, response) => response.end("User-agent: *\nDisallow: /private"),
  "/search"({ headers }, response) {
    const result = (path, title) => ({ url: `http://${headers.host}${path}`, title, content: `On ${title}` });
    const results = [result("/docs/tides", "Tides"), result("/gone", "Gone")];
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ results }));
  },
};

/** Ways of calling a server. `send` gives a reply's status with its JSON. */
export function clientOf(url, token = "none") {
  async function send(method, path, body, headers) {
    const init = {
      method,
      body: body && JSON.stringify(body),
      headers: { authorization: `Bearer ${token}`, ...headers },
    };
    const response = await fetch(url + path, init);
    return { http: response.status, ...(await response.json()) };
  }
  const sdk = new Firecrawl({ apiUrl: url, apiKey: token });
  return {
    sdk,
    send,
    post: (path, body, headers) => send("POST", path, body, headers),
    /** The job with all of its documents, once it has ended. The SDK's own waiting asks only once a second. */
    ended: ({ id, url: jobUrl }) =>
      vi.waitUntil(
        async () => {
          const job = await (jobUrl.includes("batch") ? sdk.getBatchScrapeStatus(id) : sdk.getCrawlStatus(id));
          return job.status !== "scraping" && job;
        },
        { timeout: 100_000, interval: 20 },
      ),
  };
}

/** A site and a server in this process, for the current test. */
export async function start({ routes = {}, options = {}, ...settings } = {}) {
  const site = await serveSite(typeof routes === "function" ? routes : { ...HARBOUR, ...routes });
  const lines = [];
  const log = (line) => lines.push(line);
  const limits = { shutdownMs: 1, ...settings.limits };
  const server = await serve({ ...optionsFor(site), ...options }, { port: 0, log, ...settings, limits });
  onTestFinished(server.close);
  return { site, origin: site.origin, server, lines, ...clientOf(server.url, [settings.token].flat()[0]) };
}

/** The executable, for the current test. */
export async function startProcess(site, ...args) {
  const flags = ["--port", "0", "--options", JSON.stringify(optionsFor(site)), ...args];
  const child = spawn(process.execPath, [...executableOf("server"), ...flags]);
  const exited = once(child, "close");
  onTestFinished(() => void child.kill("SIGKILL"));
  const log = [];
  createInterface(child.stderr).on("line", (line) => log.push(line));
  const died = exited.then(() => Promise.reject(new Error(log.join("\n"))));
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), died]);
  return { child, exited, log, url: /http:\S+/.exec(line)[0] };
}

export const titlesOf = ({ data }) => data.map(({ metadata }) => metadata.title).sort();
