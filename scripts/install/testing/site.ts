import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, expect } from "vitest";
import { documentsWith } from "./documents.ts";

export const FACT = "The harbour lighthouse was first lit in 1874.";

export const FILES = documentsWith(FACT);

/** Options under which a toolkit reaches loopback alone, and has time on a busy machine. */
export const LOOPBACK = {
  network: { allowPrivate: true, allowHosts: ["127.0.0.1"], proxy: false },
  limits: { timeoutMs: 120_000 },
};

const paragraphs = (count) =>
  Array.from({ length: count }, (_, n) => `<p>In year ${n} the keeper trimmed the wick and logged each ship.</p>`);
const article = (count) =>
  `<title>Lighthouse</title><script type="application/ld+json">{"@type": "Place", "name": "Gull Point"}</script>
  <nav><a href="/app">The app</a></nav><article><h1>Lighthouse</h1>${paragraphs(count).join("")}<p>${FACT}</p></article>`;

const BODIES = {
  "/page": article(12),
  "/large": article(8000),
  "/report.pdf": FILES["log.pdf"],
  "/report.rtf": FILES["log.rtf"],
  "/app": `<title>App</title><div id="root"></div><noscript>You need to enable JavaScript to run this app.</noscript>
    <script>root.innerHTML = atob("${btoa(article(12))}")</script>`,
};

/** Starts a server for the test file. Resolves to its origin. */
export async function listen(handler) {
  const server = createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Serves documents that each end in `FACT`, and `FILES` under `/files/`, with no type. */
export const startSite = () =>
  listen(({ url }, response) => {
    const file = FILES[url.replace("/files/", "")];
    if (file) return response.end(file);
    const type = url.endsWith(".pdf") ? "application/pdf" : "text/html; charset=utf-8";
    response.writeHead(BODIES[url] ? 200 : 404, { "content-type": type }).end(BODIES[url]);
  });

const read = (threadsStarted) => ({ ending: expect.stringContaining(FACT), threadsStarted });

/** What `fixtures/read-site.js` reports when all is well. */
export const SITE_REPORT = {
  "/page": read(0),
  "/large": read(1),
  "/report.pdf": read(1),
  "/report.rtf": read(0),
  "/app": read(0),
};
